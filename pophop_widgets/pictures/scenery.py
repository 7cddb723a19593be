"""Water, lily pads, a finish flag, ladders and snakes."""

import math
from functools import lru_cache

from .shapes import INK, WHITE, Box, Oval, Path, Shape, circle, through

WATER = "#6cc6ee"
PAD = (
    Oval(0, 3, 47, 45, "#4fb0df"),
    Path(
        "M 0 -12 L 13 -42 C 56 -28 56 43 0 43 C -56 43 -58 -36 -7 -43 Z", "#6fcf62", "#2f8a43", 2.5
    ),
    Path(
        "M 0 -4 L 0 30 M 0 -4 L 25 18 M 0 -4 L -25 18 M 0 -4 L 31 -8 M 0 -4 L -31 -8", "", "#97e284"
    ),
)
# A green frog would be lost on a green pad.
PALE_PAD = (PAD[0], PAD[1]._replace(fill="#d3f3b8"), PAD[2]._replace(stroke="#b0e294"))
BEACH = (Oval(0, 3, 48, 46, "#d9f3fd"), circle(0, 0, 43, "#f8e3ae", "#d9b765", 2.5))
FLAG: tuple[Shape, ...] = (
    Path("M -8 26 L -8 -30", "", "#5c6678", 4),
    Box(-8, -32, 36, 24, WHITE, INK, 2),
    *(Box(x, y, 12, 12, INK) for x, y in ((-8, -32), (16, -32), (4, -20))),
)


@lru_cache(maxsize=64)
def ladder(length: float) -> tuple[Shape, ...]:
    """Lying along the x axis, around (0, 0)."""
    end = length / 2 - 14
    rungs = round(2 * end / 26)
    places = [-end + 2 * end * (rung + 0.5) / rungs for rung in range(rungs)]
    steps = " ".join(through((x, -14), (x, 14)) for x in places)
    rails = " ".join(through((-end, y), (end, y)) for y in (-14, 14))
    wood = (("#7a4a12", 10), ("#f0b75a", 6))
    return tuple(Path(part, "", colour, line) for part in (steps, rails) for colour, line in wood)


@lru_cache(maxsize=64)
def snake(length: float) -> tuple[Shape, ...]:
    """Lying along the x axis, around (0, 0), with its head on the left."""
    head, tail, bends = 8 - length / 2, length / 2 - 6, max(2, round(length / 75))
    shares = [step / (8 * bends) for step in range(8 * bends + 1)]
    spine = [(head + (tail - head) * s, 15 * math.sin(math.pi * bends * s), s) for s in shares]
    flanks = [[(x, y + side * (1 + 12 * (1 - s**4))) for x, y, s in spine] for side in (-1, 1)]
    return (
        Path(through(*flanks[0], *reversed(flanks[1]), closed=True), "#b48cff", "#4d2585", 3),
        *(circle(x, y, 4.5 * (1 - s**4), "#ffdf3d") for x, y, s in spine[3:-1:2]),
        Path(through((head - 33, -5), (head - 27, 0), (head, 0), (head - 27, 0), (head - 33, 5)),
             "", "#e8434f", 3),
        Oval(head, 0, 21, 18, "#b48cff", "#4d2585", 3),
        *(circle(head - 2, y, 7.5, WHITE, "#4d2585", 1.5) for y in (-9, 9)),
        *(circle(head - 4, y, 3.6, INK) for y in (-8, 8)),
    )  # fmt: skip
