"""Dice, coins and spinners that are thrown when pressed."""

import random
from collections.abc import Callable, Iterable
from typing import Any

from traitlets import Any as AnyTrait
from traitlets import Bunch, observe, validate

from ..engine.dice import Die
from ..engine.referee import seeded_dice
from ..engine.shipped import default_dice
from ..pictures.shapes import Picture
from ..pictures.throws import look_of, throw_picture
from ..support.refusal import Refusal
from ..support.words import quote
from .basics import Text
from .canvas_panel import CanvasPanel

MOST_DICE = 10
ZOOM = 0.96  # page pixels to a unit of the picture


class Dice(CanvasPanel):
    """Dice side by side; with none given, Pop Hop's two. Observers of `.value` hear every roll.

    The text of a die's faces decides its look. The first of these that fits applies:
    - A cube, for 1 to 6, NUMBER_DIE's faces, or only faces of ACTION_DIE.
    - A d4, d8, d10, d12 or d20, for 1 to that number, or 0 to 9.
    - A coin, for two different faces of up to 6 characters. Heads and tails, or H and T, get art.
    - A spinner, which labels up to 12 sectors with 8 characters each.

    On a coin or a spinner, a face that names a colour has it: red, orange, yellow, green, blue,
    purple, pink, brown, black, white, grey, gray, silver or gold.
    """

    value: Any = AnyTrait(help="The faces showing, as a tuple with one for each die.")

    def __init__(
        self,
        *dice: Iterable[Any],
        seed: int | None = None,
        on_press: Callable[[], object] | None = None,
        **traits: Any,
    ) -> None:
        """With `on_press`, a press calls that in place of `roll`."""
        if len(dice) > MOST_DICE:
            raise Refusal(f"There is room for {MOST_DICE} dice, and you gave {len(dice)}.")
        checked = tuple(map(Die, dice)) or default_dice()
        luck = seeded_dice(seed)
        super().__init__("dice")
        self.dice = checked
        self._on_press = on_press or self.roll
        self._luck = luck
        self._sway = random.Random(0)  # picks among like faces, and leaves the rolls alone
        self._looks = [look_of(die) for die in checked]
        self._seconds = max(look.seconds for look in self._looks)
        self._before = self._after = [0] * len(checked)  # each face's place on its die
        self._told = Text(style="live unseen")
        self.hold(self._stage, self._told)
        self.layout.width = f"{self._pixels(self._picture(1)):.0f}px"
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
        if not isinstance(change.old, tuple):
            self._move(0)
            return
        self._before, self._after = self._after, list(map(self._place, self.value, self.dice))
        self._move(self._seconds)

    def _place(self, face: object, die: Die) -> int:
        alike = [place for place, each in enumerate(die) if str(each) == str(face)]
        return self._sway.choice(alike) if alike else die.index(face)

    def _picture(self, done: float) -> Picture:
        return throw_picture(self._looks, self._before, self._after, done * self._seconds)

    def _pixels(self, picture: Picture) -> float:
        return picture.width * ZOOM
