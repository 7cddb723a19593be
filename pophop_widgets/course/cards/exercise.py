"""A pupil's function, checked case by case against the lesson's own."""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from html import escape
from io import StringIO
from numbers import Real
from textwrap import dedent
from typing import Any

from ...engine.words import counted
from ...strategy.time_limit import OutOfTime, within
from ...widgets.basics import Row, Text, Widget
from ..lesson import Exercise, Lesson
from .card import Card
from .helped import Help

CHECKING_SECONDS = 5
LONGEST_SOURCE = 10_000


class ExerciseCard(Card[Exercise]):
    """Its entry holds the latest `source`, `hints`, `done`, and whether the `first` try passed."""

    heading = "Your function"

    def __init__(self, lesson: Lesson, part: Exercise, work: Callable[..., Any] | None) -> None:
        self._work = work
        super().__init__(lesson, part)

    def build(self) -> Sequence[Widget]:
        verdict, earlier = Text(style="live"), Text()
        fault = first_fault(self.part, self._work) if self._work else UNWRITTEN
        if fault == UNWRITTEN:
            verdict.say("Replace the `...` with your own code, and run the cell again.", "info")
            if source := self.saved.get("source"):
                earlier.show_html(f"<p>Last time you wrote:</p><pre>{escape(source)}</pre>")
        else:
            first = self.saved.get("first", not fault)
            self.save(source=source_of(self._work)[:LONGEST_SOURCE], done=not fault, first=first)
            passed = f"Yes! It is right for all {counted(len(self.part.cases()), 'case')} tried."
            verdict.quote(fault or passed, "warn" if fault else "good")
        self._help = Help(
            self,
            self.part.hints,
            lambda: f"<pre>{escape(source_of(self.part.solution))}</pre>",
            lambda: "source" in self.saved,
        )
        self._help.refresh(solved=not fault)
        return [verdict, earlier, Row(self._help.button), self._help.text]


UNWRITTEN = "unwritten"


def first_fault(exercise: Exercise, work: Callable[..., Any]) -> str:
    """Which input went wrong and how; "" if none did; UNWRITTEN if it is still the starter."""
    if source_of(work).split() == exercise.starter.split():
        return UNWRITTEN
    # The cases are made twice, in case the pupil's function changes its arguments.
    for case, own in zip(exercise.cases(), exercise.cases(), strict=True):
        call = f"{exercise.solution.__name__}({', '.join(map(_shown, case))})"
        wanted = exercise.solution(*case)
        try:
            with redirect_stdout(StringIO()) as printed:
                got = within(CHECKING_SECONDS, lambda own=own: work(*own))  # type: ignore[misc]
        except OutOfTime:
            return f"{call} ran for over {CHECKING_SECONDS} seconds. Is it stuck in a loop?"
        except (Exception, SystemExit) as error:
            return f"{call} stopped with {type(error).__name__}: {str(error)[:200]}"
        if got is None or got is ...:
            advice = "Use return, not print." if printed.getvalue() else 'Did you forget "return"?'
            return f"{call} gave back nothing. {advice}"
        if not _agree(got, wanted):
            return f"{call} gave {_shown(got)}, but it should give {_shown(wanted)}."
    return ""


def source_of(function: Any) -> str:
    with suppress(OSError, TypeError):
        return dedent(inspect.getsource(function))
    return ""


def _agree(got: Any, wanted: Any) -> bool:
    if isinstance(wanted, Real):
        return isinstance(got, Real) and math.isclose(got, wanted, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(wanted, Mapping):
        same_keys = isinstance(got, Mapping) and got.keys() == wanted.keys()
        return same_keys and all(_agree(got[key], wanted[key]) for key in wanted)
    if isinstance(wanted, list | tuple):
        same_length = isinstance(got, list | tuple) and len(got) == len(wanted)
        return same_length and all(map(_agree, got, wanted))
    return type(got) is type(wanted) and bool(got == wanted)


def _shown(value: object) -> str:
    text = f"{value:.6g}" if isinstance(value, float) else repr(value)
    return text if len(text) <= 600 else f"{text[:600]}…"
