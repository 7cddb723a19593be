"""A teacher's own trial as a part of a lesson, and its tally as journals and codes store it."""

import ast
import math
import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ..engine.outcomes import LONGEST, Outcome, as_outcome, check_trial, checked_exact, is_number
from ..pictures.bins import merged
from ..pictures.charts import percent
from ..pictures.tally_chart import numbers_in, outcome_name
from ..support.refusal import Refusal
from ..support.words import listed
from .lesson import Paper, Task
from .lesson_checks import check_words, exact
from .marking import both_ways

ENOUGH = 100  # play comes before theory: the exact answer waits for this many trials
MOST_RESULTS = 60  # different ones, so that a tally fits in a hand-in code
MOST_ROWS = 12  # of a worksheet's table


@dataclass(frozen=True)
class Simulation(Task):
    """The buttons and chart of `simulate`, with a tally that is kept, handed in and pooled."""

    activity: type[Any] = field(default=object, init=False)  # one card serves every trial
    paper: Paper | None = field(default=None, kw_only=True)
    is_stretch: bool = field(default=False, kw_only=True)
    needs: tuple[str, ...] = field(default=(), init=False)
    trial: Callable[[], object]
    exact: Mapping[Any, Any] | None = None
    to_finish = f"run it {ENOUGH} times"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_words(f"The title of {self.key}", self.title)
        check_words(f"What {self.key} says before its trial", self.intro)
        check_trial(self.trial, "a Simulation")
        chances = checked_exact(self.exact)
        if len(chances) - len(numbers_in(chances)) > MOST_RESULTS:
            raise Refusal(
                f"{self.key} has over {MOST_RESULTS} different results, which is too many to hand "
                "in. Give back a number, or put the results in fewer groups."
            )
        object.__setattr__(self, "paper", self.paper or _by_hand(self.intro, chances))


def _by_hand(intro: str, chances: Mapping[Outcome, float]) -> Paper:
    names = [outcome_name(outcome) for outcome in chances] if len(chances) <= MOST_ROWS else []
    rows = [["Result", "Tally", "Count"], *([name, "", ""] for name in names or [""] * 6)]
    key = "Tallies will differ. Add up the whole class's."
    if names:
        shares = (exact(chance) for chance in chances.values())
        said = (
            both_ways(share) if share.denominator < 1000 else percent(share) for share in shares
        )
        key += f" The exact chances are {listed(map('{} ({})'.format, names, said), 'and')}."
    return Paper(f"{intro} Do it 20 times by hand, and keep a tally.".strip(), key, rows)


def stored_tally(tally: Mapping[Outcome, int]) -> Counter[str]:
    """Each outcome as text. Of many different numbers, close neighbours are merged."""
    numbers = numbers_in(tally)
    if len(numbers) > MOST_RESULTS:
        numbers = merged(numbers, MOST_RESULTS // 3)
    others = [(outcome, count) for outcome, count in tally.items() if not is_number(outcome)]
    stored: Counter[str] = Counter()
    for outcome, count in [*numbers.items(), *others]:
        stored[_as_text(outcome)] += count
    return stored


def read_tally(stored: Mapping[str, int]) -> Counter[Outcome]:
    """The reverse. It may come from anyone's code, so whatever is not understood stays a word."""
    tally: Counter[Outcome] = Counter()
    for text, count in stored.items():
        tally[_from_text(text)] += count
    return tally


def _as_text(outcome: Outcome) -> str:
    if isinstance(outcome, str):  # the word "6" gets quotes, to tell it from the number
        return outcome if _from_text(outcome) == outcome else repr(outcome)
    if isinstance(outcome, tuple):
        return repr(_without_fractions(outcome))
    if isinstance(outcome, bool):
        return str(outcome)
    if outcome == int(outcome):
        return str(int(outcome))
    short, simple = f"{float(outcome):.7g}", Fraction(outcome).limit_denominator(1000)
    is_fraction = float(short) != outcome and math.isclose(simple, outcome, rel_tol=1e-13)
    return str(simple) if is_fraction else short


def _without_fractions(outcome: Outcome) -> Outcome:
    if isinstance(outcome, tuple):
        return tuple(map(_without_fractions, outcome))
    return float(outcome) if isinstance(outcome, Fraction) else outcome


def _from_text(text: str) -> Outcome:
    with suppress(ValueError, TypeError, SyntaxError, ArithmeticError, MemoryError):
        if re.fullmatch(r"-?[0-9]{1,20}/[0-9]{1,4}", text):
            return Fraction(text)
        if len(text) <= 2 * LONGEST and re.match(r"True$|False$|-?[0-9][-+.e0-9]*$|['\"(]", text):
            return as_outcome(ast.literal_eval(text))  # which reads values, and runs nothing
    return text[:LONGEST]
