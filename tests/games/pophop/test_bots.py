"""The ready bots at Pop Hop."""

import pytest

from pophop_widgets import (
    PopHop,
    hard_bot,
    medium_bot,
    run,
    solve,
)
from pophop_widgets.games.pophop import bots as pophop_bots
from pophop_widgets.games.pophop.game import arrange
from pophop_widgets.games.pophop.text import Scene
from tests.strategy import sparring
from tests.strategy.sparring import SMALL_GAMES, answers, share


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
    start = SMALL_GAMES[name]
    record = run(start, *[medium_bot] * start.players, seed=1)
    for game in record.positions():
        scores = [pophop_bots.score(game, seat) for seat in range(game.players)]
        assert sum(scores) == pytest.approx(1)
        assert [score > 0 for score in scores] == [lives > 0 for lives in game.lives]


@pytest.mark.parametrize("per_kind", [4, 7])
def test_hard_bot_is_close_to_perfect_and_medium_bot_is_not(per_kind):
    game = PopHop(per_kind=per_kind)
    solution = solve(game)
    assert sparring.share_by_regret(game, hard_bot, solution, 40) >= 0.47
    assert sparring.share_by_regret(game, medium_bot, solution, 10) < 0.4


def test_hard_bot_wins_more_than_its_share_of_a_full_table():
    assert share(PopHop(8, per_kind=4), hard_bot, medium_bot, 160) > 1.3 / 8
