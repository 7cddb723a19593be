"""What stays the same all through a game of Pop Hop: the house rules and the balloons."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from types import MappingProxyType

from ...engine.dice import ACTION_DIE, Die
from ...engine.squares import square_name
from ...support.refusal import Refusal
from ...support.words import listed, quote, true_or_false, whole_number

# From a1, along each row. Every four in turn hold one of each kind, so a smaller board is a
# prefix. Saved games name balloons by square: this must never change.
ARRANGEMENT = (
    "0231231010322103102313023102302121303102301201323021"
    "213023100132213001321203013203212013103201232031"
)


@dataclass(frozen=True)
class HouseRules:
    """The arguments of PopHop. `PopHop(**vars(game.rules))` starts such a game afresh."""

    players: int
    per_kind: int
    lives: int
    safe_blanks: bool
    permanent_stars: bool
    action_faces: tuple[str, ...]


def checked_rules(
    players: int,
    per_kind: int,
    lives: int,
    safe_blanks: bool,
    permanent_stars: bool,
    action_faces: Iterable[str],
) -> HouseRules:
    rules = HouseRules(
        whole_number("players", players, 2, 8),
        whole_number("per_kind", per_kind, 1, 25),
        whole_number("lives", lives, 1, 9),
        true_or_false("safe_blanks", safe_blanks),
        true_or_false("permanent_stars", permanent_stars),
        _checked_faces(action_faces),
    )
    if 4 * rules.per_kind < rules.players:
        raise Refusal(
            f"per_kind={per_kind} makes {4 * per_kind} balloons, too few for {players} frogs. "
            "Use per_kind=2 or more."
        )
    return rules


def _checked_faces(faces: Iterable[str]) -> tuple[str, ...]:
    choices = listed(map(repr, ACTION_DIE))
    try:
        die = Die(faces)
    except Refusal:
        raise Refusal(
            f"action_faces must be a list of 1 to 1,000 faces, each {choices}, not {quote(faces)}."
        ) from None
    for face in die:
        if face not in ACTION_DIE:
            raise Refusal(f"action_faces cannot hold {quote(face)}. A face is {choices}.")
    return die.faces


class Setup:
    """Look-up tables for one set of house rules.

    A set of balloons is an int with a byte to each balloon, so that `to_bytes` and `compress`
    list it without a Python loop.
    """

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self.size = 4 * rules.per_kind
        self.columns = math.ceil(math.sqrt(self.size))
        self.names = [square_name(i % self.columns, i // self.columns) for i in range(self.size)]
        self.balloons = MappingProxyType(dict(zip(self.names, map(int, ARRANGEMENT), strict=False)))
        self.bit = {name: 1 << 8 * i for i, name in enumerate(self.names)}
        self.name = {bit: name for name, bit in self.bit.items()}
        self.all = sum(self.name)
        self.marked = [
            sum(self.bit[name] for name in self.names if self.balloons[name] == number)
            for number in range(4)
        ]
        self.unsafe = self.all - self.marked[0] if rules.safe_blanks else self.all
        self.rolls = tuple(f"{face} {n}" for face in rules.action_faces for n in (1, 2, 3))
        # UNPOP and BLANK ignore the number, so their three rolls lead to one position.
        self.meaning = {
            f"{face} {n}": (face, 0 if face in ("unpop", "blank") else n)
            for face in rules.action_faces
            for n in (1, 2, 3)
        }

    def listing(self, balloons: int) -> list[str]:
        return list(compress(self.names, balloons.to_bytes(self.size, "little")))


setup_for = lru_cache(maxsize=256)(Setup)
