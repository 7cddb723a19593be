"""Two ways to choose a move in any game: look ahead, or play it out at random."""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any

from ..engine.game import Bot, Game, check_game
from ..engine.referee import bot_name, moves_due, step_limit
from ..games.pophop.bots import different_moves
from ..games.pophop.game import PopHop
from ..support.refusal import Refusal
from ..support.watch import watched
from ..support.words import quote, whole_number

DEEPEST = 200  # well inside Python's limit on recursion
HUGE = 1e300  # stands in for an infinite score, which could not be averaged
_PLAIN = (int, float)

Score = Callable[[Any, int], float]
# The result (1 for a win, -1 for a loss), then the score. Pairs compare from the left,
# so no score, however large, outweighs a win.
Worth = tuple[float, float]
WORST: Worth = (-math.inf, 0.0)
BEST: Worth = (math.inf, 0.0)


def alpha_beta(score: Score, depth: int) -> Bot:
    """A bot that looks `depth` steps ahead and trusts `score(game, seat)` from there.

    Rolls are averaged, and every other seat is taken to play against the bot.
    """
    _check_score(score)
    depth = whole_number("depth", depth, 1, DEEPEST)

    def bot(game: Game) -> str:
        moves = shuffled_moves(game)
        with watched(f"{bot.__name__} is still thinking"):
            return Lookahead(score, game.player).best(game, moves, depth)

    bot.__name__ = f"alpha_beta({_name(score)}, {depth})"
    return bot


def monte_carlo(playouts: int, score: Score | None = None, depth: int | None = None) -> Bot:
    """A bot that follows each move with `playouts` random games, and picks what did best.

    A playout stops after `depth` steps, the move included, and is then scored.
    """
    playouts = whole_number("playouts", playouts, 1)
    if score is not None:
        _check_score(score)
    if depth is not None:
        depth = whole_number("depth", depth, 1)

    def bot(game: Game) -> str:
        moves = shuffled_moves(game)
        if score is None and isinstance(game, PopHop):
            moves = different_moves(game)  # the rest have just the same chances
        steps = step_limit(game, depth)
        with watched(f"{bot.__name__} is still thinking"):
            return best_by_playouts(game, moves, playouts, score or no_score, steps)

    settings = [playouts, score and _name(score), depth]
    while settings[-1] is None:
        settings.pop()
    bot.__name__ = f"monte_carlo({', '.join(map(str, settings))})"
    return bot


def no_score(game: Game, seat: int) -> float:
    """Only wins and losses count."""
    return 0.0


def shuffled_moves(game: Game) -> list[str]:
    """The legal moves in a random order, so that the first of the best is a fair pick."""
    check_game(game)
    moves = list(moves_due(game))
    random.shuffle(moves)
    return moves


class Lookahead:
    """Alpha-beta search on behalf of one seat."""

    def __init__(self, score: Score, seat: int) -> None:
        self.score, self.seat = score, seat

    def moves(self, game: Any) -> Sequence[str]:
        """The moves worth trying. A bot that knows the game can narrow and order them."""
        moves: Sequence[str] = game.moves()
        return moves

    def best(self, game: Game, moves: Sequence[str], depth: int) -> str:
        """The first of the best moves."""
        choice, floor = moves[0], WORST
        if len(moves) > 1:
            for move in moves:
                worth = self.worth(game.play(move), depth - 1, floor)
                if worth > floor:
                    choice, floor = move, worth
        return choice

    def worth(self, game: Game, depth: int, floor: Worth = WORST, ceiling: Worth = BEST) -> Worth:
        """Exact between floor and ceiling. Beyond either, one side would never come this way."""
        seat, score, play = self.seat, self.score, game.play
        if not depth or game.winner is not None:
            return _judge(game, seat, score, depth)
        moves = self.moves(game)
        if not moves:
            rolls = Counter(game.rolls()).items()
            tally = [(self.worth(play(roll), depth - 1), n) for roll, n in rolls]
            return _mean(tally) if tally else _judge(game, seat, score, depth)
        ours = game.player == seat
        for move in moves:
            after = play(move)
            if depth > 1 or after.winner is not None:
                worth = self.worth(after, depth - 1, floor, ceiling)
            elif type(points := score(after, seat)) in _PLAIN and -HUGE < points < HUGE:
                worth = 0.0, points  # most positions end here, so spare them a call
            else:
                worth = 0.0, _as_number(points, score)
            if ours:
                if worth > floor:
                    floor = worth
                    if floor >= ceiling:
                        break
            elif worth < ceiling:
                ceiling = worth
                if floor >= ceiling:
                    break
        return floor if ours else ceiling


def best_by_playouts(
    game: Game, moves: Sequence[str], playouts: int, score: Score, depth: int
) -> str:
    """The first of the moves whose random continuations end best."""

    def worth(move: str) -> Worth:
        start = game.play(move)
        ends = (_playout(start, depth - 1) for _ in range(playouts))
        return _mean(list(Counter(_judge(end, game.player, score, 0) for end in ends).items()))

    return max(moves, key=worth) if len(moves) > 1 else moves[0]


def _playout(game: Game, depth: int) -> Game:
    for _ in range(depth):
        steps = game.rolls() or game.moves()
        if not steps:
            break
        game = game.play(random.choice(steps))
    return game


def _judge(game: Game, seat: int, score: Score, steps_to_spare: int) -> Worth:
    winner = game.winner
    if winner is not None:
        result = 1 + steps_to_spare * 1e-6  # win soon, lose late
        return (result if winner == seat else -result), 0.0
    points = score(game, seat)
    if type(points) in _PLAIN and -HUGE < points < HUGE:
        return 0.0, points
    return 0.0, _as_number(points, score)


def _as_number(points: Any, score: Score) -> float:
    is_number = isinstance(points, Real) or getattr(points, "shape", None) == ()  # NumPy's bool
    if not is_number or points != points:
        hint = 'Did you forget "return"?' if points is None else "It must give back one number."
        raise Refusal(f"The score function {_name(score)} gave back {quote(points)}. {hint}")
    try:
        return max(-HUGE, min(HUGE, float(points)))
    except OverflowError:
        return HUGE if points > 0 else -HUGE


def _mean(tally: Sequence[tuple[Worth, int]]) -> Worth:
    total = sum(n for _, n in tally)
    result = math.fsum(worth[0] * n for worth, n in tally) / total
    points = math.fsum(worth[1] * n for worth, n in tally) / total
    return round(result, 12), points  # or rounding noise in the result would outrank the score


def _name(score: Any) -> str:
    return bot_name(score).removeprefix("your ")


def _check_score(score: object) -> None:
    from inspect import signature  # slow to import, and only needed here

    how = "Write def score(game, seat): and give its name, with no quotes and no brackets."
    if not callable(score):
        raise Refusal(f"{quote(score)} is not a score function. {how}")
    try:
        signature(score).bind("game", "seat")
    except TypeError:
        raise Refusal(f"{_name(score)} must take a game and a seat. {how}") from None
    except ValueError:  # a built-in that does not tell its arguments
        pass
