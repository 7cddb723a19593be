"""Two-player Pop Hop as counts: every position before a roll, and where each pick leads.

A hop goes anywhere, so a position is four piles, one for each kind of balloon. A pile is one
byte: how many balloons are free, and how the mover and the rival sit on that kind. The numbers
1, 2 and 3 are interchangeable, so their piles are kept sorted.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from .rules import PopHopPosition
from .setup import HouseRules

Numbers = NDArray[np.int32]
Keys = NDArray[np.uint32]
Mask = NDArray[np.bool_]

AWAY, ON_BALLOON, ON_STAR = range(3)
FREE, MOVER, RIVAL = 9, 3, 1  # place values within a pile
NOWHERE = 0  # each level's first entry is no position: an impossible pick leads there


@dataclass(frozen=True)
class Level:
    """The positions with one number of stars. Each table holds an index for each position."""

    hops: list[Numbers]  # to a blank and to each number, on this level
    pops: list[Numbers]  # on the level with one star more
    hit: Numbers  # the rival poisoned, likewise
    unpops: list[Numbers]  # on the level with one star fewer
    turned: Numbers  # the same board as the rival sees it
    cannot_pop: Numbers  # these three list the positions where the action does nothing
    cannot_poison: Numbers
    cannot_unpop: Numbers


def key_of(game: PopHopPosition, mover: int) -> tuple[int, int]:
    """The level and the key of a position, as one seat sees it."""
    stars, kinds = game.stars, game.balloons
    piles = [FREE * game.rules.per_kind] * 4
    for name in stars:
        piles[kinds[name]] -= FREE
    for seat, frog in enumerate(game.frogs):
        if frog:
            place = MOVER if seat == mover else RIVAL
            piles[kinds[frog]] += place * ON_STAR if frog in stars else place * ON_BALLOON - FREE
    return len(stars), int.from_bytes([piles[0], *sorted(piles[1:])])


def all_keys(per_kind: int) -> list[Keys]:
    """The sorted keys of each level, from no stars to a full board."""
    keys, stars = [], []
    sittings = product(range(4), (ON_BALLOON, ON_STAR))
    for (kind, sits), (rival_kind, rival_sits) in product(list(sittings), repeat=2):
        frogs = [MOVER * sits * (k == kind) + rival_sits * (k == rival_kind) for k in range(4)]
        room = [per_kind - (k == kind) - (k == rival_kind) for k in range(4)]
        blanks, *numbered = (FREE * np.arange(room[k] + 1) + frogs[k] for k in range(4))
        low, middle, high = np.meshgrid(*numbered)
        in_order = (low <= middle) & (middle <= high)
        piles = [blanks[:, None], low[in_order], middle[in_order], high[in_order]]
        unpopped = sum(pile // FREE for pile in piles) + [sits, rival_sits].count(ON_BALLOON)
        keys.append(_packed(piles).ravel())
        stars.append(np.ravel(4 * per_kind - unpopped).astype(np.uint8))
    every, level = np.concatenate(keys), np.concatenate(stars)
    return [np.insert(np.sort(every[level == n]), 0, NOWHERE) for n in range(4 * per_kind + 1)]


def build_level(rules: HouseRules, keys: Sequence[Keys], stars: int) -> Level:
    piles = np.array([keys[stars] >> shift & 255 for shift in (24, 16, 8, 0)], np.int32)
    free, mover, rival = piles // FREE, piles // MOVER % 3, piles % 3
    real = keys[stars] != NOWHERE
    kinds = np.eye(4, dtype=np.int32)[:, :, None]

    def find(changed: Numbers, more_stars: int, allowed: Mask) -> Numbers:
        found = np.full(len(real), NOWHERE, np.int32)
        if (allowed := allowed & real).any():
            found[allowed] = keys[stars + more_stars].searchsorted(_packed(changed[:, allowed]))
        return found

    def stuck(*tables: Numbers) -> Numbers:
        return np.flatnonzero(real & ~np.any(tables, axis=0)).astype(np.int32)

    lifted = piles - MOVER * mover + FREE * (mover == ON_BALLOON)
    hops = [find(lifted + (MOVER - FREE) * kinds[k], 0, free[k] > 0) for k in range(4)]
    pops = [find(piles - FREE * kinds[k], 1, free[k] > 0) for k in range(4)]
    exposed = rival == ON_BALLOON
    exposed[0] &= not rules.safe_blanks
    hit = find(piles + RIVAL * exposed, 1, exposed.any(axis=0))
    unpops = []
    if not rules.permanent_stars:
        bare_stars = rules.per_kind - free - (mover != AWAY) - (rival != AWAY)
        unpops = [find(piles + FREE * kinds[k], -1, bare_stars[k] > 0) for k in range(4)]
        for place, starred in ((MOVER, mover == ON_STAR), (RIVAL, rival == ON_STAR)):
            unpops.append(find(piles - place * starred, -1, starred.any(axis=0)))
    turned = find(FREE * free + MOVER * rival + RIVAL * mover, 0, real)
    return Level(hops, pops, hit, unpops, turned, stuck(*pops), stuck(hit, *pops), stuck(*unpops))


def _packed(piles: Iterable[NDArray[np.integer]]) -> Keys:
    blank, a, b, c = (pile.astype(np.uint32) for pile in piles)
    low, high = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
    keys: Keys = blank << 24 | low << 16 | (a + b + c - low - high) << 8 | high
    return keys
