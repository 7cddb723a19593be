"""The solver over counts, tied to the engine's rules and to an independent solver's figures."""

import itertools
from dataclasses import dataclass
from statistics import fmean

import pytest

from pophop_widgets import ACTION_DIE, PopHop, random_bot, run, solve
from pophop_widgets.games.pophop import solver as count_solver
from pophop_widgets.strategy import solving
from tests.engine.scenes import balloons, wander


@dataclass(frozen=True)
class Disguised:
    """Pop Hop as a stranger's game, which the general solver takes balloon by balloon."""

    game: PopHop
    players = 2
    player = property(lambda self: self.game.player)
    winner = property(lambda self: self.game.winner)

    def rolls(self):
        return self.game.rolls()

    def moves(self):
        return self.game.moves()

    def play(self, step):
        return Disguised(self.game.play(step))


@pytest.mark.parametrize(
    ("rules", "value"),
    [
        ({"per_kind": 1}, 0.503002),
        ({"per_kind": 4}, 0.498138),
        ({"per_kind": 7}, 0.495359),
        ({"per_kind": 2, "lives": 1}, 0.462992),
    ],
)
def test_the_start_has_the_independent_solvers_value(rules, value):
    game = PopHop(**rules)
    assert solve(game).value(game) == pytest.approx(value, abs=5e-7)


EVERY_DIE = [faces for n in range(1, 6) for faces in itertools.combinations(ACTION_DIE, n)]
HOUSE_RULES = [
    {},
    {"lives": 2, "safe_blanks": False},
    {"lives": 2, "permanent_stars": True},
    {"lives": 2, "action_faces": [*ACTION_DIE, "poison"]},
    {"lives": 2, "action_faces": ["poison", "unpop", "blank"]},
]


@pytest.mark.parametrize(
    "rules", HOUSE_RULES + [{"lives": 1, "action_faces": faces} for faces in EVERY_DIE], ids=str
)
def test_both_solvers_agree_on_a_tiny_board(rules):
    start = PopHop(per_kind=1, **rules)
    counts, general = solve(start), solve(Disguised(start))
    for game in set(wander(start, 300)):
        assert counts.value(game) == pytest.approx(general.value(Disguised(game)), abs=1e-7)


@pytest.mark.parametrize("rules", [*HOUSE_RULES, {"lives": 9}], ids=str)
def test_each_value_follows_from_the_engines_next_steps(rules):
    start = PopHop(per_kind=2 if rules else 4, **rules)
    solution = solve(start)
    for game in set(wander(start, 120)):
        value = solution.value(game)
        after = [solution.value(game.play(step)) for step in game.rolls() or game.moves()]
        if game.moves():
            assert value == pytest.approx(min(after) if game.player else max(after), abs=1e-9)
            assert value == pytest.approx(solution.value(game.play(solution.bot(game))), abs=1e-7)
        else:
            assert value == pytest.approx(fmean(after) if after else 1 - game.winner, abs=1e-8)


def test_a_position_that_no_game_reaches_has_a_value_too():
    # Both frogs sit on starred blanks, and MOVE is all that can be rolled, with no 1 left.
    game = balloons("a1 b3", stars="a1 b3 a3 c2", action_faces=["move"])
    assert solve(game).value(game) == pytest.approx(solve(Disguised(game)).value(Disguised(game)))


def test_a_game_that_nobody_can_win_is_a_draw():
    game = PopHop(per_kind=3, action_faces=["pop", "unpop", "blank"])
    assert solve(game).value(game) == 0.5


def test_a_game_too_slow_to_settle_stops_at_the_horizon(monkeypatch):
    monkeypatch.setattr(count_solver, "MOST_SWEEPS", 5)
    game = PopHop(per_kind=1, lives=1, action_faces=["blank"] * 999 + ["move"])
    assert len(list(solving.solve_in_slices(game))) == 5 + 5 * 5
    assert solve(game).value(game) == pytest.approx(0.5, abs=0.01)


def test_the_bot_gets_on_with_a_sure_win():
    game = balloons("a1 b1", action_faces=["poison", "unpop"], lives=2)
    solution = solve(game)
    assert solution.value(game) == pytest.approx(1)
    for seed in range(10):
        assert run(game, solution.bot, solution.bot, seed=seed).end.winner == 0


def test_the_bot_varies_its_picks_but_repeats_under_a_seed():
    game = PopHop(per_kind=4)
    bot = solve(game).bot
    records = [run(game, bot, random_bot, seed=seed) for seed in range(8)]
    assert len({record.steps[0] for record in records}) > 1
    assert run(game, bot, random_bot, seed=0) == records[0]


def test_recent_house_rules_are_not_solved_again(monkeypatch):
    monkeypatch.setattr(count_solver, "_kept", {})
    monkeypatch.setattr(count_solver, "MOST_KEPT", 2)

    def worked(lives):
        return bool(list(solving.solve_in_slices(PopHop(per_kind=1, lives=lives))))

    assert [worked(n) for n in (1, 2, 1, 3, 1, 2)] == [True, True, False, True, False, True]
    monkeypatch.setattr(count_solver, "MOST_KEPT_POSITIONS", 0)
    assert [worked(n) for n in (3, 3)] == [True, True]


def test_a_board_past_the_limit_is_refused_before_any_work():
    with pytest.raises(ValueError, match=r"room for 125,000,000\. Use fewer lives"):
        next(solving.solve_in_slices(PopHop(lives=6)))
