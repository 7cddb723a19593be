"""Pictures that do not move, as SVG: diagrams to look at or press, and charts."""

from collections.abc import Callable

import ipywidgets

from ..pictures.charts import Chart
from ..pictures.markup import table
from ..pictures.shapes import Picture
from ..pictures.svg import svg
from .basics import Column, Row, Text, Widget, classes, set_shown
from .controls import Toggle
from .keypad import Keypad
from .panel import Panel


class Figure(ipywidgets.VBox):
    """A picture, `scale` pixels to its unit. With `on_pick`, its spots can be pressed."""

    def __init__(
        self,
        panel: Panel,
        picture: Picture | None = None,
        on_pick: Callable[[str], object] | None = None,
        scale: float = 1,
        repeat: bool = False,
    ) -> None:
        self._art = Text()
        self._keypad = Keypad(panel.guard(on_pick), repeat) if on_pick else None
        self._scale = scale
        self._picture: Picture | None = None
        parts = [*filter(None, (self._art, self._keypad))]
        super().__init__(parts, _dom_classes=classes("column stage"))
        if picture:
            self.draw(picture)

    def draw(self, picture: Picture) -> None:
        self._picture = picture
        self.layout.width = f"{picture.width * self._scale:.0f}px"
        self._art.show_html(svg(picture))
        if self._keypad:
            self._keypad.cover(picture)

    def still(self) -> list[Picture]:
        return [self._picture] if self._picture else []


def filling(picture: Picture, width: float = 560, height: float = 340) -> float:
    """The scale at which a small picture fills this room. A large one keeps its size."""
    return max(1, min(width / picture.width, height / picture.height, 1.6))


def illustrated(art: Widget, *rest: Widget) -> Row:
    """A figure or a plot, with the rest beside it where there is room, and under it where not."""
    return Row(Column(art), Column(*rest), style="illustrated")


class Plot(Column):
    """A chart, with its numbers one press away as a table."""

    def __init__(
        self,
        panel: Panel,
        on_pick: Callable[[str], object] | None = None,
        scale: float = 1.1,
    ) -> None:
        self._figure = Figure(panel, on_pick=on_pick, scale=scale)
        self._numbers = Text(style="scroll hidden")
        self._rows = [[""]]
        self._toggle = Toggle(panel, "Show the numbers", lambda _: self._list_numbers())
        super().__init__(self._figure, Row(self._toggle), self._numbers)

    def draw(self, chart: Chart) -> None:
        self._figure.draw(chart.picture)
        self._rows = chart.table
        self._list_numbers()

    def _list_numbers(self) -> None:
        set_shown(self._numbers, self._toggle.on)
        if self._toggle.on:
            self._numbers.show_html(table(self._rows))
