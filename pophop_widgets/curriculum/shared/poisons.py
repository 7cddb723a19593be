"""The exact chances of rolling POISON."""

import math
from collections.abc import Sequence
from fractions import Fraction

from ...engine.dice import ACTION_DIE, chance

POISON = chance(lambda face: face == "poison", ACTION_DIE)


def poisons(counts: Sequence[int], rolls: int) -> Fraction:
    """The chance that the number of POISONs in so many rolls is one of these counts."""
    each = (math.comb(rolls, n) * POISON**n * (1 - POISON) ** (rolls - n) for n in counts)
    return sum(each, Fraction())
