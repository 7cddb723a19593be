"""The ready bots at Hoppin' Checkers."""

import random
from itertools import combinations_with_replacement, permutations

import pytest

from pophop_widgets import (
    HoppinCheckers,
    run,
)
from pophop_widgets.games.checkers import bots as checkers_bots
from pophop_widgets.games.checkers.distance import cheapest_pairing
from tests.strategy import sparring
from tests.strategy.sparring import (
    BOTS,
    SMALL_GAMES,
    answers,
    match,
)

every_bot = pytest.mark.parametrize("bot", BOTS)


def checkers(rows, turn="red", options=""):
    return HoppinCheckers.parse(f"Hoppin' Checkers {options}\n{rows}\nturn: {turn}")


@pytest.mark.parametrize(("red", "blue"), list(combinations_with_replacement(BOTS, 2)))
def test_checkers_is_a_race_to_a_winner(red, blue):
    for record, _ in match(HoppinCheckers(), red, blue, 2):
        assert record.end.winner is not None
        assert sparring.idle_moves(record) <= 2


@every_bot
@pytest.mark.parametrize(
    "name", ["frogs", "no camping", "alone", "one lane", "deep banks", "crowd"]
)
def test_other_ponds_are_crossed_too(bot, name):
    assert run(SMALL_GAMES[name], bot, bot, seed=0).end.winner is not None


@every_bot
def test_it_leaves_home_though_staying_would_save_it(bot):
    game = checkers("""
        7  ^ . ^ . ^ . ^ . ^
        6  ~ r ~ r ~ r ~ r ~
        5  o ~ o ~ o ~ o ~ o
        4  ~ o ~ o ~ o ~ o ~
        3  o ~ b ~ o ~ o ~ o
        2  ~ o ~ o ~ o ~ o ~
        1  r . b . b . b . b
           a b c d e f g h i""")
    assert answers(bot, game) == {"a1-b2"}


@every_bot
def test_it_moves_a_frog_that_blocks_its_way(bot):
    game = checkers(
        """
        7  ^ . r . r . r . r
        6  ~ f ~ o ~ o ~ o ~
        5  r ~ o ~ o ~ o ~ o
        4  ~ o ~ f ~ f ~ f ~
        3  b ~ b ~ b ~ b ~ b
        2  ~ o ~ o ~ o ~ o ~
        1  ^ . ^ . ^ . ^ . ^
           a b c d e f g h i""",
        options="frogs=True",
    )
    assert answers(bot, game) == {"b6-c5"}


def test_the_checkers_score_counts_slides():
    start = HoppinCheckers()
    assert checkers_bots.moves_left(start, 0) == 5 * 6
    after = start.play("a1-b2")
    assert [checkers_bots.score(after, seat) for seat in (0, 1)] == [1, -1]


def test_cheapest_pairing_agrees_with_trying_every_one():
    dice = random.Random(0)
    for size in [1, 2, 3, 4, 5, 6] * 20:
        costs = [[dice.randrange(9) for _ in range(size)] for _ in range(size)]
        totals = (sum(map(list.__getitem__, costs, order)) for order in permutations(range(size)))
        assert cheapest_pairing(costs) == min(totals)
