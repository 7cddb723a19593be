"""A code to take away: selectable text with a Copy button."""

from anywidget import AnyWidget
from traitlets import Unicode

from .basics import Plain
from .page import asset
from .panel import Panel


class CopyBox(Plain, AnyWidget):
    """Shows `.text`, and nothing at all while that is empty."""

    _esm = asset("clipboard.js")
    text = Unicode().tag(sync=True)

    def __init__(self, panel: Panel, text: str = "") -> None:
        """It takes its panel as every control does, though copying never reaches Python."""
        super().__init__(text=text)
