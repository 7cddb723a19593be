"""The coach's hints, reasons and estimates for Hoppin' Checkers."""

import pytest

from pophop_widgets import HoppinCheckers, run
from pophop_widgets.strategy.coach import Coach
from pophop_widgets.strategy.coach_words import reason
from tests.engine.scenes import after, pond


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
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


def test_a_race_that_could_still_be_blocked_is_not_called_certain():
    game = pond("b2 c5 e5 g5 i5", "d2 a1 e1 g1 i1")  # b2-c1 would keep blue out
    assert 0 < Coach(game).chance(game, 0) < 0.05
