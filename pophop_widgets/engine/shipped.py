"""The one table of the games that come with the kit, for the defaults that were released.

It names them as text and loads them on first use, so that the general layers import no game.
"""

from functools import cache
from importlib import import_module
from typing import Any

from .dice import Die

# A saved game's text starts with its title. The first game is the default.
GAMES = {"Pop Hop": "pophop.game:PopHop", "Hoppin' Checkers": "checkers.game:HoppinCheckers"}


def game_of_text(text: str) -> Any:
    """The class that can parse this position, if a shipped game wrote it."""
    return next((_load(place) for title, place in GAMES.items() if text.startswith(title)), None)


def default_game() -> Any:
    return _load(next(iter(GAMES.values())))


def default_dice() -> tuple[Die, ...]:
    """What a bare `Dice()` shows."""
    return tuple(default_game()().dice)


@cache
def dice_signs() -> dict[str, Any]:
    """The shapes on the faces of `ACTION_DIE`, which `Dice` knows without being told."""
    return dict(_load("pophop.signs:SIGNS"))


def _load(place: str) -> Any:
    module, name = place.split(":")
    return getattr(import_module(f"..games.{module}", __package__), name)
