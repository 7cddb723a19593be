"""Checks for the easy mistakes in a teacher's own question or lesson."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from numbers import Real
from types import UnionType

from ..support.refusal import Refusal
from ..support.words import quote

LONGEST_NAME = 60
_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"  # names that Windows keeps for itself


def check_name(what: str, name: object) -> None:
    """Refuse a name that cannot be used both as a file's name and inside a line of code."""
    pattern = rf"(?!({_DEVICES})$)\w[\w-]{{0,{LONGEST_NAME - 1}}}"
    if not isinstance(name, str) or not re.fullmatch(pattern, name, re.IGNORECASE):
        raise Refusal(
            f"{quote(name)} cannot be {what}. Use up to {LONGEST_NAME} letters, digits and "
            'hyphens, with no spaces, such as "two-coins".'
        )


def check_words(what: str, words: object) -> None:
    if not isinstance(words, str):
        raise Refusal(f"{what} must be words in quotes, not {quote(words)}.")


def check_list(what: str, items: object, kind: type | UnionType, example: str) -> None:
    advice = f"{what} must be a list such as {example}"
    if isinstance(items, str) or not isinstance(items, Sequence):
        raise Refusal(f"{advice}, with the square brackets, not {quote(items)}.")
    for item in items:
        if not isinstance(item, kind):
            raise Refusal(f"{advice}. It cannot hold {quote(item)}.")


def exact(number: object) -> Fraction:
    """The fraction that was meant. Python turns 1 / 3 into 0.333…, which we read as a third."""
    if isinstance(number, bool) or not isinstance(number, Real) or not math.isfinite(number):
        raise Refusal(f"{quote(number)} is not a number.")
    typed = Fraction(str(number))
    if not isinstance(number, float) or not number:
        return typed
    short_top = 1 / (1 / typed).limit_denominator(99) if abs(typed) < 1 else typed  # (1 / 6)**8
    simple = typed.limit_denominator(100_000), short_top
    return next((meant for meant in simple if math.isclose(meant, typed, rel_tol=1e-14)), typed)
