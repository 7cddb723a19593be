"""A box whose last contents stay open, out of sight, so that keys still on their way are saved."""

from collections.abc import Callable, Iterable

from ...widgets.basics import Column, Widget, dispose
from ...widgets.page import already_styled


class Lingering(Column):
    _last: tuple[Widget, ...] = ()

    def swap(self, make: Callable[[], Iterable[Widget]]) -> None:
        """The older contents close first: they may be the very cards that are made again."""
        self._close_last()
        with already_styled():
            self._last, self.children = self.children, tuple(make())

    def _close_last(self) -> None:
        for widget in self._last:
            dispose(widget)
        self._last = ()

    def close(self) -> None:
        self._close_last()
        super().close()  # type: ignore[no-untyped-call]
