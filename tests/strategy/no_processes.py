"""A stand-in for Python in a browser."""

import subprocess
import sys
import threading

import pytest

READERS = (
    "strategy.tournament.round_robin",
    "strategy.tournament.parcels",
    "widgets.arena",
    "classroom.tournament_page.page",
)
MISSING = "psutil", "segno", "faulthandler", "resource", "pophop_widgets.strategy.tournament.child"


def as_in_a_browser(monkeypatch):
    def forbidden(*_, **__):
        pytest.fail("A browser has no threads or processes.")

    for module in READERS:
        monkeypatch.setattr(f"pophop_widgets.{module}.IN_BROWSER", True)
    for module in MISSING:
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr(threading.Thread, "start", forbidden)
    monkeypatch.setattr(subprocess.Popen, "__init__", forbidden)
    # These two try for a thread and go on without, but would not try again in later tests.
    monkeypatch.setattr("pophop_widgets.support.watch._start_looking", lambda: None)
    monkeypatch.setattr("pophop_widgets.support.progress.QUIET_SECONDS", 1e9)
