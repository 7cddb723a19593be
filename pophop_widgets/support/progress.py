"""A progress bar for long work, in a notebook or a terminal."""

import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

QUIET_SECONDS = 2.0


@contextmanager
def progress_bar(total: float, **style: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with how much is done. Quick work shows no bar, and none stays."""
    due = time.monotonic() + QUIET_SECONDS
    bar: Any = None

    def show(done: float) -> None:
        nonlocal bar
        if bar is not None:
            bar.update(done - bar.n)
        elif time.monotonic() >= due:  # with tqdm's own delay, a notebook shows it as it closes
            bar = _tqdm()(total=total, initial=done, leave=False, miniters=0, **style)

    try:
        yield show
    finally:
        if bar is not None:
            bar.n = total  # a notebook keeps a bar that is not full, in red
            bar.close()


def _tqdm() -> Any:
    with warnings.catch_warnings(action="ignore"):  # it warns where it falls back to text
        from tqdm.auto import tqdm

    return tqdm
