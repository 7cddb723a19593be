"""What the small scenes beside questions are made of: a roll to come, a robot, a crowd."""

from ...pictures.charts import COLOURS, width_of
from ...pictures.frogs import FROGS, Mood, frog
from ...pictures.shapes import INK, WHITE, Box, Label, Oval, Path, Picture, Shape, Sprite, circle

UNROLLED = (Box(-43, -43, 86, 89, "#ffd23f", "#8a5c00", 2.5, 17), Label(0, 0, "?", 56))
_AERIAL = (Path("M 0 -28 L 0 -52", "", "#8390a8", 4), circle(0, -55, 6, "#ff5c55", INK, 1.5))


def robot(seat: int, mood: Mood = "happy") -> tuple[Shape, ...]:
    return (*(() if mood == "crowned" else _AERIAL), *frog(seat, mood))


def crowd(frogs: int, across: int) -> tuple[Shape, ...]:
    """Little faces, 18 units apart. Whole frogs would take ten times the bytes."""
    eyes = [circle(x, -4, 2.2, INK, WHITE, 2) for x in (-4, 4)]
    faces = ((Oval(0, 1, 8, 6, FROGS[n % 7].colour), *eyes) for n in range(frogs))
    return tuple(
        Sprite(face, 9 + 18 * (n % across), 10 + 18 * (n // across)) for n, face in enumerate(faces)
    )


def saying(speaker: tuple[Shape, ...], name: str, *lines: str) -> Picture:
    """A frog or a robot, with up to three short lines in a bubble."""
    bubble = (
        "M 150 12 L 322 12 Q 338 12 338 28 L 338 104 Q 338 120 322 120 L 150 120 Q 134 120 134 104 "
        "L 134 94 L 112 88 L 134 72 L 134 28 Q 134 12 150 12 Z"
    )
    size = min(18, 130 * 18 / max(map(width_of, lines)))
    shapes: tuple[Shape, ...] = (
        Sprite(speaker, 58, 88, 1.15),
        Path(bubble, "#fffefa", COLOURS[0], 2.5),
        *(Label(236, 80 + 28 * i - 14 * len(lines), line, size) for i, line in enumerate(lines)),
    )
    return Picture(342, 146, shapes, f"{name} says: {' '.join(lines)}")
