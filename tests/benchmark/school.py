"""A class on a real JupyterHub on loopback, set up as docs/hosting.md says.

Thirty pupils (or POPHOP_PUPILS) each get a server and run all of lesson 1. For a minute each
presses something every one to three seconds: a move against the bot, or every fifth time an
answer. One in ten uses Chromium and is timed from click to frame; the rest use the kernel's
websocket and are timed to the last message of the reply. The browsers and this script share the
machine's cores with the hub, which lengthens the waits, but their memory and CPU are not counted.
Memory is PSS at the end of play. Then one pupil is given an older lesson and their server is
restarted, to try the start-up hook, and every answer is looked for in the journals.

The sums for a school assume that costs add up. Memory is doubled, since each open lesson has a
kernel and level 3 loads matplotlib and solves games. So is the share of a core, since moves seldom
queue on a machine that is half idle. The cores are those or, if more, enough to start everyone.
"""

import json
import math
import os
import time
from collections.abc import Iterator
from unittest.mock import patch

from pophop_widgets.publish.copies import START_NOTEBOOK, copy_lessons, shipped_lessons
from pophop_widgets.teaching.journals.journal import entries_in
from pophop_widgets.teaching.journals.store import FolderStore
from tests.benchmark.figures import MB, Figure, fact
from tests.benchmark.hub import Hub
from tests.benchmark.kernel_link import KernelLink, styled
from tests.benchmark.pupils import (
    LESSON,
    QUESTION,
    BrowserPupil,
    SocketPupil,
    answers_figure,
    arrive,
    class_of,
    move_figures,
    play,
)
from tests.browser.lab import open_browser

SLOW = True
NOTEBOOK = f"{LESSON.name}.ipynb"
ARRIVING_AT_ONCE = 4
HEADROOM = 2
BELL_SECONDS = 180  # by then everyone should have a board


class OnSocket(SocketPupil):
    def arrive(self):
        hub, api = self.server, f"/user/{self.name}/api"
        hub.start_server(self.name)
        cells = hub.call("GET", f"{api}/contents/{NOTEBOOK}")["content"]["cells"]
        opening = {"path": NOTEBOOK, "type": "notebook", "kernel": {"name": "python3"}}
        kernel = hub.call("POST", f"{api}/sessions", opening)["kernel"]["id"]
        self.link = KernelLink(
            f"ws://127.0.0.1:{hub.port}{api}/kernels/{kernel}/channels",
            {"Authorization": f"token {hub.token}"},
        )
        for source in (cell["source"] for cell in cells if cell["cell_type"] == "code"):
            self.link.run(source)
            if f'"{QUESTION.key}"' in source:
                self.question = self._unfolded()
            if '"game"' in source:
                self.table = self._unfolded()

    def _unfolded(self):
        """The card that was shown last, pressed open if it was folded."""
        card = self.link.shown
        if self.link.find(card, styled("folded")):
            self.link.click(card, styled("folded"))
        return card


class InBrowser(BrowserPupil):
    """Follows a link to the lesson, signs in and presses Start."""

    def arrive(self, browser):
        page = self.visit(browser, f"{self.server.url}/hub/user-redirect/lab/tree/{NOTEBOOK}")
        page.get_by_label("Username").fill(self.name)
        page.get_by_label("Password").press("Enter")
        page.get_by_role("heading", name=f"1. {LESSON.title}").wait_for()
        page.get_by_role("button", name="▶ Start").click()  # as soon as it is green
        page.get_by_role("button", name="Get my code").wait_for(state="attached")
        folds = page.locator(".ph-fold")
        for key in "game", QUESTION.key:
            fold = folds.nth(list(LESSON.keyed).index(key))
            fold.locator(".ph-folded, .ph-card").evaluate("shown => shown.click()")
        self.table = page.locator(".ph-table").first
        self.table.locator("[data-wanted]").first.wait_for(state="attached")
        self.question = page.locator(".ph-card", has_text=QUESTION.ask)
        self.question.wait_for(state="attached")


def measure() -> Iterator[Figure]:
    with Hub() as hub, open_browser() as browser:
        browsing, socketed = class_of(hub, InBrowser, OnSocket)
        pupils = browsing + socketed
        size = len(pupils)
        idle, start = cpu_seconds(hub), time.monotonic()
        arrive(browser, browsing, socketed, ARRIVING_AT_ONCE)
        arrived, arrival = cpu_seconds(hub), time.monotonic() - start
        play(browsing, socketed)
        share = (cpu_seconds(hub) - arrived) / (time.monotonic() - start - arrival) / size
        own, servers, kernels = (
            sum(process.memory_full_info().pss for process in group) for group in hub.processes()
        )
        updated = an_update_arrives(hub, socketed[0].name)
        kept = {pupil.name: work_of(hub, pupil.name) for pupil in pupils}

    to_start, memory = (arrived - idle) / size, (servers + kernels) / size
    yield fact(f"JupyterHub {hub.version}: {size} pupils reach a board", f"{arrival:.0f} s")
    yield from move_figures(browsing, socketed)
    yield answers_figure(pupils, kept)
    outcome = "arrives, and edits are kept" if updated else "goes wrong"
    yield Figure("An updated lesson, at the next sign-in", outcome, "", "arrives", updated)
    parts = f"server {servers / size / MB:.0f}, kernels {kernels / size / MB:.0f}"
    yield fact("Memory for each pupil", f"{memory / MB:.0f} MB ({parts})")
    yield fact("Memory for the hub and its proxy", f"{own / MB:.0f} MB")
    yield fact("CPU for each pupil", f"{to_start:.1f} s to start, then {share:.1%} of a core")
    for at_once in 120, 1000:
        gigabytes = math.ceil((HEADROOM * at_once * memory + own) / MB / 1000)
        cores = math.ceil(at_once * max(HEADROOM * share, to_start / BELL_SECONDS))
        work = f"A school of 1,000 with {at_once:,} at once, as docs/hosting.md works it out"
        yield fact(work, f"{gigabytes} GB and {cores} cores")


def work_of(hub, user):
    return entries_in(FolderStore(hub.lessons_of(user) / "my-work").read(f"{LESSON.name}.json"))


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
