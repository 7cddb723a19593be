"""From a part of a lesson to its card."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from IPython.display import Markdown, display

from ..support.refusal import Refusal
from ..support.words import listed, quote
from ..teaching.cards.card import Card
from ..teaching.cards.exercise import ExerciseCard
from ..teaching.cards.fold import Fold
from ..teaching.cards.frame import BeginCard, EndCard
from ..teaching.cards.question import QuestionCard
from ..teaching.cards.readiness import Note
from ..teaching.cards.simulation import TrialCard
from ..teaching.cards.unmarked import BecauseCard, ExplanationCard, PredictionCard
from ..teaching.lesson import (
    Because,
    Exercise,
    Explanation,
    Lesson,
    Part,
    Prediction,
    Question,
    Task,
    exercise_cell,
)
from ..teaching.lesson_checks import LONGEST_NAME
from ..teaching.simulation import Simulation
from ..teaching.trying import try_out
from ..widgets.cells import running_cell, when_cell_fails
from ..widgets.panel import Panel
from . import CATALOGUE, all_lessons, lesson_numbered
from .l00_start.course_map import MapCard
from .l00_start.playroom import PlayroomCard
from .own_lessons import EXTRA
from .packing import pack, unpack

BY_KIND: dict[type, type[Card[Any]]] = {
    Prediction: PredictionCard,
    Question: QuestionCard,
    Explanation: ExplanationCard,
    Because: BecauseCard,
}
BY_KEY: dict[str, Callable[[Lesson, Part], Card[Part]]] = {
    "begin": partial(BeginCard, catalogue=CATALOGUE),
    "end": partial(EndCard, catalogue=CATALOGUE),
    "progress": MapCard,
    "playroom": PlayroomCard,
}
NOT_OPENED = (
    "**The top of this notebook has to run first.** Press **Start**, or open the **Run** menu and "
    "pick **Run All Cells**."
)
_opened: dict[str, Lesson] = {}  # teachers' own lessons that this kernel has shown, by name


def card_for(lesson: int | Lesson, key: str, work: Callable[..., Any] | None = None) -> Card[Any]:
    if not isinstance(lesson, Lesson):
        lesson = lesson_numbered(lesson)
    if key in BY_KEY:
        return BY_KEY[key](lesson, Part(key))
    if key not in lesson.keyed:
        raise Refusal(f"This lesson has no part {quote(key)}. Try {listed(lesson.keyed)}.")
    part = lesson.keyed[key]
    if isinstance(part, Exercise):
        return (part.card or ExerciseCard)(lesson, part, work)
    if isinstance(part, Simulation):
        return TrialCard(lesson, part)
    kind: type[Card[Any]] = part.activity if isinstance(part, Task) else BY_KIND[type(part)]
    return kind(lesson, part)


def display_part(lesson: int | str | Lesson, key: str, work: Callable[..., Any] | None) -> None:
    if isinstance(lesson, str) and len(lesson) <= LONGEST_NAME and not lesson.isdecimal():
        found = _opened.get(lesson)
        _show(_in_notebook(found, key, work) if found else Note(NOT_OPENED))
        return
    if isinstance(lesson, str):
        lesson = unpack(lesson)
    if isinstance(lesson, Lesson):
        _opened[lesson.name] = lesson
    _show(_in_notebook(lesson, key, work))


def _in_notebook(lesson: int | Lesson, key: str, work: Callable[..., Any] | None) -> Panel:
    """Levels 1 and 2 fold their parts, but not an exercise, whose card saves its cell's code."""
    if not isinstance(lesson, Lesson):
        lesson = lesson_numbered(lesson)
    part = lesson.keyed.get(key)
    if lesson.level == 3 or part is None or isinstance(part, Exercise):
        return card_for(lesson, key, work)
    return Fold(lesson, part, partial(card_for, lesson, key))


def display_alone(part: Part) -> None:
    """An exercise needs a cell for the pupil's function, so it shows what to put in one."""
    lesson = Lesson(EXTRA, "Extra questions", "", [part])
    if not isinstance(part, Exercise):
        _show(card_for(lesson, part.key))
        return
    try_out(part)
    with suppress(Refusal):  # a copy, since the pupil's function will take the solution's name
        lesson = unpack(pack(lesson))
    earlier = _opened.get(EXTRA, lesson).keyed
    _opened[EXTRA] = replace(lesson, parts=list({**earlier, **lesson.keyed}.values()))
    cell = f"````python\n{exercise_cell(lesson, part)}\n````"
    _show(Markdown(f"{part.ask}\n\nStart from this, in a cell of its own:\n\n{cell}"))  # type: ignore[no-untyped-call]


def _show(thing: object) -> None:
    display(thing)  # type: ignore[no-untyped-call]


def card_for_failed_cell(cell: str) -> Card[Any] | None:
    """The card for an exercise whose cell failed before `show`, so that its code is still saved."""
    if call := re.search(r'^show\((\d+|"[^"]+"), "([^"]+)", ', cell, re.MULTILINE):
        for lesson in all_lessons() if call[1].isdecimal() else _opened.values():
            part = lesson.keyed.get(call[2])
            if lesson.reference == call[1] and isinstance(part, Exercise):
                return (part.card or ExerciseCard)(lesson, part, None, failed_cell=cell)
    return None


def _display_under_failed_cell() -> None:
    if card := card_for_failed_cell(running_cell()):
        _show(card)


when_cell_fails.append(_display_under_failed_cell)
