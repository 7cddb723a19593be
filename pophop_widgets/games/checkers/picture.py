"""A position of Hoppin' Checkers as a picture."""

from functools import lru_cache

from ...engine.squares import square_name, square_place
from ...pictures.board_picture import BoardPicture
from ...pictures.layouts import Grid
from ...pictures.pieces import Piece
from ...pictures.scenery import PAD, WATER
from ...pictures.shapes import Box, Shape, Sprite
from .art import LILY, PEBBLES, POND_FROG, RIPPLE, SAND, piece, rock
from .pond import pond_for
from .rules import CheckersPosition
from .text import COLOURS

_GROUND_REACH = 48  # no wider than it is drawn, or a move would repaint the squares around too


class CheckersPicture(BoardPicture):
    title = "Hoppin' Checkers board"

    def __init__(self, game: CheckersPosition) -> None:
        super().__init__(*_scenery(game.board))
        self.ground |= game.squares
        for seat in (0, 1):
            for square in game.pieces(seat):
                self.put(self.portrait(seat, seat == game.winner), square)
        for square in game.frogs:
            self.put(Piece(POND_FROG, "frog"), square)

    def portrait(self, seat: int, won: bool) -> Piece:
        return Piece(piece(seat, won), f"{COLOURS[seat]} piece")


@lru_cache(maxsize=32)
def _scenery(board: str) -> tuple[Grid, tuple[Shape, ...]]:
    marks = pond_for(board).marks
    grid = Grid(marks)
    beach = [square for square in marks if _is_sandy(square, marks)]
    shapes: list[Shape] = [Box(0, 0, grid.width, grid.height, WATER)]
    for colour, spread in (("#d9f3fd", 11), (SAND, 3)):  # surf, then sand over it
        shapes += [_shore(grid, square, colour, spread) for square in beach]
    looks: dict[str, tuple[Shape, ...]]
    looks = {"~": RIPPLE, ".": PEBBLES, "R": rock(1), "B": rock(0), "o": PAD, "F": PAD}
    for square, mark in marks.items():
        column, row = square_place(square)
        turn = (column * 97 + row * 151) % 360 if mark in "oF." else 0
        look = (Sprite(looks[mark], degrees=turn),) if turn else looks[mark]
        shapes.append(Sprite(look, *grid.centres[square], reach=_GROUND_REACH))
        if mark == "F":
            shapes.append(grid.put((Sprite(LILY, 28, -28),), square))
    return grid, (*shapes, *grid.names())


def _is_sandy(square: str, marks: dict[str, str]) -> bool:
    """Beach, or a rock with beach beside it."""
    column, row = square_place(square)
    beside = [marks.get(square_name(x, row)) for x in (column - 1, column + 1) if 0 <= x < 26]
    return marks[square] == "." or (marks[square] in "RB" and "." in beside)


def _shore(grid: Grid, square: str, colour: str, spread: float) -> Sprite:
    """Sand for one square, running off the picture where the square is at its edge."""
    column, row = square_place(square)
    off = grid.margin + 30
    left, right = (20 + off * edge for edge in (column == 0, column == grid.columns - 1))
    top, bottom = (spread + off * edge for edge in (row == grid.rows - 1, row == 0))
    sand = Box(-50 - left, -50 - top, 100 + left + right, 100 + top + bottom, colour, radius=36)
    return Sprite((sand,), *grid.centres[square], reach=70 + off)
