"""Lesson 5's sums: a die has no memory, and repeated risks do not add."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise, product

from ...engine.dice import ACTION_DIE, NUMBER_DIE, chance
from ...pictures.charts import percent
from ..shared.poisons import POISON, poisons

DRY = 8  # rolls in a dry spell
LISTS = "POP, POP, POP", "MOVE, BLANK, POP"
LENGTH = 30  # of the detective's lists
DEPTH, FROGS = 3, 125
HIT, MISS = "P", "S"  # a path through the tree is a word such as "SPS"
FORKS = ["".join(path) for depth in range(DEPTH) for path in product(HIT + MISS, repeat=depth)]
ENDS = ["".join(path) for path in product(HIT + MISS, repeat=DEPTH)]
MOST_ROLLS = 25
TARGETS = (Fraction(1, 2), Fraction(9, 10), Fraction(99, 100))


def repeats(rolls: Sequence[str]) -> int:
    return sum(before == after for before, after in pairwise(rolls))


def repeat_chance(*counts: int) -> Fraction:
    """The chance of so many repeats. A roll repeats the last as often as it shows POISON."""
    return poisons(counts, LENGTH - 1)


def frogs_on(path: str) -> int:
    return int(FROGS * POISON ** path.count(HIT) * (1 - POISON) ** path.count(MISS))


def at_least_one(rolls: int) -> Fraction:
    return 1 - poisons([0], rolls)


def rolls_to_pass(target: Fraction) -> int:
    return next(rolls for rolls in range(MOST_ROLLS + 1) if at_least_one(rolls) > target)


def list_chance(rolls: str) -> Fraction:
    wanted = tuple(rolls.lower().split(", "))
    return chance(lambda *faces: faces == wanted, *[ACTION_DIE] * len(wanted))


def less_likely(first: str, second: str) -> str:
    is_tie = list_chance(first) == list_chance(second)
    return "They are equally likely" if is_tie else min(first, second, key=list_chance)


# Placeholders for lesson.md. Teachers' copies use these names, so they never change.
poison_chance = POISON
list_length = LENGTH
usual_repeats = round((LENGTH - 1) * POISON)
two_repeats_or_fewer = percent(repeat_chance(0, 1, 2))
less_likely_list = less_likely(*LISTS)
two_safe_rolls = poisons([0], 2)
poison_in_three = at_least_one(3)
five_safe_rolls = poisons([0], 5)
poison_in_five = at_least_one(5)
poison_in_five_percent = percent(poison_in_five)
a_three_in_two = chance(lambda *rolls: 3 in rolls, NUMBER_DIE, NUMBER_DIE)
rolls_to_pass_targets = ", ".join(str(rolls_to_pass(target)) for target in TARGETS)
