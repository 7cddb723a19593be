"""What bots print at the table. A notebook shows nothing that is printed in answer to a press."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from html import escape

from .basics import Text, set_shown

MOST_CHARACTERS = 2_000


class _Tail(io.TextIOBase):
    """Keeps only the end, so that printing in an endless loop cannot fill the memory."""

    text = ""

    def write(self, text: str) -> int:
        self.text += text
        if len(self.text) > MOST_CHARACTERS:
            self.text = "…" + self.text[1 - MOST_CHARACTERS :]
        return len(text)


class Printout(Text):
    def __init__(self) -> None:
        super().__init__(style="printout scroll")
        self.clear()

    def clear(self) -> None:
        self._tail, self._speaker = _Tail(), ""
        set_shown(self, False)

    @contextmanager
    def listening(self, name: str) -> Iterator[None]:
        """Show what is printed in this block, even if the block fails."""
        heard = _Tail()
        try:
            with redirect_stdout(heard), redirect_stderr(heard):
                yield
        finally:
            if heard.text:
                self._add(name, heard.text)

    def _add(self, name: str, text: str) -> None:
        if name != self._speaker:
            self._speaker = name
            self._tail.write(f"{name} printed:\n")
        self._tail.write(text.removesuffix("\n") + "\n")
        sendable = self._tail.text.encode(errors="replace").decode()
        self.show_html(f"<pre>{escape(sendable)}</pre>")
        set_shown(self)
