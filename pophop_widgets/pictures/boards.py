"""Any game as a picture, through its optional members `picture` and `presses`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..engine.game import Game
from ..engine.game_checks import GameSlip, explaining, has_method
from ..support.refusal import Refusal
from ..support.words import quote
from .board_picture import BoardPicture
from .marks import Marks
from .shapes import WHITE, Box, Label, Picture
from .svg import svg

NO_MARKS = Marks(targets=())
MOST_TEXT_LINES = 60

Presses = dict[str, tuple[str, ...]]  # each legal move's squares; none, if it needs a button


def picture_of(game: Game) -> BoardPicture | None:
    if not has_method(game, "picture"):
        return None
    with explaining(game):
        picture = game.picture()  # type: ignore[attr-defined]
    if not isinstance(picture, BoardPicture):
        raise GameSlip(
            f"{type(game).__name__}.picture() gave back {quote(picture)}. Make a board with "
            "grid or track, put the pieces on it, and end with: return board"
        )
    return picture


def squares_of(game: Game, picture: BoardPicture | None, move: str) -> tuple[str, ...]:
    """The squares that make a move. Unless the game says, "b2" is one and "a1-b2" is two."""
    if picture is None:
        return ()
    if not has_method(game, "presses", "move"):
        parts = str(move).split("-")
        return tuple(parts) if all(part in picture.layout.centres for part in parts) else ()
    with explaining(game):
        squares = game.presses(move)  # type: ignore[attr-defined]
    where = f"{type(game).__name__}.presses({quote(move)}) gave back {quote(squares)}."
    if not isinstance(squares, list | tuple):
        raise GameSlip(f"{where} Give a list of squares, or [] for a button.")
    try:
        return tuple(map(picture.square, squares))
    except Refusal as refusal:
        raise GameSlip(f"{where} {refusal}") from None


def as_pressed(game: Game, move: str) -> str:
    """A move of this position as its squares with dashes between, for `Marks.recent`."""
    try:
        is_own = has_method(game, "presses", "move")
        return "-".join(squares_of(game, picture_of(game), move)) if is_own else str(move)
    except Refusal:  # the board has already explained it
        return ""


def presses_of(game: Game, picture: BoardPicture | None) -> Presses:
    """A move whose squares also begin another's could never be told from it, and gets none."""
    moves = () if game.rolls() else game.moves() or ()
    presses = {move: squares_of(game, picture, move) for move in moves}
    begun = Counter(each[: n + 1] for each in presses.values() for n in range(len(each)))
    return {move: each if begun[each] == 1 else () for move, each in presses.items()}


def next_squares(presses: Presses, held: Sequence[str] = ()) -> tuple[str, ...]:
    """What can be pressed after the squares that are held."""
    n = len(held)
    going_on = (each[n] for each in presses.values() if each[:n] == tuple(held) and each[n:])
    return tuple(dict.fromkeys(going_on))


def worked_out(game: Game, picture: BoardPicture, marks: Marks, presses: Presses) -> Marks:
    """The marks with the targets and the last moves as squares, and nothing off this board."""

    def on_board(name: str) -> bool:
        return all(square in picture.layout.centres for square in name.split("-"))

    moves = [str(move).split("-") for move in (*marks.highlights, *marks.recent)]
    highlights = [move[0] for move in moves if len(move) == 1]
    arrows = [*marks.arrows, *(pair for move in moves for pair in pairwise(move))]
    targets = marks.targets
    return replace(
        marks,
        targets=next_squares(presses) if targets is None else targets,
        highlights=tuple(filter(on_board, highlights)),
        arrows=tuple(ends for ends in arrows if all(map(on_board, ends)) and ends[0] != ends[1]),
        notes={square: text for square, text in marks.notes.items() if on_board(square)},
        heat={square: value for square, value in marks.heat.items() if on_board(square)},
        winner=game.winner,
    )


def board_picture(game: Game, marks: Marks = NO_MARKS) -> Picture:
    picture = picture_of(game)
    if picture is None:
        return text_picture(str(game))
    return picture.frame(worked_out(game, picture, marks, presses_of(game, picture)))


def text_picture(text: str) -> Picture:
    """For a game with no picture. Each letter is placed by itself, so that columns line up."""
    lines = [line[i : i + 60] for line in text.splitlines() for i in range(0, len(line) or 1, 60)]
    lines = lines[:MOST_TEXT_LINES]
    width, height = 32 + 12 * max(map(len, lines), default=0), 28 + 24 * len(lines)
    letters = (
        Label(22 + 12 * column, 26 + 24 * row, letter, 17, bold=False)
        for row, line in enumerate(lines)
        for column, letter in enumerate(line)
        if letter != " "
    )
    return Picture(width, height, (Box(0, 0, width, height, WHITE, radius=12), *letters), text)


def board_svg(game: Game) -> str:
    picture = board_picture(game)
    return svg(picture, min(480, 0.6 * picture.width))
