import pytest

from pophop_widgets import HoppinCheckers, PopHop, shortest_crossing
from pophop_widgets.games.checkers import crossing
from tests.engine.scenes import PUDDLE, after, pond, wander


def test_the_shortest_crossing_is_20_legal_moves():
    moves = shortest_crossing(HoppinCheckers())
    assert len(moves) == 20
    assert after(HoppinCheckers().alone(), *moves).winner == 0


def fewest_moves(game):
    level, moves = {game.alone()}, 0
    while all(position.winner is None for position in level):
        level = {position.play(move) for position in level for move in position.moves()}
        moves += 1
    return moves


def test_it_matches_a_plain_search_from_wherever_red_stands_and_ignores_the_others():
    for game in wander(HoppinCheckers(PUDDLE, frogs=True), 100):
        moves = shortest_crossing(game)
        assert len(moves) == fewest_moves(game)
        assert after(game.alone(), *moves).winner == 0


def test_there_is_nothing_to_do_once_across():
    assert shortest_crossing(pond("a3", "b2", board="B~\n~o\nR~")) == []


def test_banks_that_are_not_joined():
    with pytest.raises(ValueError, match="cannot cross"):
        shortest_crossing(HoppinCheckers("B~\n~~\n~o\nR~"))


def test_a_search_past_the_limit_is_given_up(monkeypatch):
    monkeypatch.setattr(crossing, "MOST_POSITIONS", 1_000)
    with pytest.raises(ValueError, match="the limit is 1,000 positions"):
        shortest_crossing(HoppinCheckers())


def test_it_is_for_checkers_only():
    with pytest.raises(ValueError, match="needs HoppinCheckers"):
        shortest_crossing(PopHop())
