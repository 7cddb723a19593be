"""A code to take away: selectable text with a Copy button."""

from traitlets import Unicode

from .panel import Panel
from .scripted import Scripted, script


class CopyBox(Scripted):
    """Shows `.text`, and nothing at all while that is empty."""

    _esm = script("clipboard.js")
    text = Unicode().tag(sync=True)

    def __init__(self, panel: Panel, text: str = "") -> None:
        """It takes its panel as every control does, though copying never reaches Python."""
        super().__init__(text=text)
