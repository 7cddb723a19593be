"""The coach: exact where it can be, an honest estimate elsewhere, and always in plain words."""

import random
from itertools import islice
from statistics import fmean

import pytest

from pophop_widgets import HoppinCheckers, IllegalMove, PopHop, medium_bot, random_bot, run, solve
from pophop_widgets.strategy import coach as coaching
from pophop_widgets.strategy.coach import Coach
from pophop_widgets.strategy.coach_words import percent, reason
from tests.benchmark.coaching import gaps, miscalibration
from tests.engine.scenes import PUDDLE, STARTS, after, balloons, wander
from tests.other_games import Pig


def prepared(start):
    coach = Coach(start)
    assert all(0 <= done <= 1 for done in coach.prepare())
    return coach


@pytest.mark.parametrize(
    ("start", "exact"),
    [
        (PopHop(per_kind=4), True),
        (PopHop(per_kind=1, lives=9), True),
        (PopHop(), False),
        (PopHop(per_kind=8, lives=9), False),
        (PopHop(3, per_kind=1), False),
        (HoppinCheckers(PUDDLE), True),
        (HoppinCheckers(), False),
    ],
)
def test_it_is_exact_only_after_solving_a_small_game_for_two(start, exact):
    assert not Coach(start).exact
    coach = prepared(start)
    assert coach.exact == exact
    assert list(coach.prepare()) == []


def test_preparing_can_be_dropped_and_begun_again():
    coach = Coach(HoppinCheckers(PUDDLE))
    assert len(list(islice(coach.prepare(), 2))) == 2
    assert not coach.exact
    list(coach.prepare())
    assert coach.exact


def test_a_solve_that_drags_on_is_given_up(monkeypatch):
    monkeypatch.setattr(coaching, "MOST_WORK", 100 * coaching.SLICE_WORK)
    start = PopHop(per_kind=1, action_faces=["blank"] * 500 + ["move"])
    assert not prepared(start).exact


@pytest.mark.parametrize("name", [*STARTS, "small", "endless"])
def test_every_answer_fits_with_the_others(name):
    extra = {"small": PopHop(per_kind=2), "endless": PopHop(per_kind=2, action_faces=["pop"])}
    start = (STARTS | extra)[name]
    coach, chooser, state = prepared(start), random.Random(0), random.getstate()
    for game in islice(wander(start, 150), 0, None, 3):
        chances = [coach.chance(game, seat) for seat in range(game.players)]
        assert sum(chances) == pytest.approx(1)
        assert all(0 <= chance <= 1 for chance in chances)
        if game.winner is not None:
            assert chances[game.winner] == 1
        if game.moves():
            move, why = coach.hint(game)
            assert coach.hint(game) == (move, why)
            assert why[0].isupper() and why[-1] in ".!"
            assert coach.review(game, move).cost == 0
            review = coach.review(game, chooser.choice(game.moves()))
            assert 0 <= review.cost <= 1
            assert coach.review(game, review.best).cost == 0
    assert random.getstate() == state


def test_an_exact_review_is_the_solvers_difference():
    game = after(PopHop(per_kind=2), "a1")
    value = solve(game).value
    worth = {move: 1 - value(game.play(move)) for move in game.moves()}
    coach = prepared(game)
    poor, good = coach.review(game, "b1"), coach.review(game, "b3")
    assert poor.cost == pytest.approx(max(worth.values()) - worth["b1"])
    assert good.gain == pytest.approx(worth["b3"] - fmean(worth.values()))
    assert poor.words == (
        f"That took the chance of winning from {worth['b3']:.0%} down to {worth['b1']:.0%}. "
        "Better: b3. A frog on a blank cannot be poisoned."
    )
    assert good.words.startswith("Best move!")
    assert Coach(game).review(game, "b1").words.startswith("My guess: That took")


@pytest.mark.parametrize("get_coach", [Coach, prepared])
def test_the_hint_is_to_poison_and_to_win(get_coach):
    game = balloons("a1 b1", per_kind=4).play("poison 1")
    assert get_coach(game).hint(game) == (
        "b1",
        "It poisons that frog, which then has 2 lives left.",
    )
    game = balloons("a1 b1", left=(3, 1)).play("poison 1")
    assert get_coach(game).hint(game) == ("b1", "It wins the game!")


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (balloons("a1 a3").play("pop 1"), "a2", "no free 1, a frog that rolls MOVE 1 is out"),
        (balloons("a1 a3").play("pop 1"), "b1", "leaves 1 free balloon marked 2"),
        (balloons("a1 a3").play("pop 1"), "b3", "leaves no free blanks to hide on"),
        (balloons("a1 a3").play("move 2"), "b1", "just as good"),
        (balloons("a1 a3", safe_blanks=False).play("blank 1"), "b3", "1 free blank for anyone"),
        (balloons("a1 a3", "a3 b3").play("unpop 1"), "a3", "can be poisoned again"),
        (balloons("a1 a3", "a3 b3").play("unpop 1"), "b3", "one more blank to hide on"),
        (balloons("a1 a3 b1", left=(3, 1, 3)).play("poison 1"), "a3", "which then is out"),
        (HoppinCheckers(), "a1-b2", "closer to the far rocks"),
        (after(HoppinCheckers(), "c1-b2", "a7-b6"), "a1-c3", "as far as 2 slides"),
        (HoppinCheckers(frogs=True), "b4-a5", "frog"),
    ],
)
def test_a_reason_tells_what_the_move_does(game, move, words):
    assert words in reason(game, move)


def test_hints_win_a_race_and_do_not_camp():
    coach = Coach(HoppinCheckers())
    record = run(HoppinCheckers(), lambda game: coach.hint(game)[0], lambda g: coach.hint(g)[0])
    assert record.end.winner is not None


@pytest.mark.parametrize("start", [PopHop(per_kind=2), PopHop(4, per_kind=3), HoppinCheckers()])
def test_luck_and_choices_add_up_to_the_result(start):
    coach = prepared(start)
    record = run(start, *[medium_bot] * start.players, seed=1)
    changes = list(coach.changes(record))
    assert tuple(change.step for change in changes) == record.steps
    for change, game in zip(changes, record.positions(), strict=False):
        assert (change.kind == "luck", change.seat) == (" " in change.step, game.player)
    winner = record.end.winner
    assert coach.chance(start, winner) + sum(c.gain(winner) for c in changes) == pytest.approx(1)


def test_with_exact_values_best_play_gives_nothing_away_and_random_play_does():
    start = PopHop(per_kind=4)
    record = run(start, solve(start).bot, random_bot, seed=2)
    choices = [change for change in prepared(start).changes(record) if change.kind == "choice"]
    assert all(abs(change.gain(0)) < 1e-7 for change in choices if change.seat == 0)
    gains = [change.gain(1) for change in choices if change.seat == 1]
    assert min(gains) < -0.01 and max(gains) < 1e-7


def test_the_estimate_is_near_the_exact_value():
    start = PopHop(per_kind=5)
    assert fmean(gaps(start, solve(start), games=30)) < 0.05


@pytest.mark.parametrize("start", [PopHop(4, per_kind=4), HoppinCheckers()])
def test_the_estimate_foretells_results(start):
    assert miscalibration(start, games=40) < 0.1


def test_only_what_is_certain_is_called_certain():
    chances = (0, 0.001, 0.5, 0.999, 1)
    assert [percent(c) for c in chances] == ["0%", "under 1%", "50%", "over 99%", "100%"]


def test_bad_input_is_explained():
    coach = Coach(PopHop())
    with pytest.raises(ValueError, match="For a game of your own, try solve"):
        Coach(Pig())
    with pytest.raises(ValueError, match="seat must be a whole number from 0 to 1"):
        coach.chance(PopHop(), 2)
    with pytest.raises(ValueError, match="dice must be rolled first"):
        coach.hint(after(PopHop(), "a1", "b1"))
    with pytest.raises(IllegalMove, match="not the name of a balloon"):
        coach.review(PopHop(), "z9")
    with pytest.raises(ValueError, match="other house rules"):
        prepared(PopHop(per_kind=1)).chance(PopHop(), 0)
