"""Pieces for the little scenes that go with guesses, questions and moments."""

import math
from collections.abc import Sequence

from ...pictures.charts import width_of
from ...pictures.dice import faces_picture
from ...pictures.shapes import INK, WHITE, Box, Label, Path, Picture, Shape, Spot, Sprite, through


def scene(width: float, height: float, words: str, *shapes: Shape) -> Picture:
    """Shapes on a patch of sky, which is the same on a light page and a dark one."""
    return Picture(width, height, (Box(0, 0, width, height, "#d5eefd", radius=18), *shapes), words)


def bubble(x: float, y: float, text: str, size: float = 18) -> Sprite:
    """Speech whose tail ends at this point."""
    half = width_of(text) * size / 24 + 10
    shapes = (
        Box(-half, -48, 2 * half, 36, WHITE, INK, 2, 14),
        Path(through((-8, -13.5), (0, 0), (8, -13.5)), WHITE, INK),
        Label(0, -30, text, size),
    )
    return Sprite(shapes, x, y)


def leap(start: tuple[float, float], end: tuple[float, float], done: float) -> tuple[float, float]:
    """The place a share of the way along a hop."""
    x, y = (a + (b - a) * done for a, b in zip(start, end, strict=True))
    return x, y - 40 * math.sin(math.pi * done)


def stacked(*pictures: Picture, gap: float = 8) -> Picture:
    """One under another, in the middle. Their spots go with them."""
    width, y = max(picture.width for picture in pictures), 0.0
    shapes: list[Shape] = []
    spots: list[Spot] = []
    for picture in pictures:
        x = (width - picture.width) / 2
        shapes.append(Sprite(picture.shapes, x, y))
        spots += [spot._replace(x=spot.x + x, y=spot.y + y) for spot in picture.spots]
        y += picture.height + gap
    words = ". ".join(picture.words for picture in pictures)
    return Picture(width, y - gap, tuple(shapes), words, tuple(spots))


def in_rows(faces: Sequence[object], across: int, noun: str = "Face") -> Picture:
    """Like `faces_picture`, for more than fit on a line. The noun is what each is called aloud."""
    row = faces_picture(faces)
    shapes: list[Shape] = []
    spots = []
    for index, (shape, spot) in enumerate(zip(row.shapes, row.spots, strict=True)):
        x, y = 100 * (index % across), 100 * (index // across)
        shapes.append(Sprite((shape,), x - spot.x, y))
        spots.append(spot._replace(x=x, y=y, words=spot.words.replace("Face", noun)))
    words = row.words.replace("A die with the faces", f"{noun}s:")
    return Picture(100 * across, 100 * -(-len(faces) // across), tuple(shapes), words, tuple(spots))
