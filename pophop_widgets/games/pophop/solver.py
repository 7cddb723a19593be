"""Two-player Pop Hop, solved by value iteration over counts.

An edge runs from -1 (lost) to 1 (won). A table of edges has three axes: the mover's lives, the
rival's lives, and the positions of one level.
"""

import math
import random
from collections.abc import Generator, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ...engine.dice import ACTION_DIE
from ...engine.game import Game
from ...support.refusal import Refusal
from .bots import alike_moves
from .rules import PopHopPosition
from .setup import HouseRules
from .solver_tables import NOWHERE, Keys, Level, Numbers, all_keys, build_level, key_of

Edges = NDArray[np.float64]

MOST_KEPT = 8  # solutions, with no more than MOST_KEPT_POSITIONS between them
MOST_KEPT_POSITIONS = 50_000_000
MOST_COUNTED = 125_000_000  # positions, at about 2 GB
SETTLED = 1e-9
MOST_SWEEPS = 5_000  # a sweep looks at least a step further, and a longer game is called a draw
HOP_ROUNDS = 3  # hops stay on their level and are cheap, so repeating them saves sweeps
TIE = 1e-8


def counted_positions(rules: HouseRules) -> int:
    """Roughly how many positions there are: 8 ways for each frog to sit, over 6 symmetries."""
    return (rules.per_kind + 1) ** 4 * 8 * 8 // 6 * rules.lives**2


class CountAnswers:
    """Values and best moves for every position under one set of house rules."""

    def __init__(self, rules: HouseRules, keys: list[Keys], ended: list[Edges]) -> None:
        self.rules, self._keys, self._ended = rules, keys, ended

    def knows(self, game: Game) -> bool:
        return isinstance(game, PopHopPosition) and game.rules == self.rules

    def value(self, game: PopHopPosition) -> float:
        return self._value(game, {})

    def best_move(self, game: PopHopPosition) -> str:
        known: dict[object, float] = {}
        sign = 1 - 2 * game.player
        groups = alike_moves(game)
        worth = [sign * self._value(game.play(group[0]), known) for group in groups]
        best = [
            group for group, value in zip(groups, worth, strict=True) if value > max(worth) - TIE
        ]
        # Among equals, a fixed choice might put off a sure win for ever. A random one cannot.
        if game.action == "poison" and game.rivals in best:
            return game.rivals[0]
        return random.choice(random.choice(best))

    def _value(self, game: PopHopPosition, known: dict[object, float]) -> float:
        """Look up a position before a roll. In mid-turn, let the engine finish the turn."""
        if game.winner is not None:
            return 1.0 - game.winner
        last = 1 - game.player
        stars, key = key_of(game, last)
        summary = key, game.lives, last, game.action, game.number
        if summary not in known:
            if game.action:
                values = [self._value(game.play(group[0]), known) for group in alike_moves(game)]
                known[summary] = min(values) if game.player else max(values)
            else:
                index = self._keys[stars].searchsorted(np.uint32(key))
                edge = self._ended[stars][game.lives[last] - 1, game.lives[1 - last] - 1, index]
                known[summary] = min(1.0, max(0.0, 0.5 + (0.5 - last) * float(edge)))
        return known[summary]


_kept: dict[HouseRules, CountAnswers] = {}


def solve_counts(rules: HouseRules) -> Generator[float, None, CountAnswers]:
    """Solve these house rules, unless they are among the last few that were solved."""
    answers = _kept.pop(rules, None) or (yield from _solve(rules))
    _kept[rules] = answers
    while len(_kept) > MOST_KEPT or sum(map(counted_positions, _kept)) > MOST_KEPT_POSITIONS:
        del _kept[next(iter(_kept))]
    return answers


def _solve(rules: HouseRules) -> Generator[float, None, CountAnswers]:
    if counted_positions(rules) > MOST_COUNTED:
        raise Refusal(
            f"per_kind={rules.per_kind} with lives={rules.lives} makes about "
            f"{counted_positions(rules):,} positions, and solve has room for {MOST_COUNTED:,}. "
            "Use fewer lives or a smaller per_kind."
        )
    keys = all_keys(rules.per_kind)
    levels = []
    for stars in range(len(keys)):
        levels.append(build_level(rules, keys, stars))
        yield 0.0
    # The edge of the player whose turn has just ended. At first, every game is a draw.
    ended = [np.zeros((rules.lives, rules.lives, len(level))) for level in keys]
    for table in ended:
        table[..., NOWHERE] = -1
    done = 0.0
    for sweep in range(1, MOST_SWEEPS + 1):
        change = 0.0
        for moved in _sweep(rules, levels, ended):
            change = max(change, moved)
            yield done
        if change < SETTLED:
            break
        done = max(done, math.log(change, SETTLED), sweep / MOST_SWEEPS)
    return CountAnswers(rules, keys, ended)


def _sweep(rules: HouseRules, levels: list[Level], ended: list[Edges]) -> Iterator[float]:
    """Improve each level in place, from a full board to an empty one; yield how far it moved."""
    faces = rules.action_faces
    odds = {action: faces.count(action) / len(faces) for action in ACTION_DIE}
    # The level above, with 0, 1 and 2 stars still to place. A full board has none above it.
    popping = poisoning = [ended[-1]] * 3
    for stars, level in reversed(list(enumerate(levels))):
        old = new = ended[stars]
        popping = [_or_pass(_best(above, level.pops), level.cannot_pop, old) for above in popping]
        poisoning = [
            _or_pass(_poison(above, level), level.cannot_poison, old) for above in poisoning
        ]
        unpop = old
        if stars and level.unpops:
            unpop = _or_pass(_best(ended[stars - 1], level.unpops), level.cannot_unpop, old)
        leaving = odds["unpop"] * unpop
        leaving += odds["pop"] / 3 * _total(popping)
        leaving += odds["poison"] / 3 * _total(poisoning)
        for _ in range(HOP_ROUNDS):
            # A MOVE that leads nowhere loses, which is just what the table holds there.
            anywhere, *numbered = (_pick(new, hop) for hop in level.hops)
            for hop in numbered:
                np.maximum(anywhere, hop, out=anywhere)
            rolling = odds["move"] / 3 * _total(numbered)
            rolling += odds["blank"] * _or_pass(anywhere, level.cannot_pop, new)
            rolling += leaving
            new = -_pick(rolling, level.turned).swapaxes(0, 1)
            new[..., NOWHERE] = -1
        ended[stars] = new = np.ascontiguousarray(new)
        popping, poisoning = [new, *popping[:2]], [new, *poisoning[:2]]
        yield float(np.abs(new - old).max())


def _pick(edges: Edges, indices: Numbers) -> Edges:
    return edges.take(indices, axis=2, mode="wrap")  # "wrap" skips a slow check of the bounds


def _best(edges: Edges, choices: Sequence[Numbers]) -> Edges:
    best = _pick(edges, choices[0])
    for choice in choices[1:]:
        np.maximum(best, _pick(edges, choice), out=best)
    return best


def _poison(above: Edges, level: Level) -> Edges:
    """The better of a star on a free balloon and a star that takes one of the rival's lives."""
    best = _best(above, level.pops)
    best[:, 0, level.hit != NOWHERE] = 1
    np.maximum(best[:, 1:], _pick(above, level.hit)[:, :-1], out=best[:, 1:])
    return best


def _or_pass(edges: Edges, stuck: Numbers, ended: Edges) -> Edges:
    edges[..., stuck] = ended[..., stuck]
    return edges


def _total(three: Sequence[Edges]) -> Edges:
    total = three[0] + three[1]
    total += three[2]
    return total
