"""What the ready bots do in a game that they have never met."""

import random
from typing import Any

from ..engine.game import Game
from .foresight import Foresight
from .search import BEST, WORST, Worth, best_by_playouts, no_score, shuffled_moves

PLAYOUT_STEPS = 12_000
LONGEST_PLAYOUT = 300


def easy(game: Game) -> str:
    """Take a win that is one move away."""
    return _Cautious(no_score, game.player, 2_000).deepen(game, shuffled_moves(game), [1])


def medium(game: Game) -> str:
    """Also stop the other side from winning at once."""
    return _Cautious(no_score, game.player, 2_000).deepen(game, shuffled_moves(game), [1, 2])


def hard(game: Game) -> str:
    """Try random games from each move, and follow them unless a search sees better."""
    moves = shuffled_moves(game)
    length = _playout_length(game)
    playouts = PLAYOUT_STEPS // (length * len(moves))
    if playouts:
        moves.insert(0, best_by_playouts(game, moves, playouts, no_score, length))
    return _Cautious(no_score, game.player, 6_000).deepen(game, moves, range(1, 10))


def _playout_length(game: Game) -> int:
    """Enough steps to finish most random games, judged by one of them."""
    for steps in range(LONGEST_PLAYOUT // 2):
        if not (choices := game.rolls() or game.moves()):
            return 2 * steps + 8
        game = game.play(random.choice(choices))
    return LONGEST_PLAYOUT


class _Cautious(Foresight):
    """Every position costs one."""

    def worth(self, game: Any, depth: int, floor: Worth = WORST, ceiling: Worth = BEST) -> Worth:
        self.spend(1)
        return super().worth(game, depth, floor, ceiling)
