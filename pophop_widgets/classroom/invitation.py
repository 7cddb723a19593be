"""The address for pupils, in large type and as a QR code."""

from collections.abc import Sequence
from html import escape

from ..widgets.basics import Column, Row, Text, Widget, set_class
from ..widgets.controls import Toggle
from ..widgets.panel import Panel
from .addresses import is_local

ONLY_HERE = (
    "Only this computer can open that address. For a class, stop the app with Ctrl+C, and start it "
    "again with `--ip 0.0.0.0` at the end of the command."
)


class Invitation(Row):
    def __init__(self, panel: Panel, addresses: Sequence[str], tools: Sequence[Widget]) -> None:
        import segno  # late, since a browser has none

        first, *others = addresses
        code, address, note = Text(style="qr"), Text(style="address"), Text(style="small")
        drawing = segno.make_qr(first, error="m").svg_inline(omitsize=True, light="#fff")
        code.show_html(f'<div role="img" aria-label="A QR code of the address">{drawing}</div>')
        address.show_html(f"<small>Pupils open</small> {escape(first.removesuffix('/'))}")
        if is_local(first):
            note.say(ONLY_HERE, "warn")
        elif others:
            note.quote(f"If that does not open, try {' or '.join(others)}")
        larger = Toggle(panel, "Fill the screen", lambda on: set_class(self, "huge", on))
        super().__init__(code, Column(address, Row(larger, *tools), note), style="invitation")
