"""A table that leads a newcomer through a game's practice, with the thing to press lit up."""

from collections.abc import Callable
from dataclasses import replace

from ..engine.game import Game
from ..engine.practice import Cue, Practice
from ..pictures.boards import next_squares, picture_of, presses_of
from ..pictures.marks import Marks
from ..support.refusal import Refusal
from . import scoreboard
from .basics import Column, Text, set_class
from .coaching import meter
from .controls import Button
from .table import Table


class PracticeTable(Table):
    """It covers the real table and shares nothing with it, so nobody hears of its game."""

    def __init__(self, practice: Practice, on_leave: Callable[[], None]) -> None:
        self._practice, self._on_leave = practice, on_leave

        def rival(game: Game) -> str:
            return self._cue().steps(game)[0]

        rival.__name__ = "Practice bot"
        super().__init__(practice.start, "You", rival)
        set_class(self, "practice", True)

    def _build(self) -> None:
        super()._build()
        self._progress = Text(style="small")
        self._leave = Button(self, "Skip the practice", self._on_leave)
        # Held out of sight, since the table still keeps them up to date.
        needless = self._frogs, self._look_back, self._log, self.toolbar.drawer, self.toolbar
        kept = [part for part in self._side.children if part not in needless]
        self._side.children = *kept, Column(*needless, style="hidden"), self._progress, self._leave

    def _cue(self) -> Cue:
        return self._practice.cues[len(self.match.steps)]

    def _wanted(self) -> tuple[str, ...]:
        game = self.match.game
        presses, allowed = presses_of(game, picture_of(game)), self._cue().steps(game)
        return next_squares({m: presses[m] for m in presses if m in allowed}, self._held)

    def pick(self, square: str) -> None:
        self._check_person_is_due()
        if not self.match.game.rolls() and square not in (*self._wanted(), *self._held):
            raise Refusal("Not that one. Pick one that glows.")
        super().pick(square)

    def _check_person_is_due(self) -> None:
        if self.match.over:
            raise Refusal(f"The practice is over. Press “{self._leave.description}”.")
        super()._check_person_is_due()

    def _throw_dice(self) -> None:
        self.match.play(self._cue().steps(self.match.game)[0])
        self._dice.follow(self.match, tumble=True)

    def _pause(self) -> float:
        return 2 * super()._pause()  # a newcomer has yet to learn where to look

    def _marks(self, person: bool) -> Marks:
        marks, game = super()._marks(person), self.match.game
        if not person or game.rolls():
            return marks
        wanted = self._wanted()
        notes = {wanted[0]: "here"} if len(wanted) == 1 else {}
        # An arrow shows the move to make. The rival's last one would be taken for advice.
        arrows = tuple(move for move in self._cue().steps(game) if "-" in move)
        return replace(marks, targets=wanted, notes=notes, recent=arrows)

    def _headline(self, held: str | None) -> str:
        match = self.match
        if match.over:
            title, words = "You won the practice!", self._practice.ending
        elif match.seat.bot:
            title, words = "Watch", f"It is {match.seat.name}’s turn."
        else:
            _, title, words = self._cue()
        return scoreboard.headline(match, self.board.picture, title, words)

    def _offer_steps(self, person: bool, marks: Marks) -> None:
        super()._offer_steps(person, marks)
        match = self.match
        fixed = ", with fixed dice" * (self._dice.dice is not None)
        share = len(match.steps) / len(self._practice.cues)
        self._progress.show_html(meter(f"A practice{fixed}. It does not count.", share))
        if match.over:
            self._leave.description = "Play for real"
            for style in ("main", "next"):
                set_class(self._leave, style, True)
