"""Work that goes on and on gives a sign of life, and a mistake shows the user's own lines."""

import _thread
import io
import pickle
import sys
from types import SimpleNamespace

import pytest

from pophop_widgets import (
    HoppinCheckers,
    PopHop,
    alpha_beta,
    contest,
    monte_carlo,
    random_bot,
    run,
    solve,
)
from pophop_widgets.support import watch
from pophop_widgets.support.refusal import Refusal
from pophop_widgets.support.time_limit import within
from tests.other_games import TicTacToe

SMALL = PopHop(per_kind=2)


def level(game, seat):
    return 0


def first(game):
    return game.moves()[0]


def impatient(monkeypatch, once=lambda: True):
    """The screen of someone who presses Stop at the first message after `once()` is true."""
    screen, presses = io.StringIO(), [_thread.interrupt_main]
    screen.flush = lambda: screen.getvalue() and once() and presses and presses.pop()()
    monkeypatch.setattr(watch, "PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr(watch, "LOOK_SECONDS", 0.03)
    monkeypatch.setattr(sys, "stderr", screen)
    return screen


@pytest.fixture
def wait(monkeypatch):
    """Lets seconds pass on the watch's clock, and has it look. Its own thread looks no more."""
    clock, look = SimpleNamespace(now=0), watch._look
    monkeypatch.setattr(watch, "_look", lambda: None)
    fake = SimpleNamespace(monotonic=lambda: clock.now, sleep=watch.time.sleep)
    monkeypatch.setattr(watch, "time", fake)

    def wait(seconds):
        for _ in range(seconds):
            look()
            clock.now += 1

    return wait


def test_an_endless_bot_is_named_and_stop_gives_the_finished_games(monkeypatch):
    moves = []

    def hunter(game):
        moves.append(game)
        while len(moves) > 10:
            pass
        return first(game)

    screen = impatient(monkeypatch, once=lambda: len(moves) > 10)
    results = contest(TicTacToe(), hunter, first)
    assert (results.games, results.stopped) == (2, True)
    warning, stopped = screen.getvalue().split("Stopped")
    for words in (warning, stopped):
        assert "hunter" in words
        assert "while len(moves) > 10:" in words or "in hunter: pass" in words


@pytest.mark.parametrize(
    "work",
    [
        lambda: monte_carlo(10**9)(SMALL),
        lambda: alpha_beta(level, 200)(HoppinCheckers()),
        lambda: run(SMALL, monte_carlo(10**9), random_bot),
        lambda: run(HoppinCheckers(), first, first, limit=10**12),
    ],
)
def test_endless_work_gives_a_sign_of_life_and_stop_ends_it_in_few_words(work, monkeypatch):
    screen = impatient(monkeypatch)
    with pytest.raises(KeyboardInterrupt) as stop:
        work()
    assert "press Stop" in screen.getvalue()
    shown = stop.value._render_traceback_()
    assert all("test_stuck.py" in line for line in shown[1:])
    assert shown[1].endswith("work()")


def test_a_slow_bot_plays_on_and_is_named_once(wait, capsys):
    def tortoise(game):
        wait(5)
        return first(game)

    assert contest(TicTacToe(), tortoise, first, games=4).games == 4
    assert capsys.readouterr().err.count("tortoise has not answered") == 1


def test_a_bot_that_sticks_late_is_named_as_soon_as_one_that_sticks_early(wait, capsys):
    seconds = iter([*[2] * 50, 4])

    def hare(game):
        wait(next(seconds, 0))
        return first(game)

    contest(TicTacToe(), hare, first, games=20)
    assert capsys.readouterr().err.count("hare has not answered for 3 seconds") == 1


def test_nothing_is_said_under_a_time_limit_or_after_the_work(wait, capsys):
    def slow_score(game, seat):
        wait(5)
        return 0

    within(60, lambda: alpha_beta(slow_score, 1)(SMALL))
    run(SMALL, first, first)
    wait(10)
    assert capsys.readouterr().err == ""


def forgetful(game):
    first(game)


def careless(game):
    return game.moves()[999]


def endless(game):
    return endless(game)


@pytest.mark.parametrize(
    ("work", "line"),
    [
        (lambda: contest(SMALL, forgetful, first), "def forgetful(game):"),
        (lambda: run(SMALL, careless, first), "return game.moves()[999]"),
        (lambda: run(SMALL, endless, first), "return endless(game)"),
        (lambda: PopHop(99), "PopHop(99)"),
        (lambda: solve(PopHop(3)), "solve(PopHop(3))"),
    ],
)
def test_a_notebook_shows_a_refusal_as_its_message_and_the_users_own_lines(work, line):
    with pytest.raises(Refusal) as refused:
        work()
    message, *lines = refused.value._render_traceback_()
    assert message == str(refused.value)
    assert line in lines[-1]
    assert len(lines) <= 3
    assert all("test_stuck.py" in each for each in lines)
    assert str(pickle.loads(pickle.dumps(refused.value))) == message
