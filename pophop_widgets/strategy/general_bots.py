"""The ready bots for a game that has no expert of its own, with or without a `bot_score`."""

import random
from collections.abc import Sequence
from typing import Any

from ..engine.game import Game
from ..engine.game_checks import has_method
from .lookahead import (
    BEST,
    WORST,
    Deepening,
    Score,
    Worth,
    best_by_playouts,
    no_score,
    shuffled_moves,
)

PLAYOUT_STEPS = 12_000
LONGEST_PLAYOUT = 300
SHORT_SEARCH, LONG_SEARCH = 2_000, 6_000  # positions
ALL_DEPTHS = range(1, 10)


def easy(game: Game) -> str:
    """Take a win that is one move away. With a score, play half the moves as `medium` does."""
    if own_score(game) and random.random() < 0.5:
        return medium(game)
    return _Counted(no_score, game.player, SHORT_SEARCH).deepen(game, shuffled_moves(game), [1])


def medium(game: Game) -> str:
    """Also stop the other side from winning at once. With a score, look three steps ahead."""
    moves = shuffled_moves(game)
    if score := own_score(game):
        return _Scored(score, game.player, SHORT_SEARCH).deepen(game, moves, [1, 2, 3])
    return _Counted(no_score, game.player, SHORT_SEARCH).deepen(game, moves, [1, 2])


def hard(game: Game) -> str:
    """Search by the score. With none, follow random games unless a search sees better."""
    moves = shuffled_moves(game)
    if score := own_score(game):
        return best_by_score(game, moves, score, LONG_SEARCH)
    length = _playout_length(game)
    playouts = PLAYOUT_STEPS // (length * len(moves))
    if playouts:
        moves.insert(0, best_by_playouts(game, moves, playouts, no_score, length))
    return _Counted(no_score, game.player, LONG_SEARCH).deepen(game, moves, ALL_DEPTHS)


def best_by_score(game: Game, moves: Sequence[str], score: Score, positions: int) -> str:
    """The first of the best moves, as far ahead as that many positions reach."""
    return _Scored(score, game.player, positions).deepen(game, moves, ALL_DEPTHS)


def own_score(game: Game) -> Score | None:
    """The game's optional method `bot_score(seat)`, as a function of the position and the seat."""
    if not has_method(game, "bot_score", "seat"):
        return None

    def score(position: Any, seat: int) -> Any:
        return position.bot_score(seat)

    score.__name__ = f"{type(game).__name__}.bot_score"
    return score


def _playout_length(game: Game) -> int:
    """Enough steps to finish most random games, judged by one of them."""
    for steps in range(LONGEST_PLAYOUT // 2):
        if not (choices := game.rolls() or game.moves()):
            return 2 * steps + 8
        game = game.play(random.choice(choices))
    return LONGEST_PLAYOUT


class _Counted(Deepening):
    """Every position costs one."""

    def worth(self, game: Any, depth: int, floor: Worth = WORST, ceiling: Worth = BEST) -> Worth:
        self.spend(1)
        return super().worth(game, depth, floor, ceiling)


class _Scored(_Counted):
    """Stops where another seat must roll.

    Looking further favours the longer turn: in Pig, a rival's gain would be in sight after "hold"
    and out of sight after "roll", so the bot would never hold.
    """

    def worth(self, game: Any, depth: int, floor: Worth = WORST, ceiling: Worth = BEST) -> Worth:
        if depth and game.player != self.seat and game.rolls():
            depth = 0
        return super().worth(game, depth, floor, ceiling)
