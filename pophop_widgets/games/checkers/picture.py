"""A position of Hoppin' Checkers as a picture."""

from functools import lru_cache

from ...engine.squares import square_name, square_place
from ...pictures.frogs import frog
from ...pictures.marks import Grid, Marks
from ...pictures.shapes import INK, WHITE, Box, Path, Picture, Shape, Sprite, circle, through
from .art import LILY, PAD, PEBBLES, RIPPLE, SAND, WATER, piece, rock
from .pond import pond_for
from .rules import CheckersPosition
from .text import COLOURS

_CAN_LIFT = (circle(0, 0, 44, "#fffbd6cc", "#ffc400", 5),)
_CAN_LAND = (
    circle(0, 0, 31, "#fffbd6e6", INK, 3),
    circle(0, 0, 20, "", "#ffb000", 6),
    circle(0, 0, 7, INK),
)
# No wider than they are drawn, or lighting a square would repaint its eight neighbours too.
_LIGHT_REACH, _GROUND_REACH = 46.5, 48
_POND_FROG = (Sprite(frog(4), scale=0.82),)


def pickable(game: CheckersPosition, held: str | None) -> tuple[str, ...]:
    """Where the held piece can land or, with none held, what can be picked up."""
    ends = [move.split("-") for move in game.moves()]
    if held:
        return tuple(end for start, end in ends if start == held)
    return tuple(dict.fromkeys(start for start, _ in ends))


def checkers_picture(
    game: CheckersPosition, marks: Marks, before: CheckersPosition, done: float
) -> Picture:
    """The board, a share `done` of the way through the change from `before`."""
    grid, scenery = _scenery(game.board)
    targets = pickable(game, marks.held) if marks.targets is None else marks.targets
    now, earlier = _standing(game), _standing(before)
    left = [square for square in earlier if square not in now]
    shapes = list(scenery)
    moves = (move.partition("-")[::2] for move in marks.recent)
    shapes += [_trail(grid, *ends) for ends in moves if set(ends) <= set(grid.centres)]
    lights = (grid.put(_CAN_LIFT if square in now else _CAN_LAND, square) for square in targets)
    shapes += [light._replace(reach=_LIGHT_REACH) for light in lights]
    flying = []
    for square, seat in now.items():
        look = _POND_FROG if seat is None else piece(seat, seat == game.winner)
        if square not in earlier and len(left) == 1 and done < 1:
            flying.append(grid.hop(look, left[0], square, done))
        elif square == marks.held:
            shapes.append(grid.put(_CAN_LIFT, square, 1.1))
            flying.append(grid.hop(look, square, square, 0.12))
        else:
            shapes.append(grid.put(look, square)._replace(reach=56))
    shapes += [*flying, *grid.tags(marks.notes)]
    if game.winner is not None:
        shapes += grid.confetti(done)
    who = {
        square: "frog on " if seat is None else f"{COLOURS[seat]} piece on "
        for square, seat in now.items()
    }
    spots = tuple(
        grid.spot(square, who.get(square, "") + ground, square in targets, marks.notes.get(square))
        for square, ground in game.squares.items()
    )
    words = "Hoppin' Checkers board: " + ", ".join(who[square] + square for square in now)
    return Picture(grid.width, grid.height, tuple(shapes), words, spots)


def _standing(game: CheckersPosition) -> dict[str, int | None]:
    """The seat whose piece is on each taken square; None for a frog."""
    seats = {square: seat for seat in (0, 1) for square in game.pieces(seat)}
    return {**seats, **dict.fromkeys(game.frogs)}


def _trail(grid: Grid, start: str, end: str) -> Sprite:
    (x, y), (to_x, to_y) = grid.centres[start], grid.centres[end]
    dots = Path(through((0, 0), (to_x - x, to_y - y)), "", "#d95f00", 7, 12)
    return Sprite((dots, circle(0, 0, 11, "#d95f00", WHITE, 3)), x, y, reach=abs(to_x - x) + 6)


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
