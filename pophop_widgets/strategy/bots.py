"""Three ready opponents. The game's expert chooses their moves."""

from ..engine.game import Game, check_game
from ..engine.referee import moves_due
from .expert import Expert, expert_of


def easy_bot(game: Game) -> str:
    """A first opponent: it often misses a chance to poison, and ambles across the pond."""
    return _expert(game).easy(game)


def medium_bot(game: Game) -> str:
    """It poisons whenever it can but never hides, and races with a short look ahead."""
    return _expert(game).medium(game)


def hard_bot(game: Game) -> str:
    """It poisons, hides and sets traps, and plans its jumps several moves ahead."""
    return _expert(game).hard(game)


def _expert(game: Game) -> Expert:
    check_game(game)
    moves_due(game)
    return expert_of(game)
