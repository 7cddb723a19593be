"""What stands above the class view's pages while the class is live."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ..teaching.lesson import Lesson
from ..teaching.room import Room
from ..teaching.steps import place_of
from ..widgets.basics import Column, Row, Text, Widget, set_shown
from ..widgets.controls import Button, Menu, Toggle
from ..widgets.panel import Panel
from .invitation import Invitation
from .live import Seat
from .steering import Steering, lesson_titles, step_titles

NEXT_CLASS = "Every pupil is asked to join again, and this page starts clean. Nothing is deleted."


def live_header(
    panel: Panel,
    addresses: Sequence[str],
    hide: Widget,
    codes: Widget,
    next_class: Callable[[], None],
) -> Column:
    """`hide` is the switch for names, and `codes` the box that takes codes, which starts folded."""

    def start_next_class() -> None:
        ask.on = False
        set_shown(sure, False)
        next_class()

    start = Button(panel, "Start the next class", start_next_class)
    sure = Row(Text(NEXT_CLASS, "warn"), start, style="row hidden")
    ask = Toggle(panel, "Next class", partial(set_shown, sure))
    projector = Text(style="jump")
    projector.show_html('<a href="projector" target="_blank">Open the projector view</a>')
    set_shown(codes, False)
    tools = hide, Toggle(panel, "Codes and sample", partial(set_shown, codes)), ask, projector
    return Column(Invitation(panel, addresses, tools), sure, codes)


def busiest_lesson(room: Room, seats: Sequence[Seat], lessons: Mapping[str, Lesson]) -> str:
    """The one that the class is held in, or else that most pupils have open; "" if none is."""
    open_now = Counter(seat.place.lesson for seat in seats)
    orders = room.orders
    wanted = orders.held_lesson, *(name for name, _ in open_now.most_common()), orders.called_lesson
    return next((name for name in wanted if name in lessons), "")


class LiveTools(Row):
    """`on_pick` hears the name of the lesson that the teacher picks."""

    def __init__(
        self,
        panel: Panel,
        room: Room,
        lessons: Mapping[str, Lesson],
        on_pick: Callable[[str], object],
    ) -> None:
        self._panel, self._titles, self._on_pick = panel, lesson_titles(lessons), on_pick
        self._room, self._menus = room, Column()
        self._lay_menus(next(iter(lessons.values())))
        self._steering = Steering(
            panel, room, lessons, lambda: (self._lesson, self._step.index or 0)
        )
        super().__init__(self._menus, self._steering, style="row live-tools")

    def show(self, lesson: Lesson | None) -> None:
        if lesson and lesson is not self._lesson:
            self._lay_menus(lesson)
        self._steering.refresh()

    def _lay_menus(self, lesson: Lesson) -> None:
        """Picking a step picks its lesson too, so that the menus stay as the teacher set them."""
        panel, titles, pick = self._panel, self._titles, self._on_pick
        title = next(title for title, name in titles.items() if name == lesson.name)
        self._lesson = lesson
        orders, steps = self._room.orders, step_titles(lesson)
        last = {orders.called_lesson: orders.called_step, orders.held_lesson: orders.held_step}
        step = steps[place_of(lesson, last.get(lesson.name)) or 0]
        self._step = Menu(panel, "Step", steps, lambda _: pick(lesson.name), step)
        lessons = Menu(panel, "Lesson", list(titles), lambda title: pick(titles[title]), title)
        self._menus.fill(Row(lessons, self._step))
