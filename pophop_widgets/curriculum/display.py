"""From a part of a lesson to its card."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from IPython.display import display

from ..support.refusal import Refusal
from ..support.words import listed, quote
from ..teaching.cards.card import Card
from ..teaching.cards.exercise import ExerciseCard
from ..teaching.cards.frame import BeginCard, EndCard
from ..teaching.cards.question import QuestionCard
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
)
from ..teaching.simulation import Simulation
from ..widgets.cells import running_cell, when_cell_fails
from . import CATALOGUE, all_lessons, lesson_numbered
from .l00_start.cards import PlayroomCard, ProgressCard

BY_KIND: dict[type, type[Card[Any]]] = {
    Prediction: PredictionCard,
    Question: QuestionCard,
    Explanation: ExplanationCard,
    Because: BecauseCard,
}
BY_KEY: dict[str, Callable[[Lesson, Part], Card[Part]]] = {
    "begin": partial(BeginCard, catalogue=CATALOGUE),
    "end": partial(EndCard, catalogue=CATALOGUE),
    "progress": ProgressCard,
    "playroom": PlayroomCard,
}


def card_for(lesson: int | Lesson, key: str, work: Callable[..., Any] | None = None) -> Card[Any]:
    if not isinstance(lesson, Lesson):
        lesson = lesson_numbered(lesson)
    if key in BY_KEY:
        return BY_KEY[key](lesson, Part(key))
    if key not in lesson.keyed:
        raise Refusal(f"This lesson has no part {quote(key)}. Try {listed(lesson.keyed)}.")
    part = lesson.keyed[key]
    if isinstance(part, Exercise):
        return ExerciseCard(lesson, part, work)
    if isinstance(part, Simulation):
        return TrialCard(lesson, part)
    kind: type[Card[Any]] = part.activity if isinstance(part, Task) else BY_KIND[type(part)]
    return kind(lesson, part)


def display_part(lesson: int | Lesson, key: str, work: Callable[..., Any] | None) -> None:
    display(card_for(lesson, key, work))  # type: ignore[no-untyped-call]


def card_for_failed_cell(cell: str) -> Card[Any] | None:
    """The card for an exercise whose cell failed before `show`, so that its code is still saved."""
    if call := re.search(r'^show\((\d+), "([^"]+)", ', cell, re.MULTILINE):
        for lesson in all_lessons():
            part = lesson.keyed.get(call[2])
            if str(lesson.number) == call[1] and isinstance(part, Exercise):
                return ExerciseCard(lesson, part, None, failed_cell=cell)
    return None


def _display_under_failed_cell() -> None:
    if card := card_for_failed_cell(running_cell()):
        display(card)  # type: ignore[no-untyped-call]


when_cell_fails.append(_display_under_failed_cell)
