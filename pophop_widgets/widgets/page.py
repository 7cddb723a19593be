"""The browser's side of a panel: styles, keys, focus, downloads. See page.js."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from traitlets import Unicode

from .scripted import Scripted, asset, script

# Later ones win.
STYLES = "base", "table", "lessons", "activities", "steps", "notebook", "map", "class", "small"
SHEET = "".join(asset(f"styles/{name}.css") for name in STYLES)

_is_styled = ContextVar("is_styled", default=False)


@contextmanager
def already_styled() -> Iterator[None]:
    """Panels made here go inside one that has brought the styles, so they send none."""
    token = _is_styled.set(True)
    try:
        yield
    finally:
        _is_styled.reset(token)


class Page(Scripted):
    _esm = script("page.js")
    # Not `_css`, which restyles the whole page again for every panel.
    sheet = Unicode().tag(sync=True)

    def __init__(self, on_calm: Callable[[], None]) -> None:
        super().__init__(sheet="" if _is_styled.get() else SHEET)
        self.is_on_show = False
        self._on_calm = on_calm
        self._awaiting: list[Callable[[], None]] = []
        self.on_msg(self._heard)

    def _heard(self, _: object, message: dict[str, Any], buffers: object) -> None:
        if message.get("ping"):
            self.send({"pong": True})
        elif message.get("hello"):
            self.is_on_show = True
            if message["calm"]:
                self._on_calm()
        elif message.get("echo"):
            actions, self._awaiting = self._awaiting, []
            for action in actions:
                action()

    def after_echo(self, action: Callable[[], None]) -> None:
        self._awaiting.append(action)
        self.send({"echo": True})

    def download(self, name: str, data: bytes) -> None:
        self.send({"download": name}, [data])
