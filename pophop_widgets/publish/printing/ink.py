"""A colour picture as line art, for a printer that has only black and little of it."""

import re

from ...games.checkers.art import SAND, TEAM_COLOURS
from ...games.pophop.art import BALLOON_COLOURS, GOLD
from ...pictures.charts import COLOURS
from ...pictures.scenery import WATER
from ...pictures.shapes import THEME_INK, WHITE, Box, Label, Oval, Path, Picture, Shape, Sprite

BLACK, PALE = "#000000", "#e4e4e4"
DETAIL = 26  # dark things no thicker than this, such as pips, eyes and marks, stay solid
_FILLS = dict.fromkeys((*BALLOON_COLOURS, GOLD, SAND, WATER), WHITE) | {
    TEAM_COLOURS[0]: WHITE,
    TEAM_COLOURS[1]: "#c4c4c4",
}


def line_art(picture: Picture) -> Picture:
    return picture._replace(shapes=tuple(map(_inked, picture.shapes)))


def _inked(shape: Shape) -> Shape:
    if isinstance(shape, Sprite):
        return shape._replace(shapes=tuple(map(_inked, shape.shapes)))
    if isinstance(shape, Label):
        return shape._replace(fill=BLACK)
    fill, stroke = _fill(shape), _stroke(shape.stroke)
    if shape.fill in COLOURS and not stroke:  # a chart's bars and dots must survive a photocopier
        return shape._replace(fill=fill, stroke=BLACK, line=1)
    return shape._replace(fill=fill, stroke=stroke)


def _fill(shape: Oval | Box | Path) -> str:
    colour = shape.fill
    if not colour or _is_see_through(colour):
        return ""
    if colour in _FILLS:
        return _FILLS[colour]
    lightness = _lightness(colour)
    if colour == THEME_INK or (lightness < 0.45 and _thickness(shape) <= DETAIL):
        return BLACK
    return WHITE if lightness > 0.86 else PALE


def _stroke(colour: str) -> str:
    """A line's colour on paper. White marks, such as stripes, turn black; highlights turn grey."""
    if not colour:
        return ""
    if colour != WHITE and (_is_see_through(colour) or _lightness(colour) > 0.7):
        return "#cccccc"
    return BLACK


def _is_see_through(colour: str) -> bool:
    return colour.startswith("#") and len(colour) in (len("#rgba"), len("#rrggbbaa"))


def _lightness(colour: str) -> float:
    """From 0 for black to 1 for white."""
    if not colour.startswith("#"):
        return 0
    digits = colour[1:7] if len(colour) >= 7 else "".join(2 * digit for digit in colour[1:4])
    red, green, blue = bytes.fromhex(digits)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def _thickness(shape: Oval | Box | Path) -> float:
    if isinstance(shape, Oval):
        return 2 * min(shape.rx, shape.ry)
    if isinstance(shape, Box):
        return min(shape.width, shape.height)
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", shape.outline)]
    return min(max(axis) - min(axis) for axis in (numbers[::2], numbers[1::2]))
