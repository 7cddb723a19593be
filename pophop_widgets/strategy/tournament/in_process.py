"""A host for where there are no processes. It cannot limit memory, or cut a call into C short."""

import builtins
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event
from typing import Any, NoReturn, Self

from ...support.time_limit import OutOfTime, within
from .host import Failed, Stopped, Work
from .jobs import MODULE, Console, Jobs


class _GaveUp(BaseException):
    """Not an Exception, so that `except Exception` in the bot lets it through."""


class InProcess:
    """Between jobs, the notebook has its own random numbers, streams and modules back."""

    def __init__(self, megabytes: int, stop: Event) -> None:
        self._jobs, self._stop = Jobs(megabytes, self._give_up), stop
        self._luck = random.getstate()  # until loading seeds it
        self._problem = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        vars(self._jobs.module).clear()  # frees a runaway list now, not at the next collection

    def ask(self, job: str, seconds: float, too_slow: str, **arguments: object) -> Any:
        if self._stop.is_set():
            raise Stopped
        with self._own_luck(), self._own_surroundings():
            try:
                answer = within(seconds, lambda: getattr(self._jobs, job)(**arguments))
            except KeyboardInterrupt:  # the notebook's Stop, and no fault of the bot's
                raise
            except BaseException as error:
                problem = too_slow if isinstance(error, OutOfTime) else self._jobs.explain(error)
                self._problem = self._problem or problem
        if self._problem:  # also if the bot caught _GaveUp and went on
            raise Failed(self._problem)
        return answer

    def batch(self, **arguments: Any) -> Work[Any]:
        return self._jobs.batch(**arguments)

    def _give_up(self, problem: str) -> NoReturn:
        self._problem = self._problem or problem
        raise _GaveUp

    @contextmanager
    def _own_luck(self) -> Iterator[None]:
        outside = random.getstate()
        random.setstate(self._luck)
        try:
            yield
        finally:
            self._luck = random.getstate()
            random.setstate(outside)

    @contextmanager
    def _own_surroundings(self) -> Iterator[None]:
        console = Console(self._give_up)
        # A notebook has an input() that does not read stdin, and it takes exit() away.
        leaving = {"input": lambda prompt="": console.read(), "exit": sys.exit, "quit": sys.exit}
        with (
            _lent(vars(sys), dict.fromkeys(("stdin", "stdout", "stderr"), console)),
            _lent(vars(builtins), leaving),
            _lent(sys.modules, {MODULE: self._jobs.module}),
        ):
            yield


@contextmanager
def _lent(names: dict[str, Any], values: dict[str, Any]) -> Iterator[None]:
    """Afterwards every old name is as it was.

    A library that the bot imported stays, since one such as NumPy cannot be loaded twice.
    """
    before = names.copy()
    try:
        names.update(values)
        yield
    finally:
        for name in values:
            names.pop(name, None)
        names.update(before)
