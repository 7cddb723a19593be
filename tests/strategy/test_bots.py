"""The ready opponents. The matches here are small and seeded; the benchmark plays large ones."""

import subprocess
import sys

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
from tests.other_games import Pig, TicTacToe
from tests.strategy.sparring import (
    BOTS,
    HUGE_GAMES,
    SMALL_GAMES,
    answers,
    jumper,
    poisoner,
    share,
)

GAMES = SMALL_GAMES | {"tic-tac-toe": TicTacToe(), "pig": Pig(10)}
every_bot = pytest.mark.parametrize("bot", BOTS)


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


def test_hard_bot_makes_sense_of_strange_games():
    assert share(TicTacToe(), hard_bot, solve(TicTacToe()).bot, 4) == 0.5
    assert answers(hard_bot, Pig(20), tries=5) == {"roll"}


@pytest.mark.parametrize("bot", [medium_bot, hard_bot])
def test_it_blocks_a_line_in_tic_tac_toe(bot):
    assert answers(bot, TicTacToe("XX..O...."), tries=5) == {"2"}
