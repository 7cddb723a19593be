"""A progress bar for long work, in a notebook or a terminal."""

import time
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

QUIET_SECONDS = 2.0

T = TypeVar("T")


@contextmanager
def progress_bar(total: float, **style: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with how much is done. Quick work shows no bar, and none stays."""
    due = time.monotonic() + QUIET_SECONDS
    bar: Any = None

    def report(done: float) -> None:
        nonlocal bar
        if bar is not None:
            bar.update(done - bar.n)
        elif time.monotonic() >= due:  # with tqdm's own delay, a notebook shows it as it closes
            bar = _tqdm()(total=total, initial=done, leave=False, miniters=0, **style)

    try:
        yield report
    finally:
        if bar is not None:
            bar.n = total  # a notebook keeps a bar that is not full, in red
            bar.close()


def finish(slices: Generator[float, None, T], report: Callable[[float], None] | None = None) -> T:
    """The result of work that pauses to yield the fraction done."""
    while True:
        try:
            done = next(slices)
        except StopIteration as finished:
            return cast(T, finished.value)
        if report:
            report(done)


def finish_with_bar(slices: Generator[float, None, T], title: str) -> T:
    with progress_bar(1.0, bar_format=title + ": {percentage:3.0f}%|{bar}| {elapsed}") as report:
        return finish(slices, report)


def _tqdm() -> Any:
    with warnings.catch_warnings(action="ignore"):  # it warns where it falls back to text
        from tqdm.auto import tqdm

    return tqdm
