"""The map of the course: a lily pad for each lesson, with the pupil's progress on it."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from itertools import groupby
from typing import NamedTuple

from ...pictures.markup import inline, plain
from ...pictures.preview import Preview
from ...pictures.svg import svg
from ...teaching.cards.card import Card
from ...teaching.journals.journal import Entries
from ...teaching.lesson import Lesson, Part
from ...teaching.marking import progress
from ...widgets.basics import Column, Row, Text, Widget, set_class
from ...widgets.controls import Button
from ...widgets.notebook_link import NotebookLink
from .. import all_lessons
from .lily_pads import lily_pad

LEVELS = {1: "Level 1: ages 9 to 11", 2: "Level 2: ages 12 to 15", 3: "Level 3: 16 and up"}
OWN_LESSONS = "From your teacher"


class Standing(NamedTuple):
    """How far a pupil is with one lesson."""

    done: int
    steps: int

    @property
    def words(self) -> str:
        if self.done == self.steps:
            return "Done" if self.steps else ""
        return f"{self.done} of {self.steps}" if self.done else ""


class MapCard(Card[Part]):
    """A press on a lesson calls `on_pick`. With none, it opens that lesson's notebook."""

    def __init__(
        self,
        lesson: Lesson,
        part: Part,
        lessons: Sequence[Lesson] = (),
        on_pick: Callable[[Lesson], object] | None = None,
    ) -> None:
        self.lessons = sorted(lessons or all_lessons(), key=lambda each: each.number or 0)
        self._on_pick = on_pick
        super().__init__(lesson, part)
        set_class(self, "map", True)

    def _gate(self) -> list[Widget]:
        """The map saves nothing, so it shows whether or not anyone has said who is working."""
        return []

    def _open(self) -> list[Widget]:
        self._is_open = True
        return list(self.build())

    def build(self) -> Sequence[Widget]:
        self._stops = [_Stop(lesson, self._control(lesson)) for lesson in self.lessons]
        self._work_shown: list[Entries] = []
        self.other_part_saved()
        parts: list[Widget] = []
        for title, stops in groupby(self._stops, lambda stop: group_of(stop.lesson)):
            sign = Text(style="signpost")
            sign.show_html(f"<h3>{title}</h3>")
            parts += [sign, Row(*stops, style="trail")]
        return parts

    def _control(self, lesson: Lesson) -> Button | NotebookLink:
        if self._on_pick:
            return Button(self, "", partial(self._on_pick, lesson), "over")
        return NotebookLink(f"{lesson.name}.ipynb", "over")

    def other_part_saved(self) -> None:
        work = [self._work_on(lesson) for lesson in self.lessons]
        if work == self._work_shown:  # the playroom saves every move, and must not wait for us
            return
        self._work_shown = work
        standings = [Standing(*each) for each in map(progress, self.lessons, work)]
        frog = _place_of_next(self.lessons, standings)
        for place, (stop, standing) in enumerate(zip(self._stops, standings, strict=True)):
            stop.show(standing, has_frog=place == frog)

    def _work_on(self, lesson: Lesson) -> Entries:
        is_known = self.workspace.folder is not None
        return self.workspace.journal(lesson.name).entries() if is_known else {}

    def preview(self) -> Preview:
        return map_preview()


class _Stop(Column):
    """A pad and its words, under a clear control that says the same to a screen reader."""

    def __init__(self, lesson: Lesson, control: Button | NotebookLink) -> None:
        self.lesson, self._control, self._face = lesson, control, Text()
        super().__init__(self._face, control, style="stop")

    def show(self, standing: Standing, has_frog: bool) -> None:
        lesson = self.lesson
        pad = lily_pad(str(lesson.number or "★"), *standing, has_frog)
        state = " · ".join(filter(None, ["Up next" * has_frog, standing.words]))
        self._face.show_html(
            f'<div aria-hidden="true">{svg(pad)}<div><b>{escape(lesson.title)}</b>'
            f"<p>{inline(lesson.question)}</p><small>{state}</small></div></div>"
        )
        set_class(self, "up-next", has_frog)
        title = f"{lesson.number}. {lesson.title}" if lesson.number else lesson.title
        name = f"{title} · {plain(lesson.question)}" + f" · {state}" * bool(state)
        if isinstance(self._control, Button):
            self._control.description = name
        else:
            self._control.label(name)


def group_of(lesson: Lesson) -> str:
    return LEVELS[lesson.level] if lesson.number else OWN_LESSONS


def _place_of_next(lessons: Sequence[Lesson], standings: Sequence[Standing]) -> int | None:
    """A teacher's own lesson comes first. An older pupil skips level 1, and is not sent back."""
    furthest = max((place for place, each in enumerate(standings) if each.done), default=0)
    left = [place for place, each in enumerate(standings) if each.done < each.steps]
    ahead = [place for place in left if place >= furthest or not lessons[place].number]
    return next(iter(ahead or left), None)


def map_preview() -> Preview:
    """With no kernel there is no progress to show, but the links work."""
    paragraphs = []
    for title, lessons in groupby(all_lessons(), group_of):
        items = (f"{e.number}. **[{e.title}]({e.name}.ipynb)** · {e.question}" for e in lessons)
        paragraphs += [f"**{title}**", "\n".join(items)]
    return Preview("The map", "\n\n".join(paragraphs))
