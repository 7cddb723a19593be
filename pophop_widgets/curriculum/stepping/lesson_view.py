"""One step of a lesson, with its guide, and a bar that leads to the others."""

from collections.abc import Callable
from functools import partial

from ...pictures.markup import plain
from ...teaching.cards.guide import Guide
from ...teaching.cards.unmarked import ExplanationCard
from ...teaching.hand_in.report import heading
from ...teaching.journals.workspace import the_workspace
from ...teaching.lesson import Lesson, Part
from ...teaching.steps import Remark, is_step_done, remark, steps_of
from ...widgets.basics import Column, Row, Text, Widget, set_class
from ...widgets.controls import Button
from ...widgets.heading import Heading
from ...widgets.panel import Panel
from ..display import card_for
from .lingering import Lingering

HELD = Remark("Well hopped! Your teacher wants us all to wait here for a moment.", "glad")


class LessonView(Column):
    """A press only asks `go` for a step, by its place. One past the last means "onward"."""

    def __init__(
        self,
        panel: Panel,
        lesson: Lesson,
        go: Callable[[int], object],
        tools: Widget,
        on_open: Callable[[str], object] = lambda page: None,
        onward: str = "",
    ) -> None:
        """`onward` labels Next on the last step. `on_open` is as for a Heading."""
        self.lesson, self.steps, self.place = lesson, steps_of(lesson), -1
        self._panel, self._go, self._on_open, self._onward = panel, go, on_open, onward
        self._dots = [
            Button(panel, str(place + 1), partial(go, place), "dot", step.title)
            for place, step in enumerate(self.steps)
        ]
        self._lead, self._body = Column(style="lead"), Lingering(style="body")
        self._back, self._next = Column(), Column()
        bar = Row(self._back, Row(*self._dots, style="dots"), self._next, style="stepbar unspoken")
        aside = Column(Column(tools, style="unspoken"), self._lead, style="aside")
        super().__init__(aside, self._body, bar, style="lesson spoken")

    def show(self, place: int) -> None:
        """Back and Next are made anew, so that a second tap on a slow server finds them gone."""
        if place == self.place:
            return
        self.place, step = place, self.steps[place]
        title = Heading(
            self._on_open,
            title=heading(self.lesson),
            subtitle=plain(step.title),
            page=self.lesson.name,
        )
        self._guide = Guide(plain(step.title))
        self._lead.fill(title, self._guide)
        self._body.swap(lambda: map(self._widget_for, step.parts))
        back = Button(self._panel, "Back", partial(self._go, place - 1))
        back.disabled = place == 0
        self._back.fill(back)
        label = "Next" if self.steps[place + 1 :] else self._onward or "Next"
        self._forward = Button(self._panel, label, partial(self._go, place + 1))
        self._next.fill(self._forward)

    def _widget_for(self, part: object) -> Widget:
        return (
            card_for(self.lesson, part.key) if isinstance(part, Part) else Text(str(part), "prose")
        )

    def refresh(self, held_at: int | None = None, is_in_sight: bool = True) -> None:
        """Catch up with the journal. Nobody may go past the step `held_at`."""
        for card in self._body.children:
            if isinstance(card, ExplanationCard) and is_in_sight:
                card.reveal()
        work = the_workspace().journal(self.lesson.name).entries()
        done = [is_step_done(self.lesson, step, work) for step in self.steps]
        last = len(self.steps) - (not self._onward) if held_at is None else held_at
        for place, (dot, step) in enumerate(zip(self._dots, self.steps, strict=True)):
            state = ", done" * done[place] + ", you are here" * (place == self.place)
            dot.tooltip, dot.disabled = (
                f"Step {place + 1}: {plain(step.title)}{state}",
                place > last,
            )
            set_class(dot, "done", done[place])
            set_class(dot, "here", place == self.place)
        step = self.steps[self.place]
        is_ready = done[self.place] or not step.cards
        self._forward.disabled = self.place >= last
        set_class(self._forward, "main", is_ready)
        is_waiting = is_ready and self.place == held_at
        self._guide.tell(HELD if is_waiting else remark(self.lesson, step, work))
