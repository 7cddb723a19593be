"""What a task's tally should come to."""

from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from ..desk import Desk
from ..lesson import Lesson, Task


def chances_of(lesson: Lesson, task: Task) -> Mapping[str, Fraction]:
    """Each outcome's exact chance; nothing for a task that keeps no tally.

    Only an open activity can say, so it is opened at a spare desk, away from any real journal.
    """
    exact = getattr(task.activity, "exact", None)
    if exact is None:
        return {}
    with TemporaryDirectory(prefix="pophop-") as folder:
        desk = Desk(Path(folder))
        desk.journal(lesson.name).put(task.after, {"guess": "0"})
        activity = task.activity(lesson, task, desk=desk)
        try:
            return dict(exact(activity))
        finally:
            activity.close()
