"""Lesson 13's sums: a race that takes one equation, and a duel that takes sweeps."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import product

from ...engine.dice import ACTION_DIE, NUMBER_DIE
from ...games.pophop.expert import PRINTED_BOARD_VALUE

Lives = tuple[int, int]  # the mover's, then the rival's
Values = Mapping[Lives, float]


def faces(*names: str) -> Fraction:
    return Fraction(sum(face in names for face in ACTION_DIE), len(ACTION_DIE))


def first_wins(hit: Fraction) -> Fraction:
    """The V for which V = hit + (1 - hit)(1 - V)."""
    return 1 / (2 - hit)


LIVES = 4
POSITIONS = list(product(range(1, LIVES + 1), range(1, LIVES + 1)))
CHOICES = {  # the chance that your rival loses a life, and that you do
    "careful": (float(faces("poison")), 0.0),
    "BOLD": (float(faces("poison", "pop")), float(faces("move"))),
}
ENDS = {(0, n): 0.0 for n in range(1, LIVES + 1)} | {(n, 0): 1.0 for n in range(1, LIVES + 1)}
FIRST_GUESS = ENDS | dict.fromkeys(POSITIONS, 0.5)
SETTLED = 0.0001


def outcomes(values: Values, lives: Lives, choice: str) -> list[tuple[float, float]]:
    """The chance of each result of a choice, with the value for the rival, who moves next."""
    (mine, theirs), (hit, slip) = lives, CHOICES[choice]
    places = (theirs - 1, mine), (theirs, mine - 1), (theirs, mine)
    chances = hit, slip, 1 - hit - slip
    return [
        (chance, values[place]) for chance, place in zip(chances, places, strict=True) if chance
    ]


def worth(values: Values, lives: Lives, choice: str) -> float:
    return sum(chance * (1 - value) for chance, value in outcomes(values, lives, choice))


def best_choice(values: Values, lives: Lives) -> str:
    return max(CHOICES, key=lambda choice: round(worth(values, lives, choice), 12))


def swept(values: Values, update: Callable[[Values, int, int], float]) -> Values:
    """Each call gets a copy, since a student's update may write in its table."""
    return ENDS | {at: update(dict(values), *at) for at in POSITIONS}


def biggest_change(old: Values, new: Values) -> float:
    return max(abs(new[at] - old[at]) for at in POSITIONS)


POISON, EITHER = faces("poison"), faces("poison", "pop")
ONE_BOX = POISON * Fraction(NUMBER_DIE.faces.count(3), len(NUMBER_DIE))
EDGE = Fraction(f"{0.5 - PRINTED_BOARD_VALUE:.3f}")
HALF = Fraction(1, 2)


def improved(guess: Fraction, hit: Fraction = POISON) -> Fraction:
    return hit + (1 - hit) * (1 - guess)


def guesses(count: int) -> list[Fraction]:
    found = [HALF]
    for _ in range(count):
        found.append(improved(found[-1]))
    return found[1:]


def expected(outcomes: Sequence[tuple[float, float]]) -> float:
    """expected([(0.2, 1), (0.8, 0.5)]) is 0.2 + 0.4 = 0.6."""
    return sum(chance * value for chance, value in outcomes)


def update(values: Mapping[tuple[int, int], float], mine: int, theirs: int) -> float:
    """Careful: hit 0.2, miss 0.8. Bold: hit 0.4, slip 0.2, miss 0.4."""
    hit = 1 - values[theirs - 1, mine]
    slip = 1 - values[theirs, mine - 1]
    miss = 1 - values[theirs, mine]
    careful = 0.2 * hit + 0.8 * miss
    bold = 0.4 * hit + 0.2 * slip + 0.4 * miss
    return max(careful, bold)


def small_table() -> dict[tuple[int, int], float]:
    ends = {(0, 1): 0.0, (0, 2): 0.0, (1, 0): 1.0, (2, 0): 1.0}
    return ends | {(1, 1): 0.55, (1, 2): 0.25, (2, 1): 0.8, (2, 2): 0.5}


FULL_TABLE = ENDS | {(a, b): round(a / (a + b), 2) for a, b in POSITIONS}
expected_cases = [
    ([(0.2, 1), (0.8, 0.5)],),
    ([(1, 0.3)],),
    ([(0.5, 0), (0.5, 1)],),
    ([(0.4, 0.9), (0.2, 0.1), (0.4, 0.45)],),
]
update_cases = [(small_table(), *lives) for lives in product((1, 2), repeat=2)]
update_cases += [(FULL_TABLE, *lives) for lives in ((4, 4), (4, 2), (3, 4), (1, 3))]

first_to_poison = first_wins(POISON)
poison_or_pop, first_to_either, second_to_either = (
    EITHER,
    first_wins(EITHER),
    1 - first_wins(EITHER),
)
after_one_update, after_two_updates = guesses(2)
without_swapping = improved(1 - after_one_update)
five_updates = ", ".join(f"{float(guess):.3f}" for guess in guesses(5))
better_choice = max(
    (POISON * 7 + (1 - POISON) * 3) / 10,
    (EITHER * 7 + faces("move") * 1 + faces("unpop", "blank") * 3) / 10,
)
printed_board_share = f"{PRINTED_BOARD_VALUE:.1%}"
better_seat, edge = str(float(HALF + EDGE)), str(float(EDGE))
games_needed, root_of_games, twice_the_root = 1 / EDGE**2, 1 / EDGE, 2 / EDGE
chance_left = HALF - 20 * Fraction(3, 1000)
poison_and_3, first_to_both, second_to_both = ONE_BOX, first_wins(ONE_BOX), 1 - first_wins(ONE_BOX)
uneven_race = POISON / (1 - (1 - POISON) * (1 - EITHER))
