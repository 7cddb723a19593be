"""Any step of any lesson, large, for the front of the room. Its work is no pupil's."""

from collections.abc import Sequence
from functools import partial

from ..curriculum.stepping.lesson_view import LessonView
from ..pictures.markup import prose
from ..support.words import counted
from ..teaching.journals.folders import new_folder
from ..teaching.journals.following import follow
from ..teaching.journals.places import Places
from ..teaching.journals.workspace import the_workspace
from ..teaching.lesson import Lesson, without_code
from ..teaching.room import Room
from ..teaching.steps import place_of, stage_at
from ..widgets.basics import Column, Row, Text, set_shown
from ..widgets.controls import Menu, Toggle
from ..widgets.panel import Panel
from .steering import Steering, lesson_titles

NO_PLAN = "This lesson has no plan."


class Projector(Panel):
    """It follows each call to a step, and starts afresh for each class."""

    def __init__(self, lessons: Sequence[Lesson], room: Room) -> None:
        super().__init__("course projector no-code")
        self.takes_typing = True
        self._lessons = {lesson.name: without_code(lesson) for lesson in lessons}
        self._room, self._workspace = room, the_workspace()
        self._workspace.skips_guesses = True
        self._places = Places(self._workspace.store)
        self._view: LessonView | None = None
        self._group = self._call = ""
        self._is_plan_open = False
        self._screen = Column()
        self.hold(self.notice, self._screen, notice=False)
        room.open()
        self._workspace.look_at(room.revision)
        follow(self._workspace, self._on_change)
        self._on_change()

    def _on_change(self) -> None:
        if self.comm is None:
            return
        orders = self._room.orders
        with self.reporting():
            if orders.group != self._group:
                self._group = orders.group
                self._resume()
            if orders.call not in ("", self._call) and orders.called_lesson in self._lessons:
                self._call = orders.call
                self._show_step(orders.called_lesson, orders.called_step)
            if self._view:
                self._view.refresh()
                self._steering.refresh()

    def _resume(self) -> None:
        self._view = None
        self._screen.fill()
        folder = self._workspace.folder
        if folder is None or self._places.of(folder).joined != self._group:
            self._places.join(folder := new_folder(), self._group)
            self._workspace.give_turn(folder)
        place = self._places.of(folder)
        if not self._view:  # or a call was followed as the turn passed
            choices = place.lesson, self._room.orders.held_lesson, *self._lessons
            name = next(name for name in choices if name in self._lessons)
            self._call = place.call
            self._show_step(name, place.steps.get(name))

    def _show_step(self, name: str, key: object = None) -> None:
        lesson = self._lessons[name]
        place = place_of(lesson, key) or 0
        self._here = lesson, place
        if not self._view or self._view.lesson is not lesson:
            self._view = LessonView(self, lesson, partial(self._go, lesson), self._tools(lesson))
            self._screen.fill(self._view)
        self._go(lesson, place)

    def _go(self, lesson: Lesson, place: int) -> None:
        assert self._view
        self._here = lesson, place
        self._view.show(place)
        self._view.refresh()
        self._plan.show_html(_plan_words(lesson, place))
        key = self._view.steps[place].key
        self._places.arrive(self._workspace.folder or "", lesson.name, key, self._call)

    def _tools(self, lesson: Lesson) -> Column:
        def show_plan(on: bool) -> None:
            self._is_plan_open = on
            set_shown(self._plan, on)

        names = lesson_titles(self._lessons)
        title = next(title for title, name in names.items() if name == lesson.name)
        menu = Menu(self, "Lesson", list(names), lambda title: self._show_step(names[title]), title)
        self._steering = Steering(self, self._room, self._lessons, lambda: self._here)
        self._plan, lead = Text(style="plan scroll"), Column(menu, self._steering, style="hidden")
        show_plan(self._is_plan_open)
        plan = Toggle(self, "Plan", show_plan, self._is_plan_open)
        switches = Row(plan, Toggle(self, "Lesson and class", partial(set_shown, lead)))
        return Column(switches, lead, self._plan)


def _plan_words(lesson: Lesson, place: int) -> str:
    """The stage that the step is in, or the whole plan where its stages name no steps."""
    if not lesson.plan:
        return prose(NO_PLAN)
    stage = stage_at(lesson, place)
    return "".join(
        prose(f"**{each.title}** · {counted(each.minutes, 'minute')} · {each.grouping}")
        + prose(each.script)
        for each in ([stage] if stage else lesson.plan.stages)
    )
