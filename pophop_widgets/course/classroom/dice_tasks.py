"""What a task's tally should come to."""

from collections.abc import Mapping
from fractions import Fraction

from ..lesson import Task


def chances_of(task: Task) -> Mapping[str, Fraction]:
    """Each outcome's exact chance; nothing for a task that keeps no tally.

    Tallies can be pooled only because `exact` is the same for every pupil. So it is asked of an
    activity that was never opened, which has no journal and sends nothing to the browser.
    """
    exact = getattr(task.activity, "exact", None)
    return exact(task.activity.__new__(task.activity)) if exact else {}
