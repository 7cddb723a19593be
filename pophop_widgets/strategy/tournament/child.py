"""A process that answers one line of JSON with another, within limits on time and memory."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import IO, Any, Self

import psutil

from .host import START_SECONDS, Failed, Stopped, Work

LONGEST_REPLY = 1_000_000
WATCH_SECONDS = 0.05


class Child:
    """Use it in a `with`: leaving ends the process, and any that it started."""

    def __init__(self, megabytes: int, stop: Event) -> None:
        self._megabytes, self._stop = megabytes, stop
        self._folder = TemporaryDirectory(prefix="pophop-", ignore_cleanup_errors=True)
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._watched = time.monotonic()
        settings = {
            "PYTHONPATH": os.pathsep.join(
                filter(None, [str(Path(__file__).parents[3]), os.environ.get("PYTHONPATH")])
            ),
            "PYTHONHASHSEED": "0",  # or a bot that loops over a set would not repeat under a seed
            "OPENBLAS_NUM_THREADS": "1",
            "MPLBACKEND": "agg",
        }
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker", str(megabytes)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name,
            env=os.environ | settings,
            start_new_session=True,  # out of reach of Jupyter's Stop, which signals a whole group
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        # Windows cannot wait on a pipe with a time limit, but every system can wait on a queue.
        Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()
        self._started = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._family():
            with suppress(psutil.Error):
                process.kill()
        if sys.platform != "win32":
            with suppress(OSError):  # reaches those whose parent has already gone
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        with suppress(OSError):
            self._requests.close()
        self._folder.cleanup()

    def ask(self, job: str, seconds: float, too_slow: str, **arguments: object) -> Any:
        """Have one of the worker's jobs done. Raises Failed or Stopped."""
        if not self._started:
            try:
                self._reply(START_SECONDS, "It took too long.")
            except Failed as error:  # not the pupil's fault, so not a forfeit
                raise RuntimeError(f"Python could not be started for a bot. {error}") from None
            self._started = True
        with suppress(OSError):  # if it has gone, the reply will say so
            self._requests.write(json.dumps([job, seconds, arguments]).encode() + b"\n")
            self._requests.flush()
        return self._reply(seconds, too_slow)

    def batch(self, **arguments: Any) -> Work[Any]:
        yield
        too_slow = "A batch of games took over an hour. Give a lower limit."
        return self.ask("batch", 3_600, too_slow, **arguments)

    @property
    def _requests(self) -> IO[bytes]:
        assert self._process.stdin
        return self._process.stdin

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe:
            while (line := pipe.readline(LONGEST_REPLY)).endswith(b"\n"):
                self._replies.put(line)
        self._replies.put(b"")

    def _reply(self, seconds: float, too_slow: str) -> Any:
        deadline = time.monotonic() + seconds
        line = None
        while line is None:
            with suppress(Empty):
                line = self._replies.get(timeout=WATCH_SECONDS)
            if self._stop.is_set():
                raise Stopped
            if not line and time.monotonic() > deadline:
                raise Failed(too_slow)
            self._watch_memory()
        with suppress(ValueError):
            match json.loads(line):
                case {"answer": answer}:
                    return answer
                case {"problem": str(problem)}:
                    raise Failed(problem)
        raise Failed("Its program crashed or ended in the middle of a game.")

    def _watch_memory(self) -> None:
        if time.monotonic() - self._watched < 4 * WATCH_SECONDS:
            return
        used = 0
        for process in self._family():
            with suppress(psutil.Error):
                used += process.memory_info().rss
        self._watched = time.monotonic()
        if used > self._megabytes * 2**20:
            raise Failed(f"It used more than {self._megabytes:,} MB of memory.")

    def _family(self) -> list[psutil.Process]:
        """The process and its descendants. In a Windows venv, Python itself is one of those."""
        try:
            process = psutil.Process(self._process.pid)
            return [process, *process.children(recursive=True)]
        except psutil.Error:
            return []
