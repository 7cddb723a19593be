"""A table with a tick for each column and row. It is one widget, however many cells it shows."""

from collections.abc import Callable
from functools import partial

from traitlets import Dict

from .panel import Panel
from .scripted import Scripted, script


class TickTable(Scripted):
    """`content` has `columns` and `rows`, each with a place, a name and a state, and `cells`, each
    a text and a state. A state is "counted", "unsure" or "out".
    """

    _esm = script("tick_table.js")
    content = Dict().tag(sync=True)

    def __init__(self, panel: Panel, on_tick: Callable[[bool, int, bool], object]) -> None:
        super().__init__()
        self._panel, self._on_tick = panel, on_tick
        self.on_msg(lambda _, message, buffers: self.tick(**message))

    def tick(self, is_column: bool, place: int, on: bool) -> None:
        self._panel.press(self, partial(self._on_tick, is_column, place, on))
