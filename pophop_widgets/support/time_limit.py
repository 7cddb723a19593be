"""Stop a pupil's function that runs too long, without another process.

Neither way can stop code that swallows the alarm with a bare `except:` inside its loop, or one
long call into C such as `sum(range(10**12))`. Tracing cannot cut a `sleep` short either.
"""

import signal
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeVar

from .watch import watched

T = TypeVar("T")


class OutOfTime(BaseException):
    """Not an Exception, so that `except Exception` in the function lets it through."""


def within(seconds: float, work: Callable[[], T]) -> T:
    """What `work()` gives, or OutOfTime."""
    deadline = time.monotonic() + seconds
    is_main = threading.current_thread() is threading.main_thread()
    has_alarm = is_main and hasattr(signal, "setitimer")  # Pyodide has SIGALRM without it
    with watched():  # silently, since the limit will end any wait
        result = _by_alarm(seconds, work) if has_alarm else _by_tracing(deadline, work)
    if time.monotonic() > deadline:
        raise OutOfTime
    return result


def _by_alarm(seconds: float, work: Callable[[], T]) -> T:
    armed = True

    def ring(number: int, frame: FrameType | None) -> None:
        if armed:
            raise OutOfTime

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, 0.1)  # rings again if it is swallowed
    try:
        return work()
    finally:
        armed = False
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def _by_tracing(deadline: float, work: Callable[[], T]) -> T:
    def check(frame: FrameType, event: str, arg: object) -> Any:
        if time.monotonic() > deadline:
            raise OutOfTime
        if event == "call":
            # Tracing is slow, and the kit's own loops all end: follow only other people's.
            if frame.f_globals.get("__name__", "").startswith("pophop_widgets."):
                return None
            frame.f_trace = check
            frame.f_trace_opcodes = True
        return check

    earlier = sys.gettrace()
    sys.settrace(check)
    try:
        return work()
    finally:
        sys.settrace(earlier)
