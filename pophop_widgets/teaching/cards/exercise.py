"""The card under a pupil's function: what the check found, hints, and their earlier work."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

from ...support.words import counted
from ...widgets.basics import Row, Text, Widget
from ...widgets.cells import running_cell
from ...widgets.controls import Button
from ..attempts import Attempt, attempts
from ..exercise_checks import Fault, as_a_pupil_writes, first_fault, is_unwritten, source_of
from ..journals.merging import code_in
from ..journals.workspace import the_workspace
from ..lesson import Exercise, Lesson
from .card import Card
from .hints import Hints
from .own_cell import OwnCell

LONGEST_SOURCE = 10_000
LONGEST_CELL = 50_000
RUN_IT = "the cell again: click in it and press Shift+Enter, or ▶."
STOPPED = Fault(f"The cell stopped early. Mend its error, and run {RUN_IT}", is_own=False)


class ExerciseCard(Card[Exercise]):
    """Its entry holds the function's latest `source`, with the whole `cell` that it stood in.

    It also holds `hints`, `done`, and whether the `first` try passed.
    """

    heading = "Your function"

    def __init__(
        self, lesson: Lesson, part: Exercise, work: Callable[..., Any] | None, failed_cell: str = ""
    ) -> None:
        source, cell = source_of(work)[:LONGEST_SOURCE], failed_cell or running_cell()
        is_cells_own = bool(failed_cell or (source and source.strip() in cell))
        self._is_in_cell = is_cells_own and len(cell) <= LONGEST_CELL
        self._work, self._code = work, {}
        if work and not is_unwritten(work):
            self._code = {"source": source, "cell": cell * self._is_in_cell}
        elif failed_cell and self._is_in_cell:
            self._code = {"cell": cell}
        # Code is checked and kept once. A later build may be for the next pupil.
        self._is_unchecked = bool(self._code)
        self._asked: list[str] = []  # the folders of those who did not say whether it is theirs
        self._checked_for: str | None = None
        self._back_for: str | None = None  # the folder whose code was just put in the cell
        self._attempt = attempts(the_workspace())[part.solution.__name__] = Attempt(part, work)
        super().__init__(lesson, part)
        self.workspace.tell_watchers()  # cards wait for this function, even if nothing was saved

    def build(self) -> Sequence[Widget]:
        self._cell, me = OwnCell(self, self._code, self._swapped), str(self.workspace.folder)
        editor = [self._cell.editor] if self._is_in_cell else []
        if self._is_unchecked:
            writers = [*(folder for folder in self._asked if folder != me), *self._cell.writers()]
            if me in writers[1:]:
                self._asked.append(me)
                return [*editor, *self._ask_whose(writers[0])]
            if writers[0] == me:
                self._check()
            else:
                self._hand_over(writers[0])
        elif self._cell.holder is None:
            self._cell.claim()
        elif self._cell.holder != me:
            self._hand_over(self._cell.holder)
        return [*editor, *self._findings()]

    def _ask_whose(self, writer: str) -> list[Widget]:
        def mine() -> None:
            self._check()
            self.rebuild()
            self.workspace.tell_watchers()

        def not_mine() -> None:
            self._hand_over(writer)
            self.rebuild()

        return [
            Text("Other pupils use this notebook too. Did you write the code in this cell?", "ask"),
            Row(Button(self, "Yes, check it", mine), Button(self, "No, give me mine", not_mine)),
        ]

    def _hand_over(self, writer: str) -> None:
        self._cell.hand_over(writer)
        self._is_unchecked, self._checked_for, self._code = False, None, {}

    def _put_back(self) -> None:
        self._cell.put_back(str(self.workspace.folder))
        self.notice.say("If the cell does not change, copy your code into it from here.", "info")

    def _swapped(self) -> None:
        self._back_for = self.workspace.folder
        self.rebuild()

    def _findings(self) -> list[Widget]:
        verdict, code = Text(style="live"), Text(style="scroll")
        own, put_back = code_in(self.saved), []
        is_current = self._checked_for == self.workspace.folder and own == code_in(self._code)
        if not is_current and not own:
            verdict.say(f"Replace the `...` with your own code, and run {RUN_IT}", "info")
        elif not is_current and self._back_for == self.workspace.folder:
            verdict.say(f"Your code is back. Run {RUN_IT}", "info")
        elif not is_current:
            code.show_html(_listing("Last time you wrote this:", own))
            if self._is_in_cell:
                put_back = [Button(self, "Put my code back", self._put_back, "main")]
        elif self._fault:
            lines = (f"<p>{escape(line)}</p>" for line in self._fault.words.splitlines())
            verdict.show_html("".join(lines), "warn")
            code.show_html(_listing("It printed:", self._fault.printed))
        else:
            cases = counted(len(self.part.fresh_cases()), "case")
            passed = "gives a usable number" if self.part.is_open else "is right"
            verdict.say(f"**Yes!** It {passed} for all {cases} tried.", "good")
        self._help = Hints(
            self,
            self.part.hints,
            lambda: _listing("", as_a_pupil_writes(self.part.solution)),
            lambda: bool(own),
        )
        self._help.refresh(solved=is_current and not self._fault)
        return [verdict, code, Row(*put_back, self._help.button), self._help.text]

    def _check(self) -> None:
        self._is_unchecked, self._checked_for = False, self.workspace.folder
        self._fault = first_fault(self.part, self._work, self.lesson) if self._work else STOPPED
        self._attempt.checked(self.workspace.folder, self._fault is None)
        self._cell.claim()
        if self._fault and not self._fault.is_own:
            self.save(**self._code)
            return
        right = self._fault is None
        self.save(**self._code, done=right, first=self.saved.get("first", right))


def _listing(title: str, text: str) -> str:
    return f"<p>{title}</p><pre>{escape(text)}</pre>" if text else ""
