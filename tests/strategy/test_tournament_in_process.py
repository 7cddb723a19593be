"""The tournament where there are no threads or processes."""

import builtins
import random
import sys

import pytest

from pophop_widgets import HoppinCheckers, card_bot
from pophop_widgets.games.checkers.simple_scores import as_entry, rows_ahead, slides_ahead
from pophop_widgets.games.pophop.bot_codes import CardEntry
from pophop_widgets.strategy.tournament.entrants import PythonEntry
from pophop_widgets.strategy.tournament.round_robin import Tournament
from tests.strategy.no_processes import as_in_a_browser
from tests.strategy.test_own_tournament import ENTRIES, NIM
from tests.strategy.test_tournament import ADA, BEN, BOT, DICEY, SMALL, against_ada

FIRST = "return game.moves()[0]"
POND = HoppinCheckers("B.B\n~o~\no~o\n~o~\nR.R", no_camping=True)


@pytest.fixture
def browser(monkeypatch):
    as_in_a_browser(monkeypatch)


@pytest.fixture
def short_slices(browser, monkeypatch):
    monkeypatch.setattr("pophop_widgets.strategy.tournament.pacing.SLICE_SECONDS", 0)


def nim_in_a_cell(monkeypatch, text=NIM):
    cell = {"__name__": "__main__"}
    exec(text, cell)
    monkeypatch.setattr(sys.modules["__main__"], "Nim", cell["Nim"], raising=False)
    return cell["Nim"]()


@pytest.mark.parametrize(
    ("game", "entries", "games"),
    [
        (SMALL, [ADA, BEN, CardEntry("Cy", card_bot("hide on a blank"))], 200),
        (SMALL, [PythonEntry("a", DICEY), PythonEntry("b", DICEY)], 4),
        (SMALL, [ADA, PythonEntry("slip", BOT + "1 / 0")], 2),
        (POND, [as_entry("rows", rows_ahead), as_entry("slides", slides_ahead)], 2),
    ],
)
def test_a_seed_gives_the_same_league_as_with_processes(monkeypatch, game, entries, games):
    usual = Tournament(game, entries, games=games, seed=1, seconds=20).wait()
    as_in_a_browser(monkeypatch)
    monkeypatch.setattr("pophop_widgets.strategy.tournament.pacing.SLICE_SECONDS", 0)
    tournament = Tournament(game, entries, games=games, seed=1, seconds=20)
    while tournament.running:
        random.random()  # the notebook goes on between slices
    assert tournament.league() == usual and usual.complete


@pytest.mark.parametrize(
    ("source", "reason", "seconds"),
    [
        (BOT + "while True: pass", "over 0.2 s for one move", 0.2),
        (BOT + "while True:\n        try: time.sleep(9)\n        except: pass", "over 0.2 s", 0.2),
        ("while True: pass", "over 0.25 s to load", 0.05),
        (BOT + "1 / 0", "on line 3 with ZeroDivisionError", None),
        (BOT + "bot(game)", "RecursionError", None),
        ("\ndef bot(game:", "cannot read line 2", None),
        ("x = 1", "needs a function called bot", None),
        (BOT + "while True: print('x' * 80)", "kept on printing", None),
        (BOT + "return input('Which? ')", "Take out input()", None),
        (BOT + "while True:\n        try: input()\n        except: pass", "Take out input()", None),
        (BOT + f"try: input()\n    except BaseException: {FIRST}", "Take out input()", None),
        (BOT + "exit()", "called exit() on line 3", None),
    ],
)
def test_a_broken_bot_only_forfeits(browser, monkeypatch, source, reason, seconds):
    monkeypatch.setattr(builtins, "input", lambda prompt="": "typed")  # both as in a notebook
    monkeypatch.delattr(builtins, "exit")
    (sentence,) = against_ada(source, seconds=seconds).forfeits
    assert sentence.startswith("Py forfeited 2 games") and reason in sentence
    assert input() == "typed" and not hasattr(builtins, "exit")


def test_bots_share_no_names_and_leave_the_notebook_as_it_was(short_slices, capsys):
    def entry(name):
        body = "print(ME); sys.stdout = sys.modules['fractions'] = None; random.seed(1); "
        check = f"assert ME == sys.modules[__name__].ME == {name!r}; "
        return PythonEntry(name, f"ME = {name!r}\n{BOT}{body}{check}{FIRST}")

    def notebook():
        return random.getstate(), sys.stdin, sys.stdout, sys.stderr, {**sys.modules}, [*sys.path]

    import fractions  # noqa: F401

    tournament = Tournament(SMALL, [entry("a"), entry("b")], games=2)
    before = notebook()
    while tournament.running:
        assert notebook() == before
    assert tournament.league().complete and not tournament.league().forfeits
    assert capsys.readouterr() == ("", "")


def test_time_between_polls_is_not_charged_to_a_bot(short_slices, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: clock[0])
    tournament = Tournament(SMALL, [PythonEntry("a", DICEY), ADA], games=2)
    while tournament.running:
        clock[0] += 1_000
    assert tournament.league().complete and not tournament.league().forfeits


def test_a_batch_is_played_in_slices_and_can_be_stopped_in_the_middle(short_slices):
    def polls(games):
        tournament = Tournament(SMALL, [ADA, BEN], games=games, seed=1)
        return sum(iter(lambda: tournament.running, False))

    replays = polls(2)
    assert polls(200) > replays + 10
    tournament = Tournament(SMALL, [ADA, BEN], games=200, seed=1)
    assert all(tournament.running for _ in range(replays + 5))
    tournament.stop()
    assert not tournament.running and not tournament.league().matches


def test_the_notebook_s_stop_ends_the_wait_and_is_no_forfeit(browser):
    stdout = sys.stdout
    assert not against_ada(BOT + "raise KeyboardInterrupt").matches
    assert sys.stdout is stdout


def test_a_game_in_a_cell_needs_no_file(browser, monkeypatch):
    league = Tournament(nim_in_a_cell(monkeypatch), ENTRIES, games=2).wait()
    assert league.match("Wise", "Meek").wins == (2, 0) and not league.forfeits


def test_a_game_that_runs_out_of_an_iterator_is_explained(browser, monkeypatch):
    game = nim_in_a_cell(monkeypatch, NIM.replace("self.heap - step[1]", "next(iter(()))"))
    with pytest.raises(ValueError, match=r"Nim\.play stopped with StopIteration"):
        Tournament(game, ENTRIES).wait()
