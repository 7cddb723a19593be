"""Any game's board, alone."""

from collections.abc import Callable
from dataclasses import replace
from html import escape
from typing import Any

from traitlets import Any as AnyTrait
from traitlets import Instance, observe, validate

from ..engine.game import Game
from ..engine.game_checks import check_position, explaining
from ..pictures.board_picture import BoardPicture
from ..pictures.boards import Presses, picture_of, presses_of, text_picture, worked_out
from ..pictures.marks import Marks
from ..pictures.shapes import Picture
from ..support.refusal import Refusal
from ..support.words import quote
from .basics import Text, set_shown
from .board_traits import TraitChecks
from .canvas_panel import CanvasPanel
from .move_buttons import MoveButtons

HOP_SECONDS = 0.3
CHEER_SECONDS = 0.9
LARGEST_SQUARE = 120  # in page pixels
LARGEST_SIDE = 640
TEXT_PIXELS = 480
# The height left for a board. JupyterLab's bars take 140px, and table.css knows what else does.
ROOM = "max(300px, 100vh - var(--ph-taken, 140px) - var(--ph-above, 0px) - var(--ph-below, 0px))"


class Board(CanvasPanel):
    """A board that shows `.game`, and tells `on_pick` callbacks which square was pressed.

    `highlights`, `arrows`, `heat` and `notes` stay when the game changes. In them a legal move may
    stand for its square or its button, and a move of several squares becomes an arrow.
    """

    game: Any = AnyTrait(help="The position on show. Setting it redraws.")
    highlights: Any = AnyTrait(help="A list of squares to ring.")
    arrows: Any = AnyTrait(help="A list of (from, to) pairs of squares.")
    heat: Any = AnyTrait(help="A number for each of some squares, shown as a colour.")
    notes: Any = AnyTrait(help="A short text for each of some squares.")
    marks = Instance(Marks, (), help="What a table or a lesson has lit up, held or tagged.")

    def __init__(self, game: Game, *, buttons: bool = True, **traits: Any) -> None:
        """With `buttons=False`, whoever holds the board offers the moves that have no square."""
        check_position(game)
        super().__init__("board")
        self.picture: BoardPicture | None = None
        self.presses: Presses = {}
        self._looked_at: object = None
        self._game_on_show: object = None
        self._on_show: BoardPicture | None = None
        self._before: BoardPicture | None = None
        self._drawn: object = None
        self._marks = Marks()
        self._lit_before: tuple[str, ...] = ()
        self._slip = ""
        self._callbacks: list[Callable[[str], object]] = []
        self._text = Text(style="position hidden")
        self._buttons = MoveButtons(self, self._pressed) if buttons else None
        self.hold(*filter(None, (self._stage, self._text, self._buttons)))
        with self.hold_trait_notifications():
            self.game, self.highlights, self.arrows, self.heat, self.notes = game, [], [], {}, {}
        self._take(traits)

    def on_pick(self, callback: Callable[[str], object], remove: bool = False) -> None:
        """Call `callback` with a square's name, or a button's move, whenever one is pressed."""
        if not callable(callback):
            raise Refusal(f"on_pick needs a function, with no brackets, not {quote(callback)}.")
        self._callbacks = [other for other in self._callbacks if other != callback]
        if not remove:
            self._callbacks.append(callback)

    def set_position(self, game: Game, marks: Marks) -> None:
        """Change the position and the marks in one frame."""
        with self.hold_trait_notifications():
            self.game, self.marks = game, marks
        self._redraw()  # traitlets keeps quiet about an equal position

    def _pressed(self, spot: str) -> None:
        for callback in self._callbacks:
            with self.reporting():
                callback(spot)
        if self._slip and not self.notice.value:
            self.notice.quote(self._slip, "warn")

    @validate("game")
    def _check_game(self, proposal: Any) -> Any:
        check_position(proposal.value)
        return proposal.value

    @validate("highlights", "arrows", "heat", "notes")
    def _check_marks(self, proposal: Any) -> Any:
        self._look()  # the game may have been set in the same breath
        return getattr(TraitChecks(self.picture, self.presses), proposal.trait.name)(proposal.value)

    def _look(self) -> None:
        """Ask the game for its picture. If that fails, say why, and go on in text."""
        game = self.game
        if game is self._looked_at:
            return
        self._looked_at, self._slip = game, ""
        try:
            self.picture = picture_of(game)
            self.presses = presses_of(game, self.picture)
        except Refusal as slip:
            self.picture, self.presses, self._slip = None, presses_of(game, None), str(slip)

    @observe("game", "marks", "highlights", "arrows", "heat", "notes")
    def _redraw(self, change: object = None) -> None:
        if self.game is not self._game_on_show:
            self._draw_game()
        elif self._drawn != self._all_marks():
            self._draw_marks()

    def _draw_game(self) -> None:
        before = self._on_show
        self._look()
        self._game_on_show, self._on_show = self.game, self.picture
        if self._slip or not before:
            self.notice.quote(self._slip, "warn" if self._slip else "")
        set_shown(self._stage, bool(self.picture))
        set_shown(self._text, not self.picture)
        spots = self._easel.picture.spots if self._easel.picture else ()
        self._lit_before = tuple(spot.name for spot in spots if spot.wanted)
        self._gather_marks()
        if not self.picture:
            self.stop()
            with explaining(self.game):
                self._text.show_html(f"<pre>{escape(str(self.game))}</pre>")
            self.layout.width = f"{TEXT_PIXELS}px"
        elif before and before.layout.centres == self.picture.layout.centres:
            self._before = before
            self._move(HOP_SECONDS if self.game.winner is None else CHEER_SECONDS)
        else:
            self._before = None
            self._move(0)
            self._fit()

    def _draw_marks(self) -> None:
        had_key = bool(self._marks.heat)
        self._gather_marks()
        if self.picture:
            self._draw()
            if had_key != bool(self._marks.heat):
                self._fit()

    def _all_marks(self) -> Marks:
        marks = self.marks
        return replace(
            marks,
            highlights=(*marks.highlights, *self.highlights),
            arrows=tuple(self.arrows),
            heat={square: float(value) for square, value in self.heat.items()},
            notes={**marks.notes, **self.notes},
        )

    def _gather_marks(self) -> None:
        marks = self._drawn = self._all_marks()
        if self._buttons:
            moves = [move for move, squares in self.presses.items() if not squares]
            self._buttons.offer(moves, marks)
        if self.picture:
            self._marks = worked_out(self.game, self.picture, marks, self.presses)

    def _fit(self) -> None:
        picture = self._picture(1)
        fits_window = f"{ROOM} * {picture.width / picture.height:.3f}"
        self.layout.width = f"min({self._pixels(picture):.0f}px * var(--ph-grow, 1), {fits_window})"

    def _picture(self, done: float) -> Picture:
        if not self.picture:
            return text_picture(str(self.game))
        marks = replace(self._marks, lit_before=self._lit_before)
        return self.picture.frame(marks, self._before, done)

    def _pixels(self, picture: Picture) -> float:
        layout = self.picture.layout if self.picture else picture
        zoom = min(LARGEST_SQUARE / 100, LARGEST_SIDE / max(layout.width, layout.height))
        return picture.width * zoom
