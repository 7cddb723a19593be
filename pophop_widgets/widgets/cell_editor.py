"""Puts other code in the notebook cell under which it is shown. See cell_editor.js."""

from collections.abc import Callable
from typing import Any

from traitlets import Unicode

from .panel import Panel
from .scripted import Scripted, script


class CellEditor(Scripted):
    """Set `.wanted`, and `on_replaced` hears what the cell held. Some front ends never answer."""

    _esm = script("cell_editor.js")
    wanted = Unicode().tag(sync=True)

    def __init__(self, panel: Panel, on_replaced: Callable[[str], object]) -> None:
        super().__init__()
        self._panel, self._on_replaced = panel, on_replaced
        self.on_msg(self._heard)

    def _heard(self, _: object, message: dict[str, Any], buffers: object) -> None:
        self.wanted = ""  # or a reload would replace the cell again
        with self._panel.reporting():
            self._on_replaced(message["replaced"])
