"""An exact chance as boxes to count: one box for each equally likely case."""

from collections.abc import Sequence

from ...pictures.charts import words
from ...pictures.shapes import INK, THEME_INK, Box, Path, Picture, Shape, Spot

_TICK = "M {0} {1} L {2} {3} L {4} {5}"


def counted_boxes(
    rows: Sequence[str], columns: Sequence[str], ticked: Sequence[bool], size: float = 44
) -> Picture:
    """A grid with `ticked` running along each row in turn. A box's spot is named "row column"."""
    left = 12 + 9.5 * max(map(len, rows))
    width = max(size, 10 + 10 * max(map(len, columns)))
    shapes: list[Shape] = [
        words(left + width * (i + 0.5), 11, column, 14, True) for i, column in enumerate(columns)
    ]
    spots = []
    for j, row in enumerate(rows):
        y = 24 + size * j
        shapes.append(words(left - 7, y + size / 2, row, 14, True)._replace(anchor="end"))
        for i, column in enumerate(columns):
            x, on = left + width * i, ticked[j * len(columns) + i]
            fill = "#ffd23f" if on else "#8882"
            shapes.append(Box(x + 2, y + 2, width - 4, size - 4, fill, THEME_INK, 1.2, 6))
            if on:
                mx, my, arm = x + width / 2, y + size / 2, size / 5
                tick = _TICK.format(mx - arm, my, mx - arm / 3, my + arm * 0.8, mx + arm, my - arm)
                shapes.append(Path(tick, "", INK, 3))
            name = f"{row} {column}".strip()
            spots.append(Spot(name, x, y, width, size, f"{name}, {'ticked' if on else 'empty'}"))
    told = f"{sum(ticked)} of {len(ticked)} boxes are ticked"
    return Picture(
        left + width * len(columns), 24 + size * len(rows), tuple(shapes), told, tuple(spots)
    )
