"""Widgets that run a script of ours in the browser. The only file that touches anywidget."""

from pathlib import Path
from typing import Any
from uuid import uuid4

from anywidget import AnyWidget
from traitlets import Unicode

from .basics import Plain


def asset(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def script(name: str) -> str:
    """The `_esm` of a Scripted widget: this file, wrapped in scripted.js."""
    return asset(name).replace("export default", "const widget =") + asset("scripted.js")


class Scripted(Plain, AnyWidget):
    _id = Unicode(help="By which scripted.js finds the model.").tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        own_id = uuid4().hex
        super().__init__(model_id=own_id, _id=own_id, **traits)
