"""Learn probability and strategy by playing Pop Hop and Hoppin' Checkers."""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine.dice import ACTION_DIE, NUMBER_DIE, Die, chance
from .engine.game import Game, IllegalMove
from .engine.record import Record
from .engine.referee import random_bot, run
from .games.checkers.crossing import shortest_crossing
from .games.checkers.game import HoppinCheckers
from .games.pophop.game import PopHop
from .support.old_names import keep_old_names

keep_old_names()

# Loaded on first use, so that playing a game in code needs neither NumPy nor Jupyter.
_HOMES = {
    "Board": ".widgets.board",
    "Dice": ".widgets.dice",
    "Expert": ".strategy.expert",
    "Results": ".strategy.results",
    "Solution": ".strategy.solving",
    "alpha_beta": ".strategy.search",
    "card_bot": ".games.pophop.cards",
    "chi_square": ".engine.statistics",
    "contest": ".strategy.contest",
    "easy_bot": ".strategy.bots",
    "hard_bot": ".strategy.bots",
    "interval": ".engine.statistics",
    "markov": ".strategy.markov",
    "medium_bot": ".strategy.bots",
    "monte_carlo": ".strategy.search",
    "play": ".widgets.table",
    "read_answer": ".reading.answers",
    "read_rolls": ".reading.sheets",
    "simulate": ".widgets.simulation",
    "solve": ".strategy.solving",
}

if TYPE_CHECKING:
    from .engine.statistics import chi_square, interval
    from .games.pophop.cards import card_bot
    from .reading.answers import read_answer
    from .reading.sheets import read_rolls
    from .strategy.bots import easy_bot, hard_bot, medium_bot
    from .strategy.contest import contest
    from .strategy.expert import Expert
    from .strategy.markov import markov
    from .strategy.results import Results
    from .strategy.search import alpha_beta, monte_carlo
    from .strategy.solving import Solution, solve
    from .widgets.board import Board
    from .widgets.dice import Dice
    from .widgets.simulation import simulate
    from .widgets.table import play
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "ACTION_DIE",
    "NUMBER_DIE",
    "Board",
    "Dice",
    "Die",
    "Expert",
    "Game",
    "HoppinCheckers",
    "IllegalMove",
    "PopHop",
    "Record",
    "Results",
    "Solution",
    "alpha_beta",
    "card_bot",
    "chance",
    "chi_square",
    "contest",
    "easy_bot",
    "hard_bot",
    "interval",
    "markov",
    "medium_bot",
    "monte_carlo",
    "play",
    "random_bot",
    "read_answer",
    "read_rolls",
    "run",
    "shortest_crossing",
    "simulate",
    "solve",
]
