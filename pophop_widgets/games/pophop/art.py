"""Balloons, stars and the sky that they float in."""

import math
from functools import cache

from ...pictures.shapes import (
    INK,
    WHITE,
    Box,
    Label,
    Oval,
    Path,
    Shape,
    Sprite,
    circle,
    mix,
    through,
)

BALLOON_COLOURS = ("#fbfcff", "#e8434f", "#2278dd", "#9046cf")  # blank, 1, 2, 3
GOLD = "#ffd23f"
_SKIN = "M 0 33 C -20 30 -34 11 -34 -8 C -34 -52 34 -52 34 -8 C 34 11 20 30 0 33 Z"
_CLOUD = tuple(
    circle(x, y, radius, "#e6f6ff")
    for x, y, radius in ((-62, 12, 34), (-20, -10, 48), (32, 0, 42), (72, 16, 28))
)


def star_outline(outer: float, inner: float, points: int = 5) -> str:
    corners = [(inner if i % 2 else outer, math.pi * i / points) for i in range(2 * points)]
    return through(*((r * math.sin(a), -r * math.cos(a)) for r, a in corners), closed=True)


BURST = (Path(star_outline(48, 24, 10), "#fff7c2", "#ff9326", 3),)


@cache
def balloon(number: int) -> tuple[Shape, ...]:
    colour = BALLOON_COLOURS[number]
    edge = mix(colour, INK, 0.4)
    return (
        Path("M 0 38 Q -6 42 1 47", "", "#5d7796", 1.8),
        Path("M 0 31 L 6 39 L -6 39 Z", edge),
        Path(_SKIN, mix(colour, INK, 0.14), edge, 2),
        Oval(-3, -9, 29, 30.5, colour),
        Path("M -25 -14 Q -23 -29 -10 -33", "", "#ffffffb8" if number else "#cfe0f2", 5.5),
        *([Label(0, -5, str(number), 45, WHITE)] if number else []),
    )


@cache
def star(number: int) -> tuple[Shape, ...]:
    """A popped balloon. It keeps its number on show, since UNPOP can bring it back."""
    return (
        Sprite((Path(star_outline(43, 23), GOLD, "#b87900", 3),), 0, 3),
        Path("M -7 -17 L -1 -29", "", "#fff7cf", 3.5),
        *([Label(0, 5, str(number), 28, "#7a4e00")] if number else []),
    )


@cache
def sky(width: float, height: float) -> tuple[Shape, ...]:
    places = ((0.2, 0.16), (0.8, 0.38), (0.3, 0.68), (0.78, 0.86))
    size = width / 800
    clouds = (Sprite(_CLOUD, x * width, y * height, size, reach=100) for x, y in places)
    return Box(0, 0, width, height, "#c4e7fc"), *clouds
