"""Lesson 7's positions, and how dangerous they are. A frog that cannot MOVE is stranded."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from ...engine.dice import chance
from ...games.pophop.cards import card_bot
from ...games.pophop.game import PopHop, arrange
from ...games.pophop.text import Scene
from ...pictures.charts import percent
from ...support.words import listed

START = PopHop(per_kind=4)
SENSIBLE = card_bot("poison a rival", "hide on a blank", "set a trap", "unpop a blank")
RIVAL_FALLS, YOU_FALL, NOBODY_FALLS = "Rival is out", "You are out", "Both still in"


def popping(ones: int, twos: int, threes: int, stars: int) -> PopHop:
    """A position after a roll of POP, with so many of each number free and both frogs on blanks."""
    blanks, *numbers = ([b for b, n in START.balloons.items() if n == kind] for kind in range(4))
    popped = [
        balloon
        for kind, free in zip(numbers, (ones, twos, threes), strict=True)
        for balloon in kind[free:]
    ]
    return arrange(Scene(START.rules, popped, blanks[:2], START.lives, 0, "pop", stars))


def popped(game: PopHop, numbers: Iterable[int]) -> PopHop:
    """The position after popping a free balloon of each number. A blank is 0."""
    for number in numbers:
        game = game.play(next(b for b in game.moves() if game.balloons[b] == number))
    return game


def strands_rival(game: PopHop, roll: str) -> bool:
    """Whether this roll would put the rival out, if it came now."""
    rivals_turn = arrange(Scene(game.rules, game.stars, game.frogs, game.lives, 1))
    return rivals_turn.play(roll).winner == 0


def danger(game: PopHop) -> Fraction:
    return chance(lambda roll: strands_rival(game, roll), TRAP.rolls())


def dangers(game: PopHop) -> set[Fraction]:
    """The danger after each way of placing the stars."""
    free = [game.balloons[balloon] for balloon in game.free]
    return {
        danger(popped(game, numbers))
        for numbers in combinations_with_replacement(range(4), game.number)
        if all(numbers.count(number) <= free.count(number) for number in numbers)
    }


class Puzzle(NamedTuple):
    game: PopHop
    kind: bool = False  # the aim is the least danger, not the most

    @property
    def goal(self) -> Fraction:
        return (min if self.kind else max)(dangers(self.game))


PUZZLES = (
    Puzzle(popping(3, 1, 4, 1)),
    Puzzle(popping(3, 4, 2, 2)),
    Puzzle(popping(1, 3, 1, 3)),
    Puzzle(popping(1, 2, 1, 3), kind=True),
)


CROSSROADS = popping(1, 2, 3, 3)
CHOICES = {"Pop 1, 2, 2": (1, 2, 2), "Pop 3, 3, 3": (3, 3, 3), "Pop 2, 3, 3": (2, 3, 3)}
TRAP = popped(CROSSROADS, (1, 2, 2))
LAST_STAND = popping(1, 1, 0, 2)
NO_THREES, PLENTY_LEFT = popping(2, 2, 0, 1), popping(2, 2, 3, 3)
SAM_WINS, JO_WINS = 0.6, 0.4
WIN_AT_ONCE, WIN_LATER = Fraction(1, 5), Fraction(1, 4)


@cache
def after_turn(game: PopHop, roll: str) -> PopHop:
    """The end of a sensible frog's turn. A game that is over stays as it is."""
    if game.winner is None:
        game = game.play(roll)
    while game.moves():
        game = game.play(SENSIBLE.choices(game)[0])
    return game


def who_falls(rivals_roll: str, your_roll: str) -> str:
    winner = after_turn(after_turn(TRAP, rivals_roll), your_roll).winner
    return NOBODY_FALLS if winner is None else (RIVAL_FALLS, YOU_FALL)[winner]


@cache
def falling() -> dict[str, Fraction]:
    """The chance that each frog, or neither, is out after the rival's roll and yours."""
    ends = [who_falls(first, second) for first in TRAP.rolls() for second in TRAP.rolls()]
    return {
        end: Fraction(ends.count(end), len(ends)) for end in (RIVAL_FALLS, YOU_FALL, NOBODY_FALLS)
    }


# Placeholders for lesson.md. Teachers' copies use these names, so they never change.
choices = "; ".join(CHOICES)
danger_with_no_threes = danger(NO_THREES)
stranded_in_300 = 300 * danger(TRAP)
rivals_out_in_20 = f"{float(20 * danger(TRAP)):.1f}"
makers_out_in_20 = f"{float(20 * (1 - danger(TRAP)) * danger(TRAP)):.1f}"
gamble_chance = WIN_AT_ONCE + (1 - WIN_AT_ONCE) * WIN_LATER


def puzzle_danger() -> Fraction:
    return PUZZLES[2].goal


def crossroads_danger() -> Fraction:
    return max(dangers(CROSSROADS))


def last_stand_danger() -> Fraction:
    return max(dangers(LAST_STAND))


def choice_dangers() -> str:
    return listed((danger(popped(CROSSROADS, pops)) for pops in CHOICES.values()), "and")


def kindest_pops() -> str:
    options = (1, 1, 2), (3, 3, 3), (1, 2, 3)
    kindest = min(options, key=lambda pops: danger(popped(PLENTY_LEFT, pops)))
    return f"Pop {', '.join(map(str, kindest))}"


def rival_caught_percent() -> str:
    return percent(falling()[RIVAL_FALLS])


def maker_caught_percent() -> str:
    return percent(falling()[YOU_FALL])
