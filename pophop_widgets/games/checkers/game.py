"""Hoppin' Checkers as users meet it: the rules, and the optional members that any game may have."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...support.refusal import Refusal
from .refusals import why_not
from .rules import CheckersPosition
from .text import COLOURS, read_scene, write_position

if TYPE_CHECKING:
    from ...strategy.expert import Expert


class HoppinCheckers(CheckersPosition):
    """A position of Hoppin' Checkers. Seat 0 is red and starts on the R rocks of the map."""

    __slots__ = ()

    _why_not = why_not

    @property
    def expert(self) -> Expert:
        from .expert import EXPERT

        return EXPERT

    def score(self, seat: int) -> float:
        """How many slides the seat is ahead in the race."""
        from .bots import score

        return score(self, seat)

    def __str__(self) -> str:
        return write_position(self)

    @staticmethod
    def parse(text: str) -> HoppinCheckers:
        """The position that `str` wrote as this text."""
        scene = read_scene(text)
        mover = scene.player if scene.won else 1 - scene.player
        start = HoppinCheckers(scene.pond.text)
        game = start._after(scene.no_camping, scene.pieces, scene.frogs, mover, scene.barred)
        if scene.won and game.winner != scene.player:
            raise Refusal(f"{COLOURS[scene.player]} has not won here. Leave out 'won'.")
        return game
