"""The card that each part of a lesson stands on. It is drawn from the journal, and saves to it."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from importlib import import_module
from itertools import dropwhile
from typing import Any, ClassVar

from ...pictures.markup import plain
from ...pictures.preview import Preview
from ...support.luck import new_luck
from ...support.refusal import Refusal
from ...widgets.basics import Row, Text, Widget
from ...widgets.cells import untied
from ...widgets.offstage import is_offstage
from ..attempts import attempts, waiting_for
from ..exercise_checks import CHECKING_SECONDS, guarded
from ..journals.following import follow
from ..lesson import Exercise, Explanation, Lesson, Prediction, Task
from .guess_box import guess_box
from .journal_panel import JournalPanel, P
from .previews import preview_of
from .recovery import clashed_texts_box, restart_box, restore_box
from .sign_in import who_box, who_button


class Card(JournalPanel[P]):
    """A subclass makes its widgets in `build`, from `self.saved`, and calls `save` on a change.

    `build` runs again when the pupil changes or another window saves, so it sets all state.
    """

    heading = ""
    asks_who_at_once = False  # other cards ask after a press, so that a page has one form

    def __init__(self, lesson: Lesson, part: P) -> None:
        super().__init__(lesson, part)
        self._is_open = False
        if not is_offstage():
            follow(self.workspace, self._on_change)
        self.rebuild()

    def build(self) -> Sequence[Widget]:
        raise NotImplementedError

    def preview(self) -> Preview:
        return preview_of(self.lesson, self.part, lambda: type(self)(self.lesson, self.part))

    @property
    def locked_guess(self) -> str | None:
        return self.journal.get(self.part.after).get("guess")

    def your_guess(self) -> str:
        """The prediction that this part waited for, to show back beside the result.

        It comes with its question, which may be far up the page.
        """
        guess = self.locked_guess
        if guess is None:
            return ""
        prediction = self.lesson.keyed[self.part.after]
        assert isinstance(prediction, Prediction)
        return f"{prediction.last_sentence} Your guess was: {prediction.label(guess)}"

    def rebuild(self) -> None:
        self.stop()
        self.notice.say("")
        self._warning, self._is_open = "", False
        self._shown = self._to_show()
        self.saved = deepcopy(self._shown.entry)
        if self.workspace.folder is not None:
            self.journal = self.workspace.journal(self.lesson.name)
        parts: list[Widget] = []
        with self._changing(), untied():
            with self.reporting():
                parts = self._open() if is_offstage() else self._gate() or self._open()
            if self.saved and not parts:  # the entry may be damaged, or the fault may be ours
                parts = restart_box(self)
        self.hold(*([Text(self.heading, "kind")] if self.heading else []), *parts)
        self._warn()

    def _gate(self) -> list[Widget]:
        """What must be settled before this part opens. Ask here, so the pupil need not scroll."""
        if self.workspace.folder is None:
            return [who_box(self) if self.asks_who_at_once else who_button(self)]
        if self.part.after and self.locked_guess is None and not self.workspace.skips_guesses:
            prediction = self.lesson.keyed[self.part.after]
            assert isinstance(prediction, Prediction)
            return [
                Text("Lock in your guess to open this part.", "small"),
                guess_box(self, prediction),
            ]
        return []

    def _open(self) -> list[Widget]:
        parts = [*self.build(), *clashed_texts_box(self), *restore_box(self)]
        self._is_open = True
        return parts

    def _on_change(self) -> None:
        if self.comm is None or self._is_changing:
            return
        if self._is_out_of_date():
            self.rebuild()
        elif self._is_open:
            with self.reporting():
                self.other_part_saved()
            if self._warning:
                self._warn()

    def _is_out_of_date(self) -> bool:
        return self._to_show() != self._shown

    def other_part_saved(self) -> None:
        """Called when another part saves. Override it to show work from elsewhere in the lesson."""


class Activity(Card[Task]):
    """A task's card. A subclass gives the widgets that go under its title and introduction.

    A `tally` in its entry, from outcome to count, is handed in and pooled with the class's.
    It needs an `exact()`, from outcome to chance, that uses nothing set by `widgets`.
    A code brings back only the tally, `done` and whole numbers beside them: carry on from those.
    """

    to_finish: ClassVar[str]  # what sets `done`, from the same numbers, such as "roll 10 times"

    def widgets(self) -> Sequence[Widget]:
        raise NotImplementedError

    def tests_the_guess(self) -> bool:
        """Whether the guess is still to be explained, and so is worth showing on this task."""
        later = dropwhile(lambda p: p.key != self.part.key, self.lesson.keyed.values())
        return any(isinstance(p, Explanation) and p.after == self.part.after for p in later)

    def build(self) -> Sequence[Widget]:
        self.luck = new_luck()  # every pupil gets dice of their own
        return [*self._opening(), *self.widgets()]

    def function(self, name: str, seconds: float = CHECKING_SECONDS) -> Callable[..., Any]:
        """The pupil's function, which the task `needs`. A call that goes wrong is refused in words.

        In a lesson that has no such exercise, it is the one in the model beside this activity.
        """
        if is_offstage() and name in self._exercises():
            return self._exercises()[name]
        if name not in self._exercises():
            solution: Callable[..., Any] = getattr(import_module("..model", self.__module__), name)
            return solution
        if waiting := waiting_for(self.workspace, [name]):
            raise Refusal(plain(waiting))
        attempt = attempts(self.workspace)[name]
        assert attempt.work
        return guarded(attempt.exercise, attempt.work, seconds)

    def _exercises(self) -> dict[str, Callable[..., Any]]:
        return {each.solution.__name__: each.solution for each in self.lesson.each(Exercise)}

    def _functions(self) -> tuple[str, list[object]]:
        """Words for what the task waits for, and the functions that it has."""
        names = [name for name in self.part.needs if name in self._exercises()]
        known = attempts(self.workspace)
        return waiting_for(self.workspace, names), [known[n].work for n in names if n in known]

    def _gate(self) -> list[Widget]:
        self._built_with = waiting, _ = self._functions()
        if (gate := super()._gate()) or not waiting:
            return gate
        note = Text(style="live")
        note.say(f"{waiting} This part opens when it passes.", "info")
        return [*self._opening(), note]

    def _is_out_of_date(self) -> bool:
        return super()._is_out_of_date() or self._functions() != self._built_with

    def _opening(self) -> list[Widget]:
        title = f"Stretch: {self.part.title}" if self.part.is_stretch else self.part.title
        recalled = Text(style="small")
        recalled.quote(self.your_guess() if self.tests_the_guess() else "")
        self._status = Text(style="small live")
        self._show_status()
        return [
            Row(Text(title, "big"), self._status, style="row titled"),
            Text(self.part.intro),
            recalled,
        ]

    def save(self, **changes: Any) -> None:
        super().save(**changes)
        self._show_status()

    def _show_status(self) -> None:
        state = "✓ Done" if self.saved.get("done") else "To finish"
        self._status.say(f"**{state}:** {self.to_finish}.")
