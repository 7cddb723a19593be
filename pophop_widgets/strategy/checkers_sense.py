"""What the ready bots know about Hoppin' Checkers."""

import random

from ..engine.checkers import HoppinCheckers
from .distance import slides_left
from .search import Lookahead


def score(game: HoppinCheckers, seat: int) -> float:
    """How many slides the seat is ahead in the race."""
    return slides_left(game, 1 - seat) - slides_left(game, seat)


def racing_moves(game: HoppinCheckers) -> list[str]:
    seat, moves = game.player, game.moves()
    left = {move: slides_left(game.play(move), seat) for move in moves}
    now = slides_left(game, seat)
    return sorted([move for move in moves if left[move] < now] or moves, key=left.__getitem__)


class Race(Lookahead):
    def moves(self, game: HoppinCheckers) -> list[str]:
        return racing_moves(game)


def _ahead(game: HoppinCheckers, depth: int) -> str:
    moves = racing_moves(game)
    random.shuffle(moves)
    return Race(score, game.player).best(game, moves, depth)


def easy(game: HoppinCheckers) -> str:
    return random.choice(racing_moves(game))


def medium(game: HoppinCheckers) -> str:
    return _ahead(game, 2)


def hard(game: HoppinCheckers) -> str:
    return _ahead(game, 4)
