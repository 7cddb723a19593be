"""`simulate`: the buttons and the live chart, for a trial that a pupil wrote."""

from collections import Counter
from collections.abc import Callable, Mapping
from inspect import unwrap
from typing import Any

from traitlets import TraitType, observe, validate

from ..engine.outcomes import (
    MOST_OUTCOMES,
    Outcome,
    Seen,
    Uncountable,
    check_trial,
    checked_exact,
    checked_tally,
    trial_name,
)
from ..pictures.bins import merged
from ..pictures.charts import shortened
from ..pictures.tally_chart import numbers_in, outcome_name, tally_chart
from ..support.own_lines import own_line, own_lines_of
from ..support.refusal import Refusal
from ..support.time_limit import OutOfTime, within
from ..support.words import counted, quote
from .basics import Text
from .figure import Plot
from .panel import Panel
from .printout import Printout
from .runner import BATCH_SECONDS, Runner

TRIAL_SECONDS = 5


class Simulator(Panel):
    tally: Any = TraitType(None, help="A Counter of the outcomes. Setting it redraws.")

    exact_after = 0  # trials
    room = MOST_OUTCOMES  # for outcomes that are not numbers
    x_title = "What {} gave"

    def __init__(self, trial: Callable[[], object], exact: object = None) -> None:
        check_trial(trial)
        chances = checked_exact(exact)
        super().__init__("simulation")
        self._trial, self._name, self._exact = trial, trial_name(trial), chances
        self._drawn: Counter[Outcome] = Counter()
        self._counted: object = object()  # the tally being set by a run, which needs no check
        self._top, self._latest = 1.0, ""
        self._runner = Runner(
            self, self._one, self._keep, self._clear, settles=True, supervise=self._supervise
        )
        self._count, self._notes = Text(style="live"), Text()
        self._plot, self._printout = Plot(self, scale=1.25), Printout()
        parts = self._runner, self.notice, self._count, self._plot, self._notes, self._printout
        self.hold(*parts, notice=False)
        self.tally = {}

    def _supervise(self, batch: Callable[[], None]) -> None:
        self._seen, self._go = Seen([*self._exact, *self.tally], self.room), self.tally.total()
        try:
            with self._printout.listening(self._name):
                within(TRIAL_SECONDS + BATCH_SECONDS, batch)
        except OutOfTime as error:
            problem = f"took more than {TRIAL_SECONDS} seconds. Is it stuck in a loop?"
            raise self._mistake(problem, error) from None
        except (KeyboardInterrupt, SystemExit) as error:  # these would end the kernel's event loop
            raise self._mistake("was stopped.", error) from None

    def _one(self) -> Outcome:
        self._go += 1
        try:
            result = self._trial()
        except Exception as error:
            detail = f"{type(error).__name__}: {str(error)[:200]}".rstrip(": ")
            raise self._mistake(f"stopped with {detail.removesuffix('.')}.", error) from error
        try:
            return self._seen.admit(result)
        except Uncountable as why:
            raise self._mistake(f"gave back {quote(result)}. {why}", why) from None

    def _mistake(self, problem: str, error: BaseException) -> Refusal:
        """A trial that gave a wrong answer has left the traceback, so point at its first line."""
        code = getattr(unwrap(self._trial), "__code__", None)
        start = own_line(code, self._trial.__module__, code.co_firstlineno) if code else ""
        words = f"On go {self._go:,}, {self._name} {problem}"
        text = "\n".join([words, *(own_lines_of(error) or [start])]).rstrip()
        return Refusal(text.encode(errors="replace").decode())

    def _keep(self, outcomes: list[Outcome]) -> None:
        tally = self.tally.copy()
        tally.update(outcomes)
        if len(tally) > MOST_OUTCOMES and len(numbers := numbers_in(tally)) > MOST_OUTCOMES:
            for number in numbers:
                del tally[number]
            tally.update(merged(numbers, MOST_OUTCOMES // 10))
        self._latest = "" if self._runner.to_go else shortened(outcome_name(outcomes[-1]))
        self._counted = tally
        self.tally = tally

    def _clear(self) -> None:
        self._printout.clear()
        self.tally = {}

    @validate("tally")
    def _check_tally(self, proposal: Any) -> Any:
        given = proposal.value
        if given is self._counted:
            self._counted = object()
            return given
        if given is self.tally is not None:  # after +=, undo it so that traitlets sees a change
            given = given.copy()
            self.tally.clear()
            self.tally.update(self._drawn)
        tally = checked_tally(given, self._exact)
        self._latest = ""
        return tally

    @observe("tally")
    def _draw(self, _: object) -> None:
        self._drawn = self.tally.copy()
        title = self.x_title.format(self._name)
        is_early = self._exact and self.tally.total() < self.exact_after
        tally = dict.fromkeys(self._exact, 0) | self.tally if is_early else self.tally
        chart, self._top, notes = tally_chart(
            tally, {} if is_early else self._exact, title, self._top
        )
        if is_early:
            notes.append(f"The exact answer shows after {counted(self.exact_after, 'trial')}.")
        self._plot.draw(chart)
        latest = f" The last gave {self._latest}." if self._latest else ""
        self._count.quote(f"{counted(self.tally.total(), 'trial')} so far.{latest}")
        self._notes.quote(" ".join(notes))


def simulate(trial: Callable[[], object], exact: Mapping[Any, Any] | None = None) -> Simulator:
    """Buttons that call `trial()` once, or 10, 100 or 10,000 times, and a chart of what it gives.

    `exact` maps outcomes to their chances, which are drawn as lines across the bars. It also sets
    the order of words. The chances may add up to 1.005 at most, so six of 0.167 will do.

    A trial gives a finite number up to 10**100, a bool, or words or a list of up to 300 characters.
    Anything else ends the run, as does a mix of True and 1 or of False and 0, which a Counter takes
    for one outcome. So does a new word past 20,000 different outcomes, whereas numbers are then
    merged with their neighbours, keeping the total and the mean.
    """
    return Simulator(trial, exact)
