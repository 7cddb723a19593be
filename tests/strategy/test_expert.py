"""A student's game gets the ready bots and the coach, and may give a score or an expert."""

import random
from dataclasses import dataclass, replace

import pytest

from pophop_widgets import (
    Expert,
    IllegalMove,
    PopHop,
    contest,
    easy_bot,
    hard_bot,
    medium_bot,
    random_bot,
    run,
    solve,
)
from pophop_widgets.strategy import general_bots
from pophop_widgets.strategy.coach import Coach
from tests.other_games import Pig, TicTacToe
from tests.strategy.sparring import BOTS, answers, prepared


def pig_with(**members):
    def play(self, step):
        return type(self)(**vars(Pig.play(self, step)))

    return type("MyPig", (Pig,), {"play": play, **members})


def banked(self, seat):
    return self.scores[seat]


def lead(self, who):
    points = self.points if who == self.player else -self.points
    return self.scores[who] - self.scores[1 - who] + points


@dataclass
class Race:
    """It has no hash, its moves are lists and its rolls are numbers. A bold roll is doubled."""

    at: list
    player: int = 0
    stride: int = 0

    @property
    def players(self):
        return len(self.at)

    @property
    def winner(self):
        return next((seat for seat, at in enumerate(self.at) if at >= 8), None)

    def rolls(self):
        return [1, 2] if self.stride else []

    def moves(self):
        return [] if self.stride or self.winner is not None else [["shy", 1], ["bold", 2]]

    def play(self, step):
        if not self.stride:
            return replace(self, stride=step[1])
        at = [at + step * self.stride * (seat == self.player) for seat, at in enumerate(self.at)]
        return Race(at, (self.player + 1) % self.players)


@pytest.mark.parametrize("score", [banked, lead])
@pytest.mark.parametrize("bot", [medium_bot, hard_bot, lambda game: Coach(game).hint(game)[0]])
def test_with_a_score_pig_is_held_at_about_twenty(bot, score):
    pig = pig_with(bot_score=score)
    assert [bot(pig(points=points)) for points in (0, 18, 22)] == ["roll", "roll", "hold"]


def test_with_a_score_easy_bot_still_slips():
    assert answers(easy_bot, pig_with(bot_score=banked)()) == {"roll", "hold"}


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(
    "members",
    [
        {"bot_score": 7, "expert": True},
        {"score": lambda self, seat: -self.rolling, "expert": lambda self: "roll"},
    ],
)
def test_a_member_that_means_something_else_changes_no_seeded_game(bot, members, monkeypatch):
    monkeypatch.setattr(general_bots, "LONG_SEARCH", 50)
    monkeypatch.setattr(general_bots, "PLAYOUT_STEPS", 200)
    games = pig_with(**members)(goal=20), Pig(goal=20)
    ours, plain = (run(game, bot, bot, seed=1, limit=20) for game in games)
    assert ours.steps == plain.steps


def test_a_score_or_an_expert_with_a_slip_is_explained():
    with pytest.raises(
        ValueError, match=r'MyPig\.bot_score gave back None\. Did you forget "return"'
    ):
        medium_bot(pig_with(bot_score=lambda self, seat: None)())
    with pytest.raises(ValueError, match=r"expert = Expert\(\)"):
        medium_bot(pig_with(expert=Expert)())


def test_an_expert_replaces_what_it_knows_and_keeps_the_rest():
    class Greedy(Expert):
        def medium(self, game):
            return "roll"

        def hints(self, game):
            return ["hold"]

        def reason(self, game, move):
            return "Safety first."

    game = pig_with(expert=Greedy())(goal=10)
    assert answers(medium_bot, game) == {"roll"}
    assert answers(easy_bot, game) == {"roll", "hold"}
    assert Coach(game).hint(game) == ("hold", "Safety first.")
    assert solve(game).value(game) == solve(Pig(10)).value(Pig(10))


def test_pop_hop_s_shortcuts_are_not_taken_once_its_rules_are_changed():
    class Walkover(PopHop):
        winner = 1

        def moves(self):
            return []

    game = Walkover(per_kind=1)
    assert contest(game, random_bot, random_bot, games=20).seat_wins == (0, 20)
    assert solve(game).value(game) == 0


@pytest.mark.parametrize(
    ("start", "exact"),
    [
        (TicTacToe(), True),
        (Pig(8), True),
        (Race([0]), False),
        (Race([0, 0]), False),
        (Race([2, 2, 2]), False),
    ],
)
def test_the_coach_follows_any_game_and_its_hints_cost_nothing(start, exact):
    coach, state = prepared(start), random.getstate()
    assert coach.exact == exact
    bots = [lambda game: coach.hint(game)[0], *[easy_bot] * (start.players - 1)]
    record = run(start, *bots, seed=1, limit=12)
    for change, game in zip(coach.changes(record), record.positions(), strict=False):
        assert start.players == 1 or sum(change.before) == pytest.approx(1)
        if change.kind == "choice":
            cost = coach.review(game, change.step).cost
            assert cost == pytest.approx(-change.gain(change.seat), abs=1e-7)
            assert cost == 0 or change.seat
    assert random.getstate() == state


def test_an_estimate_repeats_and_tells_a_good_move_from_a_bad_one():
    game = Race([0, 0])
    review = Coach(game).review(game, ["shy", 1])
    assert review == Coach(game).review(Race([0, 0]), ["shy", 1])
    assert review.best == ["bold", 2] and review.cost > 0.05
    with pytest.raises(IllegalMove, match="not a move here"):
        Coach(game).review(game, ["wild", 9])


def test_with_no_score_the_hints_at_pig_are_still_sane():
    coach = Coach(Pig())
    hints = [coach.hint(Pig(100, (30, 30), points))[0] for points in (0, 6, 35)]
    assert hints == ["roll", "roll", "hold"]


def test_an_estimate_is_near_the_exact_value():
    start = Pig(15)
    coach, value = Coach(start), solve(start).value
    games = run(start, medium_bot, medium_bot, seed=2).positions()[:8]
    assert all(abs(coach.chance(game, 0) - value(game)) < 0.2 for game in games)


@pytest.mark.parametrize("get_coach", [Coach, prepared])
def test_the_hint_blocks_a_line(get_coach):
    game = TicTacToe("XX..O....")
    assert get_coach(game).hint(game) == ("2", "It stops the next player from winning at once.")


def test_alone_the_coach_gives_the_chance_of_winning():
    class Solitaire(Pig):
        """The game is lost once the turn passes."""

        players = 1

        def play(self, step):
            return Solitaire(**vars(Pig.play(self, step)))

        def moves(self):
            return [] if self.player else Pig.moves(self)

    game = Solitaire(goal=2)
    coach = prepared(game)
    assert coach.exact and coach.chances(game) == pytest.approx((5 / 6,))
    assert coach.review(game, "hold").cost == pytest.approx(5 / 6)
    assert Coach(game).chance(game, 0) == pytest.approx(5 / 6, abs=0.1)


def test_an_even_chance_is_a_draw_only_without_dice():
    class Toss(TicTacToe):
        def rolls(self):
            return ["XXXOO....", "OOOXX.X.."]

        def play(self, step):
            return TicTacToe(step)

        def moves(self):
            return []

    for game, drawn in (TicTacToe("X...O...."), True), (Toss(), False):
        coach = prepared(game)
        assert (coach.chance(game, 0), coach.is_drawn(game)) == (0.5, drawn)
