"""What is drawn on a board besides the position, and where on it each square lies."""

import math
import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ..engine.squares import LETTERS, square_place
from .frogs import FROGS
from .shapes import INK, WHITE, Box, Label, Shape, Spot, Sprite

SQUARE = 100
TARGET = (Box(-47, -47, 94, 94, "#f2ffdccc", "#2c9440", 3.5, 20),)
RECENT = (Box(-46, -46, 92, 92, "", "#ff7a00", 7, 22),)


@dataclass(frozen=True)
class Marks:
    targets: tuple[str, ...] | None = None  # None lights up whatever can be picked
    held: str | None = None  # the checkers piece that has been picked up
    recent: tuple[str, ...] = ()  # the last moves
    notes: Mapping[str, str] = field(default_factory=dict)  # a short tag on a square
    frogs: tuple[int, ...] = tuple(range(len(FROGS)))  # the frog that each seat plays
    lit_before: tuple[str, ...] = ()  # the targets before the change that is being shown


class Grid:
    """Squares of 100 units, with a margin on the left and below for their names."""

    def __init__(self, squares: Iterable[str]) -> None:
        places = {name: square_place(name) for name in squares}
        self.columns = 1 + max(column for column, _ in places.values())
        self.rows = 1 + max(row for _, row in places.values())
        self.margin = 20 + 1.5 * max(self.columns, self.rows)
        self.width = self.margin + SQUARE * self.columns + 10
        self.height = self.margin + SQUARE * self.rows + 14
        self.centres = {name: self._centre(*place) for name, place in places.items()}

    def _centre(self, column: int, row: int) -> tuple[float, float]:
        return self.margin + SQUARE * (column + 0.5), 14 + SQUARE * (self.rows - row - 0.5)

    def names(self) -> list[Shape]:
        size, inset = 0.66 * self.margin, self.margin / 2
        rows = [(str(n + 1), inset, self._centre(0, n)[1]) for n in range(self.rows)]
        columns = [
            (LETTERS[n], self._centre(n, 0)[0], self.height - inset - 2)
            for n in range(self.columns)
        ]
        return [
            Sprite((Label(0, 0, text, size),), x, y, reach=size) for text, x, y in rows + columns
        ]

    def put(
        self, shapes: tuple[Shape, ...], square: str, scale: float = 1, opacity: float = 1
    ) -> Sprite:
        return Sprite(shapes, *self.centres[square], scale, 0, opacity)

    def hop(self, shapes: tuple[Shape, ...], start: str, end: str, done: float) -> Sprite:
        """Something on its way between squares, in an arc that comes towards the viewer."""
        (x, y), (to_x, to_y) = self.centres[start], self.centres[end]
        lift = math.sin(math.pi * done)
        x, y = x + (to_x - x) * done, y + (to_y - y) * done - 45 * lift
        return Sprite(shapes, x, y, 1 + 0.3 * lift, reach=66)

    def spot(self, square: str, words: str, wanted: bool, note: str | None) -> Spot:
        x, y = self.centres[square]
        words = ", ".join(filter(None, [square, words, note, "can be picked" * wanted]))
        return Spot(square, x - SQUARE / 2, y - SQUARE / 2, SQUARE, SQUARE, words, wanted)

    def tags(self, notes: Mapping[str, str]) -> list[Shape]:
        return [
            self.put(
                (
                    Box(-42, 16, 84, 31, INK, WHITE, 2.5, 14),
                    Label(0, 31, text, min(24, 125 / max(1, len(text))), WHITE),
                ),
                square,
            )
            for square, text in notes.items()
            if square in self.centres
        ]

    def confetti(self, fallen: float) -> list[Shape]:
        scatter = random.Random(0)  # the same picture for the same position
        size = self.width / 700
        return [
            Sprite(
                (Box(-9, -5, 18, 10, FROGS[i % 7].colour, WHITE, 1.5, 2),),
                scatter.random() * self.width,
                (scatter.random() - (1 - fallen) ** 2) * self.height,
                size,
                scatter.random() * 360 * (1 + fallen),
                reach=12,
            )
            for i in range(42)
        ]
