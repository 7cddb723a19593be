"""The race's board, with one frog on it."""

from dataclasses import dataclass, replace
from typing import Self

from ...engine.dice import NUMBER_DIE
from ...pictures.board_picture import BoardPicture
from ...pictures.boards import board_picture
from ...pictures.frogs import frog
from ...pictures.marks import Marks
from ...pictures.ready_boards import track
from ...pictures.shapes import Picture, resized
from .model import JUMPS, Jumps, finish, hop, rolls_text

HEIGHT = 350  # so that a card with the board on it fits a small screen


@dataclass(frozen=True)
class LoneFrog:
    """The notebook's race for one player, with at most one `extra` ladder or snake."""

    extra: tuple[int, int] | None = None
    square: int = 0
    shows_frog: bool = True
    players, player = 1, 0

    @property
    def jumps(self) -> Jumps:
        return JUMPS | dict([self.extra] if self.extra else [])

    @property
    def winner(self) -> int | None:
        return 0 if self.square == finish else None

    def rolls(self) -> list[str]:
        return [str(face) for face in NUMBER_DIE] if self.winner is None else []

    def moves(self) -> list[str]:
        return []

    def play(self, step: str) -> Self:
        return replace(self, square=hop(self.square, int(step), self.jumps))

    def picture(self) -> BoardPicture:
        board = track(finish)
        for start, end in self.jumps.items():
            (board.ladder if end > start else board.snake)(start, end)
        if self.shows_frog:
            board.put(frog(0), self.square)
        return board


def pond() -> Picture:
    return resized(board_picture(LoneFrog()), HEIGHT)


def rolls_left_picture() -> Picture:
    notes = {str(at): rolls_text(JUMPS, at) for at in range(finish) if at not in JUMPS}
    picture = resized(board_picture(LoneFrog(), Marks(targets=(), notes=notes)), HEIGHT)
    told = ", ".join(f"{rolls} from square {at}" for at, rolls in notes.items())
    return picture._replace(words=f"Mean rolls to go: {told}")
