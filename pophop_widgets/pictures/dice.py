"""Dice: pips for small numbers, a sign and a word for the actions, plain text for the rest."""

import math
from collections.abc import Sequence
from functools import lru_cache

from ..games.pophop.art import BURST, balloon, star
from .frogs import frog
from .shapes import INK, WHITE, Box, Label, Path, Picture, Shape, Spot, Sprite, circle

_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # places on a 3 by 3 grid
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


@lru_cache(maxsize=256, typed=True)
def die(face: object) -> tuple[Shape, ...]:
    marks: list[Shape]
    if type(face) is int and 1 <= face <= len(_PIPS):
        places = [divmod(int(place), 3) for place in _PIPS[face - 1]]
        marks = [circle(21 * x - 21, 21 * y - 24, 8, INK) for y, x in places]
    elif isinstance(face, str) and face in SIGNS:
        marks = [Sprite(SIGNS[face], 0, -14, 0.52), Label(0, 23, face.upper(), 17)]
    else:
        text = str(face) if len(str(face)) <= 10 else f"{str(face)[:9]}…"
        marks = [Label(0, -3, text, min(44, 104 / max(1, len(text))))]
    return (
        Box(-43, -43, 86, 89, "#c2c9da", "#59637d", 2.5, 17),
        Box(-41.5, -41.5, 83, 79, "#fffefa", radius=16),
        *marks,
    )


def face_words(face: object) -> str:
    return face.upper() if isinstance(face, str) and face in SIGNS else str(face)


def dice_picture(faces: Sequence[object], landed: float = 1) -> Picture:
    """The dice side by side. While `landed` runs from 0 to 1, they spin and bounce."""
    air = 1 - landed
    size = 1 - 0.25 * min(1, 4 * air)
    bounce = 8 * air * abs(math.sin(9 * landed))
    shapes = tuple(
        Sprite(die(face), 50 + 100 * i, 50 - bounce, size, (-1) ** i * 400 * air**2)
        for i, face in enumerate(faces)
    )
    words = " and ".join(map(face_words, faces))
    width = 100 * len(faces)
    press = Spot("roll", 0, 0, width, 100, f"Roll the dice. They show {words}")
    return Picture(width, 100, shapes, words, (press,))


def faces_picture(faces: Sequence[object]) -> Picture:
    """Every face of a die in a row. A spot is named by its face's place, from 0."""
    spots = tuple(
        Spot(str(i), 100 * i, 0, 100, 100, f"Face {i + 1}: {face_words(face)}")
        for i, face in enumerate(faces)
    )
    words = "A die with the faces " + ", ".join(map(face_words, faces))
    return dice_picture(faces)._replace(words=words, spots=spots)
