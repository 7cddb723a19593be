"""Lesson 3's sums: the throws of two dice, laid out as equally likely boxes."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from typing import Any

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die, chance

Throw = tuple[Any, Any]  # a column's face, then a row's
Event = Callable[[Any, int], bool]

TEAMS = ("Green", "Orange")  # the first two frogs
GREEN, ORANGE = TEAMS
OWNERS = {2: ORANGE, 3: GREEN, 4: GREEN, 5: ORANGE, 6: ORANGE}
PADS = 5  # so short that a few races cannot settle who has the edge
COIN = Die(["heads", "tails"])
PUZZLES: dict[str, Event] = {
    "you roll **POP**": lambda action, _: action == "pop",
    "you roll MOVE **and** an odd number": lambda action, n: action == "move" and n % 2 == 1,
    "you roll MOVE **or** an odd number, or both": lambda action, n: action == "move" or n % 2 == 1,
    "you roll POP or POISON, with **a 2 or a 3**": lambda action, n: (
        action in ("pop", "poison") and n > 1
    ),
}


def throws(first: Die, second: Die) -> list[Throw]:
    """Each pair of faces once. They stay equally likely, as the number die has each face twice."""
    return list(dict.fromkeys(product(first, second)))


def total_chance(*totals: int) -> Fraction:
    return chance(lambda first, second: first + second in totals, NUMBER_DIE, NUMBER_DIE)


def totals_of(team: str) -> list[int]:
    return [total for total, owner in OWNERS.items() if owner == team]


TOTALS = {throw: int(throw[0]) + throw[1] for throw in throws(NUMBER_DIE, NUMBER_DIE)}
CONTEST = {f"A total of {total}": total_chance(total) for total in (4, 5, 2)}
_LETTERED = dict(zip("ABCD", PUZZLES, strict=True))

grid_puzzles = "; ".join(f"**{tag}** {words.replace('**', '')}" for tag, words in _LETTERED.items())
grid_counts = "; ".join(
    f"{tag}: {15 * chance(PUZZLES[words], ACTION_DIE, NUMBER_DIE)} of 15"
    for tag, words in _LETTERED.items()
)
poison_and_three = chance(lambda action, n: action == "poison" and n == 3, ACTION_DIE, NUMBER_DIE)
poison_or_three = chance(lambda action, n: action == "poison" or n == 3, ACTION_DIE, NUMBER_DIE)
total_of_four, total_of_six = total_chance(4), total_chance(6)
least_likely_total = min(CONTEST, key=CONTEST.__getitem__)
green_chance, orange_chance = (total_chance(*totals_of(team)) for team in TEAMS)
green_in_18, orange_in_18 = 18 * green_chance, 18 * orange_chance
one_of_each = chance(lambda first, second: first != second, COIN, COIN)
