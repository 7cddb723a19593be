"""Why a game's positions cannot be listed, found out far sooner than by trying."""

import math
import random
from collections.abc import Callable, Iterator, Sequence

from ..engine.game import Game
from ..engine.game_checks import strictly_played
from ..support.refusal import Refusal
from ..support.words import quote

Moves = Callable[[Game], Sequence[str]]

STEPS_A_POSITION = 20  # on average, at the limit: steps take memory too
SHORT_PLAY, LONG_PLAY, LONG_AGO = 24, 250_000, 1_000  # steps
EXPECTED_REPEATS, FEW_REPEATS = 36, 4
BY_VALUE = "Put @dataclass(frozen=True) above its class, and keep tuples in it, not lists."


def check_values(game: Game) -> None:
    """Refuse a game whose positions cannot be looked up."""
    _hash(game)
    for step in (game.rolls() or game.moves())[:1]:
        once, again = strictly_played(game, step), game.play(step)
        if once != again or _hash(once) != _hash(again):
            raise Refusal(
                f"Playing {quote(step)} twice gave two positions that do not count as the same. "
                f"{BY_VALUE} Leave all chance to rolls()."
            )


def _hash(game: Game) -> int:
    try:
        return hash(game)
    except TypeError:
        raise cannot_remember(game) from None


def cannot_remember(game: Game) -> Refusal:
    return Refusal(f"The solver cannot remember the position {quote(game)}. {BY_VALUE}")


def too_big(most_positions: int, job: str) -> Refusal:
    what = "to solve" if job == "solve" else f"for {job}"
    return Refusal(
        f"This game is too big {what}: the limit is {most_positions:,} positions, with "
        f"{STEPS_A_POSITION * most_positions:,} steps between them. Try a smaller board, a "
        "position nearer the end or a higher most_positions, or play it with contest. In a game of "
        "your own, look for a number that can grow for ever, such as a count of turns."
    )


def check_size(start: Game, moves: Moves, most_positions: int, job: str) -> Iterator[float]:
    """Refuse a game whose short plays hardly ever stop in the same position.

    As with birthdays, k plays among n positions make about k * k / 2n repeats, or more if some
    positions are likelier. A game that fits has under 1 chance in a billion of making so few.
    """
    luck, stops = random.Random(0), set[int]()
    for plays in range(1, math.isqrt(2 * EXPECTED_REPEATS * most_positions)):
        game = start
        for _ in range(SHORT_PLAY):
            if steps := game.rolls() or moves(game):
                game = game.play(luck.choice(steps))
        stops.add(_hash(game))
        if plays - len(stops) > FEW_REPEATS:
            return
        if plays % 200 == 0:
            yield 0.0
    raise too_big(most_positions, job)


def check_for_an_end(game: Game, moves: Moves, most_positions: int) -> Iterator[float]:
    """Refuse a game if one long play neither ends nor returns to where it was long ago."""
    luck, first_met = random.Random(0), dict[int, int]()
    most_steps = max(LONG_PLAY, most_positions // 4)
    for count in range(most_steps):
        steps = game.rolls() or moves(game)
        if not steps or first_met.setdefault(_hash(game), count) < count - LONG_AGO:
            return
        game = game.play(luck.choice(steps))
        if count % 5_000 == 0:
            yield 0.0
    raise Refusal(
        f"This game seems to have no end: after {most_steps:,} steps it was still finding new "
        "positions. Check that winner names a seat, and that rolls() and moves() are empty once "
        "the game is over. If it really is that long, raise most_positions."
    )
