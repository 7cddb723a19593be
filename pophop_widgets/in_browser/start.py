"""What a page and a notebook's kernel both do first."""

import logging
import signal
import sys
import warnings
from collections.abc import Callable
from typing import Protocol

from ..support.own_lines import KIT
from ..teaching.journals.workspace import Workspace, work_in
from .stand_ins import LateNumPy
from .store import BrowserStore, Exchange


class Browser(Protocol):
    """What python.js supplies."""

    exchange: Exchange
    set_alarm: Callable[[float, float], None]
    unpack_numpy: Callable[[], bool]


def prepare(browser: Browser) -> None:
    warnings.filterwarnings("ignore", "tqdm:disabling monitor")  # it has no thread for that
    logging.getLogger(KIT).addHandler(logging.StreamHandler(sys.__stderr__))  # the console
    _supply_timer(browser)
    sys.meta_path.insert(0, LateNumPy(browser.unpack_numpy))


async def open_store(browser: Browser, is_app: bool) -> BrowserStore:
    store = BrowserStore(browser.exchange)
    await store.open()
    workspace = Workspace(store, is_app)
    store.on_news = workspace.refresh
    work_in(workspace)
    return store


def _supply_timer(browser: Browser) -> None:
    """Pyodide has the alarm's signal but no timer. With one, an endless bot can be stopped."""
    timer = 0.0, 0.0

    def setitimer(_: int, seconds: float, interval: float = 0.0) -> tuple[float, float]:
        nonlocal timer
        earlier, timer = timer, (seconds, interval)
        browser.set_alarm(seconds, interval)
        return earlier

    vars(signal).update(setitimer=setitimer, ITIMER_REAL=0)
