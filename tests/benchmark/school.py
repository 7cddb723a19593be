"""A class on a real JupyterHub on loopback, set up as docs/school.md says.

Thirty pupils (or POPHOP_PUPILS) each get a server and run all of lesson 1. For a minute each
presses something every one to three seconds: a move against the bot, or every fifth time an
answer. One in ten uses Chromium and is timed from click to frame; the rest use the kernel's
websocket and are timed to the last message of the reply. The browsers and this script share the
machine's cores with the hub, which lengthens the waits, but their memory and CPU are not counted.
Memory is PSS at the end of play. Then one pupil is given an older lesson and their server is
restarted, to try the start-up hook, and every answer is looked for in the journals.
"""

import json
import math
import os
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from unittest.mock import patch

from pophop_widgets.publish.copies import START_NOTEBOOK, copy_lessons, shipped_lessons
from tests.benchmark.figures import Figure
from tests.benchmark.hub import Hub
from tests.benchmark.pupils import GIVE_UP, NOTEBOOK, PAUSE, BrowserPupil, SocketPupil
from tests.browser.lab import open_browser

SLOW = True
PLAY_SECONDS = 60
ARRIVING_AT_ONCE = 4
HEADROOM = 2
BELL_SECONDS = 180  # by then everyone should have a board
MB = 10**6


def measure() -> Iterator[Figure]:
    size = max(2, int(os.environ.get("POPHOP_PUPILS", "30")))
    with Hub() as hub, open_browser() as browser:
        names = [f"pupil{number}" for number in range(size)]
        browsing = [BrowserPupil(hub, name) for name in names[: math.ceil(size / 10)]]
        socketed = [SocketPupil(hub, name) for name in names[len(browsing) :]]
        idle, start = cpu_seconds(hub), time.monotonic()
        arrive(browser, browsing, socketed)
        arrived, arrival = cpu_seconds(hub), time.monotonic() - start
        play(browsing, socketed)
        share = (cpu_seconds(hub) - arrived) / (time.monotonic() - start - arrival) / size
        own, servers, kernels = (
            sum(process.memory_full_info().pss for process in group) for group in hub.processes()
        )
        updated = an_update_arrives(hub, socketed[0].name)
        lost = sum(pupil.answers_lost() for pupil in browsing + socketed)

    to_start, memory = (arrived - idle) / size, (servers + kernels) / size
    yield fact(f"JupyterHub {hub.version}: {size} pupils reach a board", f"{arrival:.0f} s")
    yield wait_figure(f"A move is answered, {len(socketed)} pupils on websockets", socketed)
    yield wait_figure(f"A move is shown, {len(browsing)} in Chromium", browsing)
    given = sum(len(pupil.answers) for pupil in browsing + socketed)
    yield Figure("Answers lost", f"{lost} of {given}", "", "0", given > 0 and not lost)
    outcome = "arrives, and edits are kept" if updated else "goes wrong"
    yield Figure("An updated lesson, at the next sign-in", outcome, "", "arrives", updated)
    parts = f"server {servers / size / MB:.0f}, kernels {kernels / size / MB:.0f}"
    yield fact("Memory for each pupil", f"{memory / MB:.0f} MB ({parts})")
    yield fact("Memory for the hub and its proxy", f"{own / MB:.0f} MB")
    yield fact("CPU for each pupil", f"{to_start:.1f} s to start, then {share:.1%} of a core")
    for at_once in 120, 1000:
        gigabytes = math.ceil((HEADROOM * at_once * memory + own) / MB / 1000)
        cores = math.ceil(at_once * max(HEADROOM * share, to_start / BELL_SECONDS))
        work = f"A school of 1,000 with {at_once:,} at once, as docs/school.md works it out"
        yield fact(work, f"{gigabytes} GB and {cores} cores")


def arrive(browser, browsing, socketed):
    all_here = Event()
    with ThreadPoolExecutor(ARRIVING_AT_ONCE) as door, ThreadPoolExecutor(len(socketed)) as room:

        def enter(pupil):
            pupil.arrive()
            room.submit(pupil.wait_for, all_here)

        try:
            arrivals = door.map(enter, socketed)
            for pupil in browsing:
                pupil.arrive(browser)
            list(arrivals)
        finally:
            all_here.set()


def play(browsing, socketed):
    end = time.monotonic() + PLAY_SECONDS
    with ThreadPoolExecutor(len(socketed)) as pool:
        games = pool.map(lambda pupil: pupil.play(end), socketed)
        due = dict.fromkeys(browsing, 0.0)  # Playwright has one thread, so these take turns
        while time.monotonic() < end:
            pupil = min(due, key=due.get)
            time.sleep(max(0, due[pupil] - time.monotonic()))
            pupil.act()
            due[pupil] = time.monotonic() + pupil.luck.uniform(*PAUSE)
        list(games)


def an_update_arrives(hub, user):
    """Whether a restart replaces an older start page, and keeps a lesson that was edited."""
    folder, older = hub.lessons_of(user), hub.home / "older-kit"
    book = json.loads((folder / START_NOTEBOOK).read_bytes())
    other = json.dumps(book | {"cells": book["cells"][:1]})
    older.mkdir()
    (older / START_NOTEBOOK).write_text(other)
    with patch.dict(os.environ, JUPYTER_DATA_DIR=str(older)):
        copy_lessons(folder, older)
    assert (folder / START_NOTEBOOK).read_text() == other
    (folder / NOTEBOOK).write_text(other)
    hub.stop_server(user)
    hub.start_server(user)
    is_new = (folder / START_NOTEBOOK).read_bytes() == (
        shipped_lessons() / START_NOTEBOOK
    ).read_bytes()
    return is_new and (folder / NOTEBOOK).read_text() == other


def cpu_seconds(hub):
    """With that of children that have ended, such as the start-up hook."""
    return sum(sum(each.cpu_times()[:4]) for group in hub.processes() for each in group)


def fact(work, ours):
    return Figure(work, ours, "", "none", True)


def wait_figure(work, pupils):
    waits = [wait for pupil in pupils for wait in pupil.waits]
    median, p95 = (
        statistics.median(waits),
        statistics.quantiles(waits, n=20, method="inclusive")[-1],
    )
    unanswered = sum(wait >= GIVE_UP for wait in waits)
    ours = f"median {median * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms"
    counts = f"{len(waits)} moves, {unanswered} unanswered"
    return Figure(work, f"{ours} ({counts})", "", "p95 250 ms", p95 < 0.25 and not unanswered)
