"""What a widget leaves in a notebook for a reader with no kernel: its words, and a PNG."""

import os
import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from html import unescape
from typing import Any

import ipywidgets

from ..pictures.markup import described, literal
from ..pictures.preview import Preview, pictures_in
from ..pictures.shapes import Picture
from ..pictures.still import Still, still_words
from ..support.platform import IN_BROWSER
from ..support.refusal import is_refusal
from .basics import Widget, is_shown
from .faults import report_fault


def stills_are_wanted() -> bool:
    """Not in a kernel that Voila started, since it never saves a notebook."""
    return "VOILA_BASE_URL" not in os.environ


def still_of(widget: Widget) -> Still:
    """The pictures and words on show. A widget with a `still` method says for itself."""
    if not is_shown(widget) or "ph-unseen" in widget._dom_classes:
        return []
    if getattr(widget.layout, "display", None) == "none":
        return []
    if callable(own := getattr(widget, "still", None)):
        with forgiving():
            return list(own())
        return []
    if isinstance(widget, ipywidgets.HTML):
        return _lines(widget.value)
    if isinstance(widget, ipywidgets.Label):
        return [widget.value]
    return still_of_children(widget)


def still_of_children(box: Widget) -> Still:
    children = getattr(box, "children", ())
    if hasattr(box, "selected_index"):  # tabs, and the like
        children = [child for index, child in enumerate(children) if index == box.selected_index]
    return [part for child in children if isinstance(child, Widget) for part in still_of(child)]


def still_bundle(still: Still) -> dict[str, str]:
    """The still by MIME type. One that holds no picture has only words."""
    bundle = {"text/plain": still_words(still).encode(errors="replace").decode()}
    if not IN_BROWSER and any(isinstance(part, Picture) for part in still):
        from ..pictures.still_png import still_png  # it needs Pillow

        with forgiving():
            bundle["image/png"] = b64encode(still_png(still)).decode()
    return bundle


def preview_bundle(preview: Preview) -> dict[str, str]:
    forms = {"text/plain": preview.text(), "text/html": preview.html()}
    return {kind: text.encode(errors="replace").decode() for kind, text in forms.items()}


def show_stills_as_previews(shell: Any) -> None:
    """From now on every box leaves HTML as a card does, so that a stored lesson has one look."""

    def html(box: Widget) -> str:
        still = still_of(box)
        words = "\n\n".join(literal(part) for part in still if isinstance(part, str))
        return Preview("Result", words, pictures_in(still)).html()

    shell.display_formatter.formatters["text/html"].for_type(ipywidgets.Box, html)


@contextmanager
def forgiving() -> Iterator[None]:
    """A still that fails must not keep the widget itself from being shown."""
    try:
        yield
    except Exception as error:
        if not is_refusal(error):
            report_fault(error)


def _lines(html: str) -> list[str]:
    html = re.sub(r"<(svg|style|script)\b.*?</\1>", "", described(html), flags=re.DOTALL)
    html = re.sub(r"</t[dh]>\s*(?=<t[dh])", " | ", html)
    html = re.sub(r"</(p|div|li|tr|h\d)>|<br>", "\n", html)
    # Bold words that touch the next are a heading, which the style puts on a line of its own.
    html = re.sub(r"(?<![.!?])</b>(?=[\w<])", ": ", html)
    html = re.sub(r"</b>(?=[\w<])", " ", html)
    lines = unescape(re.sub(r"<[^>]*>", "", html)).splitlines()
    return [line.strip() for line in lines if line.strip()]
