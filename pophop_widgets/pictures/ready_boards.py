"""Empty boards of lily pads, for a game of one's own: a grid and a track."""

import math
from functools import lru_cache

from ..engine.squares import LETTERS, square_name
from ..support.words import whole_number
from .board_picture import BoardPicture
from .layouts import Grid, Layout, Track
from .scenery import BEACH, FLAG, PALE_PAD, WATER
from .shapes import INK, WHITE, Box, Label, Path, Shape, Sprite, through

LONGEST_TRACK = 400


def grid(columns: int, rows: int) -> BoardPicture:
    """Squares named as in chess, with a1 at the bottom left."""
    columns = whole_number("columns", columns, 1, len(LETTERS))
    return BoardPicture(*_grid(columns, whole_number("rows", rows, 1, len(LETTERS))))


def track(last: int, columns: int | None = None) -> BoardPicture:
    """Squares numbered from 0, the start, to `last`, the finish."""
    last = whole_number("The last square", last, 1, LONGEST_TRACK)
    if columns is None:
        columns = last + 1 if last < 6 else _columns(last)
    picture = BoardPicture(*_track(last, min(last + 1, whole_number("columns", columns, 1, 26))))
    picture.ground |= {"0": "start", str(last): "finish"}
    return picture


def _columns(last: int) -> int:
    """About as many as rows, and a number that fills the rows where one is near."""
    near = math.ceil(math.sqrt(last))
    full = (n for n in (near, near + 1, near + 2) if last % n == 0 or (last + 1) % n == 0)
    return next(full, near + 1)


@lru_cache(maxsize=16)
def _grid(columns: int, rows: int) -> tuple[Layout, list[Shape]]:
    layout = Grid(square_name(column, row) for row in range(rows) for column in range(columns))
    pads = [_pad(layout, square, index) for index, square in enumerate(layout.centres)]
    return layout, [Box(0, 0, layout.width, layout.height, WATER), *pads, *layout.names()]


@lru_cache(maxsize=16)
def _track(last: int, columns: int) -> tuple[Layout, list[Shape], list[Shape]]:
    layout = Track(last, columns)
    shapes: list[Shape] = [
        Box(0, 0, layout.width, layout.height, WATER),
        Path(through(*layout.centres.values()), "", "#d9f3fd", 44),
        layout.put((*BEACH, Label(0, 0, "Start", 26, "#7a4e00")), "0"),
        layout.put((*BEACH, Sprite(FLAG, -2, 12, 0.9)), str(last)),
    ]
    shapes += [_pad(layout, str(number), number) for number in range(1, last)]
    return layout, shapes, [_sign(layout, str(number)) for number in range(1, last + 1)]


def _sign(layout: Layout, square: str) -> Sprite:
    """In a corner, so that neither a frog nor a snake's head hides it."""
    width = 16 + 16 * len(square)
    shapes = Box(-49, -54, width, 31, INK, radius=14), Label(width / 2 - 49, -39, square, 24, WHITE)
    return layout.put(shapes, square)._replace(reach=55)


def _pad(layout: Layout, square: str, index: int) -> Sprite:
    turned = Sprite(PALE_PAD, degrees=index * 97 % 360)
    return Sprite((turned,), *layout.centres[square], reach=48)
