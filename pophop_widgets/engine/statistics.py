"""Error bars, and how easily luck could explain a result."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from ..support.refusal import Refusal
from ..support.words import listed, quote, whole_number
from .dice import Die

Z = 1.959963984540054  # 95% of a normal curve lies within this many standard deviations
MOST_TRIALS = 10**15


def interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson interval for a chance that came up `successes` times in `trials`."""
    trials = whole_number("trials", trials, 1, MOST_TRIALS)
    return wilson(whole_number("successes", successes, 0, trials), trials)


def wilson(points: float, trials: int) -> tuple[float, float]:
    """`interval` unchecked: it takes half points, and with no trials anything is possible."""
    if not trials:
        return 0.0, 1.0
    middle = (points + Z * Z / 2) / (trials + Z * Z)
    reach = Z * math.sqrt(points * (trials - points) / trials + Z * Z / 4) / (trials + Z * Z)
    return middle - reach if points else 0.0, middle + reach if points < trials else 1.0


def chi_square(counts: Mapping[Any, int], die: Iterable[Any]) -> float:
    """Pearson's statistic: how far the counts are from what the die should give."""
    faces = Counter(Die(die))
    if not isinstance(counts, Mapping):
        raise Refusal(
            f"counts must give each face its count, like {{1: 14, 2: 10, 3: 6}}, "
            f"not {quote(counts)}."
        )
    seen = {}
    for face, count in counts.items():
        if face not in faces:
            choices = listed(map(quote, list(faces)[:12]))
            raise Refusal(f"{quote(face)} is not on that die. Try {choices}.")
        seen[face] = whole_number(f"The count of {quote(face)}", count, 0, MOST_TRIALS)
    rolls = sum(seen.values())
    if not rolls:
        raise Refusal("There are no rolls to test. Count at least one.")
    expected = {face: Fraction(rolls * ways, faces.total()) for face, ways in faces.items()}
    return float(sum((seen.get(face, 0) - due) ** 2 / due for face, due in expected.items()))


def split_by_luck(ours: int, theirs: int) -> float:
    """The chance that a fair coin splits this many wins at least so unevenly, either way."""
    wins, fewer = ours + theirs, min(ours, theirs)
    if abs(ours - theirs) <= 1:
        return 1.0
    log_ways = math.lgamma(wins + 1) - math.lgamma(fewer + 1) - math.lgamma(wins - fewer + 1)
    term = math.exp(log_ways - wins * math.log(2))
    tail = 0.0
    while term > tail * 1e-15:
        tail += term
        term *= fewer / (wins - fewer + 1)
        fewer -= 1
    return min(1.0, 2 * tail)
