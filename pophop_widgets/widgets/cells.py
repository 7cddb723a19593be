"""Tidy up after the widgets that a cell made, when it is run again.

A browser keeps every canvas until it is shrunk and closed, and no front end does that for us.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any
from weakref import WeakSet

from IPython.core.getipython import get_ipython

from .basics import Widget, dispose
from .stand_ins import StandIns
from .stills import stills_are_wanted

when_cell_fails: list[Callable[[], None]] = []  # called if it had shown no widget by then
_made: dict[str, WeakSet[Widget]] = {}
_is_tying = ContextVar("is_tying", default=True)


def tie_to_cell(widget: Widget) -> None:
    if shell := get_ipython():
        _listen(shell)
    cell = _request().get("metadata", {}).get("cellId")
    if cell and _is_tying.get():
        _made.setdefault(cell, WeakSet()).add(widget)


@contextmanager
def untied() -> Iterator[None]:
    """For widgets that their holder frees. The cell that is running may not be the holder's."""
    token = _is_tying.set(False)
    try:
        yield
    finally:
        _is_tying.reset(token)


def running_cell() -> str:
    """All that is typed in the cell that is running; "" outside a notebook."""
    return str(_request().get("content", {}).get("code", ""))


def _request() -> dict[str, Any]:
    return getattr(get_ipython(), "parent_header", None) or {}


@cache
def _listen(shell: Any) -> None:
    shell.events.register("pre_run_cell", _free)
    shell.events.register("post_run_cell", _finish)
    if stills_are_wanted():
        StandIns(shell)  # after `_finish`, which may show a widget


def _finish(result: Any) -> None:
    cell = result and result.info.cell_id
    if cell and not result.success and cell not in _made:
        for action in when_cell_fails:
            action()


def _free(run: Any) -> None:
    for widget in list(_made.pop(run.cell_id, ())):
        dispose(widget)
