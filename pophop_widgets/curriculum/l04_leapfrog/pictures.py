"""Lesson 4's ponds, and a search spreading: a row of little ponds for each number of moves."""

from collections.abc import Collection, Sequence
from functools import partial

from ...engine.squares import square_place
from ...games.checkers.art import TEAM_COLOURS
from ...games.checkers.game import HoppinCheckers
from ...games.checkers.pond import RIVER_MAP
from ...pictures.boards import board_picture
from ...pictures.charts import words
from ...pictures.shapes import INK, WHITE, Box, Picture, Shape, Sprite, circle, resized
from ..shared.ponds import POND
from .model import LONG_POND, PUDDLE, par, rings, solitaire

_DOT, _RISE, _LEFT = 10, 7.6, 74


def spread_picture(
    rings: Sequence[Sequence[HoppinCheckers]],
    rows: int,
    widest: int,
    route: Collection[HoppinCheckers] = (),
) -> Picture:
    """There is room for `rows` rings of `widest` ponds. Those on the `route` get a thick frame."""
    columns, lines = (
        1 + max(axis) for axis in zip(*map(square_place, rings[0][0].squares), strict=True)
    )
    width, height = _DOT * columns + 16, _RISE * lines + 14
    shapes: list[Shape] = []
    for moves in range(rows):
        y = height * (rows - 1 - moves)
        label = f"{moves} move{'s' * (moves != 1)}" if moves else "Start"
        shapes.append(words(0, y + height / 2, label, 14, True)._replace(anchor="start"))
        for index, game in enumerate(rings[moves] if moves < len(rings) else ()):
            frame = ("#ffd23f", "#e06a00", 4) if game in route else ("#bfe7fa", "", 0)
            pond = Box(0, 0, width - 8, height - 8, *frame, 6), *_dots(game, lines)
            shapes.append(Sprite(pond, _LEFT + width * index, y + 4))
    told = ", ".join(f"{len(ring)} after {moves}" for moves, ring in enumerate(rings))
    if len(rings) < rows:
        top = height * (rows - len(rings))
        shapes.append(Box(_LEFT, 2, width * widest - 8, top - 6, "#8882", radius=8))
        shapes.append(words(_LEFT + width * widest / 2, top / 2, "Not looked at yet", 14))
    return Picture(_LEFT + width * widest, height * rows, tuple(shapes), f"New places: {told}")


def _dots(game: HoppinCheckers, lines: int) -> list[Shape]:
    dots: list[Shape] = []
    for square, ground in game.squares.items():
        column, row = square_place(square)
        x, y = 9 + _DOT * column, 7 + _RISE * (lines - 1 - row)
        if square in game.pieces(0):
            dots.append(circle(x, y, 5.2, TEAM_COLOURS[0], INK, 1.5))
        elif ground in ("rock", "pad"):
            dots.append(circle(x, y, 3, WHITE))
    return dots


def _at_the_start(board: str, height: float = 220) -> Picture:
    return resized(board_picture(solitaire(board)), height)


def pond_after_one_move() -> Picture:
    return resized(board_picture(solitaire(POND).play("c1-b2")), 260)


def whole_search() -> Picture:
    """As far as the first crossing, with no route framed."""
    seen = rings()[: par(PUDDLE) + 1]
    return spread_picture(seen, len(seen), max(map(len, seen)))


puddle = partial(_at_the_start, PUDDLE)
pond = partial(_at_the_start, POND)
pond_for_counters = partial(_at_the_start, POND, 300)
long_pond = partial(_at_the_start, LONG_POND, 280)
river = partial(_at_the_start, RIVER_MAP)
