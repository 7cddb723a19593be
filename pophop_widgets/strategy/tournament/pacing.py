"""Two ways to get the referee's work done without keeping the caller waiting."""

import time
from collections import deque
from collections.abc import Iterable
from threading import Thread

from .host import Work

SLICE_SECONDS = 0.1  # in a browser, about what 0.05 s does elsewhere


class Threads:
    """They only referee: the thinking is done in the processes that they wait for."""

    def __init__(self, works: Iterable[Work[None]]) -> None:
        self._threads = [Thread(target=deque, args=(work, 0), daemon=True) for work in works]
        for thread in self._threads:
            thread.start()

    def poll(self) -> bool:
        """Whether there is work left."""
        return any(thread.is_alive() for thread in self._threads)

    def rest(self) -> None:
        time.sleep(0.05)

    def join(self) -> None:
        for thread in self._threads:
            thread.join()


class Slices:
    """Each poll does a little. A bot's move is never split, so a slow one makes a long slice."""

    def __init__(self, work: Work[None]) -> None:
        self._work = work

    def poll(self) -> bool:
        deadline = time.monotonic() + SLICE_SECONDS
        return any(time.monotonic() >= deadline for _ in self._work)

    def rest(self) -> None:
        """Nothing would get done meanwhile."""

    def join(self) -> None:
        self._work.close()
