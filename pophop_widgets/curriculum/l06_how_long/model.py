"""Lesson 6's sums: how many rolls a frog lasts, exactly and by simulation."""

import random
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die, chance
from ...games.pophop.game import PopHop
from ...pictures.charts import percent
from ...support.words import listed
from ..shared.poisons import POISON

LIVES = PopHop().rules.lives
MOVE = chance(lambda action: action == "move", ACTION_DIE)
BLANK = chance(lambda action: action == "blank", ACTION_DIE)
ROLLS_TITLE = "Rolls that a frog lasts"
SKETCH_FROGS = 20
FIVE_FROGS = (5, 8, 8, 12, 27)
NEW_LIVES = 5
NEW_DIE = Die(["move", "poison", "pop", "move", "blank", "poison", "unpop", "pop"])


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


BANDS, WIDE_BANDS = Bands(4, 8), Bands(10, 7)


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


# Placeholders for lesson.md. Teachers' copies use these names, so they never change.
poison_chance = POISON
out_on_roll_three, out_on_roll_four = lasting()[3], lasting()[4]
mean_rolls, mean_rolls_hiding = mean_life(), mean_life_hiding()
mean_rolls_nine_lives = mean_life(9)
mean_rolls_new_game = mean_life(NEW_LIVES, chance(lambda action: action == "poison", NEW_DIE))
first_peak, second_peak = likeliest()
peak_percent = percent(lasting()[first_peak])
outlast_mean_percent = percent(1 - sum(lasting()[n] for n in range(1, int(mean_rolls) + 1)))
least_likely_life = f"Exactly {min((9, 12, 15), key=lasting().__getitem__)} rolls"
five_frogs = listed(FIVE_FROGS, "and")
five_frogs_mean = Fraction(sum(FIVE_FROGS), len(FIVE_FROGS))


def stars_a_turn() -> Fraction:
    stars = [n * (action in ("pop", "poison")) for action in ACTION_DIE for n in NUMBER_DIE]
    return Fraction(sum(stars), len(stars))


def sketch_key() -> str:
    shares = BANDS.gather(lasting()).items()
    frogs = "; ".join(f"{band}: {float(SKETCH_FROGS * share):.1f}" for band, share in shares)
    return f"On average, of {SKETCH_FROGS} frogs: {frogs}."
