"""Lesson 10's sums: from the chance of a roll given the die, to that of the die given the roll."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import prod

from ...engine.dice import ACTION_DIE, Die
from ...pictures.charts import percent

TRICK_DIE = Die([*ACTION_DIE, "poison"])
DICE = {"honest": ACTION_DIE, "trick": TRICK_DIE}
EVEN, RARE = Fraction(1, 2), Fraction(1, 10)  # the share of trick dice in each bag
EVEN_BAG, RARE_BAG = {"honest": 30, "trick": 30}, {"honest": 135, "trick": 15}
TWO_POISONS = ("poison", "poison")
EVIDENCE = {
    "No rolls at all": [],
    "One MOVE": ["move"],
    "POISON, then MOVE": ["poison", "move"],
    "POISON, then three MOVEs": ["poison", "move", "move", "move"],
}
CHEATS, CAUGHT, WRONGED = Fraction(1, 50), Fraction(9, 10), Fraction(1, 10)
RUNS = [["poison"], ["move"], [*TWO_POISONS], ["pop", "poison", "blank"], ["move", "unpop"] * 3, []]


def chance_of(die: Die, *rolls: str) -> Fraction:
    return prod((Fraction(die.count(face), len(die)) for face in rolls), start=Fraction(1))


def chance_of_trick(prior: Fraction, *rolls: str) -> Fraction:
    trick = prior * chance_of(TRICK_DIE, *rolls)
    return trick / (trick + (1 - prior) * chance_of(ACTION_DIE, *rolls))


def table_of(bag: Mapping[str, int]) -> dict[str, Fraction]:
    """The count to expect in each box, when every die in the bag is rolled once."""
    boxes = {}
    for kind, size in bag.items():
        poisoned = size * chance_of(DICE[kind], "poison")
        boxes[f"{kind.title()}, POISON"] = poisoned
        boxes[f"{kind.title()}, other face"] = size - poisoned
    return boxes


def likelihood(die: Sequence[str], rolls: Sequence[str]) -> float:
    """The chance that this die gives these rolls, such as ["poison", "move"]."""
    chance = 1.0
    for face in rolls:
        chance *= die.count(face) / len(die)
    return chance


def update(prior: float, if_trick: float, if_honest: float) -> float:
    """The chance of a trick die, once the evidence is in."""
    trick = prior * if_trick
    honest = (1 - prior) * if_honest
    return trick / (trick + honest)


def belief(prior: float, rolls: Sequence[str]) -> float:
    """The chance of a trick die after these rolls, such as ["pop", "poison"]."""
    honest = ["move", "pop", "unpop", "poison", "blank"]
    trick = [*honest, "poison"]
    return update(prior, likelihood(trick, rolls), likelihood(honest, rolls))


likelihood_cases = [([*die], [*rolls]) for rolls in RUNS for die in DICE.values()]
update_cases = [(0.5, 0.6, 0.2), (0.2, 0.5, 0.25), (0.9, 0.1, 0.3), (0.3, 0.4, 0.4), (0, 1, 1)]
belief_cases = [(prior, [*rolls]) for prior in (0.4, 0.05) for rolls in RUNS]

detective_rolls = 30
poison_from_trick = chance_of(TRICK_DIE, "poison")
even_bag, rare_bag = (
    " and ".join(f"{size} {kind} dice" for kind, size in bag.items())
    for bag in (EVEN_BAG, RARE_BAG)
)
even_table, rare_table = (
    "; ".join(f"{box}: {count}" for box, count in table_of(bag).items())
    for bag in (EVEN_BAG, RARE_BAG)
)
even_after_one = chance_of_trick(EVEN, "poison")
even_after_two = chance_of_trick(EVEN, *TWO_POISONS)
rare_after_one = chance_of_trick(RARE, "poison")
rare_after_two = chance_of_trick(RARE, *TWO_POISONS)
rare_percent, rare_after_two_percent = percent(RARE), percent(rare_after_two)
# From the smallest rare bag that gives whole numbers of dice that roll two POISONs.
trick_suspects = rare_after_two.numerator
honest_suspects = rare_after_two.denominator - trick_suspects
suspects_bag = f"{int(trick_suspects / (RARE * chance_of(TRICK_DIE, *TWO_POISONS))):,}"
weakest_evidence = min(EVIDENCE, key=lambda name: chance_of_trick(EVEN, *EVIDENCE[name]))
jo_cheats = CHEATS * CAUGHT / (CHEATS * CAUGHT + (1 - CHEATS) * WRONGED)
