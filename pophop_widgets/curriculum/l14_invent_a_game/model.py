"""Lesson 14's sums: a race along a track, followed exactly, one roll at a time."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...engine.dice import ACTION_DIE, NUMBER_DIE, chance

Jumps = Mapping[int, int]  # from a ladder's foot or a snake's head to its other end
Chain = Mapping[int, Sequence[int]]  # from a square to where each face of the die leads

# The notebook's own cells build this same board, and a test compares the two.
finish = 19
ladder_foot, ladder_top = 5, 17
snake_head, snake_tail = 12, 9
JUMPS = {ladder_foot: ladder_top, snake_head: snake_tail}
new_foot, new_top = 2, 6  # of the ladder that the guess is about
NEGLIGIBLE = 1e-12


def mean_of(chances: Mapping[int, float]) -> float:
    return sum(number * chances[number] for number in chances)


def spread(chances: Mapping[int, float], chain: Chain) -> dict[int, float]:
    after: dict[int, float] = {}
    for square in chances:
        for end in chain[square]:
            after[end] = after.get(end, 0) + chances[square] / len(chain[square])
    return after


def hop(square: int, roll: int, jumps: Jumps) -> int:
    landing = min(square + roll, finish)
    return jumps.get(landing, landing)


def chain_of(jumps: Jumps) -> Chain:
    return {start: [hop(start, roll, jumps) for roll in NUMBER_DIE] for start in range(finish + 1)}


def rolls_left(jumps: Jumps, square: int = 0) -> float:
    """The mean for a frog alone. It must be able to finish from wherever it gets to."""
    chain, chances, mean = chain_of(jumps), {square: 1.0}, 0.0
    while (still_going := sum(chances.values())) > NEGLIGIBLE:
        mean += still_going
        chances = spread(chances, chain)
        chances.pop(finish, None)
    return mean


def rolls_text(jumps: Jumps, square: int = 0) -> str:
    return f"{rolls_left(jumps, square):.1f}"


def mean_cases() -> list[tuple[dict[int, float]]]:
    return [({1: 0.5, 2: 0.5},), ({1: 0.75, 5: 0.25},), ({7: 1.0},), ({2: 0.2, 3: 0.3, 10: 0.5},)]


def spread_cases() -> list[tuple[dict[int, float], Chain]]:
    return [
        ({0: 1.0}, {0: [1, 2]}),
        ({0: 1.0}, {0: [1, 1, 1, 5]}),
        ({1: 0.5, 2: 0.5}, {1: [2, 3], 2: [3, 4]}),
        ({1: 0.2, 3: 0.8}, {0: [1, 2], 1: [0, 3], 3: [3]}),
        ({0: 0.25, 1: 0.25}, {0: [0, 1], 1: [0, 1]}),
    ]


near_finish = finish - 2
chance_to_finish = chance(lambda roll: hop(near_finish, roll, {}) == finish, NUMBER_DIE)
rolls_to_two = 1 + chance(lambda roll: roll < 2, NUMBER_DIE)
chance_to_climb = chance(
    lambda first, second: hop(hop(0, first, JUMPS), second, JUMPS) == ladder_top,
    NUMBER_DIE,
    NUMBER_DIE,
)

poison_chance = chance(lambda face: face == "poison", ACTION_DIE)
rolls_to_poison = 1 / poison_chance
starters_chance = poison_chance / (1 - (1 - poison_chance) ** 2)
fair_chance: Fraction = poison_chance / (1 - poison_chance)


def rolls_before() -> str:
    return rolls_text(JUMPS)


def rolls_with_ladder() -> str:
    return rolls_text(JUMPS | {new_foot: new_top})


def rolls_with_snake() -> str:
    return rolls_text(JUMPS | {new_top: new_foot})


def rolls_from_foot() -> str:
    return rolls_text(JUMPS, new_foot)


def rolls_from_top() -> str:
    return rolls_text(JUMPS, new_top)


def first_rolls() -> str:
    """The key to the worksheet's table."""
    chances, lines = {0: 1.0}, []
    for rolls in (1, 2, 3):
        chances = spread(chances, chain_of(JUMPS))
        ways = 3**rolls
        shares = (f"{round(chances[end] * ways)}/{ways} on {end}" for end in sorted(chances))
        lines.append(f"After roll {rolls}: {', '.join(shares)}.")
    return " ".join(lines)
