"""The coach: exact where it can be, an honest estimate elsewhere, and always in plain words."""

import random
from itertools import islice, pairwise

import pytest

from pophop_widgets import HoppinCheckers, IllegalMove, PopHop, easy_bot, random_bot, run, solve
from pophop_widgets.strategy.coach import Coach
from pophop_widgets.strategy.coach_words import percent
from tests.benchmark.coaching import miscalibration
from tests.engine.scenes import PUDDLE, STARTS, after, wander
from tests.other_games import Pig
from tests.strategy.sparring import prepared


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


def test_a_games_own_solver_may_refuse_with_a_value_error(monkeypatch):
    def refuse(*_):
        raise ValueError("Too big.")

    monkeypatch.setattr(type(PopHop().expert), "solve", refuse)
    assert not prepared(PopHop(per_kind=1)).exact


def test_a_solve_that_drags_on_is_given_up(monkeypatch):
    monkeypatch.setattr(type(PopHop().expert), "seconds_to_solve", lambda *_: 1e-9)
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


KINDS = {
    "exact": (PopHop(per_kind=4), 20),
    "exact, house rules": (PopHop(per_kind=2, lives=2, safe_blanks=False), 20),
    "estimated": (PopHop(), 10),
    "estimated, house rules": (PopHop(per_kind=9, safe_blanks=False, permanent_stars=True), 10),
    "four frogs": (PopHop(4, per_kind=4), 10),
    "eight frogs": (PopHop(8, per_kind=3, lives=1), 10),
    "crowded": (STARTS["crowded"], 20),
    "own die": (PopHop(3, per_kind=3, action_faces=["poison", "poison", "unpop", "blank"]), 10),
    "checkers": (HoppinCheckers(), 10),
    "checkers with frogs": (HoppinCheckers(frogs=True), 10),
    "no camping": (HoppinCheckers(frogs=True, no_camping=True), 4),
    "exact checkers": (STARTS["puddle"], 10),
    "exact checkers with frogs": (STARTS["narrow"], 10),
}


def hinted_games(kind):
    """The coach, and seeded games in which each seat in turn follows every hint."""
    start, games = KINDS[kind]
    coach = prepared(start)
    assert coach.exact == kind.startswith("exact")
    for seed in range(games):
        seat, bots = seed % start.players, [easy_bot] * start.players
        bots[seat] = lambda game: coach.hint(game)[0]
        yield coach, seat, run(start, *bots, seed=seed, limit=200)


@pytest.mark.parametrize("kind", KINDS)
def test_following_every_hint_costs_nothing_and_the_review_agrees_with_the_replay(kind):
    slips = 0
    for coach, seat, record in hinted_games(kind):
        changes = list(coach.changes(record))
        assert tuple(change.step for change in changes) == record.steps
        for number, (change, game) in enumerate(zip(changes, record.positions(), strict=False)):
            assert (change.kind == "luck", change.seat) == (bool(game.rolls()), game.player)
            if change.kind == "luck":
                continue
            cost = -change.gain(change.seat)
            assert cost == pytest.approx(0, abs=1e-7) if change.seat == seat else cost >= 0
            slips += cost > 0.01
            if number % 7 == 0:
                review = coach.review(game, change.step)
                assert review.cost == pytest.approx(cost, abs=1e-7)
                assert review.chance + review.cost == pytest.approx(coach.chance(game, game.player))
        if coach.exact or isinstance(record.start, PopHop):  # after set-up, all is foreseen
            for change, following in pairwise(changes[record.start.players :]):
                assert change.after == pytest.approx(following.before, abs=1e-7)
    assert slips


def test_with_exact_values_best_play_gives_nothing_away_and_random_play_does():
    start = PopHop(per_kind=4)
    record = run(start, solve(start).bot, random_bot, seed=2)
    choices = [change for change in prepared(start).changes(record) if change.kind == "choice"]
    assert all(abs(change.gain(0)) < 1e-7 for change in choices if change.seat == 0)
    gains = [change.gain(1) for change in choices if change.seat == 1]
    assert min(gains) < -0.01 and max(gains) < 1e-7


@pytest.mark.parametrize("start", [PopHop(4, per_kind=4), HoppinCheckers()])
def test_the_estimate_foretells_results(start):
    assert miscalibration(start, games=40) < 0.1


def test_only_what_is_certain_is_called_certain():
    chances = (0, 0.001, 0.5, 0.999, 1)
    assert [percent(c) for c in chances] == ["0%", "under 1%", "50%", "over 99%", "100%"]


def test_bad_input_is_explained():
    coach = Coach(PopHop())
    with pytest.raises(ValueError, match="brackets"):
        Coach(Pig)
    with pytest.raises(ValueError, match="seat must be a whole number from 0 to 1"):
        coach.chance(PopHop(), 2)
    with pytest.raises(ValueError, match="dice must be rolled first"):
        coach.hint(after(PopHop(), "a1", "b1"))
    with pytest.raises(IllegalMove, match="not the name of a balloon"):
        coach.review(PopHop(), "z9")
    with pytest.raises(ValueError, match="other house rules"):
        prepared(PopHop(per_kind=1)).chance(PopHop(), 0)
