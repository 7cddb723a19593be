"""The teacher's pages where there are no threads, processes, psutil or segno."""

import asyncio
import subprocess
import sys

import pytest

from pophop_widgets.classroom import tournament
from pophop_widgets.classroom.view import ClassView
from pophop_widgets.strategy.tournament.entrants import PythonEntry
from pophop_widgets.widgets.arena import Arena
from pophop_widgets.widgets.controls import Upload
from tests.classroom.test_tournament_page import CHECKERS, START, until
from tests.hands import labels, press, visible, words
from tests.strategy.no_processes import as_in_a_browser
from tests.strategy.test_tournament import ADA, DICEY, SMALL


@pytest.fixture
def browser(monkeypatch):
    as_in_a_browser(monkeypatch)


def test_the_tournament_s_page_takes_only_card_bots(browser):
    page = tournament()
    assert not visible(page, Upload) and CHECKERS not in labels(page)
    assert "Python files need pophop teacher" in words(page) and "sandbox" not in words(page)
    press(page, START)
    assert "Paste some codes, or rehearse" in words(page)
    for label in ("Rehearse with sample bots", "Quick", START):
        press(page, label)
    assert "Finished." in words(page) and "League of 6 bots: 3,000 games" in words(page)


def test_the_arena_hardly_rests_and_answers_stop(browser, monkeypatch):
    pauses, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(seconds))

    async def story():
        arena = Arena()
        arena.run(SMALL, [ADA, PythonEntry("Py", DICEY)], 20_000)
        await until(lambda: len(pauses) > 4)
        press(arena, "Stop")
        await until(lambda: "Stopped, with 0 finished matches" in words(arena))

    asyncio.run(story())
    assert max(pauses) < 0.05


def test_the_class_view_works_with_no_room(browser):
    view = ClassView()
    press(view, "Sample class")
    assert "This class is simulated" in words(view)


def test_the_pages_and_lesson_12_load_no_library_before_it_is_needed():
    script = """
import sys
import ipycanvas  # which wants NumPy for itself
sys.modules.update(dict.fromkeys(["numpy", "psutil", "segno", "tqdm"]))
import pophop_widgets.curriculum.l12_think_ahead.own_score
from pophop_widgets.classroom import tournament, view
tournament()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
