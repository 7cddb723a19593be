"""Either game's board, alone."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from traitlets import Any as AnyTrait
from traitlets import Instance, observe, validate

from ..pictures.boards import BoardGame, board_picture, check_board_game, same_board
from ..pictures.marks import Marks
from ..pictures.shapes import Picture
from ..support.refusal import Refusal
from ..support.words import quote
from .stage import Stage

HOP_SECONDS = 0.3
CHEER_SECONDS = 0.9
LARGEST_SQUARE = 120  # in page pixels
LARGEST_SIDE = 640
# The height left for a board. JupyterLab's bars take 140px, and style.css knows what else does.
ROOM = "max(300px, 100vh - var(--ph-taken, 140px) - var(--ph-below, 0px))"


class Board(Stage):
    """A board that shows `.game`, and tells `on_pick` callbacks which square was pressed."""

    game: Any = AnyTrait(help="The position on show. Setting it redraws.")
    marks = Instance(Marks, (), help="What is lit up, held or tagged.")

    def __init__(self, game: BoardGame, **traits: Any) -> None:
        check_board_game(game)
        super().__init__("board")
        self._before: object = None
        self._drawn: object = None
        self._lit_before: tuple[str, ...] = ()
        self._callbacks: list[Callable[[str], object]] = []
        self.game = game
        self._take(traits)

    def on_pick(self, callback: Callable[[str], object], remove: bool = False) -> None:
        """Call `callback` with a square's name whenever one is pressed."""
        if not callable(callback):
            raise Refusal(f"on_pick needs a function, with no brackets, not {quote(callback)}.")
        self._callbacks = [other for other in self._callbacks if other != callback]
        if not remove:
            self._callbacks.append(callback)

    def show(self, game: BoardGame, marks: Marks) -> None:
        """Change the position and the marks in one frame."""
        with self.hold_trait_notifications():
            self.game, self.marks = game, marks

    def _pressed(self, spot: str) -> None:
        for callback in self._callbacks:
            with self.reporting():
                callback(spot)

    @validate("game")
    def _check_game(self, proposal: Any) -> BoardGame:
        return check_board_game(proposal.value)

    @observe("game")
    def _game_changed(self, change: Any) -> None:
        if same_board(change.old, change.new):
            self._before = change.old
            spots = self._easel.picture.spots if self._easel.picture else ()
            self._lit_before = tuple(spot.name for spot in spots if spot.wanted)
            self._move(HOP_SECONDS if change.new.winner is None else CHEER_SECONDS)
            return
        self._before = None
        self._move(0)
        picture = self._picture(1)
        fits_window = f"{ROOM} * {picture.width / picture.height:.3f}"
        self.layout.width = f"min({self._pixels(picture):.0f}px, {fits_window})"

    @observe("marks")
    def _marks_changed(self, change: Any) -> None:
        if self._drawn != (self.game, self.marks):
            self._draw()

    def _picture(self, done: float) -> Picture:
        self._drawn = self.game, self.marks
        marks = replace(self.marks, lit_before=self._lit_before)
        return board_picture(self.game, marks, self._before, done)

    def _pixels(self, picture: Picture) -> float:
        zoom = min(LARGEST_SQUARE / 100, LARGEST_SIDE / max(picture.width, picture.height))
        return picture.width * zoom
