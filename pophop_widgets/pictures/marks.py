"""What is drawn on a board besides the position: lights, arrows, a heat map and notes."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from .frogs import FROGS
from .layouts import Layout
from .shapes import INK, WHITE, Box, Label, Path, Shape, Sprite, circle, mix, through

HIGHLIGHT = (Box(-46, -46, 92, 92, "", "#ff7a00", 7, 22),)
CAN_LIFT = (circle(0, 0, 44, "#fffbd6cc", "#ffc400", 5),)  # or can be the first press of a move
CAN_LAND = (
    circle(0, 0, 31, "#fffbd6e6", INK, 3),
    circle(0, 0, 20, "", "#ffb000", 6),
    circle(0, 0, 7, INK),
)
COLD, WARM, HOT = "#fffbe0", "#ffa23e", "#8f1d7a"  # ever darker, so no hue need be told apart
ORANGE = "#e86400"
KEY_STEPS = 12


@dataclass(frozen=True)
class Marks:
    targets: tuple[str, ...] | None = None  # None lights up whatever can be picked
    held: str | None = None  # the square whose piece has been picked up
    recent: tuple[str, ...] = ()  # the last moves, which are shown as highlights and arrows
    notes: Mapping[str, str] = field(default_factory=dict)
    frogs: tuple[int, ...] = tuple(range(len(FROGS)))  # the frog that each seat plays
    highlights: tuple[str, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()
    heat: Mapping[str, float] = field(default_factory=dict)
    lit_before: tuple[str, ...] = ()  # the targets before the change that is being shown
    winner: int | None = None


def heat_tiles(layout: Layout, heat: Mapping[str, float]) -> list[Shape]:
    return [
        layout.put((Box(-48, -48, 96, 96, colour, radius=18),), square)
        for square, colour in _heat_colours(heat).items()
        if "-" not in square
    ]


def notes_and_arrows(layout: Layout, marks: Marks, has_landed: bool) -> list[Shape]:
    """Heat or a note for a move such as "a1-b2" is an arrow in that colour, with the note on it."""
    colours = _heat_colours(marks.heat)
    shapes: list[Shape] = [
        layout.put(_tag(text), square) for square, text in marks.notes.items() if "-" not in square
    ]
    if not has_landed:
        return shapes
    shapes += [_arrow(layout, start, end, ORANGE, WHITE) for start, end in marks.arrows]
    tags = []
    for move in _moves(marks):
        squares = move.split("-")
        shapes += [
            _arrow(layout, *ends, colours.get(move, ORANGE), INK) for ends in pairwise(squares)
        ]
        if move in marks.notes:
            (x, y), (to_x, to_y) = (layout.centres[square] for square in squares[:2])
            # Near the start, since several arrows may end on one square.
            share = min(0.38, 56 / max(1, math.hypot(to_x - x, to_y - y)))
            place = x + share * (to_x - x), y + share * (to_y - y)
            tags.append(Sprite((Sprite(_tag(marks.notes[move]), 0, -31),), *place, 0.62))
    return [*shapes, *tags]


def moves_from(square: str, marks: Marks) -> list[str]:
    """Those arrows in words."""
    return [
        f"{move}: {marks.notes[move] if move in marks.notes else number_text(marks.heat[move])}"
        for move in (_moves(marks) if marks.heat or marks.notes else ())
        if move.startswith(f"{square}-")
    ]


def _moves(marks: Marks) -> list[str]:
    return [name for name in {**marks.heat, **marks.notes} if "-" in name]


def _tag(text: str) -> tuple[Shape, ...]:
    size = min(24, 125 / max(1, len(text)))
    return Box(-42, 16, 84, 31, INK, WHITE, 2.5, 14), Label(0, 31, text, size, WHITE)


def _arrow(layout: Layout, start: str, end: str, fill: str, stroke: str) -> Sprite:
    """It stops short of the last square's middle, so that a piece there stays in view."""
    x, y, length, degrees = layout.between(start, end)
    tail, tip = 8 - length / 2, length / 2 - 30
    neck = tip - 26
    side = [(tail, 6), (neck, 6), (neck, 17)]
    outline = through(*side, (tip, 0), *((x, -y) for x, y in reversed(side)), closed=True)
    return Sprite((Path(outline, fill, stroke, 3),), x, y, 1, degrees, reach=length / 2 + 20)


def _heat_colours(heat: Mapping[str, float]) -> dict[str, str]:
    low, high = min(heat.values(), default=0) / 2, max(heat.values(), default=0) / 2  # no overflow
    return {
        name: _heat_colour((value / 2 - low) / (high - low) if high > low else 0.5)
        for name, value in heat.items()
    }


def heat_key(layout: Layout, heat: Mapping[str, float]) -> tuple[list[Shape], float]:
    """A strip to go under the board, and its height."""
    low, high = min(heat.values()), max(heat.values())
    shares = [step / (KEY_STEPS - 1) for step in range(KEY_STEPS)] if high > low else [0.5]
    height, top = max(40, layout.width / 13), layout.height
    left, width = 0.26 * layout.width, 0.48 * layout.width / len(shares)
    middle, size = top + height / 2, min(0.45 * height, layout.width / 22)
    shapes: list[Shape] = [Box(0, top, layout.width, height, "#e4effd")]
    shapes += [
        Box(left + i * width, top + height / 4, width + 1, height / 2, _heat_colour(share))
        for i, share in enumerate(shares)
    ]
    shapes += [
        Box(left, top + height / 4, width * len(shares) + 1, height / 2, "", INK, 1.5),
        Label(left - size / 2, middle, number_text(low), size, anchor="end"),
        Label(layout.width - left + size / 2, middle, number_text(high), size, anchor="start"),
    ]
    return shapes, height


def number_text(value: float) -> str:
    return f"{value:,.0f}" if 1_000 <= abs(value) < 1e6 else f"{value:.3g}"


def _heat_colour(share: float) -> str:
    return mix(COLD, WARM, 2 * share) if share < 0.5 else mix(WARM, HOT, 2 * share - 1)


def confetti(layout: Layout, fallen: float) -> list[Shape]:
    scatter = random.Random(0)  # the same picture for the same position
    size = layout.width / 700
    return [
        Sprite(
            (Box(-9, -5, 18, 10, FROGS[i % 7].colour, WHITE, 1.5, 2),),
            scatter.random() * layout.width,
            (scatter.random() - (1 - fallen) ** 2) * layout.height,
            size,
            scatter.random() * 360 * (1 + fallen),
            reach=12,
        )
        for i in range(42)
    ]
