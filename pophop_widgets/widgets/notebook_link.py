"""A link that opens another notebook beside this one."""

from html import escape
from urllib.parse import quote

import ipywidgets

from .basics import Plain, classes


class NotebookLink(Plain, ipywidgets.Output):
    """An output, since Jupyter follows a link there itself. One in a `Text` reloads the page."""

    def __init__(self, file: str, style: str = "") -> None:
        super().__init__(_dom_classes=classes(style))
        self.file = file

    def label(self, words: str) -> None:
        data = {"text/html": f'<a href="{quote(self.file)}">{escape(words)}</a>'}
        self.outputs = ({"output_type": "display_data", "data": data, "metadata": {}},)
