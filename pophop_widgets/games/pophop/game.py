"""Pop Hop as users meet it: the rules, and the optional members that any game may have."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.dice import NUMBER_DIE, Die
from ...support.refusal import Refusal
from .refusals import why_not
from .rules import PopHopPosition
from .text import Scene, read_scene, write_position

if TYPE_CHECKING:
    from ...strategy.expert import Expert


class PopHop(PopHopPosition):
    """A position of Pop Hop. `PopHop()` is the start, with the frogs still to place."""

    __slots__ = ()

    _why_not = why_not

    @property
    def dice(self) -> tuple[Die, Die]:
        return Die(self.rules.action_faces), NUMBER_DIE

    @property
    def expert(self) -> Expert:
        from .expert import EXPERT

        return EXPERT

    def score(self, seat: int) -> float:
        """A rough guess at the seat's chance of winning."""
        from .bots import score

        return score(self, seat)

    def __str__(self) -> str:
        return write_position(self)

    @staticmethod
    def parse(text: str) -> PopHop:
        """The position that `str` wrote as this text."""
        return arrange(read_scene(text))


def arrange(scene: Scene) -> PopHop:
    """The position that a scene describes."""
    start = PopHop(**vars(scene.rules))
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
