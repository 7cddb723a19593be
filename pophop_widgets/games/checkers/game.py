"""Hoppin' Checkers as users meet it: the rules, and the optional members that any game may have."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from ...engine.game import IllegalMove
from ...engine.narration import Status
from ...engine.practice import Practice
from ...pictures.board_picture import BoardPicture
from ...pictures.rule_card import Rule
from ...support.refusal import Refusal
from . import commentary, practice
from .picture import CheckersPicture
from .refusals import why_not
from .rules import CheckersPosition
from .text import COLOURS, read_scene, write_position

if TYPE_CHECKING:
    from ...strategy.expert import Expert


class HoppinCheckers(CheckersPosition):
    """A position of Hoppin' Checkers. Seat 0 is red and starts on the R rocks of the map."""

    __slots__ = ()
    step_limit = 300

    def _refusal(self, step: object) -> IllegalMove:
        return IllegalMove(why_not(self, step))

    @property
    def expert(self) -> Expert:
        from .expert import EXPERT

        return EXPERT

    def bot_score(self, seat: int) -> float:
        """How many slides the seat is ahead in the race."""
        from .bots import score

        return score(self, seat)

    def picture(self) -> BoardPicture:
        return CheckersPicture(self)

    def describe(self, steps: Sequence[str], names: Sequence[str]) -> str:
        return commentary.describe(self, steps[0], names)

    def instruction(self) -> str:
        return commentary.instruction(self)

    def status(self, seat: int) -> Status:
        return commentary.status(self, seat)

    def rule_card(self) -> list[Rule]:
        return commentary.rule_card(self)

    def practice(self) -> Practice:
        return Practice(HoppinCheckers(practice.MAP), practice.CUES, practice.ENDING)

    def __str__(self) -> str:
        return write_position(self)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The position that `str` wrote as this text."""
        scene = read_scene(text)
        mover = scene.player if scene.won else 1 - scene.player
        start = cls(scene.pond.text)
        game = start._after(scene.no_camping, scene.pieces, scene.frogs, mover, scene.barred)
        if scene.won and game.winner != scene.player:
            raise Refusal(f"{COLOURS[scene.player]} has not won here. Leave out 'won'.")
        return game
