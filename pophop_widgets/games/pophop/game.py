"""Pop Hop as users meet it: the rules, and the optional members that any game may have."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self, TypeVar

from ...engine.dice import NUMBER_DIE, Die
from ...engine.game import IllegalMove
from ...engine.narration import Status
from ...engine.practice import Practice
from ...pictures.board_picture import BoardPicture
from ...pictures.rule_card import Rule
from ...support.refusal import Refusal
from . import commentary, practice
from .picture import PopHopPicture
from .refusals import advice, why_not
from .rules import PopHopPosition
from .text import Scene, read_scene, write_position

if TYPE_CHECKING:
    from ...strategy.expert import Expert

P = TypeVar("P", bound=PopHopPosition)


class PopHop(PopHopPosition):
    """A position of Pop Hop. `PopHop()` is the start, with the frogs still to place."""

    __slots__ = ()
    step_limit = 5_000

    def _refusal(self, step: object) -> IllegalMove:
        refusal = IllegalMove(why_not(self, step))
        refusal.advice = advice(self)
        return refusal

    @property
    def dice(self) -> tuple[Die, Die]:
        return Die(self.rules.action_faces), NUMBER_DIE

    @property
    def expert(self) -> Expert:
        from .expert import EXPERT

        return EXPERT

    def bot_score(self, seat: int) -> float:
        """A rough guess at the seat's chance of winning."""
        from .bots import score

        return score(self, seat)

    def picture(self) -> BoardPicture:
        return PopHopPicture(self)

    def describe(self, steps: Sequence[str], names: Sequence[str]) -> str:
        return commentary.describe(self, steps, names)

    def instruction(self) -> str:
        return commentary.instruction(self)

    def status(self, seat: int) -> Status:
        return commentary.status(self, seat)

    def rule_card(self) -> list[Rule]:
        return commentary.rule_card(self)

    def practice(self) -> Practice:
        return Practice(PopHop(per_kind=4, lives=1), practice.CUES, practice.ENDING)

    def __str__(self) -> str:
        return write_position(self)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The position that `str` wrote as this text."""
        scene = read_scene(text)
        return _arranged(cls(**vars(scene.rules)), scene)


def arrange(scene: Scene) -> PopHop:
    """The position that a scene describes."""
    return _arranged(PopHop(**vars(scene.rules)), scene)


def _arranged(start: P, scene: Scene) -> P:
    bit = start._setup.bit
    stars = sum(bit[name] for name in scene.stars)
    frogs = tuple(bit[name] if name else 0 for name in scene.frogs)
    if scene.action is None:
        return start._next_turn(stars, frogs, scene.lives, scene.player - 1)
    game = start._acting(stars, frogs, scene.lives, scene.player, scene.action, scene.number)
    if not game.action:
        raise Refusal(
            f"No balloon can be picked for {scene.action.upper()} here. "
            "End the turn line with 'roll'."
        )
    return game
