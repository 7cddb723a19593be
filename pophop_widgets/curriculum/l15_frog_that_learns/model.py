"""Lesson 15's sums: the pond, a frog that learns to cross it, and its exact chances."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import prod
from statistics import fmean

from ...pictures.charts import percent

SIDES = 6  # a pad holds if the roll is no more than its strength
STRENGTHS = ((4, 3, 2, 6, 4), (3, 5, 3, 2, 3), (2, 3, 3, 2, 5))
ROWS = [
    {f"{column}{number}": strength for column, strength in zip("abcde", row, strict=True)}
    for number, row in enumerate(STRENGTHS, 1)
]
CURIOUS = Fraction(1, 10)
TRIES = 10_000
FIRST_PADS, HOPS = {"a1": 3, "b1": 2, "c1": 5}, 12  # for the table that is kept by hand


def update(estimate: float, result: float, step: float) -> float:
    """Move the estimate part of the way to the result."""
    return estimate + step * (result - estimate)


def shortlist(estimates: Mapping[str, float], explore: float, spin: float) -> list[str]:
    """shortlist({"a1": 0.2, "b1": 0.5}, 0.1, 0.7) is ["b1"]."""
    if spin < explore:
        return list(estimates)
    highest = max(estimates.values())
    return [pad for pad in estimates if estimates[pad] == highest]


update_cases = [(0.6, 1, 0.1), (0.6, 0, 0.1), (0, 1, 1), (0.8, 0, 0.25), (0.2, 1, 0.5)]


def shortlist_cases() -> list[tuple[dict[str, float], float, float]]:
    return [
        ({"a1": 0.2, "b1": 0.5}, 0.1, 0.7),
        ({"a1": 0.2, "b1": 0.5}, 0.1, 0.05),
        ({"a2": 0.6, "b2": 0.1, "c2": 0.6}, 0.3, 0.4),
        ({"a3": 0, "b3": 0, "c3": 0}, 0, 0.5),
        ({"a1": 0.9, "b1": 0.4, "c1": 0.7}, 1, 0.99),
        ({"a1": 0.3, "b1": 0.8}, 0, 0.0),
    ]


@dataclass
class Learner:
    """The frog of the lesson's visible cells, for the card that needs no code."""

    explore: float
    table: dict[str, float] = field(default_factory=dict)
    visits: dict[str, int] = field(default_factory=dict)

    def _estimates(self, row: Mapping[str, int]) -> dict[str, float]:
        return {pad: self.table.get(pad, 0) for pad in row}

    def practise(self, luck: random.Random) -> None:
        hops, result = [], 1
        for row in ROWS:
            hops.append(luck.choice(shortlist(self._estimates(row), self.explore, luck.random())))
            if luck.randint(1, SIDES) > row[hops[-1]]:
                result = 0
                break
        for pad in hops:
            self.visits[pad] = self.visits.get(pad, 0) + 1
            self.table[pad] = update(self.table.get(pad, 0), result, 1 / self.visits[pad])

    def favourites(self) -> list[list[str]]:
        """For each row, the pads that have worked best."""
        return [shortlist(self._estimates(row), 0, 1) for row in ROWS]

    def chance(self) -> float:
        """The exact chance that its next try gets across."""
        return prod(
            blend(fmean(row[pad] for pad in pads), fmean(row.values()), self.explore) / SIDES
            for row, pads in zip(ROWS, self.favourites(), strict=True)
        )


def blend(favourite: float, any_pad: float, explore: float) -> float:
    """What a frog gets on average, if it explores this often."""
    return (1 - explore) * favourite + explore * any_pad


BEST = prod(Fraction(max(row), SIDES) for row in STRENGTHS)
BEST_PATH = [max(row, key=row.__getitem__) for row in ROWS]

hop_count = HOPS
fifth_average = update(3 / 4, 0, 1 / 5)
stepped_estimate = update(0.4, 1, 1 / 4)
path_chance = prod(Fraction(strength, SIDES) for strength in (4, 3, 2))
favourite_chance = 1 - CURIOUS + CURIOUS / len(ROWS[0])
exit_share = blend(0.8, fmean([0.8, 0.5]), 0.2)

best_chance = percent(BEST)
best_path = ", ".join(BEST_PATH)
random_chance = percent(Learner(1).chance())
curious_chance = percent(
    prod(blend(max(row), fmean(row), float(CURIOUS)) / SIDES for row in STRENGTHS)
)
# Greedy keeps the first path that gets across. A pad is on it in proportion to its strength.
greedy_lucky = percent(prod(Fraction(max(row), sum(row)) for row in STRENGTHS))
greedy_chance = percent(
    prod(Fraction(sum(strength**2 for strength in row), SIDES * sum(row)) for row in STRENGTHS)
)
