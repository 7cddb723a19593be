"""The sign on each face of the action die."""

from ...pictures.frogs import frog
from ...pictures.shapes import WHITE, Box, Path, Shape, Sprite, circle
from .art import BURST, balloon, star

_BOTTLE = (
    Path("M -10 -36 L 10 -36 L 10 -14 L 33 28 Q 37 40 24 40 L -24 40 Q -37 40 -33 28 L -10 -14 Z",
         "#efe4ff", "#4d2585", 4),
    Path("M -20 8 L 20 8 L 31 29 Q 34 38 24 38 L -24 38 Q -34 38 -31 29 Z", "#9046cf"),
    Box(-15, -45, 30, 11, "#4d2585", radius=4),
    circle(-8, 24, 5, WHITE),
    circle(10, 20, 3.5, WHITE),
)  # fmt: skip
SIGNS: dict[str, tuple[Shape, ...]] = {
    "move": frog(0),
    "pop": (*BURST, Sprite(star(0), scale=0.62)),
    "unpop": (*balloon(2)[:-1], Path("M 0 14 L 0 -22 M -14 -9 L 0 -23 L 14 -9", "", WHITE, 8)),
    "poison": _BOTTLE,
    "blank": balloon(0),
}
