"""The columns of a histogram, chosen from the numbers that go in it."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from itertools import count, groupby
from typing import NamedTuple

from .charts import Number

MOST_BINS = 40
FINEST = Fraction(1, 10**9)  # a bin is no narrower than this share of its numbers, to fit its name


def number_name(number: Number) -> str:
    """'1,200', '−0.25', '1/3' or '2e+30'."""
    if isinstance(number, Fraction) and number.denominator < 1000 and 10**9 % number.denominator:
        return str(number).replace("-", "−")
    whole = number == int(number) and abs(float(number)) < 1e15
    text = f"{int(number):,}" if whole else f"{float(number):,.12g}"
    return "−" + text[1:] if text[0] == "-" else text


def round_sizes(least: Number) -> Iterator[Fraction]:
    """1, 2, 5, 10, 20... or 0.1, 0.2, 0.5..., from the first that is at least this big."""
    for power in count(math.floor(math.log10(least))):
        sizes = (digit * Fraction(10) ** power for digit in (1, 2, 5))
        yield from (size for size in sizes if size >= least)


class Bins(NamedTuple):
    """`length` bins from `low`. Numbers that come in steps, as whole ones do, are `step` apart."""

    low: Fraction
    width: Fraction
    length: int
    step: Fraction  # 0 for numbers that can fall anywhere

    @property
    def edge(self) -> Fraction:
        """Where the first bar starts, so that a bar of one number is centred on it."""
        return self.low - self.step / 2

    def places(self, numbers: Collection[Number]) -> list[int]:
        """The bin that each falls in."""
        edge, width, last = float(self.edge), float(self.width), self.length - 1
        nudge = 0 if self.step else 1e-6  # 0.3 / 0.1 is a hair under 3
        return [min(last, int((number - edge) / width + nudge)) for number in numbers]

    def gather(self, weights: Mapping[Number, float]) -> dict[int, float]:
        totals: dict[int, float] = {}
        for place, weight in zip(self.places(weights), weights.values(), strict=True):
            totals[place] = totals.get(place, 0) + weight
        return totals

    def names(self) -> list[str]:
        lows = (self.low + self.width * place for place in range(self.length))
        if self.width == self.step:
            return [number_name(low) for low in lows]
        to = "to" if self.step else "to under"
        return [f"{number_name(a)} {to} {number_name(a + self.width - self.step)}" for a in lows]


def bins_for(numbers: Collection[Number], most: int = MOST_BINS) -> Bins:
    """Up to `most` bins, and then out to round ends, so that a new number seldom moves them."""
    step = _step_of(numbers, most)
    low, high = (Fraction(f"{float(end(numbers)):.15g}") for end in (min, max))
    size = max(abs(low), abs(high), Fraction(1, 10**100))
    least = max((high - low) / most, size * FINEST)
    if step:
        low, high = (_tidy(end(numbers)) for end in (min, max))
        width = step * next(round_sizes(max(Fraction(1), least / step)))
        start = low % step or (step if low > 0 else 0)  # counts go 1 to 5, 6 to 10
    else:
        width, start = next(round_sizes(least if high > low else size / 10)), Fraction(0)
    first, last = (math.floor((end - start) / width) for end in (low, high))
    if first == last:
        first, last = first - 1, last + 1
    elif last - first > 12:
        first, last = first - first % 5, last + 4 - last % 5
    return Bins(start + first * width, width, last - first + 1, step)


def _tidy(number: Number) -> Fraction:
    return Fraction(number).limit_denominator(1000)


def _step_of(numbers: Collection[Number], most: int) -> Fraction:
    """1 for whole numbers, 1/2 for the mean of two dice, and 0 if there is no pattern.

    A bin must hold a whole number of steps, or some bars would be taller for no reason.
    """
    parts = 1
    for number in numbers:
        if not math.isclose(scaled := float(number) * parts, round(scaled), rel_tol=1e-13):
            parts = math.lcm(parts, _tidy(number).denominator)
            if parts > 1000 or not math.isclose(number, _tidy(number), rel_tol=1e-13):
                return Fraction(0)
    steps = [round(number * parts) for number in numbers]
    is_wide = max(steps) - min(steps) > most
    return Fraction(math.gcd(*(each - steps[0] for each in steps)) if is_wide else 1, parts)


def merged(tally: Mapping[Number, int], groups: int) -> Counter[Number]:
    """The tally with close neighbours merged at their mean, into about this many numbers.

    The total and the mean stay as they were, and no count moves to another bin.
    """
    numbers = sorted(tally)
    most = sum(tally.values()) / groups
    keys, so_far = {}, 0
    for number, place in zip(numbers, bins_for(numbers).places(numbers), strict=True):
        keys[number] = place, so_far // most, tally[number] >= most  # a common one stays as it is
        so_far += tally[number]
    fewer: Counter[Number] = Counter()
    for _, group in groupby(numbers, keys.get):
        near = list(group)
        times = sum(tally[number] for number in near)
        mean: Number = math.fsum(number * tally[number] for number in near) / times
        if all(number == int(number) for number in near):
            mean = round(mean)
        fewer[min(near[-1], max(near[0], mean))] += times
    return fewer
