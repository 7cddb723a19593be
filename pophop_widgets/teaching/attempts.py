"""The functions that pupils have run in this kernel, and whether each may be put to work.

Only code that a cell has run counts. The code in a journal is never run.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from ..support.words import listed
from .exercise_checks import first_fault, is_unwritten, used_by
from .journals.workspace import Workspace
from .lesson import Exercise

NOT_RUN = "Run the cell that holds `{}`, above."
UNWRITTEN = "Write `{}` above, and run its cell."
NOT_PASSED = "The card under `{}` says why it has not passed yet."
CHANGED = "Something that `{}` relies on has changed since it passed. Run its cell again."


@dataclass
class Attempt:
    """The latest run of an exercise's cell. `work` is None if the cell stopped with an error."""

    exercise: Exercise
    work: Callable[..., Any] | None
    folder: str | None = None  # of the pupil for whom it was checked
    has_passed: bool = False

    def __post_init__(self) -> None:
        self.name = self.exercise.solution.__name__
        self._scope = getattr(self.work, "__globals__", {})
        self._bound = self._scope.get(self.name)
        self._is_unwritten = self.work is not None and is_unwritten(self.work)

    def checked(self, folder: str | None, has_passed: bool) -> None:
        self.folder, self.has_passed = folder, has_passed
        self._used, self._still_passes = used_by(self.work), has_passed

    def advice(self, folder: str | None) -> str:
        """What this pupil must do before it can be used; "" if nothing."""
        if self._is_unwritten:
            return UNWRITTEN.format(self.name)
        if self.folder not in (folder, None):
            return NOT_RUN.format(self.name)
        if not self.has_passed:
            return NOT_PASSED.format(self.name)
        return "" if self._passes_now() else CHANGED.format(self.name)

    def _passes_now(self) -> bool:
        """It is checked again only when a name that it uses has been given a new value."""
        if self.work is None or self._scope.get(self.name) is not self._bound:
            return False
        used = used_by(self.work)
        if used.keys() != self._used.keys() or any(used[n] is not self._used[n] for n in used):
            self._used, self._still_passes = used, first_fault(self.exercise, self.work) is None
        return self._still_passes


_attempts: WeakKeyDictionary[Workspace, dict[str, Attempt]] = WeakKeyDictionary()


def attempts(workspace: Workspace) -> dict[str, Attempt]:
    """By the name of the function."""
    return _attempts.setdefault(workspace, {})


def waiting_for(workspace: Workspace, names: Sequence[str]) -> str:
    """Words that say which of these functions cannot be used, and what to do first; "" if all can.

    They hold no chance result and nothing from a journal, so a notebook may store them.
    """
    waits = {name: advice for name in names if (advice := _advice(workspace, name))}
    if not waits:
        return ""
    missing = listed((f"`{name}`" for name in waits), "and")
    return f"**This is waiting for your {missing}.** {next(iter(waits.values()))}"


def _advice(workspace: Workspace, name: str) -> str:
    """An exercise that this one calls comes first, since it may be to blame."""
    known = attempts(workspace)
    if name not in known:
        return NOT_RUN.format(name)
    used = used_by(known[name].work)
    called = [known[other] for other in known if other in used and other != name]
    advice = (attempt.advice(workspace.folder) for attempt in [*called, known[name]])
    return next(filter(None, advice), "")
