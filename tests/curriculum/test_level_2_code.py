"""The cell that each lesson of level 2 shows: the same experiment as its card, and its change."""

import ast
import random
from collections import Counter
from math import comb
from statistics import fmean, pstdev

import pytest

import pophop_widgets
from pophop_widgets import ACTION_DIE, contest
from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.curriculum.l06_how_long import model as lives
from pophop_widgets.curriculum.l07_set_a_trap import model as traps
from pophop_widgets.curriculum.l08_better_bot import model as twins
from pophop_widgets.curriculum.l09_break_the_game.activities import RESULTS
from pophop_widgets.curriculum.l09_break_the_game.model import Matchup, camping
from pophop_widgets.engine import referee
from pophop_widgets.engine.record import replay
from pophop_widgets.teaching.lesson import Code
from tests.curriculum.pupil import opened
from tests.hands import press, words


def cell(number):
    parts = lesson_numbered(number).parts
    (source,) = (p.source for p in parts if isinstance(p, Code) and "simulate(" in p.source)
    return source


def names_in(number, old="", new=""):
    """What the cell defines when it runs alone, after a change. `shown` is its widget."""
    assert not old or cell(number).count(old) == 1
    names = {}
    exec(cell(number).replace(old, new).replace("\nsimulate(", "\nshown = simulate("), names)
    return names


def outcomes(trial, times):
    return [trial() for _ in range(times)]


def shares(results):
    return Counter({each: count / len(results) for each, count in Counter(results).items()})


@pytest.mark.parametrize("number", [each.number for each in all_lessons() if each.level == 2])
def test_it_runs_alone_on_public_names_and_shows_no_result_until_pressed(number):
    for line in ast.parse(cell(number)).body:
        if isinstance(line, ast.ImportFrom) and line.module != "random":
            assert line.module == "pophop_widgets"
            assert {each.name for each in line.names} <= set(pophop_widgets.__all__)
    shown = names_in(number)["shown"]
    assert not shown.tally
    press(shown, "10 times")
    assert "10 trials so far" in words(shown)


def test_the_next_roll_follows_a_whole_dry_spell():
    names = names_in(5)
    assert names["die"] == list(ACTION_DIE)
    rolls = iter([*["pop"] * 7, "poison", *["move"] * 8, "blank"])
    names["choice"] = lambda die: next(rolls)
    assert names["next_roll"]() == "blank"


@pytest.mark.parametrize(
    ("change", "is_as_the_card"),
    [((), True), (("spell = 8", "spell = 12"), True), (('"blank"]', '"blank", "poison"]'), False)],
)
def test_a_second_poison_changes_the_next_roll_and_a_longer_spell_does_not(change, is_as_the_card):
    found = shares(outcomes(names_in(5, *change)["next_roll"], 2_000))
    exact = opened(5, "due").exact()["POISON"] if is_as_the_card else 1 / 3
    assert found["poison"] == pytest.approx(exact, abs=0.03)


def test_one_frog_lasts_as_in_the_sketch_and_nine_lives_are_less_lopsided():
    def skew(rolls):
        mean = fmean(rolls)
        return fmean((each - mean) ** 3 for each in rolls) / pstdev(rolls) ** 3

    three = outcomes(names_in(6)["one_frog"], 5_000)
    nine = outcomes(names_in(6, "lives = 3", "lives = 9")["one_frog"], 5_000)
    exact = lives.BANDS.gather(lives.lasting())
    assert shares([*map(lives.BANDS.of, three)]) == pytest.approx(exact, abs=0.02)
    assert fmean(nine) == pytest.approx(lives.mean_rolls_nine_lives, abs=0.6)
    assert 0 < skew(nine) < skew(three)


def test_the_replay_is_the_big_trap_and_one_life_still_wins_about_half():
    names = names_in(7)
    assert (names["start"], names["bot"]) == (traps.TRAP, traps.SENSIBLE)
    last_life = names_in(7, "lives: 3 3", "lives: 1 3")
    assert last_life["start"].lives == (1, 3)
    assert shares(outcomes(last_life["replay"], 1_000))["You won"] == pytest.approx(0.5, abs=0.05)


def test_a_replay_is_won_when_the_rival_is_stranded(monkeypatch):
    dice = random.Random()
    dice.choice = lambda rolls: "move 1"
    monkeypatch.setattr(referee, "seeded_dice", lambda _: dice)
    assert names_in(7)["replay"]() == "You won"


def test_one_match_falls_as_a_match_of_twins_does():
    bot = traps.SENSIBLE
    real = contest(twins.BOARD, bot, bot, games=4_000, seed=1)
    assert real.seat_wins[0] / real.games == pytest.approx(0.5, abs=0.03)  # a coin, in either seat
    found = shares(outcomes(names_in(8)["one_match"], 10_000))
    assert [found[n] for n in range(11)] == pytest.approx(
        [comb(10, n) / 1024 for n in range(11)], abs=0.015
    )


def test_a_better_bot_often_fails_to_get_ahead():
    wins = outcomes(names_in(8, "= 0.5", "= 0.6")["one_match"], 10_000)
    in_the_plan = float(twins.better_bot_not_ahead_percent.rstrip("%")) / 100
    assert fmean(each <= 5 for each in wins) == pytest.approx(in_the_plan, abs=0.015)


def test_one_game_is_the_benchs_game_given_the_same_luck():
    bench, names = Matchup(camping, no_camping=False), names_in(9)
    lost = next(seed for seed in range(20_000) if bench.play(random.Random(seed)).winner == 0)
    luck, played = random.Random(), []

    def choose(moves):
        played.append(moves[int(luck.random() * len(moves))])
        return played[-1]

    names["choice"] = choose
    for seed in (*range(20), lost):
        luck.seed(seed)
        played.clear()
        winner, positions = bench.play(random.Random(seed))
        assert names["one_game"]() == RESULTS[winner]
        assert replay(names["start"], played).positions() == positions


def test_the_middle_rock_loses_far_more_than_the_corner():
    corner, middle = (
        outcomes(names_in(9, '"a5"', rock)["one_game"], 1_000).count("Blue lost")
        for rock in ('"a5"', '"c5"')
    )
    assert middle > 3 * (corner + 1)
