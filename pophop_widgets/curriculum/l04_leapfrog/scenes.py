"""Lesson 4's two kinds of move, and the moment when the leapfroggers pull ahead."""

from collections.abc import Iterator
from functools import reduce

from ...games.checkers.art import piece, rock
from ...games.checkers.game import HoppinCheckers
from ...pictures.charts import words
from ...pictures.layouts import Grid
from ...pictures.scenery import PAD, WATER
from ...pictures.shapes import INK, WHITE, Box, Label, Path, Picture, Shape, Sprite
from ...support.words import counted
from ..shared.ponds import POND
from .model import PLANS, pond_slides, row_of, solitaire

_LANE = 264


def slide_and_jump() -> Picture:
    def pond(name: str, pieces: int, arrow: str) -> tuple[Shape, ...]:
        places = [(48 + 72 * n, 196 - 72 * n) for n in range(3)]
        return (
            Box(0, 0, 240, 244, WATER, radius=18),
            *(Sprite(PAD, *place, 0.8) for place in places),
            *(Sprite(piece(0), *place, 0.75) for place in places[:pieces]),
            Path(arrow, "", WHITE, 11),
            Path(arrow, "", "#e86400", 6),
            Label(178, 212, name, 28),
        )

    slide = pond("Slide", 1, "M 74 170 L 120 124 M 100 126 L 120 124 L 118 144")
    jump = pond("Jump", 2, "M 42 152 Q 40 24 188 50 M 175 35 L 188 50 L 170 60")
    told = "One piece slides to the next pad. Another jumps over its neighbour, to the pad beyond"
    return Picture(492, 244, (Sprite(slide), Sprite(jump, 252)), told)


def leapfrogging() -> list[Picture]:
    """Both plans, a move at a time. Under each, a move is a block as long as the rows it gains."""
    plans = {name: plan(POND) for name, plan in PLANS.items()}
    told = ". ".join(f"{name} takes {len(moves)} moves" for name, moves in plans.items())
    frames = []
    for halves in range(2 * max(map(len, plans.values())) + 1):
        lanes = (tuple(_lane(name, moves, halves / 2)) for name, moves in plans.items())
        shapes = tuple(Sprite(lane, (_LANE + 20) * n) for n, lane in enumerate(lanes))
        frames.append(Picture(2 * _LANE + 20, _LANE + 96, shapes, told))
    return frames


def _lane(name: str, moves: list[str], time: float) -> Iterator[Shape]:
    made = moves[: int(time)]
    yield words(_LANE / 2, 12, name, 19, True)
    yield Box(0, 28, _LANE, _LANE, WATER, radius=16)
    yield _pond(made, moves[len(made)] if time % 1 and time < len(moves) else "")
    x, top, row = 0.0, _LANE + 36, _LANE / pond_slides
    yield Box(0, top, _LANE, 28, "#8883", radius=5)
    for move in made:
        rows = row_of(move[-2:]) - row_of(move[:2])
        yield Box(x + 1, top, rows * row - 2, 28, "#ffd23f" if rows > 1 else WHITE, INK, 1.2, 5)
        yield Label(x + rows * row / 2, top + 14, "jump" if rows > 1 else "", 13)
        x += rows * row
    yield words(_LANE / 2, top + 46, counted(len(made), "move"), 22, True)


def _pond(made: list[str], in_the_air: str) -> Sprite:
    game = reduce(HoppinCheckers.play, made, solitaire(POND))
    grid, looks = Grid(game.squares), {"rock": rock(0), "pad": PAD}
    start, _, end = in_the_air.partition("-")
    ours = piece(0, game.winner == 0)
    shapes = (
        *(grid.put(looks[on], square) for square, on in game.squares.items() if on in looks),
        *(grid.put(ours, square) for square in game.pieces(0) if square != start),
        *([grid.hop(ours, start, end, 0.5)] if start else []),
    )
    return Sprite(shapes, -4, 33, _LANE / grid.width)
