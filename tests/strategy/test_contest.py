import random
import re
from html.parser import HTMLParser
from importlib import import_module
from itertools import product
from math import factorial, prod

import pytest

from pophop_widgets import HoppinCheckers, PopHop, Results, card_bot, contest, random_bot
from pophop_widgets.engine.referee import BotError
from pophop_widgets.strategy.contest import contest_slices
from pophop_widgets.strategy.ranking import distinct
from pophop_widgets.support import progress
from tests.other_games import Pig, TicTacToe

module = import_module("pophop_widgets.strategy.contest")
SMALL = PopHop(per_kind=3)


def first(game):
    return game.moves()[0]


def dicey(game):
    return random.choice(game.moves())


def made(*wins, draws=0, names="ABCD"):
    return Results(tuple(names[: len(wins)]), wins, wins, (1,) * (sum(wins) + draws))


def test_seats_rotate():
    results = contest(TicTacToe(), first, first, games=7)
    assert (results.wins, results.seat_wins, results.draws) == ((4, 3), (7, 0), 0)
    assert results.turns == (7,) * 7
    assert results.names == ("first #1", "first #2")


def test_every_bot_takes_every_seat_and_keeps_its_own_wins():
    seats = []

    def hunter(game):
        if game.action == "place":
            seats.append(game.player)
        return card_bot("poison a rival", "hide on a blank")(game)

    results = contest(PopHop(3, lives=1), first, hunter, dicey, games=60, seed=1)
    assert seats == [1, 0, 2] * 20
    assert results.wins[1] > 50


def test_turns_are_rolls_where_there_are_dice_and_otherwise_moves():
    def roller(game):
        return "roll"

    assert set(contest(Pig(), roller, roller, games=3, limit=10).turns) == {5}
    assert contest(HoppinCheckers(), dicey, dicey, games=2, seed=1).turns == (300, 300)
    assert contest(SMALL, dicey, dicey, games=1, limit=2).turns == (0,)
    assert contest(Pig(), roller, roller, games=1, limit=1).turns == (1,)  # it has no `dice`


@pytest.mark.parametrize("bot", [dicey, random_bot], ids=["step by step", "batch"])
def test_a_seed_repeats_and_the_callers_randomness_is_untouched(bot):
    state = random.getstate()
    results = contest(SMALL, bot, bot, games=50, seed=3)
    assert random.getstate() == state
    assert results == contest(SMALL, bot, bot, games=50, seed=3)
    assert results != contest(SMALL, bot, bot, games=50, seed=4)
    assert contest(SMALL, bot, bot, games=50) != contest(SMALL, bot, bot, games=50)


@pytest.mark.parametrize(("bot", "games"), [(dicey, 20), (random_bot, 3000)])
def test_slices_grow_to_the_same_results(bot, games, monkeypatch, capsys):
    whole = contest(SMALL, bot, bot, games=games, seed=1)
    monkeypatch.setattr(module, "SLICE_SECONDS", 0)
    slices = []
    for results in contest_slices(SMALL, bot, bot, games=games, seed=1):
        random.random()
        slices.append(results)
    sizes = [results.games for results in slices]
    assert sizes == sorted(sizes) and len(set(sizes)) > 2
    assert slices[-1] == whole
    assert capsys.readouterr().err == ""


def test_only_a_long_run_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 1e9)
    contest(SMALL, dicey, dicey, games=20)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(module, "SLICE_SECONDS", 0)
    assert contest(SMALL, dicey, dicey, games=20).games == 20
    assert "/20" in capsys.readouterr().err


def test_stop_keeps_the_finished_games():
    calls = iter(range(24))

    def stopped(game):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return first(game)

    results = contest(TicTacToe(), stopped, stopped)
    assert (results.games, results.wins, results.stopped) == (3, (2, 1), True)
    assert "Stopped after 3 games" in repr(results)
    assert "Stopped after 0 games" in contest(TicTacToe(), stopped, stopped)._repr_html_()


def test_stop_keeps_whole_batches_only(monkeypatch):
    batch = import_module("pophop_widgets.games.pophop.batch")
    retire, ended = batch._Games.retire, []

    def retire_then_stop(games, *arguments):
        if ended:
            raise KeyboardInterrupt
        retire(games, *arguments)
        if not games.size:
            ended.append(True)

    monkeypatch.setattr(batch._Games, "retire", retire_then_stop)
    results = contest(SMALL, random_bot, random_bot, games=10_000)
    assert (results.games, results.stopped) == (module.FIRST_BATCH, True)


def test_card_bots_are_not_played_step_by_step(monkeypatch):
    monkeypatch.delattr(module, "play_out")
    assert contest(SMALL, card_bot("set a trap"), random_bot, games=9).games == 9


def test_a_mistake_names_the_bot_and_carries_the_position():
    def forgetful(game):
        pass

    with pytest.raises(BotError, match=r"forgetful gave back None\. Did you forget") as e:
        contest(SMALL, forgetful, random_bot)
    assert e.value.position == SMALL


@pytest.mark.parametrize("runner", [contest, contest_slices])
@pytest.mark.parametrize(
    ("bots", "options", "words"),
    [
        ([first], {}, "one bot for each seat"),
        ([first, "first"], {}, "not a bot"),
        ([first, first], {"games": 0}, "games must be"),
        ([first, first], {"games": 10**9}, "10,000,000"),
        ([first, first], {"limit": -1}, "limit must be"),
        ([first, first], {"seed": 0.5}, "seed must be"),
    ],
)
def test_bad_input_is_refused_at_once(runner, bots, options, words):
    with pytest.raises(ValueError, match=words):
        runner(SMALL, *bots, **options)


@pytest.mark.parametrize(
    ("results", "words"),
    [
        (made(7, 3), "“A” is ahead of “B”, but that could be luck.* 34 times in 100"),
        (made(1, 9), "“B” is ahead of “A”, and that is unlikely to be luck.* 1 time in 47"),
        (made(9, 1, draws=990), "unlikely to be luck"),
        (made(100, 2, 95), "“A” is ahead of “C”, but that could be luck"),
        (made(5, 5, 0), "“A” and “B” are level"),
        (made(0, 0, draws=3), "Nobody has won"),
        (made(3), "no other bot"),
    ],
)
def test_the_verdict(results, words):
    assert re.search(words, results.verdict)


@pytest.mark.parametrize(
    ("chances", "draw"),
    [((1 / 2,) * 2, 0), ((0.3, 0.3), 0.4), ((1 / 3,) * 3, 0), ((0.45, 0.45, 0.1), 0)],
)
def test_a_leader_no_better_than_another_is_crowned_at_most_one_time_in_twenty(chances, draw):
    games, crowned = 40, 0
    for wins in product(range(games + 1), repeat=len(chances)):
        draws = games - sum(wins)
        if (draws == 0 or (draws > 0 and draw)) and "unlikely" in made(*wins).verdict:
            terms = zip((*chances, draw), (*wins, draws), strict=True)
            crowned += factorial(games) * prod(p**n / factorial(n) for p, n in terms)
    assert 0 < crowned <= 0.05


def test_the_table_is_ranked_with_wilson_intervals():
    lines = repr(made(81, 180, draws=2)).splitlines()
    assert lines[0] == "263 games, with 2 draws"
    assert lines[2].split()[:3] == ["1", "B", "180"]
    assert lines[3].split() == ["2", "A", "81", "30.8%", "25.5%", "to", "36.6%"]


def test_names_stay_text_in_html():
    name = '<img src=x onerror="1">'
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.handle_data = texts.append
    parser.feed(made(3, 1, names=[name, "B"])._repr_html_())
    assert "img" not in tags and "caption" in tags
    assert name in texts


def test_twins_never_take_a_name_that_is_in_use():
    assert distinct(["a", "a #1", "a", "b"]) == ("a #2", "a #1", "a #3", "b")
