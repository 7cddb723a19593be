"""Cubes: pips for small numbers, a sign and a word for the actions, plain text for the rest."""

from collections.abc import Sequence
from functools import lru_cache

from ..engine.dice import NUMBER_DIE
from ..engine.shipped import dice_signs
from .shapes import INK, Box, Label, Picture, Shape, Spot, Sprite, circle

# Places on a 3 by 3 grid.
_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}


def is_cube(faces: Sequence[str]) -> bool:
    """A plain d6, our number die, and any die of actions alone."""
    has_pips = sorted(faces) in (list(_PIPS), list(map(str, NUMBER_DIE)))
    return has_pips or set(faces) <= dice_signs().keys()


@lru_cache(maxsize=256, typed=True)
def die(face: object) -> tuple[Shape, ...]:
    marks: list[Shape]
    if (text := str(face)) in _PIPS:
        places = [divmod(int(place), 3) for place in _PIPS[text]]
        marks = [circle(21 * x - 21, 21 * y - 24, 8, INK) for y, x in places]
    elif text in dice_signs():
        marks = [Sprite(dice_signs()[text], 0, -14, 0.52), Label(0, 23, text.upper(), 17)]
    else:
        text = text if len(text) <= 10 else f"{text[:9]}…"
        marks = [Label(0, -3, text, min(44, 104 / max(1, len(text))))]
    return (
        Box(-43, -43, 86, 89, "#c2c9da", "#59637d", 2.5, 17),
        Box(-41.5, -41.5, 83, 79, "#fffefa", radius=16),
        *marks,
    )


def face_words(face: object) -> str:
    return str(face).upper() if str(face) in dice_signs() else str(face)


def dice_picture(faces: Sequence[object]) -> Picture:
    """Cubes side by side."""
    shapes = tuple(Sprite(die(face), 50 + 100 * i, 50) for i, face in enumerate(faces))
    return Picture(100 * len(faces), 100, shapes, " and ".join(map(face_words, faces)))


def faces_picture(faces: Sequence[object]) -> Picture:
    """Every face of a die in a row. A spot is named by its face's place, from 0."""
    spots = tuple(
        Spot(str(i), 100 * i, 0, 100, 100, f"Face {i + 1}: {face_words(face)}")
        for i, face in enumerate(faces)
    )
    words = "A die with the faces " + ", ".join(map(face_words, faces))
    return dice_picture(faces)._replace(words=words, spots=spots)
