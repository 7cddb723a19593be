"""The teacher's controls for a live class: bring it to a step, hold it there, and pause it."""

from collections.abc import Callable, Mapping

from ..pictures.markup import plain
from ..teaching.hand_in.report import heading
from ..teaching.lesson import Lesson
from ..teaching.room import Room
from ..teaching.steps import place_of, steps_of
from ..widgets.basics import Column, Row, Text, set_shown
from ..widgets.controls import Button, Toggle
from ..widgets.panel import Panel


def lesson_titles(lessons: Mapping[str, Lesson]) -> dict[str, str]:
    """Names by title. Two copies of a lesson may have one title, and then their names are added."""
    titles = list(map(heading, lessons.values()))
    named = zip(titles, lessons, strict=True)
    return {title + f" ({name})" * (titles.count(title) > 1): name for title, name in named}


def step_titles(lesson: Lesson) -> list[str]:
    return [f"{n}. {plain(step.title)}" for n, step in enumerate(steps_of(lesson), 1)]


class Steering(Column):
    """`chosen` gives the lesson and the place of the step that "here" means."""

    def __init__(
        self,
        panel: Panel,
        room: Room,
        lessons: Mapping[str, Lesson],
        chosen: Callable[[], tuple[Lesson, int]],
    ) -> None:
        self._room, self._lessons, self._chosen = room, lessons, chosen
        self._pause = Toggle(panel, "Pause screens", lambda on: self._order(room.pause, on))
        self._let_go = Button(panel, "Let go", lambda: self._order(room.hold))
        self._status = Text(style="small live")
        buttons = Row(
            Button(panel, "Bring everyone here", self._bring),
            Button(panel, "Hold them here", lambda: self._order(room.hold, *self._here())),
            self._pause,
            self._let_go,
        )
        super().__init__(self._status, buttons, style="steering")
        self.refresh()

    def _here(self) -> tuple[str, str]:
        lesson, place = self._chosen()
        return lesson.name, steps_of(lesson)[place].key

    def _bring(self) -> None:
        """A hold that stands in the way moves along with the class."""
        (lesson, place), orders = self._chosen(), self._room.orders
        held = place_of(lesson, orders.held_step) if orders.held_lesson == lesson.name else None
        if orders.held_lesson and (held is None or held < place):
            self._room.hold(*self._here())
        self._order(self._room.call, *self._here())

    def _order(self, give: Callable[..., None], *what: object) -> None:
        try:
            give(*what)
        finally:
            self.refresh()

    def refresh(self) -> None:
        orders = self._room.orders
        self._pause.on = orders.is_paused
        set_shown(self._let_go, bool(orders.held_lesson))
        if held := self._title(orders.held_lesson, orders.held_step):
            self._status.quote(f"Held at {held}")
        else:
            called = self._title(orders.called_lesson, orders.called_step)
            self._status.quote(called and f"Last brought to {called}")

    def _title(self, name: str, step: str) -> str:
        lesson = self._lessons.get(name)
        if not lesson or (place := place_of(lesson, step)) is None:
            return ""
        other = "" if lesson is self._chosen()[0] else f", in {heading(lesson)}"
        return f"step {step_titles(lesson)[place]}{other}"
