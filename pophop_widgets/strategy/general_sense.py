"""What the ready bots do in a game that they have never met."""

from ..engine.game import Game
from .search import Lookahead, best_by_playouts, no_score, shuffled_moves


def easy(game: Game) -> str:
    return Lookahead(no_score, game.player).best(game, shuffled_moves(game), 1)


def medium(game: Game) -> str:
    return Lookahead(no_score, game.player).best(game, shuffled_moves(game), 2)


def hard(game: Game) -> str:
    return best_by_playouts(game, shuffled_moves(game), 20, no_score, 100)
