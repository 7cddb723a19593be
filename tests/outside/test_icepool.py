"""`chance`, checked by icepool."""

import random

import icepool
import pytest

from pophop_widgets import ACTION_DIE, NUMBER_DIE, Die, chance


def icepool_chance(event, *dice):
    return icepool.map(event, *(icepool.Die(list(die)) for die in dice)).probability(True)


@pytest.mark.parametrize(
    ("event", "dice"),
    [
        (lambda action: action == "poison", [ACTION_DIE]),
        (lambda action, number: action == "poison" or number == 3, [ACTION_DIE, NUMBER_DIE]),
        (lambda *actions: "poison" in actions, [ACTION_DIE] * 5),
        (lambda *numbers: sum(numbers) == 4, [NUMBER_DIE] * 2),
        (lambda *numbers: sum(numbers) == 10, [Die(range(1, 7))] * 3),
        (lambda number: number > 3, [NUMBER_DIE]),
    ],
)
def test_the_course_s_questions(event, dice):
    assert chance(event, *dice) == icepool_chance(event, *dice)


@pytest.mark.parametrize("seed", range(30))
def test_lopsided_dice(seed):
    pick = random.Random(seed)
    dice = [Die(pick.choices(range(6), k=pick.randint(1, 9))) for _ in range(pick.randint(1, 4))]

    def event(first, *others):
        return (2 * first + sum(others)) % 3 == seed % 3

    assert chance(event, *dice) == icepool_chance(event, *dice)
