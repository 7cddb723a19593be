"""A sheet as it was written, with the counted cells marked and its columns and rows to tick."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ...reading.sheets.results import Skipped, Worksheets
from ...reading.sheets.table import SheetTable, letters
from ...widgets.basics import Column, Text, set_shown
from ...widgets.controls import Choice, Slider
from ...widgets.panel import Panel
from ...widgets.tick_table import TickTable

ROWS, COLUMNS = 50, 40  # on show at once
LONGEST_TEXT = 24
KEY = "Green cells are counted. Tick a column or a row to count it, or untick it to leave it out."


class SheetView(Column):
    """`on_tick` is given the worksheet, whether it is a column, its place, and the new tick."""

    def __init__(
        self, panel: Panel, sheets: Worksheets, on_tick: Callable[[str, bool, int, bool], object]
    ) -> None:
        self._sheets, self._name = sheets, next(iter(sheets))
        self._tables: list[SheetTable] = []
        self._skipped: set[str] = set()
        self._grid = TickTable(panel, lambda *tick: on_tick(self._name, *tick))
        self._down = Slider(panel, "", 0, lambda _: self._draw())
        self._across = Slider(panel, "", 0, lambda _: self._draw())
        names = Choice(panel, "Worksheet", {n: n for n in sheets}, self._turn_to, self._name)
        set_shown(names, len(sheets) > 1)
        super().__init__(names, Text(KEY, "small"), self._grid, self._down, self._across)
        self._turn_to(self._name)

    def mark(self, tables: list[SheetTable], skipped: Iterable[Skipped]) -> None:
        """Show a reading: the tables as they were counted, and the cells left out of them."""
        self._tables = tables
        self._skipped = {skip.cell for skip in skipped}
        self._draw()

    def counts(self, name: str, is_column: bool, place: int) -> bool:
        return any(place in _lines(t, is_column) for t in self._tables if t.worksheet == name)

    def _turn_to(self, name: str) -> None:
        self._name, rows = name, self._sheets[name]
        self._filled = [at for at, row in enumerate(rows) if any(row)]
        self._width = max(len(rows[at]) for at in self._filled)
        pages = (len(self._filled) - 1) // ROWS, (self._width - 1) // COLUMNS
        for slider, last in zip((self._down, self._across), pages, strict=True):
            slider.value, slider.max = 0, last
            set_shown(slider, last > 0)
        self._draw()

    def _draw(self) -> None:
        down = self._filled[self._down.value * ROWS :][:ROWS]
        across = range(self._width)[self._across.value * COLUMNS :][:COLUMNS]
        self._down.description = f"Rows {down[0] + 1:,} to {down[-1] + 1:,}. Slide for others."
        ends = letters(across[0]), letters(across[-1])
        self._across.description = "Columns {} to {}. Slide for others.".format(*ends)
        tables = [table for table in self._tables if table.worksheet == self._name]
        blocks = [({*down} & {*_lines(t, False)}, {*across} & {*_lines(t, True)}) for t in tables]
        doubts = [doubt for table in tables for doubt in table.doubts]
        unsure = {(doubt.of_columns, at) for doubt in doubts for at in doubt.places}

        def line(is_column: bool, at: int) -> Mapping[str, Any]:
            state = "unsure" if (is_column, at) in unsure else "out"
            state = "counted" if any(at in block[is_column] for block in blocks) else state
            return {"place": at, "name": letters(at) if is_column else str(at + 1), "state": state}

        def cell(row: int, column: int) -> tuple[str, str]:
            text = "".join(self._sheets[self._name][row][column : column + 1]).strip()
            name = f"{self._name}!" * bool(self._name) + f"{letters(column)}{row + 1}"
            if text and any(row in rows and column in columns for rows, columns in blocks):
                state = "unsure" if name in self._skipped else "counted"
            else:
                state = "unsure" if unsure & {(False, row), (True, column)} else "out"
            return text[:LONGEST_TEXT] + "…" * (len(text) > LONGEST_TEXT), state

        self._grid.content = {
            "columns": [line(True, at) for at in across],
            "rows": [line(False, at) for at in down],
            "cells": [[cell(row, column) for column in across] for row in down],
        }


def _lines(table: SheetTable, columns: bool) -> list[int]:
    return table.down if table.turned == columns else table.across
