"""Where on a picture each square of a board lies."""

import math
from collections.abc import Iterable, Mapping

from ..engine.squares import LETTERS, square_place
from .shapes import Label, Shape, Sprite

SQUARE = 100


class Layout:
    """Named squares of 100 units, by their centres."""

    def __init__(
        self, centres: Mapping[str, tuple[float, float]], width: float, height: float
    ) -> None:
        self.centres, self.width, self.height = centres, width, height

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

    def between(self, start: str, end: str) -> tuple[float, float, float, float]:
        """The middle of the line between two squares, its length, and its slope in degrees."""
        (x, y), (to_x, to_y) = self.centres[start], self.centres[end]
        degrees = math.degrees(math.atan2(to_y - y, to_x - x))
        return (x + to_x) / 2, (y + to_y) / 2, math.hypot(to_x - x, to_y - y), degrees


class Grid(Layout):
    """Squares named as in chess, with a margin on the left and below for their names."""

    def __init__(self, squares: Iterable[str]) -> None:
        places = {name: square_place(name) for name in squares}
        self.columns = 1 + max(column for column, _ in places.values())
        self.rows = 1 + max(row for _, row in places.values())
        self.margin = 20 + 1.5 * max(self.columns, self.rows)
        super().__init__(
            {name: self._centre(*place) for name, place in places.items()},
            self.margin + SQUARE * self.columns + 10,
            self.margin + SQUARE * self.rows + 14,
        )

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


class Track(Layout):
    """Squares named 0 to `last`, which wind upwards. Only the bottom row may be short."""

    def __init__(self, last: int, columns: int) -> None:
        rows, row_height, margin = last // columns + 1, SQUARE + 16, 14
        centres, gap = {}, -(last + 1) % columns
        for number in range(last + 1):
            row, along = divmod(number + gap, columns)
            # The first full row runs from left to right.
            column = columns - 1 - along if (row + bool(gap)) % 2 else along
            centres[str(number)] = (
                margin + SQUARE * (column + 0.5),
                margin + row_height * (rows - row - 0.5),
            )
        super().__init__(centres, 2 * margin + SQUARE * columns, 2 * margin + row_height * rows)
