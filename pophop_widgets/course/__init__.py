"""The lessons, and what pupils and teachers keep from them."""

from collections.abc import Callable
from typing import Any

from ..classroom import tournament
from ..publish.own_lesson import write_lesson
from ..teaching.lesson import (
    Because,
    Code,
    Exercise,
    Explanation,
    Lesson,
    Mistake,
    Part,
    Plan,
    Prediction,
    Question,
    Stage,
)
from ..teaching.simulation import Simulation

__all__ = [
    "Because",
    "Code",
    "Exercise",
    "Explanation",
    "Lesson",
    "Mistake",
    "Plan",
    "Prediction",
    "Question",
    "Simulation",
    "Stage",
    "my_rolls",
    "ready",
    "show",
    "tournament",
    "write_lesson",
]


def show(lesson: int | str | Lesson, key: str, work: Callable[..., Any] | None = None) -> None:
    """Show one part of a lesson under the cell. `work` is the pupil's function, for an exercise.

    The lesson may be given by its number, or as the string that `write_lesson` packed it into.
    Once that has been shown, its name is enough.
    """
    from ..curriculum.display import display_part  # late: writing a lesson needs no widgets

    display_part(lesson, key, work)


def ready(*names: str) -> bool:
    """Whether the exercises' functions with these names have passed their checks.

    If not, a note under the cell says what to do. So `if ready("belief"):` never stops Run All.
    """
    from ..teaching.cards.readiness import are_ready  # late, as in `show`

    return are_ready(names)


def my_rolls() -> tuple[list[Any], dict[Any, int]]:
    """The die, and the count of each face, that the pupil brought in on lesson 11's card.

    Until they have, it gives an example, and a note under the cell says so.
    """
    from ..curriculum.l11_real_dice.own_rolls import die_and_counts  # late, as in `show`

    return die_and_counts()


def _show_alone(part: Part) -> None:
    from ..curriculum.display import display_alone  # late, as in `show`

    display_alone(part)


Part.show_alone = _show_alone
