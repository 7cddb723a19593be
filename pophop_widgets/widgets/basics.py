"""Boxes and words, and closing a tree of widgets."""

from collections.abc import Sequence
from html import escape
from typing import Any, Literal

import ipywidgets

from ..pictures.markup import prose

Widget = ipywidgets.DOMWidget
Tone = Literal["", "good", "warn", "info"]


def set_class(widget: Widget, name: str, on: bool) -> None:
    (widget.add_class if on else widget.remove_class)(f"ph-{name}")


def set_shown(widget: Widget, visible: bool = True) -> None:
    set_class(widget, "hidden", not visible)


def is_shown(widget: Widget) -> bool:
    return "ph-hidden" not in widget._dom_classes


def classes(style: str) -> list[str]:
    """'big warn' as the classes in styles/."""
    return [f"ph-{name}" for name in style.split()]


def dispose(widget: ipywidgets.Widget) -> None:
    """Close a widget with its children, layout and style, which `close` alone leaves behind."""
    owned = [
        *getattr(widget, "children", ()),
        *(getattr(widget, n, None) for n in ("layout", "style")),
    ]
    widget.close()
    for part in owned:
        if isinstance(part, ipywidgets.Widget) and part.comm is not None:
            dispose(part)


def replace_children(box: ipywidgets.Box, children: Sequence[Widget]) -> None:
    """Hold these children, and close the others."""
    gone = [child for child in box.children if child not in children]
    box.children = tuple(children)
    for child in gone:
        dispose(child)


class OnMainThread(ipywidgets.DOMWidget):
    """Hears the browser on the main thread: between cells, and where a signal can stop a bot.

    JupyterLab before 4.7 asks for another thread, a subshell, and ipykernel 7 obeys. From 7.4 it
    first asks the comm, by this private method.
    """

    def open(self) -> None:
        super().open()
        self.comm._reply_subshell_for = lambda data, default: None


class Plain(OnMainThread):
    """Styled by classes alone. A layout and a style are widgets too, and would triple the load."""

    layout: Any = None
    style: Any = None


class Column(Plain, ipywidgets.VBox):
    def __init__(self, *children: Widget, style: str = "") -> None:
        super().__init__(children, _dom_classes=classes(f"column {style}"))

    def fill(self, *children: Widget) -> None:
        replace_children(self, children)


class Row(Plain, ipywidgets.HBox):
    """Things side by side, which wrap on a narrow page. "beside" gives each an equal share."""

    def __init__(self, *children: Widget, style: str = "row") -> None:
        super().__init__(children, _dom_classes=classes(style))


class Text(Plain, ipywidgets.HTML):
    """Words. With the style "live", a screen reader hears each change."""

    def __init__(self, words: str = "", style: str = "") -> None:
        super().__init__(prose(words), _dom_classes=classes(style + " empty" * (not words)))
        self._tone: Tone = ""

    def say(self, words: str, tone: Tone = "") -> None:
        """Show Markdown: our own words, or a lesson's."""
        self.show_html(prose(words), tone)

    def quote(self, words: str, tone: Tone = "") -> None:
        """Show words exactly as they are: for anything that a user typed."""
        self.show_html(escape(words), tone)

    def show_html(self, html: str, tone: Tone = "") -> None:
        with self.hold_sync():
            self.value = html
            if tone != self._tone:
                for name in filter(None, (self._tone, tone)):
                    set_class(self, name, name == tone)
                self._tone = tone
            set_class(self, "empty", not html)
