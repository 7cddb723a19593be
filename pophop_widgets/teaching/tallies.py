"""What a task's tally should come to."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, TypeVar

from .lesson import Task

N = TypeVar("N")


def chances_of(task: Task) -> Mapping[str, Fraction]:
    """Each outcome's exact chance; nothing for a task that keeps no tally.

    Tallies can be pooled only because `exact` is the same for every pupil. So it is asked of an
    activity that was never opened, which has no journal and sends nothing to the browser.
    """
    activity: Any = task.activity
    exact = getattr(activity.__new__(activity), "exact", None)
    return exact() if exact else {}


def by_die(task: Task, outcomes: Mapping[str, N]) -> dict[str, dict[str, N]]:
    """What may be pooled. Where pupils pick a die, its name and a colon start each outcome."""
    dice: dict[str, dict[str, N]] = {}
    for outcome, value in outcomes.items():
        is_named = getattr(task.activity, "has_several_dice", False)
        dice.setdefault(outcome.partition(": ")[0] if is_named else "", {})[outcome] = value
    return dice
