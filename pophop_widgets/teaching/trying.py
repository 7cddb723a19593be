"""Run a teacher's own functions before any pupil does, and put what goes wrong in words."""

from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from itertools import product
from time import monotonic
from typing import TypeVar

from ..engine.outcomes import Outcome, Seen, Uncountable, checked_exact, trial_name
from ..support.own_lines import own_lines_of
from ..support.refusal import Refusal
from ..support.time_limit import OutOfTime, within
from ..support.words import quote
from .exercise_checks import CHECKING_SECONDS
from .lesson import Exercise, Part, Question
from .marking import worked_answer
from .simulation import ENOUGH, MOST_RESULTS, Simulation

T = TypeVar("T")


def try_out(part: Part) -> None:
    """This includes the sums and pictures that a lesson leaves until they are wanted."""
    part.words()
    if isinstance(part, Question):
        worked_answer(part)
    paper = getattr(part, "paper", None)
    for each, name in product((part, paper), ("picture", "moment", "tap", "key")):
        if callable(lazy := getattr(each, name, None)):
            lazy()
    if isinstance(part, Simulation):
        try_trial(part, ENOUGH, 0.2)
    elif isinstance(part, Exercise):
        for case in _called(f"Making the cases of {part.key}", part.fresh_cases):
            call = f"In {part.key}, {part.solution.__name__}({', '.join(map(quote, case))})"
            if _called(call, partial(part.solution, *case)) is None:
                raise Refusal(f'{call} gave back nothing. Did you forget "return"?')


def try_trial(part: Simulation, times: int, seconds: float) -> list[Outcome]:
    """The outcomes of so many trials, or of as many as start within the seconds."""
    name, deadline = f"In {part.key}, {trial_name(part.trial)}", monotonic() + seconds
    seen, outcomes = Seen(checked_exact(part.exact), MOST_RESULTS), list[Outcome]()

    def run() -> None:
        while len(outcomes) < times and not (outcomes and monotonic() > deadline):
            result = part.trial()
            try:
                outcomes.append(seen.admit(result))
            except Uncountable as why:
                raise Uncountable(f"{name} gave back {quote(result)}. {why}") from None

    _called(name, run, 5)
    return outcomes


def _called(name: str, work: Callable[[], T], seconds: int = CHECKING_SECONDS) -> T:
    try:
        with redirect_stdout(StringIO()):
            return within(seconds, work)
    except Uncountable:
        raise
    except OutOfTime as error:
        words = [
            f"{name} took over {seconds} seconds. Is it stuck in a loop?",
            *own_lines_of(error),
        ]
    except (Exception, SystemExit) as error:
        detail = f"{type(error).__name__}: {str(error)[:200]}"
        words = [f"{name} stopped with {detail}", *own_lines_of(error)]
    raise Refusal("\n".join(words))
