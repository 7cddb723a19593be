"""The coach: exact where it can be, an honest estimate elsewhere, and always in plain words."""

import random
import re
from itertools import islice, pairwise
from statistics import fmean

import pytest

from pophop_widgets import HoppinCheckers, IllegalMove, PopHop, easy_bot, random_bot, run, solve
from pophop_widgets.strategy.coach import Coach
from pophop_widgets.strategy.coach_words import percent, reason
from tests.benchmark.coaching import gaps, miscalibration
from tests.engine.scenes import PUDDLE, STARTS, after, balloons, pond, wander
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


def test_an_exact_review_is_the_solvers_difference():
    game = after(PopHop(per_kind=2), "a1")
    value = solve(game).value
    worth = {move: 1 - value(game.play(move)) for move in game.moves()}
    coach = prepared(game)
    poor, good = coach.review(game, "b1"), coach.review(game, "b3")
    assert poor.cost == pytest.approx(max(worth.values()) - worth["b1"])
    assert good.gain == pytest.approx(worth["b3"] - fmean(worth.values()))
    lost = round(100 * worth["b3"]) - round(100 * worth["b1"])
    assert re.findall(r"(\d+) points", poor.words + good.words) == [str(lost)] * 2
    assert (poor.best, good.best) == ("b3", "b3")
    assert reason(game, "b3") in poor.words
    assert "guess" not in poor.words
    assert "guess" in Coach(game).review(game, "b1").words


@pytest.mark.parametrize("get_coach", [Coach, prepared])
def test_the_hint_is_to_poison_and_to_win(get_coach):
    game = balloons("a1 b1", per_kind=4).play("poison 1")
    assert get_coach(game).hint(game) == (
        "b1",
        "It poisons that frog, which then has 2 lives left.",
    )
    game = balloons("a1 b1", left=(3, 1)).play("poison 1")
    assert get_coach(game).hint(game) == ("b1", "It wins the game!")


@pytest.mark.parametrize("stars", [2, 3])
@pytest.mark.parametrize(("frogs", "per_kind"), [("a1 c2", 2), ("a1 b1", 25), ("a1 b1 c1", 25)])
def test_among_equal_moves_the_win_comes_first_and_then_the_hit(frogs, per_kind, stars):
    for lives in (1, 2):
        left = (3, lives, lives)[: len(frogs.split())]
        game = balloons(frogs, left=left, per_kind=per_kind).play(f"poison {stars}")
        coach = prepared(game)
        equals = {move for move in game.moves() if coach.review(game, move).cost < 1e-8}
        assert coach.hint(game)[0] in (equals & set(game.rivals) or equals)
        assert lives > 1 or equals >= set(game.rivals)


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


def test_hints_win_a_race_and_do_not_camp():
    coach = Coach(HoppinCheckers())
    record = run(HoppinCheckers(), lambda game: coach.hint(game)[0], lambda g: coach.hint(g)[0])
    assert record.end.winner is not None


def test_a_race_that_could_still_be_blocked_is_not_called_certain():
    game = pond("b2 c5 e5 g5 i5", "d2 a1 e1 g1 i1")  # b2-c1 would keep blue out
    assert 0 < Coach(game).chance(game, 0) < 0.05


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
