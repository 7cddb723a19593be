"""A second output under each widget, which holds its latest still and shows only in its absence.

The still in a widget's own output is not enough. JupyterLab and `nbconvert --execute` pass over
it, even with no kernel, and to bring it up to date would rebuild the widget in mid-game.
"""

import asyncio
import re
from collections import deque
from contextlib import suppress
from html import escape, unescape
from typing import Any

import ipywidgets
from IPython.display import publish_display_data

from ..pictures.still import Still
from .basics import Widget
from .stills import still_bundle, still_of

CHECK_SECONDS = 1.0
MOST_IN_A_CELL = 12  # a loop may show hundreds of boards, clearing each in turn

_WORDS = re.compile(r"(?<=>)(?!\n*<)[^<]+")
_OUTPUT = ".jp-OutputArea-child"
_ABSENT = (
    # JupyterLab's "model not found", and nbconvert's blank where its scripts cannot be fetched.
    f"{_OUTPUT}:has(> .jupyter-widgets):not(:has(> .jupyter-widgets > :not(script)))",
    # Where they can be fetched, the buttons would look alive and do nothing.
    f"body.jp-Notebook:not([data-voila]) {_OUTPUT}:has(.ph)",
)
# A viewer that strips style sheets leaves this hidden, and shows the widget's own still.
_HTML = """<div class="ph-stand-in {name}" hidden style="display: none">{still}</div><style>
{output}:has(.{name}), :is({absent}):has(~ * .{name}) {{ display: none; }}
:is({absent}) ~ {output}:has(.{name}) {{ display: flex; }}
.ph-stand-in {{ display: block !important; }}
.ph-stand-in > p {{ padding: 8px 12px; border: 1px dashed #888; white-space: pre-wrap; }}
.ph-stand-in > p::before {{ content: attr(aria-label); }}
.ph-stand-in [data-words]::before {{ content: attr(data-words); }}
</style>"""


class StandIn:
    def __init__(self, box: Widget) -> None:
        self.box, self.name = box, f"ph-still-{box.model_id}"
        self._own_pictures: deque[str] = deque(maxlen=MOST_IN_A_CELL)
        self._seen: Still = []
        self._drawn: Still | None = None
        self._bundle: dict[str, str] = {}

    def note(self, bundle: dict[str, str]) -> None:
        """The box has been shown with this still, which a stand-in is to hide."""
        self._drawn, self._bundle = still_of(self.box), bundle
        if picture := bundle.get("image/png"):
            self._own_pictures.append(picture[-32:])  # a PNG ends in checksums

    def publish(self, update: bool = False) -> None:
        if (still := still_of(self.box)) != self._drawn:
            self._drawn, self._bundle = still, still_bundle(still)
        elif update:
            return
        shown = {"text/html": self._html()}
        publish_display_data(shown, transient={"display_id": self.name}, update=update)

    def follow(self) -> None:
        """Catch up, once the box has stayed the same from one check to the next."""
        before, self._seen = self._seen, still_of(self.box)
        if self._seen == before:
            self.publish(update=True)

    def _html(self) -> str:
        # The words are an attribute, so that a search of the page does not find hidden ones.
        words, picture = escape(self._bundle["text/plain"]), self._bundle.get("image/png")
        still = f'<p role="img" aria-label="{words}"></p>'
        if picture:
            still = f'<img alt="{words}" src="data:image/png;base64,{picture}">'
        elif html := self._bundle.get("text/html"):
            still = _WORDS.sub(
                lambda text: f'<span data-words="{escape(unescape(text[0]))}"></span>', html
            )
        stale = [
            f'{_OUTPUT}:has(> .jp-RenderedImage > [src*="{end}"])' for end in self._own_pictures
        ]
        absent = ", ".join([*_ABSENT, *stale])
        return _HTML.format(name=self.name, still=still, output=_OUTPUT, absent=absent)


class StandIns:
    """Hears of each box that a cell shows, and keeps a stand-in for those that hold a panel."""

    def __init__(self, shell: Any) -> None:
        self._all: dict[Widget, StandIn] = {}
        self._due: dict[Widget, StandIn] = {}  # shown by the cell that is running, in order
        self._timer: asyncio.TimerHandle | None = None
        shell.display_formatter.mimebundle_formatter.for_type(ipywidgets.Box, self._show)
        shell.events.register("pre_run_cell", lambda _: self._due.clear())
        shell.events.register("post_run_cell", self._finish)

    def _show(self, box: Widget) -> Any:
        if box.comm is None:
            return None
        bundle = box._repr_mimebundle_(include=None, exclude=None)
        # Even if the box is empty now, the cell may yet put a panel in it.
        stand_in = self._due.setdefault(box, self._all.get(box) or StandIn(box))
        if _holds_panel(box) and isinstance(bundle, dict):
            if "ph" not in box._dom_classes:
                bundle |= still_bundle(still_of(box))
            stand_in.note(bundle)
        return bundle

    def _finish(self, _: object) -> None:
        due = [stand_in for box, stand_in in self._due.items() if _holds_panel(box)]
        self._due.clear()
        for stand_in in due[-MOST_IN_A_CELL:]:
            self._all[stand_in.box] = stand_in
            stand_in.publish()
        for stand_in in self._living():
            stand_in.publish(update=True)
        self._check_later()

    def _living(self) -> list[StandIn]:
        self._all = {box: each for box, each in self._all.items() if _holds_panel(box)}
        return list(self._all.values())

    def _check_later(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._all:
            with suppress(RuntimeError):  # no event loop, so nothing changes between cells
                self._timer = asyncio.get_running_loop().call_later(CHECK_SECONDS, self._check)

    def _check(self) -> None:
        for stand_in in self._living():
            stand_in.follow()
        self._check_later()


def is_stand_in(output: dict[str, Any]) -> bool:
    return bool(output.get("data", {}).get("text/html", "").startswith('<div class="ph-stand-in'))


def _holds_panel(widget: Widget) -> bool:
    if widget.comm is None:
        return False
    is_panel = "ph" in getattr(widget, "_dom_classes", ())
    return is_panel or any(map(_holds_panel, getattr(widget, "children", ())))
