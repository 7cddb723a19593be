"""Lesson 11's sums: a chi-square test, built by hand, judged by simulation, and tried on dice."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import comb

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die, chance
from ...engine.statistics import chi_square
from ...pictures.charts import percent
from ...support.words import listed

ROLLS = 30
LOPSIDED = {1: 14, 2: 10, 3: 6}
PLAIN_DIE = Die(range(1, 7))
# Faces 1 to 6, quoted second-hand: Rudolf Wolf's red die, and Zacariah Labby's machine (2009).
WOLF = dict(zip(PLAIN_DIE, [3407, 3631, 3176, 2916, 3448, 3422], strict=True))
LABBY = dict(zip(PLAIN_DIE, [53222, 52118, 52465, 52338, 52244, 53285], strict=True))
RECORDS = {"6, 2, 1": (6, 2, 1), "40, 30, 20": (40, 30, 20), "340, 300, 260": (340, 300, 260)}


def score_of(*counts: int) -> float:
    return chi_square(dict(enumerate(counts, 1)), NUMBER_DIE)


@cache
def as_lopsided() -> Fraction:
    """The exact chance that a fair number die scores as much as LOPSIDED, or more."""
    ways = sum(
        comb(ROLLS, ones) * comb(ROLLS - ones, twos)
        for ones in range(ROLLS + 1)
        for twos in range(ROLLS + 1 - ones)
        if score_of(ones, twos, ROLLS - ones - twos) >= lopsided_score
    )
    return Fraction(ways, 3**ROLLS)


def lopsided_percent() -> str:
    return percent(as_lopsided())


def expected_counts(die: Sequence[object], rolls: int) -> Mapping[object, float]:
    """For the die [1, 1, 2] and 30 rolls, this is {1: 20, 2: 10}."""
    return {face: rolls * die.count(face) / len(die) for face in die}


def score(counts: Mapping[object, int], expected: Mapping[object, float]) -> float:
    """The chi-square score, for counts such as {1: 12, 2: 7, 3: 11}."""
    total = 0.0
    for face in expected:
        total += (counts[face] - expected[face]) ** 2 / expected[face]
    return total


def p_value(ours: float, fair_scores: Sequence[float]) -> float:
    """The share of the fair scores that match or beat ours, from 0 to 1."""
    as_high = [other for other in fair_scores if other >= ours]
    return len(as_high) / len(fair_scores)


expected_counts_cases = [
    ([*PLAIN_DIE], 60),
    ([*NUMBER_DIE], 30),
    ([*ACTION_DIE], 12),
    ([*ACTION_DIE, "poison"], 100),
]
score_cases = [
    ({1: 12, 2: 7, 3: 11}, {1: 10, 2: 10, 3: 10}),
    ({"heads": 5, "tails": 5}, {"heads": 5, "tails": 5}),
    ({"poison": 0, "other": 20}, {"other": 16, "poison": 4}),
    (WOLF, dict.fromkeys(WOLF, 20_000 / 6)),
]
p_value_cases = [*((ours, [0.2, 5.6, 1.4, 2.6, 0.8]) for ours in (2, 2.6, 0, 9)), (1, [3, 0])]

accusing_score = 11.07  # a fair plain die scores more in 5% of long runs
threes_in_45 = 45 * chance(lambda face: face == 3, NUMBER_DIE)
lopsided_score = score_of(*LOPSIDED.values())
score_of_60_rolls = score_of(28, 20, 12)
score_of_300_rolls = score_of(140, 100, 60)
strongest_record = max(RECORDS, key=lambda name: score_of(*RECORDS[name]))
none_accused = Fraction(95, 100) ** 30
someone_accused = 1 - none_accused
action_die_score = chi_square(dict(zip(ACTION_DIE, [10, 7, 13, 16, 4], strict=True)), ACTION_DIE)
wolfs_counts, labbys_counts = (listed(counts.values(), "and") for counts in (WOLF, LABBY))
wolfs_score, labbys_score = (f"{chi_square(counts, PLAIN_DIE):.1f}" for counts in (WOLF, LABBY))
labbys_throws = sum(LABBY.values())
