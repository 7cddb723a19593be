"""Free the widgets that a cell made, when the cell is run again.

A browser keeps every canvas until it is shrunk and closed, and no front end does that for us.
"""

from functools import cache
from typing import Any
from weakref import WeakSet

from IPython.core.getipython import get_ipython

from .basics import Widget, dispose

_made: dict[str, WeakSet[Widget]] = {}


def tie_to_cell(widget: Widget) -> None:
    shell = get_ipython()
    request = getattr(shell, "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    if cell:
        _listen(shell)
        _made.setdefault(cell, WeakSet()).add(widget)


@cache
def _listen(shell: Any) -> None:
    shell.events.register("pre_run_cell", _free)


def _free(run: Any) -> None:
    for widget in list(_made.pop(run.cell_id, ())):
        dispose(widget)
