"""A contest's results, game by game."""

import pickle
from collections import Counter

import pytest

from pophop_widgets import PopHop, Results, card_bot, contest, random_bot
from tests.other_games import Pig, TicTacToe


def first(game):
    return game.moves()[0]


def hold(game):
    return "hold"


def test_rows_say_who_sat_where():
    assert contest(TicTacToe("XX.OO...."), first, random_bot, games=3, seed=1).rows()[2] == {
        "game": 2,
        "seat_0": "first",
        "seat_1": "random_bot",
        "winner": "first",
        "winning_seat": 0,
        "turns": 1,
    }


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        (TicTacToe(), [first, random_bot]),
        (PopHop(3, per_kind=2), [card_bot("poison a rival"), random_bot, random_bot]),
    ],
)
def test_rows_add_up_to_the_totals(game, bots):
    results = contest(game, *bots, games=90, seed=1)
    rows = results.rows()
    assert [row["turns"] for row in rows] == list(results.turns)
    for column, keys, wins in [
        ("winner", results.names, results.wins),
        ("winning_seat", range(game.players), results.seat_wins),
    ]:
        totals = Counter({None: results.draws, **dict(zip(keys, wins, strict=True))})
        assert Counter(row[column] for row in rows) == totals
    assert pickle.loads(pickle.dumps(results)).rows() == rows


def test_results_with_only_the_totals_still_show():
    results = Results(("a", "b"), (2, 0), (1, 1), (5, 6, 7))
    for name in ("_winners", "_cut_off_at"):
        del vars(results)[name]  # as in an older pickle
    results = pickle.loads(pickle.dumps(results))
    assert "3 games" in repr(results) and "3 games" in results._repr_html_()
    with pytest.raises(ValueError, match="Run the contest again"):
        results.rows()


def test_the_verdict_tells_games_that_never_end_from_true_draws():
    endless = contest(Pig(), hold, hold, games=2, limit=40).verdict
    assert "40 steps" in endless and "moves()" in endless
    assert "limit" not in contest(TicTacToe("XOXXOOOX."), first, first, games=2, limit=1).verdict
