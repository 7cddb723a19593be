"""The pieces that error messages are made of, and the checks that many callers share."""

import operator
import reprlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from .refusal import Refusal

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 40


def quote(value: object) -> str:
    """Someone's input, cut short enough to stand in a message."""
    try:
        text = _short.repr(value)
        if isinstance(value, int):
            str(value)  # from Python 3.13, reprlib hides that error behind an address
    except ValueError:  # Python will not print a number of thousands of digits
        return "a huge number"
    return f"a whole {type(value).__name__}" if "\n" in text else text


def listed(items: Iterable[object], last: str = "or") -> str:
    """'a, b or c'."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 star', '2 stars'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def whole_number(name: str, value: Any, low: int, high: int | None = None) -> int:
    """The value as an int, or a Refusal that gives the range."""
    with suppress(TypeError):
        number = operator.index(value)
        if not isinstance(value, bool) and low <= number and (high is None or number <= high):
            return number
    span = f"of {low:,} or more" if high is None else f"from {low:,} to {high:,}"
    raise Refusal(f"{name} must be a whole number {span}, not {quote(value)}.")


def true_or_false(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise Refusal(f"{name} must be True or False, not {quote(value)}.")
    return value
