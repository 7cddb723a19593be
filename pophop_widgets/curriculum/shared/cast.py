"""What the small scenes beside questions are made of: a roll to come, a robot, a speech."""

from ...pictures.charts import COLOURS, width_of
from ...pictures.frogs import Mood, frog
from ...pictures.shapes import INK, Box, Label, Path, Picture, Shape, Sprite, circle

UNROLLED = (Box(-43, -43, 86, 89, "#ffd23f", "#8a5c00", 2.5, 17), Label(0, 0, "?", 56))
_AERIAL = (Path("M 0 -28 L 0 -52", "", "#8390a8", 4), circle(0, -55, 6, "#ff5c55", INK, 1.5))


def robot(seat: int, mood: Mood = "happy") -> tuple[Shape, ...]:
    return (*(() if mood == "crowned" else _AERIAL), *frog(seat, mood))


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
