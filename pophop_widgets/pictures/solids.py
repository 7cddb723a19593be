"""The d4, d8, d10, d12 and d20, each seen with the face that was rolled to the front."""

import math
from functools import cache
from typing import NamedTuple

from .shapes import INK, WHITE, Label, Path, Shape, mix, through

Point = tuple[float, float]


class Solid(NamedTuple):
    colour: str
    front: list[Point]
    sides: list[list[Point]]
    number_at: Point
    number_size: float


def _ring(corners: int, radius: float) -> list[Point]:
    """A regular polygon's corners, clockwise from the top. An index may go twice round."""
    angles = [math.tau * i / corners for i in range(corners)]
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles] * 2


def _mirrored(*sides: list[Point]) -> list[list[Point]]:
    return [*sides, *([(-x, y) for x, y in side] for side in sides)]


def _solids() -> dict[int, Solid]:
    six, ten, five, three = _ring(6, 47), _ring(10, 46), _ring(5, 31), _ring(3, 35)
    d4: list[Point] = [(-3, -42), (31, 42), (-46, 33)]
    d8 = [[six[i], six[i + 1], six[i + 2]] for i in (0, 2, 4)]
    d10 = _mirrored(
        [(0, -46), (46, -6), (45, 14), (29, 13)], [(29, 13), (45, 14), (0, 46), (0, 29)]
    )
    d12 = [[five[i], *ten[2 * i : 2 * i + 3], five[i + 1]] for i in range(5)]
    d20 = [
        side
        for i in range(3)
        for side in (
            [three[i], six[2 * i], six[2 * i + 1]],
            [three[i], six[2 * i + 1], three[i + 1]],
            [three[i + 1], six[2 * i + 1], six[2 * i + 2]],
        )
    ]
    return {
        4: Solid("#ff9326", d4, [[d4[0], (46, 17), d4[1]]], (-5, 12), 36),
        8: Solid("#4cc24a", six[:6:2], d8, (0, 1), 34),
        10: Solid("#4db5ff", [(0, -46), (29, 13), (0, 29), (-29, 13)], d10, (0, 1), 28),
        12: Solid("#ff8fc7", five[:5], d12, (0, 0), 29),
        20: Solid("#b48cff", three[:3], d20, (0, 3), 24),
    }


SOLIDS = _solids()


@cache
def solid(faces: int, number: str) -> tuple[Shape, ...]:
    colour, front, sides, (x, y), size = SOLIDS[faces]
    edge = mix(colour, INK, 0.62)
    shapes: list[Shape] = [
        *(Path(through(*side, closed=True), _lit(colour, side), edge, 2) for side in sides),
        Path(through(*front, closed=True), mix(colour, WHITE, 0.72), edge, 2),
        Label(x, y, number, size * (0.92 if len(number) > 1 else 1)),
    ]
    if number in ("6", "9") and faces > 8:  # as on real dice, where one is the other upside down
        line = through((x - size / 4, y + size * 0.47), (x + size / 4, y + size * 0.47))
        shapes.append(Path(line, "", INK, 2))
    return tuple(shapes)


def _lit(colour: str, side: list[Point]) -> str:
    """The side's colour, with the light at the top left."""
    away = sum(x + 1.5 * y for x, y in side) / len(side) / 60
    return mix(colour, INK, 0.3 * away) if away > 0 else mix(colour, WHITE, -0.35 * away)
