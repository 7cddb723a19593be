import asyncio
import re

import ipywidgets
import pytest

from pophop_widgets import Board
from pophop_widgets.course import tournament
from pophop_widgets.games.pophop.bot_codes import bot_code
from pophop_widgets.strategy.tournament.entrants import LARGEST_FILE
from pophop_widgets.strategy.tournament.round_robin import Tournament
from pophop_widgets.widgets.arena import progress_words
from pophop_widgets.widgets.controls import Upload
from pophop_widgets.widgets.replay import Replay
from tests.hands import html, labels, press, type_in, visible, words
from tests.strategy.test_tournament import workers

CHECKERS = "Hoppin' Checkers, no camping"
START = "Start the tournament"
FOX, DREAMER = bot_code("Fox", "poison a rival", "hide on a blank"), bot_code("<i>Dreamer")
FIRST_MOVE = b"def bot(game):\n    return game.moves()[0]\n"
SLEEPER = b"import time\ndef bot(game):\n    time.sleep(1.5)\n    return game.moves()[0]\n"


def upload(page, *files):
    visible(page, Upload)[0].receive(list(files))


def choose(page, label, option):
    (menu,) = [menu for menu in visible(page, ipywidgets.Dropdown) if menu.description == label]
    menu.value = option


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.02)


def test_it_warns_that_it_is_no_sandbox_and_needs_two_bots():
    page = tournament()
    assert "This guards against accidents. It is no sandbox." in words(page)
    press(page, START)
    assert "needs two bots or more" in words(page)


def test_pasted_codes_are_listed_with_notes_on_doubles_and_broken_ones():
    page = tournament()
    type_in(page, "good morning")
    assert "no bot code in that text" in words(page)
    type_in(page, f"{FOX}\nmine: {DREAMER}\n{FOX.lower()}\n{FOX[:-3]}")
    for expected in ("2 bots entered", "same code on lines 1 and 3", "line 4", "cut short"):
        assert expected in words(page)
    assert "<i>" not in html(page)
    press(page, CHECKERS)
    assert "leaves out 2 codes" in words(page)
    assert "0 bots entered" in words(page)


def test_a_bad_upload_is_named_and_the_good_ones_are_kept():
    page = tournament()
    upload(
        page,
        ("toad.py", FIRST_MOVE),
        ("toad.py", FIRST_MOVE),
        ("notes.ipynb", b"{}"),
        ("huge.py", b"#" * (LARGEST_FILE + 1)),
        ("toad.py", b"def score(game, seat):\n    return len(game.pieces(seat))\n"),
    )
    for expected in (
        "2 bots entered",
        "'toad.py' came twice",
        "'notes.ipynb' is not entered",
        "'huge.py' is not entered",
        "2 different files are called toad",
        "look as if they are for Hoppin' Checkers",
    ):
        assert expected in words(page)
    choose(page, "Files", "toad #2")
    press(page, "Remove this file")
    assert "1 bot entered" in words(page)
    assert "look as if" not in words(page)


def test_codes_play_to_a_league_with_replays():
    page = tournament()
    type_in(page, f"{DREAMER} {FOX} {bot_code('Hunter', 'poison a rival')}")
    press(page, START)
    assert "League of 3 bots: 3,000 games" in words(page)
    assert "95% range 1 Fox" in words(page)
    assert "<i>" not in html(page)
    choose(page, "Against", "Fox")
    assert "Pick two different bots" in words(page)
    choose(page, "Against", "<i>Dreamer")
    press(page, "Watch game 2")
    assert "Fox moves first, against <i>Dreamer" in words(page)
    (replay,) = visible(page, Replay)
    press(page, "Play it through")
    assert visible(replay, Board)[0].game.winner is not None
    assert START in labels(page)


def test_a_rehearsal_is_labelled_shows_a_forfeit_and_keeps_the_real_entries():
    page = tournament()
    type_in(page, FOX)
    press(page, "Rehearse with sample bots")
    assert "Simulated: these bots are samples, not your pupils'. 6 bots entered" in words(page)
    for label in (CHECKERS, "Quick", START, "Rehearse with sample bots", "Pop Hop, 20 balloons"):
        press(page, label)
    assert f"not your pupils'. {CHECKERS}. Finished." in words(page)
    assert "Finished. Sample Slip forfeited 6 games" in words(page)
    assert set(re.findall(r"(\w+) forfeited", words(page))) == {"Slip"}
    assert "1 bot entered" in words(page)


@pytest.mark.parametrize("ending", ["Stop", "close"])
def test_stopping_or_closing_ends_the_tournament_and_its_processes(ending):
    async def story():
        page = tournament()
        upload(page, ("slow.py", SLEEPER), ("toad.py", FIRST_MOVE))
        press(page, START)
        assert "Playing 10 games" in words(page)
        assert START not in labels(page)
        await until(workers)
        if ending == "Stop":
            press(page, "Stop")
            await until(lambda: START in labels(page))
            assert "Stopped, with 0 finished matches" in words(page)
        else:
            page.close()
        await until(lambda: not workers())

    asyncio.run(story())


@pytest.mark.handler_fails
def test_a_tournament_that_breaks_off_says_so_and_can_start_again(monkeypatch):
    def broken(self):
        raise RuntimeError("The tournament broke off.")

    async def story():
        page = tournament()
        upload(page, ("slow.py", SLEEPER), ("toad.py", FIRST_MOVE))
        press(page, START)
        monkeypatch.setattr(Tournament, "league", broken)
        await until(lambda: "broke off" in words(page))
        assert START in labels(page)
        assert "Stop" not in labels(page)
        await until(lambda: not workers())

    asyncio.run(story())


def test_the_time_left_is_guessed_from_the_pace_so_far():
    assert progress_words(100, 1000, 20) == "100 of 1,000 games: about 3 minutes left"
    assert progress_words(900, 1000, 20) == "900 of 1,000 games: under a minute left"
    assert progress_words(100, 1000, 1) == "100 of 1,000 games"
