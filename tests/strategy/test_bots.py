"""The ready opponents. The matches here are small and seeded; the benchmark plays large ones."""

import random
import subprocess
import sys
from itertools import combinations_with_replacement, permutations

import pytest

from pophop_widgets import (
    HoppinCheckers,
    PopHop,
    easy_bot,
    hard_bot,
    medium_bot,
    random_bot,
    run,
    solve,
)
from pophop_widgets.games.checkers import bots as checkers_bots
from pophop_widgets.games.checkers.distance import cheapest_pairing
from pophop_widgets.games.pophop import bots as pophop_bots
from pophop_widgets.games.pophop.game import arrange
from pophop_widgets.games.pophop.text import Scene
from tests.other_games import Pig, TicTacToe
from tests.strategy import sparring
from tests.strategy.sparring import HUGE_GAMES, SMALL_GAMES, jumper, match, poisoner, share

BOTS = [easy_bot, medium_bot, hard_bot]
GAMES = SMALL_GAMES | {"tic-tac-toe": TicTacToe(), "pig": Pig(10)}
every_bot = pytest.mark.parametrize("bot", BOTS)


def checkers(rows, turn="red", options=""):
    return HoppinCheckers.parse(f"Hoppin' Checkers {options}\n{rows}\nturn: {turn}")


def answers(bot, game, tries=20):
    random.seed(0)
    return {bot(game) for _ in range(tries)}


# The battery that every bot passes. `run` refuses any move that is not legal.


@every_bot
@pytest.mark.parametrize("name", GAMES)
def test_it_plays_legally_and_a_seed_repeats_it(bot, name):
    seats = [bot] * GAMES[name].players
    first, again = (run(GAMES[name], *seats, seed=3, limit=24) for _ in range(2))
    assert first.steps
    assert first == again


@every_bot
@pytest.mark.parametrize("name", HUGE_GAMES)
def test_it_plays_on_the_largest_boards(bot, name):
    game = HUGE_GAMES[name]
    assert len(run(game, *[bot] * game.players, seed=0, limit=12).steps) == 12


@every_bot
@pytest.mark.parametrize(
    ("game", "message"),
    [
        (PopHop().play("a1").play("b1"), "dice must be rolled"),
        (TicTacToe("XXXOO...."), "game is over"),
        (PopHop, "brackets"),
        ("a1", "not a game"),
    ],
)
def test_it_says_when_there_is_nothing_to_choose(bot, game, message):
    with pytest.raises(ValueError, match=message):
        bot(game)


@every_bot
@pytest.mark.parametrize("game", [PopHop(), HoppinCheckers()])
def test_it_varies_its_games(bot, game):
    assert len({run(game, bot, bot, seed=seed, limit=6).steps for seed in range(10)}) >= 8


@every_bot
def test_it_takes_a_win_in_a_strange_game(bot):
    assert answers(bot, TicTacToe("XX.OO...."), tries=5) == {"2"}


def test_a_seed_repeats_in_a_new_process_that_loads_no_numpy():
    code = """
import sys
from pophop_widgets import HoppinCheckers, PopHop, easy_bot, hard_bot, medium_bot, run
print(run(PopHop(3), easy_bot, medium_bot, hard_bot, seed=1).steps)
print(run(HoppinCheckers(frogs=True), medium_bot, hard_bot, seed=1).steps)
assert not {"numpy", "ipywidgets", "IPython"} & set(sys.modules)
"""
    there = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert there.stdout.splitlines() == [
        str(run(PopHop(3), *BOTS, seed=1).steps),
        str(run(HoppinCheckers(frogs=True), medium_bot, hard_bot, seed=1).steps),
    ]


# Strength


@pytest.mark.parametrize(
    ("bot", "weaker"),
    [(easy_bot, random_bot), (medium_bot, easy_bot), (hard_bot, medium_bot)],
)
def test_each_bot_beats_the_one_below(bot, weaker):
    assert share(PopHop(), bot, weaker, 100) >= 0.6
    assert share(HoppinCheckers(), bot, weaker, 12) >= 0.75


def test_one_idea_beats_easy_bot_and_sometimes_medium_bot():
    assert share(PopHop(), poisoner, easy_bot, 100) >= 0.6
    assert share(HoppinCheckers(), jumper, easy_bot, 20) >= 0.75
    assert 0.1 <= share(HoppinCheckers(), jumper, medium_bot, 40) <= 0.5


@pytest.mark.parametrize("per_kind", [4, 7])
def test_hard_bot_is_close_to_perfect_and_medium_bot_is_not(per_kind):
    game = PopHop(per_kind=per_kind)
    solution = solve(game)
    assert sparring.share_by_regret(game, hard_bot, solution, 40) >= 0.47
    assert sparring.share_by_regret(game, medium_bot, solution, 10) < 0.4


def test_hard_bot_wins_more_than_its_share_of_a_full_table():
    assert share(PopHop(8, per_kind=4), hard_bot, medium_bot, 160) > 1.3 / 8


def test_hard_bot_makes_sense_of_strange_games():
    assert share(TicTacToe(), hard_bot, solve(TicTacToe()).bot, 4) == 0.5
    assert answers(hard_bot, Pig(20), tries=5) == {"roll"}


@pytest.mark.parametrize("bot", [medium_bot, hard_bot])
def test_it_blocks_a_line_in_tic_tac_toe(bot):
    assert answers(bot, TicTacToe("XX..O...."), tries=5) == {"2"}


# Pop Hop


def test_medium_bot_poisons_but_only_hard_bot_hides():
    game = PopHop().play("b1").play("c1")
    for bot in medium_bot, hard_bot:
        assert answers(bot, game.play("poison 1")) == {"c1"}
    hop = game.play("blank 1")
    assert {game.balloons[move] for move in answers(medium_bot, hop)} == {0, 1, 2, 3}
    assert {game.balloons[move] for move in answers(hard_bot, hop)} == {0}


def test_hard_bot_pops_the_last_of_a_number_to_strand_its_rival():
    start = PopHop(per_kind=4, lives=1)
    blanks, ones = ([name for name, n in start.balloons.items() if n == kind] for kind in (0, 1))
    game = arrange(Scene(start.rules, ones[1:], blanks[:2], (1, 1), 0, "pop", 1))
    assert answers(hard_bot, game) == {ones[0]}


@pytest.mark.parametrize("name", ["printed", "eight frogs", "one life"])
def test_pop_hop_scores_are_chances_that_add_up(name):
    start = GAMES[name]
    record = run(start, *[medium_bot] * start.players, seed=1)
    for game in record.positions():
        scores = [pophop_bots.score(game, seat) for seat in range(game.players)]
        assert sum(scores) == pytest.approx(1)
        assert [score > 0 for score in scores] == [lives > 0 for lives in game.lives]


# Checkers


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
    assert run(GAMES[name], bot, bot, seed=0).end.winner is not None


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
