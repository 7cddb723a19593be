"""Lesson 1's sums: a chance is a count of faces, from impossible to certain."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die, chance
from ...games.pophop.game import PopHop

PLACES = ("Impossible", "Unlikely", "Even", "Likely", "Certain")
PLAIN_DIE = Die(range(1, 7))
NEW_DIE = Die(["move", "poison", "pop", "move", "poison", "blank", "unpop", "poison"])
CONTEST = {
    "Rolling a 3": chance(lambda number: number == 3, NUMBER_DIE),
    "Rolling MOVE": chance(lambda action: action == "move", ACTION_DIE),
    "Rolling POP or UNPOP": chance(lambda action: action in ("pop", "unpop"), ACTION_DIE),
}


class Event(NamedTuple):
    words: str
    die: Die
    happens: Callable[[Any], bool]

    @property
    def chance(self) -> Fraction:
        return chance(self.happens, self.die)


EVENTS = {
    "A": Event("You roll POP.", ACTION_DIE, lambda face: face == "pop"),
    "B": Event("You roll a 4.", NUMBER_DIE, lambda face: face == 4),
    "C": Event("You roll more than 1.", NUMBER_DIE, lambda face: face > 1),
    "D": Event("You roll less than 4.", NUMBER_DIE, lambda face: face < 4),
    "E": Event("An ordinary die shows more than 3.", PLAIN_DIE, lambda face: face > 3),
}


def place_of(chance: Fraction) -> str:
    half = Fraction(1, 2)
    return PLACES[(chance > 0) + (chance >= half) + (chance > half) + (chance == 1)]


def seated(*numbers: int) -> PopHop:
    """A small game, ready for the first roll, with the frogs on balloons of these numbers."""
    game = PopHop(per_kind=3)
    for number in numbers:
        game = game.play(next(b for b in game.moves() if game.balloons[b] == number))
    return game


@cache
def hiding_turn(roll: str) -> PopHop:
    """The end of a turn in which a frog that starts on a blank does its best to stay on one."""
    game = seated(0, 2).play(roll)
    while moves := game.moves():
        wanted = (b for b in moves if (game.balloons[b] == 0) == (game.action == "blank"))
        game = game.play(next(wanted, moves[0]))
    return game


def stays_hidden(action: str, number: int = 1) -> bool:
    game = hiding_turn(f"{action} {number}")
    return game.balloons[game.frogs[0] or ""] == 0


def poisons_on(number: int, action: str) -> bool:
    """Whether the rival's roll can poison a frog on a balloon with this number."""
    game = seated(1, number)
    return action == "poison" and game.rivals[0] in game.play(f"{action} 1").moves()


def risk_on(number: int) -> Fraction:
    return chance(lambda action: poisons_on(number, action), ACTION_DIE)


line_events = " ".join(f"**{tag}:** {event.words}" for tag, event in EVENTS.items())
line_places = "; ".join(
    f"{tag}: {place_of(event.chance).lower()}, {event.chance}" for tag, event in EVENTS.items()
)
poison_chance = chance(lambda action: action == "poison", ACTION_DIE)
two_chance = chance(lambda number: number == 2, NUMBER_DIE)
least_likely = min(CONTEST, key=CONTEST.__getitem__)
stay_chance = chance(stays_hidden, ACTION_DIE)
stays_in_20 = 20 * stay_chance
risk_on_blank = risk_on(0)
safety_on_two = 1 - risk_on(2)
new_poison_chance = chance(lambda action: action == "poison", NEW_DIE)
