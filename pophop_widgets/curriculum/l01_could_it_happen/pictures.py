"""Lesson 1's dice, and its line from impossible to certain."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from ...engine.dice import ACTION_DIE, NUMBER_DIE
from ...pictures.charts import words
from ...pictures.dice import faces_picture
from ...pictures.shapes import (
    INK,
    THEME_INK,
    Box,
    Label,
    Path,
    Picture,
    Shape,
    Spot,
    circle,
    through,
)
from ..shared.boxes import counted_boxes
from .model import NEW_DIE, PLACES, stays_hidden

_COLOURS = ("#ffb3ae", "#ffd9a8", "#fff2a8", "#cdeeae", "#9fdfb0")
_STEP, _LINE = 92, 56


def likelihood_line(pins: Mapping[str, Fraction]) -> Picture:
    """Each pin is a short tag, at its exact chance."""
    left, length = _STEP / 2, 4 * _STEP
    shapes: list[Shape] = [Path(through((left, _LINE), (left + length, _LINE)), "", THEME_INK, 4)]
    for share, text in ((0, "0"), (0.5, "1/2"), (1, "1")):
        x = left + share * length
        shapes += [circle(x, _LINE, 6, THEME_INK), words(x, _LINE + 19, text, 16, True)]
    for tag, chance in pins.items():
        x = left + float(chance) * length
        shapes.append(Path(through((x, 30), (x, _LINE)), "", THEME_INK, 2))
        shapes += [circle(x, 19, 17, "#ffd23f", "#8a5c00"), Label(x, 19, tag, 19)]
    spots = []
    for index, (name, colour) in enumerate(zip(PLACES, _COLOURS, strict=True)):
        x = index * _STEP
        shapes.append(Box(x + 2, 90, _STEP - 4, 70, colour, INK, 1.5, 12))
        shapes.append(Label(x + _STEP / 2, 125, name, 14 if len(name) > 8 else 17))
        spots.append(Spot(name, x, 88, _STEP, 74, name))
    pinned = "".join(f". {tag} is at {chance}" for tag, chance in pins.items())
    return Picture(5 * _STEP, 162, tuple(shapes), f"A line from 0 to 1{pinned}", tuple(spots))


def hiding_boxes() -> Picture:
    faces = [face.upper() for face in ACTION_DIE]
    return counted_boxes(["Stays"], faces, [stays_hidden(face) for face in ACTION_DIE])


empty_line = partial(likelihood_line, {})
action_die_faces = partial(faces_picture, ACTION_DIE)
number_die_faces = partial(faces_picture, NUMBER_DIE)
new_die_faces = partial(faces_picture, NEW_DIE)
