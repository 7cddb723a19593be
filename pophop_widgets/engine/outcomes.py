"""What a pupil's trial may give back, and the exact chances and tallies that go with it."""

import inspect
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from numbers import Real
from typing import Any

from ..support.refusal import Refusal
from ..support.words import listed, quote, whole_number

Outcome = str | int | float | Fraction | tuple["Outcome", ...]  # bool is a kind of int

MOST_OUTCOMES = 20_000  # different ones, in a tally
BIGGEST = 10**100
LONGEST = 300  # characters, in words or in a list written out
ROUNDING = 0.005  # how far from 1 chances may add up, as six of 0.167 do


class Uncountable(Refusal):
    """Its words say what to do, and whoever catches it says where the value came from."""


def check_trial(trial: object, user: str = "simulate") -> None:
    if not callable(trial):
        raise Refusal(
            f"{user} needs a function, and you gave it {quote(trial)}. Give the function's "
            "name with no brackets and no quotes: trial, not trial()."
        )
    try:
        parameters = inspect.signature(trial).parameters.values()
    except (TypeError, ValueError):  # some built-in functions do not say what they take
        return
    needs = [
        each.name
        for each in parameters
        if each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    if needs:
        raise Refusal(
            f"{trial_name(trial)} needs {listed(needs, 'and')}, but {user} calls it with empty "
            "brackets. Write a trial with nothing in its brackets, and set the values inside it."
        )


def trial_name(trial: Callable[[], object]) -> str:
    name = str(getattr(trial, "__name__", ""))
    return name[:30] if name.isidentifier() else "your trial"


def as_outcome(value: Any, depth: int = 0) -> Outcome:
    """The value as a plain key: NumPy's numbers become Python's, and a list a tuple."""
    if isinstance(value, Enum):
        return str(value.name)
    if hasattr(value, "tolist") and not isinstance(value, type):
        value = value.tolist()
    if isinstance(value, str):
        if len(value) > LONGEST:
            raise Uncountable(f"That is too long to count. Keep to {LONGEST} letters.")
        return str(value)
    if isinstance(value, int | float | Fraction | Decimal | Real):
        return _as_number(value)
    if isinstance(value, list | tuple | set | frozenset):
        if len(value) <= LONGEST and depth < 3:
            parts = [as_outcome(part, depth + 1) for part in value]
            outcome = tuple(parts if isinstance(value, list | tuple) else sorted(parts, key=order))
            if len(str(outcome)) <= LONGEST:
                return outcome
        raise Uncountable("That is too long to count. Give back one fact about it, like its sum.")
    raise Uncountable(_likely_cause(value))


def _as_number(value: Any) -> Outcome:
    is_exact = isinstance(value, int | Fraction) and value.denominator <= BIGGEST
    if not isinstance(value, int | Fraction):
        value = float(value)
    if isinstance(value, float) and not math.isfinite(value):
        raise Uncountable('A chart has no place for that. Give back a word instead, like "never".')
    if abs(value) > BIGGEST:
        raise Uncountable("That is too big for a chart. Keep to numbers of up to 100 digits.")
    number: Outcome = value if is_exact else float(value)
    return number


def _likely_cause(value: object) -> str:
    if value is None:
        return 'Did you forget "return"? If None is a result, such as a draw, use a word for it.'
    if inspect.iscoroutine(value):
        value.close()  # or Python warns that it was never awaited
        return 'Leave out "async".'
    if isinstance(value, Iterator):
        return 'Give back one result, with "return".'
    if callable(value):
        return "Did you forget to call it, with ()?"
    return "Only words, numbers, True and False, and short lists of those can be counted."


def is_number(outcome: Outcome) -> bool:
    return not isinstance(outcome, bool | str | tuple)


def order(outcome: Outcome) -> tuple[int, Any]:
    """A key to sort any mix by: numbers, then True and False, then words, then lists."""
    if isinstance(outcome, tuple):
        return 3, [order(part) for part in outcome]
    if isinstance(outcome, bool):
        return 1, not outcome
    return (2, (outcome.casefold(), outcome)) if isinstance(outcome, str) else (0, outcome)


class Seen:
    """The outcomes so far. It refuses one that a tally has no room for, or would miscount."""

    def __init__(self, outcomes: Iterable[Outcome] = (), room: int = MOST_OUTCOMES) -> None:
        self._room = room
        self._first = {outcome: outcome for outcome in outcomes}
        self._words = sum(not is_number(outcome) for outcome in self._first)

    def admit(self, value: object) -> Outcome:
        outcome = as_outcome(value)
        first = self._first.get(outcome)
        if first is None:
            self._words += not is_number(outcome)  # numbers make room by merging
            if self._words > self._room:
                raise Uncountable(
                    f"There is room for {self._room:,} different results, and it is full. "
                    "Give back something that repeats, such as a length, or True or False."
                )
            self._first[outcome] = outcome
        elif first is not outcome and order(first) != order(outcome):  # in a dict, True is 1
            raise Uncountable(
                f"There is also {quote(first)}, and Python would count the two as one. "
                "Use True and False, or use numbers, but not both."
            )
        return outcome


def _admitted(name: str, example: str, given: object, seen: Seen) -> Iterator[tuple[Outcome, Any]]:
    if not isinstance(given, Mapping):
        raise Refusal(f"{name} must be a dictionary, such as {example}, not {quote(given)}.")
    if len(given) > 2 * MOST_OUTCOMES:
        raise Refusal(f"{name} has room for {2 * MOST_OUTCOMES:,} results, not {len(given):,}.")
    for key, value in given.items():
        try:
            yield seen.admit(key), value
        except Uncountable as why:
            hint = "Use a word for it." if key is None else why
            raise Refusal(f"{name} cannot hold {quote(key)}. {hint}") from None


def checked_exact(exact: object) -> dict[Outcome, float]:
    """Chances may add up to less than 1, since a pupil may know only some of them."""
    chances: dict[Outcome, float] = {}
    example = '{"heads": 1/2, "tails": 1/2}'
    for outcome, chance in _admitted("exact", example, {} if exact is None else exact, Seen()):
        try:
            share = as_outcome(chance)
        except Uncountable:
            share = ""
        if isinstance(share, bool | str | tuple) or not 0 <= share <= 1 + 1e-9:
            raise Refusal(
                f"exact gives {quote(outcome)} a chance of {quote(chance)}. "
                "A chance is a number from 0 to 1, such as 1/6 or 0.25, with no quotes."
            )
        chances[outcome] = chances.get(outcome, 0) + min(1, float(share))
    if (total := sum(chances.values())) > 1 + ROUNDING:
        raise Refusal(
            f"The chances in exact add up to {total:.4g}, and chances never add up to more "
            "than 1. Check each one. If you rounded them, write fractions such as 1/6."
        )
    return chances


def checked_tally(tally: object, exact: Iterable[Outcome]) -> Counter[Outcome]:
    counts: Counter[Outcome] = Counter()
    for outcome, count in _admitted("tally", '{"heads": 3, "tails": 5}', tally, Seen(exact)):
        counts[outcome] += whole_number(f"The count of {quote(outcome)}", count, 0, 10**15)
    return +counts
