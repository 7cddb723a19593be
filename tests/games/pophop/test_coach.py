"""The coach's hints, reasons and estimates for Pop Hop."""

import re
from statistics import fmean

import pytest

from pophop_widgets import PopHop, solve
from pophop_widgets.strategy.coach import Coach
from pophop_widgets.strategy.coach_words import reason
from tests.benchmark.coaching import gaps
from tests.engine.scenes import after, balloons
from tests.strategy.sparring import prepared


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
    ],
)
def test_a_reason_tells_what_the_move_does(game, move, words):
    assert words in reason(game, move)


def test_the_estimate_is_near_the_exact_value():
    start = PopHop(per_kind=5)
    assert fmean(gaps(start, solve(start), games=30)) < 0.05
