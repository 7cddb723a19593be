"""Dice that tumble when pressed."""

import random
from collections.abc import Callable, Iterable
from typing import Any

from traitlets import Any as AnyTrait
from traitlets import Bunch, observe, validate

from ..engine.dice import ACTION_DIE, NUMBER_DIE, Die
from ..pictures.dice import dice_picture
from ..pictures.shapes import Picture
from ..support.refusal import Refusal
from ..support.words import quote
from .basics import Text
from .stage import Stage

TUMBLE_SECONDS = 0.4
MOST_DICE = 10
DIE_PIXELS = 96


class Dice(Stage):
    """Dice side by side; with none given, Pop Hop's two. Observers of `.value` hear every roll."""

    value: Any = AnyTrait(help="The faces showing, as a tuple with one for each die.")

    def __init__(
        self, *dice: Iterable[Any], on_press: Callable[[], object] | None = None, **traits: Any
    ) -> None:
        """With `on_press`, a press calls that in place of `roll`."""
        if len(dice) > MOST_DICE:
            raise Refusal(f"There is room for {MOST_DICE} dice, and you gave {len(dice)}.")
        checked = tuple(map(Die, dice)) or (ACTION_DIE, NUMBER_DIE)
        super().__init__("dice")
        self.dice = checked
        self._on_press = on_press or self.roll
        self._luck = random.Random()
        self._told = Text(style="live unseen")
        self.hold(self._stage, self._told)
        self.layout.width = f"{DIE_PIXELS * len(checked)}px"
        self.value = tuple(die[0] for die in checked)
        self._take(traits)

    def roll(self) -> tuple[Any, ...]:
        """Throw the dice, and give back the faces."""
        faces = tuple(self._luck.choice(die) for die in self.dice)
        self.land_on(faces)
        self._told.quote(f"Rolled {self._picture(1).words}")
        return faces

    def land_on(self, faces: Iterable[Any]) -> None:
        """Tumble to these faces."""
        old, self.value = self.value, faces
        if self.value == old:  # traitlets keeps quiet, and a tally would miss the roll
            self.notify_change(Bunch(name="value", old=old, new=old, owner=self, type="change"))

    def lay(self, faces: Iterable[Any]) -> None:
        """Show these faces with no tumble."""
        self.value = faces
        self._move(0)

    def _pressed(self, spot: str) -> None:
        self._on_press()

    @validate("value")
    def _check_value(self, proposal: Any) -> tuple[Any, ...]:
        faces = tuple(proposal.value) if isinstance(proposal.value, list | tuple) else ()
        fits = [face in die for face, die in zip(faces, self.dice, strict=False)]
        if len(faces) != len(self.dice) or not all(fits):
            example = tuple(die[0] for die in self.dice)
            raise Refusal(
                f"These dice cannot show {quote(proposal.value)}. "
                f"Give one face for each die, such as {example!r}."
            )
        return faces

    @observe("value")
    def _value_changed(self, change: Any) -> None:
        self._move(TUMBLE_SECONDS if isinstance(change.old, tuple) else 0)

    def _picture(self, done: float) -> Picture:
        if done > 0.6:
            return dice_picture(self.value, done)
        flicker = int(done * 10)  # other faces flash by, without using up any luck
        blur = dice_picture([die[flicker % len(die)] for die in self.dice], done)
        return dice_picture(self.value)._replace(shapes=blur.shapes)

    def _pixels(self, picture: Picture) -> float:
        return DIE_PIXELS * len(self.dice)
