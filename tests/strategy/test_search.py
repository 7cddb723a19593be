"""The general bots, on our games and on games that we did not design."""

import math
import random
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pytest

from pophop_widgets import HoppinCheckers, PopHop, alpha_beta, monte_carlo, random_bot, run
from pophop_widgets.games.checkers import bots as checkers_bots
from pophop_widgets.games.pophop import bots as pophop_bots
from pophop_widgets.strategy.search import DEEPEST
from tests.other_games import Pig, TicTacToe
from tests.strategy.sparring import share

WIN = 10**30  # exact, and far above any score below


@dataclass
class Tree:
    """A made-up game of three seats, with dice, draws and turns in any order. It has no hash."""

    path: str
    players = 3

    def __post_init__(self):
        dice = random.Random(self.path)
        self.player, self.points = dice.randrange(3), dice.randrange(-9, 10)
        self.due = dice.choices(["move", "roll", "won", "draw"], [12, 5, 1, 1])[0]
        self.winner = self.player if self.due == "won" else None

    def rolls(self):
        return ("a", "a", "b") if self.due == "roll" else ()

    def moves(self):
        return ["x", "y", "z"] if self.due == "move" else []

    def play(self, step):
        return Tree(self.path + step)


def expectimax(game, seat, score, depth):
    """The textbook search, with no pruning and in exact fractions."""
    if game.winner is not None:
        return (WIN + depth * WIN // 10**6) * (1 if game.winner == seat else -1)
    steps = game.rolls() or game.moves()
    if not depth or not steps:
        return Fraction(score(game, seat))
    values = [expectimax(game.play(step), seat, score, depth - 1) for step in steps]
    if game.rolls():
        return Fraction(sum(values), len(values))
    return max(values) if game.player == seat else min(values)


def choices_in(start, every):
    record = run(start, *[random_bot] * start.players, seed=2, limit=60)
    return [game for game in record.positions() if game.moves()][::every]


def flat(game, seat):
    return 0


def pig_lead(game, seat):
    lead = game.scores[seat] - game.scores[1 - seat]
    return lead + (game.points if game.player == seat else -game.points)


def answers(bot, game, tries=10):
    random.seed(0)
    return {bot(game) for _ in range(tries)}


@pytest.mark.parametrize(
    ("games", "score", "depth"),
    [
        ([Tree(str(n)) for n in range(60)], lambda game, seat: game.points, 1),
        ([Tree(str(n)) for n in range(100)], lambda game, seat: game.points, 5),
        (choices_in(TicTacToe(), 1), flat, 4),
        (choices_in(Pig(12), 1), pig_lead, 5),
        (choices_in(PopHop(3, per_kind=2), 2), pophop_bots.score, 3),
        (choices_in(HoppinCheckers(), 8), checkers_bots.score, 3),
    ],
)
def test_alpha_beta_agrees_with_plain_expectimax(games, score, depth):
    random.seed(0)
    games = [game for game in games if game.moves()]
    assert games
    for game in games:
        value = {m: expectimax(game.play(m), game.player, score, depth - 1) for m in game.moves()}
        assert max(value.values()) - value[alpha_beta(score, depth)(game)] < 1e-9


def test_alpha_beta_prunes():
    scored = []

    def score(game, seat):
        scored.append(game)
        return checkers_bots.score(game, seat)

    random.seed(0)
    alpha_beta(score, 4)(HoppinCheckers())
    assert len(scored) < 5_476 / 5  # all the ways to play four moves


def test_alpha_beta_picks_among_all_equal_moves():
    assert len(answers(alpha_beta(flat, 2), TicTacToe(), tries=100)) == 9


def test_alpha_beta_wins_at_once_rather_than_later():
    assert answers(alpha_beta(flat, 5), TicTacToe("XX..O...O")) == {"2"}


@pytest.mark.parametrize(
    "points",
    [0, -1e308, 1e308, math.inf, -math.inf, 10**400, True, Fraction(1, 3), np.int8(3), np.True_],
    ids=lambda points: str(points)[:8],
)
def test_no_score_outweighs_a_win(points):
    def score(game, seat):
        return points

    for bot in alpha_beta(score, 1), alpha_beta(score, 3), monte_carlo(30, score, 1):
        assert answers(bot, TicTacToe("XX.OO....")) == {"2"}
    for bot in alpha_beta(score, 2), monte_carlo(60, score, 2):
        assert answers(bot, TicTacToe("XX..O....")) == {"2"}


def test_infinite_scores_can_be_averaged():
    def score(game, seat):
        return math.inf if game.points else -math.inf

    for bot in alpha_beta(score, 2), monte_carlo(30, score, 2):
        assert answers(bot, Pig()) == {"roll"}


def test_the_deepest_search_fits_the_stack():
    class Treadmill(Tree):
        def __post_init__(self):
            self.player, self.winner, self.due = 0, None, "roll" if self.path else "move"

        def rolls(self):
            return super().rolls()[:1]

        def play(self, step):
            return Treadmill(step)

    assert alpha_beta(flat, DEEPEST)(Treadmill("")) in "xyz"


@pytest.mark.parametrize(
    ("game", "bot"),
    [
        (TicTacToe(), monte_carlo(20)),
        (Pig(30), monte_carlo(20, pig_lead, 2)),
        (Pig(30), alpha_beta(pig_lead, 2)),
        (PopHop(per_kind=5, lives=1), monte_carlo(8)),
        (PopHop(per_kind=7), alpha_beta(pophop_bots.score, 2)),
    ],
)
def test_they_beat_random_play(game, bot):
    assert share(game, bot, random_bot, 40) >= 0.65


def test_monte_carlo_scores_each_playout_at_its_depth():
    filled = []

    def score(game, seat):
        filled.append((9 - game.cells.count("."), seat))
        return game.cells[4] == "X"

    assert answers(monte_carlo(50, score, 3), TicTacToe(), tries=1) == {"4"}
    assert filled == [(3, 0)] * 9 * 50


def test_monte_carlo_stops_a_game_without_end():
    game = PopHop(per_kind=1, action_faces=["unpop"])
    assert monte_carlo(1)(game) in game.moves()


@pytest.mark.parametrize("bot", [alpha_beta(flat, 2), monte_carlo(2, flat, 4)])
def test_a_seed_repeats_them(bot):
    game = PopHop(3, per_kind=2)
    assert run(game, bot, bot, bot, seed=5) == run(game, bot, bot, bot, seed=5)


def test_they_are_named_after_their_settings():
    assert alpha_beta(flat, 3).__name__ == "alpha_beta(flat, 3)"
    assert monte_carlo(10).__name__ == "monte_carlo(10)"
    assert monte_carlo(10, depth=5).__name__ == "monte_carlo(10, None, 5)"


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: alpha_beta(3, flat), "not a score function"),
        (lambda: alpha_beta(lambda game: 0, 2), "must take a game and a seat"),
        (lambda: alpha_beta(flat, 0), "depth must be a whole number from 1 to 200"),
        (lambda: alpha_beta(flat, 201), "depth must be"),
        (lambda: alpha_beta(flat, 2.5), "depth must be"),
        (lambda: monte_carlo(0), "playouts must be a whole number of 1 or more"),
        (lambda: monte_carlo(PopHop()), "playouts must be"),
        (lambda: monte_carlo(5, 10), "not a score function"),
        (lambda: monte_carlo(5, flat, 0), "depth must be"),
        (lambda: monte_carlo(5)("game"), "not a game"),
        (lambda: alpha_beta(flat, 1)(TicTacToe("XXXOO....")), "game is over"),
        (lambda: alpha_beta(lambda game, seat: None, 2)(TicTacToe()), 'forget "return"'),
        (lambda: alpha_beta(lambda game, seat: "3", 1)(TicTacToe()), "one number"),
        (lambda: monte_carlo(1, lambda game, seat: math.nan, 1)(TicTacToe()), "gave back nan"),
    ],
)
def test_mistakes_are_explained(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()
