"""Lesson 6's model: how many rolls a frog lasts, exactly and by simulation."""

import random
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb

from ...engine.dice import ACTION_DIE, chance
from ...games.pophop.game import PopHop

LIVES = PopHop().rules.lives
POISON = chance(lambda action: action == "poison", ACTION_DIE)
MOVE = chance(lambda action: action == "move", ACTION_DIE)
BLANK = chance(lambda action: action == "blank", ACTION_DIE)
ROLLS_TITLE = "Rolls that a frog lasts"


@dataclass(frozen=True)
class Bands:
    """The columns of a histogram, each `width` rolls wide. The last takes all the rest."""

    width: int
    count: int

    @property
    def last(self) -> int:
        return self.width * (self.count - 1)

    def of(self, rolls: int) -> str:
        low = rolls - (rolls - 1) % self.width
        return f"{self.last + 1}+" if rolls > self.last else f"{low}–{low + self.width - 1}"

    def gather(self, chances: Mapping[int, Fraction]) -> dict[str, Fraction]:
        shares: dict[str, Fraction] = {}
        for rolls in range(1, self.last + 1):
            shares[self.of(rolls)] = shares.get(self.of(rolls), 0) + chances[rolls]
        return shares | {self.of(self.last + 1): 1 - sum(shares.values(), Fraction(0))}


@cache
def lasting(lives: int = LIVES, risk: Fraction = POISON) -> Mapping[int, Fraction]:
    """The chance of losing the last life on each roll, as far as any chart goes."""
    return {
        rolls: comb(rolls - 1, lives - 1) * risk**lives * (1 - risk) ** max(0, rolls - lives)
        for rolls in range(1, 61)
    }


def mean_life(lives: int = LIVES, risk: Fraction = POISON) -> Fraction:
    return lives / risk


def likeliest(lives: int = LIVES, risk: Fraction = POISON) -> list[int]:
    chances = lasting(lives, risk)
    top = max(chances.values())
    return [rolls for rolls, share in chances.items() if share == top]


def live(luck: random.Random, lives: int = LIVES, risk: float = float(POISON)) -> int:
    rolls = 0
    while lives:
        rolls += 1
        lives -= luck.random() < risk
    return rolls


# The hiding frog starts in the open. After each of the rival's rolls it rolls too: BLANK takes it
# into hiding, and MOVE forces it out.


def live_hiding(luck: random.Random) -> int:
    risk, hides, shows = float(POISON), float(BLANK), float(MOVE)
    rolls, lives, hidden = 0, LIVES, False
    while lives:
        rolls += 1
        lives -= not hidden and luck.random() < risk
        hidden ^= luck.random() < (shows if hidden else hides)
    return rolls


@cache
def lasting_hiding() -> Mapping[int, Fraction]:
    frogs: Mapping[tuple[int, bool], Fraction] = {(LIVES, False): Fraction(1)}
    chances = {}
    for rolls in lasting():
        chances[rolls] = frogs.get((1, False), 0) * POISON
        after: dict[tuple[int, bool], Fraction] = defaultdict(Fraction)
        for (lives, hidden), share in frogs.items():
            risk, swap = (Fraction(0), MOVE) if hidden else (POISON, BLANK)
            for left, part in ((lives, share * (1 - risk)), (lives - 1, share * risk)):
                if left:
                    after[left, hidden] += part * (1 - swap)
                    after[left, not hidden] += part * swap
        frogs = after
    return chances


def mean_life_hiding() -> Fraction:
    """The mean life in the open, plus the mean time hidden after each of its rolls but the last."""
    return mean_life() + (mean_life() - 1) * BLANK / MOVE
