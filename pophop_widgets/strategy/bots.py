"""Three ready opponents. Each plays both games, and makes a fair try at any other."""

from typing import Protocol

from ..engine.game import Bot, Game, check_game
from ..engine.referee import moves_due
from ..games.checkers import bots as checkers_bots
from ..games.checkers.game import HoppinCheckers
from ..games.pophop import bots as pophop_bots
from ..games.pophop.game import PopHop
from . import general_bots


def easy_bot(game: Game) -> str:
    """A first opponent: it often misses a chance to poison, and ambles across the pond."""
    return _sense(game).easy(game)


def medium_bot(game: Game) -> str:
    """It poisons whenever it can but never hides, and races with a short look ahead."""
    return _sense(game).medium(game)


def hard_bot(game: Game) -> str:
    """It poisons, hides and sets traps, and plans its jumps several moves ahead."""
    return _sense(game).hard(game)


class _Sense(Protocol):
    """A module that knows how to play one kind of game."""

    @property
    def easy(self) -> Bot: ...
    @property
    def medium(self) -> Bot: ...
    @property
    def hard(self) -> Bot: ...


def _sense(game: Game) -> _Sense:
    check_game(game)
    moves_due(game)
    if isinstance(game, PopHop):
        return pophop_bots
    return checkers_bots if isinstance(game, HoppinCheckers) else general_bots
