"""A card in a notebook, folded to one line until the pupil reaches its step or presses it."""

from collections.abc import Callable
from typing import Any

from ...pictures.markup import plain
from ...pictures.preview import Preview
from ...widgets.cells import untied
from ...widgets.controls import Button
from ...widgets.panel import Panel
from ...widgets.reach import panels
from ..journals.following import follow
from ..journals.workspace import the_workspace
from ..lesson import Lesson, Part, Prediction, Question, Step, Task
from ..steps import Remark, Work, is_step_done, remark, steps_of
from .card import Card
from .guide import Guide
from .previews import name_of, preview_of, would_spoil
from .unmarked import ExplanationCard

TOO_SOON = Remark("No peeking! This part needs your guess.", "ready")  # its own line might tell


class Fold(Panel):
    """The card is made only as it opens, and then stays open until the pupil changes."""

    def __init__(self, lesson: Lesson, part: Part, make_card: Callable[[], Card[Any]]) -> None:
        super().__init__("fold no-code spoken")
        self.lesson, self.part, self._make_card = lesson, part, make_card
        self.card: Card[Any] | None = None
        self._guide: Guide | None = None
        self._line: Button | None = None
        steps = steps_of(lesson)
        place = next(place for place, step in enumerate(steps) if part in step.cards)
        self._step, self._earlier = steps[place], steps[:place]
        self._workspace = the_workspace()
        self._pupil = self._workspace.folder
        self._is_pressed = self._is_changing = self._gives_way = False
        follow(self._workspace, self._on_change)
        self._on_change()

    def preview(self) -> Preview:
        return preview_of(self.lesson, self.part, self._make_card)

    def _on_press(self) -> None:
        self._workspace.refresh()  # the press is for whoever is working now
        if guess := self._guess_asked():
            for other in list(panels):
                if isinstance(other, Fold) and other is not self and other._guess_asked() == guess:
                    other._gives_way = True
                    other._on_change()
        self._is_pressed, self._gives_way = True, False
        self._on_change()

    def _guess_asked(self) -> tuple[str, str] | None:
        """The lesson and key of the guess that its card would ask. One card at a time may."""
        key = self.part.key if isinstance(self.part, Prediction) else self.part.after
        return (self.lesson.name, key) if key and "guess" not in self._work().get(key, {}) else None

    def _on_change(self) -> None:
        if self.comm is None or self._is_changing:  # making a card, or revealing it, tells us again
            return
        self._is_changing = True
        with self.reporting():
            self._catch_up()
        self._is_changing = False

    def _catch_up(self) -> None:
        # Whoever opened it before giving a name is the pupil who has just given one.
        has_passed_on = self._pupil not in (None, self._workspace.folder)
        self._pupil = self._workspace.folder
        self._is_pressed &= not has_passed_on
        self._gives_way &= not has_passed_on and bool(self._guess_asked())
        work = self._work()
        is_wanted = self._is_pressed or self._is_due(work) or (self.card and not has_passed_on)
        if self._gives_way or not is_wanted:
            self._fold(work)
            return
        if not self.card:
            self._open()
        if isinstance(self.card, ExplanationCard) and (self._is_pressed or self._is_earned(work)):
            self.card.reveal()
        if self._guide:
            said = remark(self.lesson, self._step, self._work())
            self._guide.tell(TOO_SOON if self._awaits_guess(work) else said)

    def _work(self) -> Work:
        return {} if self._pupil is None else self._workspace.journal(self.lesson.name).entries()

    def _awaits_guess(self, work: Work) -> bool:
        return bool(self.part.after) and "guess" not in work.get(self.part.after, {})

    def _is_due(self, work: Work) -> bool:
        """A card that waits for a guess would ask for it again, so it waits folded."""
        before = _last_that_counts(self._earlier)
        is_reached = before is None or is_step_done(self.lesson, before, work)
        return (is_reached or bool(work.get(self.part.key))) and not self._awaits_guess(work)

    def _is_earned(self, work: Work) -> bool:
        """Whether the pupil has done what leads up to it, which may be in its own step."""
        cards = self._step.cards
        lead_in = Step("", cards[: cards.index(self.part)])
        before = _last_that_counts([*self._earlier, lead_in])
        return before is not None and is_step_done(self.lesson, before, work)

    def _fold(self, work: Work) -> None:
        title = self._title(work)
        if not self._line or self._line.description != title:
            self.card = self._guide = None
            self._line = Button(self, title, self._on_press, "folded", f"Open: {title}")
            self.hold(self._line)

    def _title(self, work: Work) -> str:
        name, title = plain(name_of(self.lesson, self.part)), plain(self._step.title)
        has_guessed = bool(self.part.after) and not self._awaits_guess(work)
        is_secret = would_spoil(self.lesson, self.part) and not has_guessed
        if is_secret or self.part != self._step.cards[0] or title in ("", name):
            return name
        return f"{name}: {title}" if isinstance(self.part, Question) else title

    def _open(self) -> None:
        with untied():
            self.card, self._line = self._make_card(), None
        if self.part == self._step.cards[0]:
            prose = (plain(part) for part in self._step.parts if isinstance(part, str))
            self._guide = Guide(also_read="\n".join(prose))
        self.hold(*filter(None, [self._guide, self.card]))


def _last_that_counts(steps: list[Step]) -> Step | None:
    """Nobody is held up by a step of words or code, which is never done, or by a stretch."""
    for step in reversed(steps):
        if needed := [p for p in step.cards if not (isinstance(p, Task) and p.is_stretch)]:
            return Step(step.title, needed)
    return None
