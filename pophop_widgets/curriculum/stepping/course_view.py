"""The start page and the lessons in one widget. It asks nothing of the page that hosts it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from ...pictures.frogs import frog, portrait
from ...teaching.cards.hand_in import on_binder
from ...teaching.journals.following import follow
from ...teaching.journals.places import Places
from ...teaching.journals.workspace import the_workspace
from ...teaching.lesson import START_PAGE, Lesson, Part, without_code
from ...teaching.room import Orders, Room
from ...teaching.steps import place_of, reached
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.controls import Button, Toggle
from ...widgets.figure import Figure
from ...widgets.heading import Heading
from ...widgets.panel import Panel
from .. import lesson_numbered
from ..display import card_for
from ..l00_start.course_map import MapCard
from .joining import SEEN, JoinBox
from .lesson_view import LessonView
from .lingering import Lingering


class CourseView(Panel):
    """It opens on the lesson named `page`, or else the start page. With a `room`, it can be led."""

    def __init__(
        self, lessons: Sequence[Lesson], page: str = START_PAGE, room: Room | None = None
    ) -> None:
        super().__init__("course no-code")
        self.takes_typing = True  # so that Next waits for the last keys of an answer
        self._lessons = {lesson.name: without_code(lesson) for lesson in lessons}
        self._workspace, self._room = the_workspace(), room
        self._places = Places(self._workspace.store)
        self._wanted, self._step = page, ""  # with no step, wherever the pupil left off
        self._pupil: str | None = None  # whose folder those are for
        self._call = ""  # the last that this window followed
        self._arrived: object = None
        self._shown: object = None
        self._covered_by: object = None
        self._view: LessonView | None = None
        self._is_settling = self._has_warned = False
        self._cover, self._own_work, self._screen = Column(style="live"), Column(), Lingering()
        self._all = Column(self._own_work, self._screen)
        self.hold(self._cover, self.notice, self._all, notice=False)
        self._workspace.look_at(self._places.revision, *([room.revision] if room else []))
        follow(self._workspace, self._on_change)
        self._on_change()

    def turn_to(self, page: str) -> None:
        if page != self._wanted:
            self._wanted, self._step = page, ""
            self._on_change()

    def _go(self, view: LessonView, place: int) -> None:
        if view.steps[place:]:
            self._step = view.steps[place].key
            self._on_change()
        else:
            self.turn_to(self._after(view.lesson))

    def _after(self, lesson: Lesson) -> str:
        names = [*self._lessons, START_PAGE]
        return names[names.index(lesson.name) + 1] if lesson.number else START_PAGE

    def _on_change(self) -> None:
        if self.comm is None or self._is_settling:
            return
        self._is_settling = True
        try:
            with self.reporting():
                self._settle()
        finally:
            self._is_settling = False

    def _settle(self) -> None:
        """Show what the pupil wants, as far as the teacher's orders allow."""
        folder, orders = self._workspace.folder, self._room.orders if self._room else Orders()
        is_in_class = folder is not None and self._places.of(folder).joined == orders.group
        if orders.is_open and not is_in_class:
            self._cover_up(orders.group)
            self._arrived = None
            return
        self._cover_up(orders.is_paused)
        if folder is None:
            self._show("who", lambda: [card_for(0, "begin")])
            return
        if folder != self._pupil:
            self._take_up(folder, orders)
        if orders.call not in ("", self._call):
            self._wanted, self._step = orders.called_lesson, orders.called_step
        self._call = orders.call
        if orders.held_lesson in self._lessons and orders.held_lesson != self._wanted:
            self._wanted, self._step = orders.held_lesson, ""
        if lesson := self._lessons.get(self._wanted):
            self._show_lesson(lesson, folder, orders)
        else:
            self._wanted = START_PAGE
            self._show(START_PAGE, partial(self._start_page, folder))
        arrival = folder, self._wanted, self._step, self._call
        if arrival != self._arrived:  # only on a move, or two tabs would take turns for ever
            self._arrived = arrival
            self._places.arrive(*arrival)

    def _take_up(self, folder: str, orders: Orders) -> None:
        """Go to where this pupil was. In a live class, the start page leads there too."""
        place = self._places.of(folder)
        if orders.is_open and self._wanted == START_PAGE:
            self._wanted = place.lesson
        self._pupil, self._step, self._call = folder, "", place.call
        self._own_work.fill()

    def _show(self, name: object, make: Callable[[], Iterable[Widget]]) -> None:
        if name != self._shown:
            self._shown, self._view = name, None
            self._own_work.fill()
            self._screen.swap(make)

    def _show_lesson(self, lesson: Lesson, folder: str, orders: Orders) -> None:
        self._show((lesson.name, folder), partial(self._lesson_view, lesson))
        assert self._view
        place = place_of(lesson, self._step or self._places.of(folder).steps.get(lesson.name))
        if place is None:
            place = reached(lesson, self._workspace.journal(lesson.name).entries())
        held_at = place_of(lesson, orders.held_step) if orders.held_lesson == lesson.name else None
        self._view.show(place if held_at is None else min(place, held_at))
        self._step = self._view.steps[self._view.place].key
        self._view.refresh(held_at, not orders.is_paused)
        self._to_map.disabled = held_at is not None
        if self._workspace.store.trouble and not self._has_warned:
            self._has_warned = self._whose.on = True
            self._show_own_work(lesson, True)
        self._whose.description = self._workspace.signed_name() or "My work"
        held = "" if held_at is None else f" **The class stops at step {held_at + 1} for now.**"
        self._seen.say(SEEN * orders.is_open + held)

    def _show_own_work(self, lesson: Lesson, on: bool) -> None:
        self._own_work.fill(*([card_for(lesson, "begin")] if on else []))

    def _lesson_view(self, lesson: Lesson) -> Iterator[Widget]:
        show_own_work, self._has_warned = partial(self._show_own_work, lesson), False
        self._to_map = Button(self, "Map", partial(self.turn_to, START_PAGE))
        self._whose = Toggle(self, "", show_own_work, on_binder())  # where work is soon lost
        self._seen = Text(style="small live")
        show_own_work(self._whose.on)
        onward = "To the map" if self._after(lesson) == START_PAGE else "Next lesson"
        tools = Row(self._to_map, self._whose, self._seen)
        view = self._view = LessonView(
            self,
            lesson,
            lambda place: self._go(view, place),
            tools,
            self.guard(self.turn_to),
            onward,
        )
        yield view

    def _start_page(self, folder: str) -> Iterator[Widget]:
        """A newcomer meets a board first, and a pupil who has begun a lesson meets the map."""
        start = lesson_numbered(0)
        lessons = MapCard(
            start,
            Part("progress"),
            list(self._lessons.values()),
            lambda lesson: self.turn_to(lesson.name),
        )
        playroom = card_for(start, "playroom")
        has_begun = self._places.of(folder).steps.keys() - {START_PAGE}
        jump, below = Text(style="jump"), Text()
        words = "The playroom" if has_begun else "Lessons"
        jump.show_html(f'<a href="#ph-below">{words} ↓</a>')
        below.show_html(f'<h2 id="ph-below">{words}</h2>')
        title = Heading(self.guard(self.turn_to), title=start.title, page=START_PAGE)
        first, second = (lessons, playroom) if has_begun else (playroom, lessons)
        top = Row(title, Text(start.question, "grow"), jump)
        begin = card_for(start, "begin")
        upper = (begin, first) if self._workspace.store.trouble else (first, begin)
        yield Column(top, *upper, below, second, style="start")

    def _cover_up(self, reason: str | bool) -> None:
        """For the id of a class to join, or True for a pause. What is under it stays as it is."""
        if reason == self._covered_by:
            return
        self._covered_by = reason
        set_shown(self._all, not reason)
        if isinstance(reason, str):
            self._cover.fill(JoinBox(self, self._workspace, self._places, reason))
        else:
            self._cover.fill(*([self._pause_notice()] if reason else []))

    def _pause_notice(self) -> Widget:
        return Column(
            Figure(self, portrait(frog(0, "puzzled"), "A frog, listening"), scale=2),
            Text("Eyes on your teacher!", "big"),
            Text("Your screen is paused. Your work is safe."),
            style="cover",
        )
