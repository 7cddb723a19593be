"""The general solver, on games that we did not design."""

import itertools
import random

import numpy as np
import pytest

from pophop_widgets import HoppinCheckers, PopHop, markov, random_bot, run, solve
from pophop_widgets.strategy import graph_solver, slow_cycles, solving
from pophop_widgets.support import progress
from tests.other_games import Pig, TicTacToe
from tests.strategy.small_games import Counter, Maze


def test_tic_tac_toe_has_5478_positions_and_is_a_draw():
    solution = solve(TicTacToe(), most_positions=5478)
    assert solution.value(TicTacToe()) == 0.5
    assert solution.value(TicTacToe("XO.......")) == 1
    assert solution.value(TicTacToe("XX.OO...X")) == 0
    assert "0.500000" in repr(solution)
    with pytest.raises(ValueError, match=r"too big to solve.*5,477 positions"):
        solve(TicTacToe(), most_positions=5477)


def test_the_bot_never_loses_tic_tac_toe_and_takes_a_win_at_once():
    bot = solve(TicTacToe()).bot
    firsts = {run(TicTacToe(), bot, random_bot, seed=seed).end.winner for seed in range(50)}
    seconds = {run(TicTacToe(), random_bot, bot, seed=seed).end.winner for seed in range(50)}
    assert firsts - {None} == {0}
    assert seconds - {None} == {1}
    assert bot(TicTacToe("XO..X..O.")) == "8"  # 3 and 6 win too, but later


def test_pig_agrees_with_the_textbook_equations():
    goal = 10
    states = [(i, j, k) for i in range(goal) for j in range(goal) for k in range(goal - i)]
    wins = dict.fromkeys(states, 0.5)
    for _ in range(60):
        for i, j, k in states:
            roll = (1 - wins[j, i, 0] + sum(wins.get((i, j, k + n), 1) for n in range(2, 7))) / 6
            wins[i, j, k] = max(roll, 1 - wins[j, i + k, 0])
    solution = solve(Pig(goal))
    reachable = [state for state in states if 1 not in state]
    assert [solution.value(Pig(goal, (i, j), k)) for i, j, k in reachable] == pytest.approx(
        [wins[state] for state in reachable], abs=1e-9
    )


def test_the_first_to_roll_poison_wins_five_games_in_nine():
    spots = {"a": ("dice", ["win"] + ["b"] * 4), "b": ("dice", ["loss"] + ["a"] * 4)}
    assert solve(Maze("a", spots)).value(Maze("a", spots)) == pytest.approx(5 / 9, abs=1e-10)


def test_waiting_for_ever_is_a_draw_however_good_a_gamble_looks_at_first():
    spots = {
        "wait": (0, ["gamble", "wait"]),
        "gamble": ("dice", ["win", "slow", "slow"]),
        "slow": (1, ["slower"]),
        "slower": (1, ["loss"]),
    }
    game = Maze("wait", spots)
    solution = solve(game)
    assert (solution.value(game), solution.bot(game)) == (0.5, "wait")


class Solitaire(Maze):
    players = 1


def test_for_one_player_the_value_is_the_chance_of_winning():
    spots = {
        "start": (0, ["start", "once", "twice", "draw"]),
        "once": ("dice", ["win", "draw", "draw"]),
        "twice": ("dice", ["win", "stuck", "stuck", "once", "win"]),
        "stuck": (0, ["stuck"]),
    }
    game = Solitaire("start", spots)
    solution = solve(game)
    assert solution.move_values(game) == pytest.approx(
        {"start": 7 / 15, "once": 1 / 3, "twice": 7 / 15, "draw": 0}
    )
    assert (solution.value(game), solution.bot(game)) == (pytest.approx(7 / 15), "twice")
    assert "chance of winning is 0.466667" in repr(solution)


def test_move_values_are_for_whoever_moves():
    solution = solve(TicTacToe("XX.OO...."))
    for game, values in [
        (TicTacToe("XX.OO...."), {"2": 1, "5": 0.5, "6": 0, "7": 0, "8": 0}),
        (TicTacToe("XX.OO...X"), {"2": 1, "5": 1, "6": 0, "7": 0}),
        (TicTacToe("XXXOO...."), {}),
    ]:
        assert solution.move_values(game) == values


def test_the_best_of_pop_hops_move_values_is_the_movers_value():
    start = PopHop(per_kind=2)
    solution = solve(start)
    for game in run(start, random_bot, random_bot, seed=2).positions():
        values = solution.move_values(game)
        assert list(values) == game.moves()
        if values:
            assert max(values.values()) == pytest.approx(abs(game.player - solution.value(game)))
            assert values[solution.bot(game)] == pytest.approx(max(values.values()))


def scores(spots, choices):
    """Each spot's expected score when every choice is fixed, from 2 ** 20 steps of the chain."""
    names = [*spots, "win", "loss", "draw"]
    chain = np.zeros((len(names), len(names)))
    for row, name in enumerate(names):
        ways = [choices[name]] if name in choices else spots.get(name, (0, [name]))[1]
        for way in ways:
            chain[row, names.index(way)] += 1 / len(ways)
    ends = np.linalg.matrix_power(chain, 2**20)
    return 0.5 + (ends[:, -3] - ends[:, -2]) / 2


def plans(spots, seat):
    own = [name for name, (who, _) in spots.items() if who == seat]
    picks = itertools.product(*(spots[name][1] for name in own))
    return [dict(zip(own, pick, strict=True)) for pick in picks]


@pytest.mark.parametrize("batch", range(3))
def test_random_mazes_agree_with_trying_every_plan(batch):
    chooser, names = random.Random(batch), list("abcdefg")
    for _ in range(60):
        ways = [*names, *names, "win", "loss", "win", "loss", "draw"]
        spots = {n: (chooser.choice([0, 1, "dice"]), chooser.choices(ways, k=2)) for n in names}
        spots = {"top": ("dice", names), **spots}
        solution = solve(Maze("top", spots))
        values = [solution.value(Maze(name, spots)) for name in spots]
        firsts, seconds = plans(spots, 0), plans(spots, 1)
        table = np.array([[scores(spots, a | b)[:-3] for b in seconds] for a in firsts])
        assert values == pytest.approx(table.min(axis=1).max(axis=0), abs=1e-8)
        # The bot must collect that value, in either seat, against every plan.
        first, second = (
            {name: solution.bot(Maze(name, spots)) for name in own[0]} for own in (firsts, seconds)
        )
        assert values == pytest.approx(table[firsts.index(first)].min(axis=0), abs=1e-8)
        assert values == pytest.approx(table[:, seconds.index(second)].max(axis=0), abs=1e-8)


def test_the_bot_gets_on_with_a_won_game_of_checkers():
    solitaire = HoppinCheckers("B.B\n~o~\no~o\n~o~\nR.R").alone()
    bot = solve(solitaire).bot
    record = run(solitaire, bot, bot)
    assert (record.end.winner, len(record.steps)) == (0, 6)


def test_a_long_chain_needs_no_recursion():
    spots = {str(n): (n % 2, [str(n + 1)]) for n in range(2000)} | {"2000": (0, ["loss"])}
    assert solve(Maze("0", spots)).value(Maze("0", spots)) == 0


def test_a_finished_game_is_its_result():
    won = TicTacToe("XXXOO....")
    assert solve(won).value(won) == 1
    with pytest.raises(ValueError, match="the game is over"):
        solve(won).bot(won)


@pytest.mark.parametrize("game", [Pig(6), PopHop(per_kind=1, lives=4)])
def test_slices_report_rising_progress_and_end_in_the_solution(game):
    slices, fractions = solving.solve_in_slices(game), []
    with pytest.raises(StopIteration) as finished:
        while True:
            fractions.append(next(slices))
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] < 0.9 < fractions[-1] <= 1
    assert finished.value.value.value(game) == solve(game).value(game)


def test_only_a_long_solve_shows_a_bar(capsys, monkeypatch):
    solve(Pig(4))
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    solve(Pig(4))
    assert "Solving" in capsys.readouterr().err


class ByIdentity(Pig):
    __eq__, __hash__ = object.__eq__, object.__hash__

    def play(self, step):
        return ByIdentity()


class Unhashable(Pig):
    __hash__ = None


class GrowsAList(Pig):
    def play(self, step):
        return Pig(scores=[0, 0])


class Forgetful(Pig):
    def play(self, step):
        pass


class NamedWinner(TicTacToe):
    winner = "X"


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (PopHop(3), "2 players, and this one has 3 seats"),
        (PopHop, "Put brackets"),
        ("pig", "is not a game"),
        (ByIdentity(), r"do not count as the same.*frozen=True"),
        (Unhashable(), r"cannot remember.*frozen=True"),
        (GrowsAList(), "tuples in it, not lists"),
        (Forgetful(), "Did you forget .return."),
        (NamedWinner(), "winner is 'X'"),
        (Counter(), "too big to solve"),
        (HoppinCheckers(), "too big to solve"),
        (Maze("a", {"a": ("dice", ["a"] * 30_000)}), "20,000 steps"),
    ],
)
def test_what_cannot_be_solved_is_refused(game, words):
    with pytest.raises(ValueError, match=words):
        solve(game, most_positions=1000)


def sixes(length, prize, miss, name="run"):
    """Spots that lead from `name` to `prize` by so many sixes in a row, or else to `miss`."""
    names = [name, *(f"{name}{n}" for n in range(1, length)), prize]
    return {spot: ("dice", [after] + [miss] * 5) for spot, after in itertools.pairwise(names)}


@pytest.mark.parametrize("length", [5, 17, 20, 600])
def test_any_run_of_sixes_comes_in_the_end(length):
    game = Solitaire("run", sixes(length, "win", "run"))
    assert solve(game).value(game) == 1


def test_rare_ways_out_are_weighed_against_each_other():
    spots = sixes(30, "win", "b", "a") | sixes(31, "loss", "a", "b")
    assert solve(Maze("a", spots)).value(Maze("a", spots)) == pytest.approx(6 / 7, abs=1e-10)


@pytest.mark.parametrize(("seat", "good", "bad"), [(0, "win", "loss"), (1, "loss", "win")])
def test_a_move_that_is_better_by_less_than_a_float_shows_is_found(seat, good, bad):
    spots = {
        "start": (seat, ["start", "coin", "risk", "run"]),
        "coin": ("dice", [good, good, bad]),
        **sixes(30, bad, "start", "risk"),
        **sixes(40, good, "start"),
    }
    game = Maze("start", spots)
    solution = solve(game)
    assert (solution.value(game), solution.bot(game)) == (1 - seat, "run")
    assert markov(game, solution.bot, solution.bot).seat_wins[seat] == pytest.approx(1)


def test_a_fair_gambler_reaches_the_goal_in_proportion_to_the_stake():
    names = ["draw", *map(str, range(1, 300)), "win"]
    spots = {names[n]: ("dice", [names[n - 1], names[n + 1]]) for n in range(1, 300)}
    solution = solve(Solitaire("150", spots))
    assert [solution.value(Solitaire(name, spots)) for name in ("150", "3")] == [0.5, 0.01]


def test_a_big_cycle_is_not_refused_because_play_is_free_to_linger(monkeypatch):
    monkeypatch.setattr(graph_solver, "MOST_DOUBTED", 0)
    monkeypatch.setattr(slow_cycles, "MOST_NODES", 0)
    spots = {"start": (0, ["start", "coin"]), "coin": ("dice", ["win", "draw", "run"])}
    game = Solitaire("start", spots | sixes(20, "win", "start"))
    assert solve(game).value(game) == pytest.approx(0.5)


@pytest.mark.parametrize("limit", ["MOST_NODES", "MOST_WORK"])
@pytest.mark.parametrize("length", [5, 20])
def test_values_that_will_not_settle_are_refused(limit, length, monkeypatch):
    monkeypatch.setattr(graph_solver, "MOST_SWEEPS", 100)
    monkeypatch.setattr(slow_cycles, limit, 4)
    with pytest.raises(ValueError, match="do not settle"):
        solve(Solitaire("run", sixes(length, "win", "run")))


@pytest.mark.parametrize(
    ("game", "position", "words"),
    [
        (Pig(4), Pig(5), "never reaches"),
        (Pig(4), Pig(4, scores=[0, 0]), "never reaches"),
        (Pig(4), TicTacToe(), "is for Pig, not TicTacToe"),
        (Pig(4), None, "is not a game"),
        (PopHop(per_kind=1), PopHop(per_kind=2), "other house rules"),
        (PopHop(per_kind=1), Pig(), "is for PopHop, not Pig"),
    ],
)
def test_a_foreign_position_is_refused(game, position, words):
    solution = solve(game)
    for ask in (solution.value, solution.move_values, solution.bot):
        with pytest.raises(ValueError, match=words):
            ask(position)
