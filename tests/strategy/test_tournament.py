import random
import subprocess
import sys
import time
from contextlib import suppress
from itertools import combinations

import psutil
import pytest

from pophop_widgets import HoppinCheckers, PopHop, card_bot, contest
from pophop_widgets.engine.record import replay
from pophop_widgets.games.pophop.bot_codes import CardEntry, bot_code, find_entries
from pophop_widgets.games.pophop.cards import CARDS
from pophop_widgets.strategy.tournament.entrants import PythonEntry, python_entry
from pophop_widgets.strategy.tournament.league import League
from pophop_widgets.strategy.tournament.pairing import Pairing
from pophop_widgets.strategy.tournament.round_robin import Tournament, usable_cores
from tests.other_games import TicTacToe

SMALL = PopHop(per_kind=4)
ADA = CardEntry("Ada", card_bot("poison a rival", "set a trap"))
BEN = CardEntry("Ben", card_bot())
BOT = "import os, random, subprocess, sys, time\ndef bot(game):\n    "
DICEY = BOT + "return random.choice(game.moves())"


def workers():
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if "tournament.worker" in " ".join(child.cmdline()) else []
    return found


@pytest.fixture(autouse=True)
def no_process_is_left():
    yield
    assert not workers()


def soon(condition):
    end = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < end
        time.sleep(0.02)
    return result


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def against_ada(source, games=2, **options):
    return Tournament(SMALL, [PythonEntry("Py", source), ADA], games=games, **options).wait()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_and_not_run(tmp_path, encoding):
    (tmp_path / "zoë.py").write_text("1 / 0  # ë", encoding=encoding)
    assert python_entry(tmp_path / "zoë.py") == PythonEntry("zoë", "1 / 0  # ë")
    with pytest.raises(ValueError, match="too big"):
        python_entry("big.py", bytes(100_001))


def test_card_bots_score_as_in_a_contest_and_repeat_on_any_number_of_cores():
    entries = [BEN, ADA, CardEntry("Ben", card_bot("hide on a blank"))]
    league = Tournament(SMALL, entries, games=10_000, seed=1, cores=1).wait()
    assert league == Tournament(SMALL, entries, games=10_000, seed=1, cores=3).wait()
    assert league.names == ("Ben #1", "Ada", "Ben #2")
    assert league.verdict.startswith("“Ada” is ahead") and "unlikely" in league.verdict
    for match in league.matches:
        results = contest(SMALL, *(entries[n].bot for n in match.pair), games=10_000, seed=2)
        assert match.wins == pytest.approx(results.wins, abs=280)
        assert [again.seats for again in match.replays] == [match.pair, match.pair[::-1]]
        for again in match.replays:
            assert replay(SMALL, again.record.steps) == again.record
    assert league.match("Ada", "Ben #2").pair == (1, 2)
    with pytest.raises(ValueError, match="has not played"):
        league.match("Ada", "Nobody")


def test_thirty_card_bots_all_meet():
    dice = random.Random(1)
    text = "\n".join(bot_code(f"<{n}>", *dice.sample(list(CARDS), 4)) for n in range(30))
    league = Tournament(PopHop(per_kind=2), find_entries(text)[0], games=50, limit=12).wait()
    assert {standing.games for standing in league.standings} == {29 * 50}
    assert sum(standing.points for standing in league.standings) == 435 * 50
    assert any(match.draws for match in league.matches)
    assert "&lt;29&gt;" in league._repr_html_() and "<29>" not in league._repr_html_()


def test_python_bots_repeat_under_a_seed_and_may_print():
    source = BOT + "print('hm'); os.write(1, b'hm\\n'); return random.choice(game.moves())"
    league = against_ada(source, games=6, seed=1)
    assert not league.forfeits
    assert league == against_ada(source, games=6, seed=1)
    assert "pupils_bot" not in sys.modules


def test_checkers_takes_a_score_or_a_lone_function():
    score = """
def rows(game, seat): return sum(int(square[1:]) for square in game.pieces(seat))
def score(game, seat): return -rows(game, 1) if seat else rows(game, 0)
"""
    lone = "from random import choice\ndef mine(game): return choice(game.moves())"
    entries = [PythonEntry("score", score), PythonEntry("lone", lone)]
    pond = HoppinCheckers("B.B\n~o~\no~o\n~o~\nR.R", no_camping=True)
    league = Tournament(pond, entries, games=20, seed=1).wait()
    assert not league.forfeits
    assert league.standings[0].name == "score" and league.standings[0].share > 0.7


@pytest.mark.parametrize(
    ("source", "reason", "options"),
    [
        (BOT + "while True: pass", "over 0.4 s for one move", {"seconds": 0.4}),
        (BOT + "sum(range(10**13))", "over 0.4 s for one move", {"seconds": 0.4}),
        ("while True: pass", "over 0.5 s to load", {"seconds": 0.1}),
        (BOT + "1 / 0", "on line 3 with ZeroDivisionError", {}),
        (BOT + "bot(game)", "RecursionError", {}),
        (BOT + "pass", 'Did you forget "return"', {}),
        ("\ndef bot(game:", "cannot read line 2", {}),
        ("import no_such_module", "on line 1 with ModuleNotFoundError", {}),
        ("x = 1", "needs a function called bot", {}),
        (BOT + "while True: print('x' * 80)", "kept on printing", {}),
        (BOT + "return input()", "Take out input()", {}),
        (BOT + "exit()", "called exit() on line 3", {}),
        (BOT + "os._exit(0)", "crashed or ended", {}),
        (BOT + "b'x' * 10**9", "more than 60 MB", {"megabytes": 60}),
        (BOT + "x = b'x' * 70_000_000; time.sleep(9)", "more than 60 MB", {"megabytes": 60}),
        (
            "from pophop_widgets.strategy.tournament import jobs\n"
            "jobs.ask = lambda *_: 'z99'\ndef bot(game): pass",
            "'z99', which is not a legal move",
            {},
        ),
    ],
)
def test_a_broken_bot_only_forfeits(source, reason, options):
    league = against_ada(source, **{"seconds": 10, **options})
    (sentence,) = league.forfeits
    assert sentence.startswith("Py forfeited 2 games") and reason in sentence
    assert league.matches[0].wins == (0, 2)
    assert sentence in repr(league)


def test_a_slow_bot_runs_out_of_time_for_the_game(monkeypatch):
    monkeypatch.setattr("pophop_widgets.strategy.tournament.pairing.WHOLE_GAME", 0.001)
    league = against_ada(BOT + "time.sleep(0.02); return game.moves()[0]", seconds=10)
    assert "over 0.01 s in one game" in league.forfeits[0]


def test_games_before_a_forfeit_stand_and_the_failing_one_can_be_replayed():
    source = "seats = []\n" + BOT + "seats.append(game.player); assert 1 not in seats; "
    (match,) = against_ada(source + "return game.moves()[0]", games=6, seed=1).matches
    assert match.forfeits[0].games == 5 and sum(match.wins) == 6
    assert (match.replays[-1].seats, match.replays[-1].record.end.player) == ((1, 0), 1)


def test_two_files_that_cannot_load_both_lose():
    league = Tournament(SMALL, [PythonEntry("a", "?"), PythonEntry("b", "?"), ADA]).wait()
    assert [standing.counts for standing in league.standings] == [(20, 0, 0), *[(0, 0, 20)] * 2]


def looping(file):
    """A bot that starts a process, writes down both numbers, and loops inside C code."""
    return BOT + (
        "pid = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(40)']).pid\n"
        f"    open({str(file)!r}, 'w').write(f'{{os.getpid()}} {{pid}}')\n"
        "    sum(range(10**13))"
    )


def pids(file):
    return [int(pid) for pid in soon(lambda: file.exists() and file.read_text().split())]


def test_stop_keeps_finished_matches_and_ends_every_process(tmp_path):
    entries = [ADA, BEN, PythonEntry("Py", looping(tmp_path / "pids"))]
    tournament = Tournament(SMALL, entries, games=2, seconds=60, cores=1)
    started = pids(tmp_path / "pids")
    assert (tournament.running, tournament.played, tournament.total) == (True, 2, 6)
    tournament.stop()
    soon(lambda: not tournament.running and all(map(gone, started)))
    assert "2 games so far" in repr(tournament.league())
    assert not tournament.league().forfeits


def test_a_looping_bot_ends_itself_when_the_kernel_is_killed(tmp_path):
    source = BOT + f"open({str(tmp_path / 'pids')!r}, 'w').write(str(os.getpid())); "
    script = f"""
import tempfile
from pophop_widgets import PopHop
from pophop_widgets.strategy.tournament.entrants import PythonEntry
from pophop_widgets.strategy.tournament.round_robin import Tournament
tempfile.tempdir = {str(tmp_path)!r}
Tournament(PopHop(), [PythonEntry("a", {source + "sum(range(10**13))"!r})] * 2, seconds=2).wait()
"""
    with subprocess.Popen([sys.executable, "-c", script]) as kernel:
        (pid,) = pids(tmp_path / "pids")
        family = psutil.Process(kernel.pid).children()
        kernel.kill()
    assert pid in [process.pid for process in family]
    soon(lambda: all(gone(process.pid) for process in family))


def test_a_fault_of_the_machine_is_not_a_forfeit(monkeypatch):
    monkeypatch.setattr(sys, "executable", "no such python")
    with pytest.raises(RuntimeError, match="broke off"):
        against_ada(DICEY)


def test_a_league_of_equal_bots_is_seldom_called_more_than_luck():
    dice = random.Random(1)

    def league(size):
        wins = {pair: dice.getrandbits(40).bit_count() for pair in combinations(range(size), 2)}
        matches = [Pairing(pair, 40, (won, 40 - won), 0, (), ()) for pair, won in wins.items()]
        return League(tuple("ABCDEFGH"[:size]), tuple(matches))

    for size in (2, 3, 8):
        assert 0 < sum("unlikely" in league(size).verdict for _ in range(1500)) <= 75


def test_a_hubs_share_of_the_cores_is_respected(monkeypatch):
    monkeypatch.setenv("CPU_LIMIT", "0.5")
    assert usable_cores() == 1


@pytest.mark.parametrize(
    ("game", "entries", "options", "words"),
    [
        (PopHop(3), [ADA, BEN], {}, "two-player"),
        (TicTacToe("XXXOO...."), [ADA, BEN], {}, "already over"),
        (HoppinCheckers(), [ADA, BEN], {}, "only Pop Hop"),
        (SMALL, [ADA], {}, "2 to 100 bots"),
        (SMALL, "BOT-ZQ1", {}, "not an entry"),
        (SMALL, [ADA, BEN], {"games": 5}, "Try 6"),
        (SMALL, [ADA, BEN], {"seconds": float("nan")}, "seconds must be"),
    ],
)
def test_bad_input_is_refused_at_once(game, entries, options, words):
    with pytest.raises(ValueError, match=words):
        Tournament(game, entries, **options)
