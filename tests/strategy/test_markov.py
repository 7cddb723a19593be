"""`markov`, against sums done another way and against `contest`."""

import itertools
import math
import pickle
import random
import statistics
from dataclasses import dataclass

import numpy as np
import pytest

from pophop_widgets import (
    NUMBER_DIE,
    HoppinCheckers,
    PopHop,
    alpha_beta,
    card_bot,
    contest,
    easy_bot,
    markov,
    random_bot,
    run,
    solve,
)
from pophop_widgets.strategy import chain as chains
from pophop_widgets.strategy import flow, graph, graph_checks
from tests.other_games import Pig, TicTacToe
from tests.strategy.small_games import Counter, Maze, Race


def first(game):
    return game.moves()[0]


def hold(game):
    return "hold"


def hold_at_4(game):
    return "hold" if game.points >= 4 else "roll"


def maze(**spots):
    return Maze(next(iter(spots)), spots)


def streak(length):
    """Toss a coin until it shows so many heads in a row."""
    names = [*map(str, range(length)), "win"]
    return Maze("0", {name: ("dice", [after, "0"]) for name, after in itertools.pairwise(names)})


def test_the_first_to_roll_poison_wins_five_games_in_nine():
    chain = markov(maze(a=("dice", ["win"] + ["b"] * 4), b=("dice", ["loss"] + ["a"] * 4)))
    assert chain.seat_wins == pytest.approx((5 / 9, 4 / 9), abs=1e-14)
    assert (chain.draws, chain.endless, chain.mean_turns) == (0, 0, pytest.approx(5))
    for turns in (3, 0, 1, 40, 10**12, 7):
        assert chain.ends_within(turns) == pytest.approx(1 - 0.8**turns, abs=1e-14)
    assert [position.spot for position in chain.positions] == ["a", "win", "b", "loss"]
    assert chain.matrix().tolist() == [
        [0, 0.2, 0.8, 0],
        [0, 1, 0, 0],
        [0.8, 0, 0, 0.2],
        [0, 0, 0, 1],
    ]
    assert repr(pickle.loads(pickle.dumps(chain))) == repr(chain)


def test_random_tic_tac_toe_counts_moves_as_turns():
    chain = markov(TicTacToe())
    assert (*chain.seat_wins, chain.draws) == pytest.approx((737 / 1260, 121 / 420, 8 / 63))
    assert chain.mean_turns == pytest.approx(3203 / 420)
    # In five moves X has three cells, and 8 of the 84 sets of three are lines.
    assert [chain.ends_within(n) for n in (4, 5, 9)] == pytest.approx([0, 8 / 84, 1])
    assert len(chain.positions) == 5478
    with pytest.raises(ValueError, match="5,478 positions"):
        chain.matrix()


def test_moves_count_as_turns_only_in_the_games_that_have_no_roll():
    chain = markov(maze(a=(0, ["b", "c"]), b=(1, ["d"]), d=(0, ["win"]), c=("dice", ["d"])))
    assert [chain.ends_within(n) for n in range(4)] == [0, 0.5, 0.5, 1]
    assert chain.mean_turns == 2


def test_a_game_that_names_its_dice_counts_only_rolls():
    class WithDice(Maze):
        dice = (NUMBER_DIE,)

    game = WithDice("a", {"a": (0, ["win", "b"]), "b": ("dice", ["loss"])})
    chain = markov(game)
    assert (chain.mean_turns, chain.ends_within(0), chain.ends_within(1)) == (0.5, 0.5, 1)
    assert set(contest(game, random_bot, random_bot, games=20, seed=1).turns) == {0, 1}


@pytest.mark.parametrize("seats", [1, 2, 3])
def test_a_race_is_so_many_games_of_solitaire(seats):
    goal = 8
    alone = [1.0] + [0.0] * goal
    going = [1.0]  # the chance that a lone player needs more than 0, 1, 2... rolls
    for _ in range(400):
        before, alone = alone, [0.0] * (goal + 1)
        for square, roll in itertools.product(range(goal), range(1, 7)):
            alone[square + roll if square + roll <= goal else square] += before[square] / 6
        going.append(sum(alone[:goal]))
    wins = [
        sum((a - b) * b**seat * a ** (seats - 1 - seat) for a, b in itertools.pairwise(going))
        for seat in range(seats)
    ]
    chain = markov(Race((0,) * seats, goal))
    assert chain.seat_wins == pytest.approx(wins, abs=1e-12)
    assert chain.ends_within(3 * seats) == pytest.approx(1 - going[3] ** seats)


@pytest.mark.parametrize("length", [3, 100])
def test_a_rare_end_keeps_its_precision(length):
    chain = markov(streak(length))
    assert chain.seat_wins == pytest.approx((1, 0), abs=1e-12)
    assert chain.mean_turns == pytest.approx(2 ** (length + 1) - 2, rel=1e-12)


def test_what_would_take_too_long_is_refused(monkeypatch):
    with pytest.raises(ValueError, match="100,000 turns"):
        markov(streak(30)).ends_within(10**9)
    monkeypatch.setattr(flow, "MOST_ELIMINATED", 10)
    with pytest.raises(ValueError, match="do not settle"):
        markov(streak(30))
    monkeypatch.setattr(chains, "MOST_TURNS", 20)
    chain = markov(maze(a=("dice", ["win", "stuck", "a", "a"]), stuck=(0, ["stuck"])))
    for _ in range(2):
        with pytest.raises(ValueError, match="20 turns"):
            chain.ends_within(21)


def test_random_mazes_agree_with_powers_of_their_matrix():
    chooser, names = random.Random(1), list("abcdefgh")
    for _ in range(60):
        ways = [*names, *names, "win", "loss", "draw"]
        spots = {n: (chooser.choice([0, 1, "dice"]), chooser.choices(ways, k=2)) for n in names}
        chain = markov(Maze("a", spots), first, random_bot)
        far = np.linalg.matrix_power(chain.matrix(), 2**14)[0]
        ends = {position.spot: p for position, p in zip(chain.positions, far, strict=True)}
        win, loss, draw = (ends.get(name, 0) for name in ("win", "loss", "draw"))
        assert (*chain.seat_wins, chain.draws) == pytest.approx((win, loss, 1 - win - loss))
        assert chain.endless == pytest.approx(1 - win - loss - draw, abs=1e-9)
        assert chain.ends_within(10**6) == pytest.approx(1 - chain.endless)


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        (Pig(8), (hold_at_4, random_bot)),
        (PopHop(per_kind=1, lives=1), (random_bot, random_bot)),
        (HoppinCheckers("B.B\n~o~\nR.R"), (random_bot, random_bot)),
        (maze(a=(0, ["a", "b", "win"]), b=("dice", ["a", "loss", "draw"])), (random_bot,) * 2),
    ],
)
def test_a_contest_comes_out_as_markov_says(game, bots):
    chain = markov(game, *bots)
    rows = contest(game, *bots, games=1000, seed=1, limit=10**6).rows()[::2]  # seated as given
    turns = [row["turns"] for row in rows]
    middle = statistics.median_low(turns)
    for sample, exact in [
        (turns, chain.mean_turns),
        ([count <= middle for count in turns], chain.ends_within(middle)),
        ([row["winning_seat"] == 0 for row in rows], chain.seat_wins[0]),
        ([row["winner"] is None for row in rows], chain.draws),
    ]:
        error = statistics.pstdev(sample) / math.sqrt(len(sample))
        assert statistics.fmean(sample) == pytest.approx(exact, abs=3.5 * error + 1e-9)


def test_the_perfect_bot_collects_the_solved_value():
    best = solve(Pig(8))
    assert markov(Pig(8), best.bot, best.bot).seat_wins[0] == pytest.approx(best.value(Pig(8)))


def test_a_game_that_may_never_end_has_no_finite_mean():
    never = markov(Pig(), hold, hold)
    assert (never.seat_wins, never.draws, never.mean_turns) == ((0, 0), 1, math.inf)
    assert never.ends_within(10**9) == 0
    maybe = markov(maze(a=("dice", ["win", "draw", "b", "b"]), b=("dice", ["b"])))
    assert (maybe.draws, maybe.endless, maybe.mean_turns) == (0.75, 0.5, math.inf)
    assert maybe.ends_within(10**9) == 0.5
    for chain in (never, maybe):
        assert "never ends" in repr(chain) and "never ends" in chain._repr_html_()


def test_a_finished_game_takes_no_turns():
    chain = markov(TicTacToe("XXXOO...."))
    assert (chain.seat_wins, chain.mean_turns, chain.ends_within(0)) == ((1, 0), 0, 1)
    assert "100%" in repr(chain) and "100%" in chain._repr_html_()


def test_it_shows_a_table_and_a_chart_and_names_stay_text():
    def bot(game):
        return hold_at_4(game)

    bot.__name__ = "<b>ot"
    chain = markov(Pig(6), bot, random_bot)
    text, html = repr(chain), chain._repr_html_()
    assert "<b>ot" in text and "█" in text
    assert "&lt;b&gt;ot" in html and "<b>ot" not in html and "<svg" in html
    assert f"{chain.seat_wins[0]:.1%}" in text and f"{chain.seat_wins[0]:.1%}" in html


def rarely(draw, chance):
    return lambda game: "hold" if draw() < chance else hold_at_4(game)


def tiring(after):
    calls = itertools.count()
    return lambda game: "hold" if next(calls) > after else hold_at_4(game)


@pytest.mark.parametrize(
    ("game", "bot", "words"),
    [
        (PopHop(), easy_bot, "easy_bot uses chance"),
        (PopHop(), card_bot("poison a rival"), "poison a rival uses chance"),
        (Pig(6), alpha_beta(lambda game, seat: 0, 1), "equally good"),
        (Pig(6), rarely(random.random, 1e-12), "uses chance"),
        (Pig(6), rarely(np.random.random, 1e-12), "uses chance"),
        (Pig(6), rarely(random.Random(1).random, 0.02), "in the same position"),
        (Pig(6), rarely(np.random.default_rng(1).random, 0.02), "in the same position"),
        (Pig(6), tiring(500), "remembers earlier moves"),
        (Pig(6), lambda game: None, 'Did you forget "return"'),
        (Pig(6), "first", "is not a bot"),
    ],
)
def test_a_bot_that_is_not_steady_is_refused(game, bot, words):
    with pytest.raises(ValueError, match=words):
        markov(game, bot, random_bot)


def test_any_bot_will_do_where_it_has_no_choice():
    assert markov(maze(a=(0, ["win"])), easy_bot, easy_bot).seat_wins == (1, 0)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: markov(Pig), "Put brackets"),
        (lambda: markov(Pig(), first), "one bot for each seat"),
        (lambda: markov(Pig(scores=[0, 0])), "tuples in it, not lists"),
        (lambda: markov(Pig(), most_positions=0), "most_positions must be"),
        (lambda: markov(Counter(), most_positions=1000), "too big for markov"),
        (lambda: markov(Pig(), [first, first]), "not in a list"),
        (lambda: contest(Pig(), (first, first)), "not in a list"),
        (lambda: run(Pig(), [first, first]), "not in a list"),
        (lambda: markov(Pig(4)).ends_within(-1), "turns must be"),
    ],
)
def test_bad_input_is_refused(call, words):
    with pytest.raises(ValueError, match=words):
        call()


@pytest.mark.parametrize("work_out", [solve, markov])
def test_a_game_with_no_end_is_told_from_one_with_a_far_end(work_out, monkeypatch):
    monkeypatch.setattr(graph, "SUSPECT", 10)
    monkeypatch.setattr(graph_checks, "LONG_PLAY", 500)
    monkeypatch.setattr(graph_checks, "LONG_AGO", 20)
    with pytest.raises(ValueError, match="no end"):
        work_out(Counter(), most_positions=2000)
    ring = {str(n): (0, [str((n + 1) % 100)]) for n in range(100)}
    line = {str(n): (0, [str(n + 1)]) for n in range(600)}
    work_out(Maze("0", ring), most_positions=2000)
    work_out(Maze("0", line), most_positions=4000)


def test_a_huge_game_is_refused_without_being_listed(monkeypatch):
    played = itertools.count()

    @dataclass(frozen=True)
    class Password(TicTacToe):
        def moves(self):
            return list("abcdefgh") if len(self.cells) < 8 else []

        def play(self, step):
            next(played)
            return Password(self.cells + step)

        player, winner = 0, None

    monkeypatch.setattr(graph, "SUSPECT", 10)
    with pytest.raises(ValueError, match="too big"):
        markov(Password(""), most_positions=50_000)
    assert next(played) < 25_000
    assert len(markov(Password("abcd"), most_positions=4681).positions) == 4681  # it just fits


@pytest.mark.parametrize("work_out", [solve, markov])
@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ("return", 'Did you forget "return"'),
        ("error", "Late.play stopped with ZeroDivisionError"),
        ("player", "Late.player is -1"),
        ("winner", "Late.winner is 'X'"),
    ],
)
def test_a_slip_late_in_a_game_is_explained(work_out, slip, words):
    @dataclass(frozen=True)
    class Late:
        left: int = 100
        players = 2

        @property
        def player(self):
            return -1 if slip == "player" and self.left == 1 else 0

        @property
        def winner(self):
            return "X" if slip == "winner" and not self.left else None

        def rolls(self):
            return []

        def moves(self):
            return ["on"] if self.left else []

        def play(self, step):
            if slip == "error":
                self.left / (self.left - 1)
            return None if slip == "return" and self.left == 1 else Late(self.left - 1)

    with pytest.raises(ValueError, match=words):
        work_out(Late())
