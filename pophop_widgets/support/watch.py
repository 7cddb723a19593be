"""A sign of life from work that takes long, and a short report when Stop ends it.

A thread looks at the work's stack now and then, so the work is neither slowed nor cut short.
"""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from functools import cache, partial
from traceback import walk_stack
from types import FrameType

from .own_lines import own_lines, own_lines_of

PATIENCE_SECONDS = 3.0
LOOK_SECONDS = 0.25

WhoIsAsked = Callable[[FrameType], str]  # a bot's name, if this frame is waiting for its move


class _Watch:
    """It speaks again only when a wait is twice as long, so a slow bot gets one line in all."""

    def __init__(self, news: str, who_is_asked: WhoIsAsked) -> None:
        self.news, self.who_is_asked = news, who_is_asked
        self.cell = copy_context()  # by which Jupyter knows under which cell to print
        self.began = self.asked_at = time.monotonic()
        self.asking: FrameType | None = None
        self.bot_patience = self.work_patience = PATIENCE_SECONDS

    def look(self, innermost: FrameType) -> None:
        now, stack = time.monotonic(), list(walk_stack(innermost))[::-1]
        depth = next((i for i, (frame, _) in enumerate(stack) if self.who_is_asked(frame)), None)
        asking = None if depth is None else stack[depth][0]
        if asking is not self.asking:
            self.asking, self.asked_at = asking, now
        if asking and now - self.asked_at >= self.bot_patience:
            self.bot_patience *= 2
            wait = f"{self.who_is_asked(asking)} has not answered for {now - self.asked_at:.0f}"
            lines = own_lines(stack[depth:])
            doubt = " Is it stuck in a loop?" if lines else ""
            self.say(f"{wait} seconds.{doubt}", *lines)
        elif self.news and now - self.began >= self.work_patience + 2 * LOOK_SECONDS:
            self.say(f"{self.news} after {now - self.began:.0f} seconds.")

    def say(self, words: str, *lines: str) -> None:
        self.work_patience *= 2
        text = "\n".join([f"{words} Wait, or press Stop.", *lines])
        self.cell.run(print, text, file=sys.stderr, flush=True)


_watches: dict[int, _Watch] = {}  # by the thread that is at work


@contextmanager
def watched(news: str = "", who_is_asked: WhoIsAsked = lambda frame: "") -> Iterator[None]:
    """Print `news` if the block takes long, or the name of a bot that does.

    Only the outermost block speaks, so one with no arguments keeps those inside it quiet.
    """
    thread = threading.get_ident()
    if thread in _watches:
        yield
        return
    try:
        _watches[thread] = _Watch(news, who_is_asked)
        _start_looking()
        yield
    except KeyboardInterrupt as stop:
        stop._render_traceback_ = partial(_stopped, stop)  # type: ignore[attr-defined]
        raise
    finally:
        _watches.pop(thread, None)


def _stopped(stop: KeyboardInterrupt) -> list[str]:
    """What a notebook shows in place of the traceback."""
    return ["Stopped.", *own_lines_of(stop)]


@cache
def _start_looking() -> None:
    with suppress(RuntimeError):  # where there are no threads, the work goes on in silence
        threading.Thread(target=_keep_looking, name="pophop watch", daemon=True).start()


def _keep_looking() -> None:
    while True:
        time.sleep(LOOK_SECONDS)
        _look()


def _look() -> None:
    for thread, watch in _watches.copy().items():
        if frame := sys._current_frames().get(thread):
            with suppress(OSError, ValueError):  # stderr has been closed
                watch.look(frame)
