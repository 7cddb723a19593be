"""A rectangle of cells that is peeled, line by line, until only rolls or counts are left.

Sheets come either way round, so each rule is written for rows and run again on the turned table.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import compress
from typing import Self

from ...engine.words import listed
from .cells import EMPTY, Cell
from .headings import Role

Line = Sequence[Cell]
SUMMARIES = (Role.SUMMARY, Role.TOTAL)
COUNTING = (Role.COUNT, Role.TALLY)
_MOST_NAMED = 6


class Table:
    def __init__(self, lines: list[Line], down: list[int], across: list[int]) -> None:
        self.lines = lines
        self.down, self.across = down, across  # places in the sheet, from 0
        self.labels = [EMPTY] * len(down)  # one for each line
        self.headings = [EMPTY] * len(across)
        self.corner = EMPTY  # what the headings or labels are themselves called
        self.turned = False
        self.asides: dict[str, list[str]] = {}

    def turn(self) -> Self:
        self.lines = list(zip(*self.lines, strict=True)) or [()] * len(self.across)
        self.down, self.across = self.across, self.down
        self.labels, self.headings = self.headings, self.labels
        self.turned = not self.turned
        return self

    def part(self, start: int, stop: int) -> "Table":
        part = Table(self.lines[start:stop], self.down[start:stop], self.across)
        part.turned = self.turned
        return part

    def copy(self) -> "Table":
        """Before peeling."""
        copy = self.part(0, len(self.lines))
        copy.asides = {why: [*names] for why, names in self.asides.items()}
        return copy

    def drop(self, places: Collection[int]) -> None:
        if places:
            keep = [True] * len(self.lines)
            for at in places:
                keep[at] = False
            self.lines = list(compress(self.lines, keep))
            self.down = list(compress(self.down, keep))
            self.labels = list(compress(self.labels, keep))

    def bring_forward(self, places: list[int]) -> None:
        if places != list(range(len(places))):
            first = set(places)
            order = sorted(range(len(self.lines)), key=lambda at: at not in first)
            self.lines = [self.lines[at] for at in order]
            self.down = [self.down[at] for at in order]
            self.labels = [self.labels[at] for at in order]

    def drop_empty(self) -> None:
        empty = (EMPTY,) * len(self.across)
        self.drop([at for at, line in enumerate(self.lines) if line == empty])

    def set_aside(self, places: Collection[int], why: str) -> None:
        if places:
            self.asides.setdefault(why, []).extend(map(self.line_name, places))
            self.drop(places)

    def take_as_headings(self, at: int, why: str) -> None:
        self.headings = [
            old if new is EMPTY or old.role in SUMMARIES or _only_first_heads(old, new) else new
            for old, new in zip(self.headings, self.lines[at], strict=True)
        ]
        self.set_aside([at], why)

    def gap_before(self, at: int) -> bool:
        return at > 0 and self.down[at] - self.down[at - 1] > 1

    def line_name(self, at: int) -> str:
        place = self.down[at]
        return f"column {_letters(place)}" if self.turned else f"row {place + 1}"

    def cell_name(self, at: int, along: int) -> str:
        row, column = self.down[at], self.across[along]
        if self.turned:
            row, column = column, row
        return f"{_letters(column)}{row + 1}"

    def span(self) -> str:
        first, last = self.cell_name(0, 0), self.cell_name(-1, -1)
        return first if first == last else f"{first} to {last}"

    def told_asides(self) -> str:
        told = [f"{few(names)} ({why})" for why, names in self.asides.items()]
        return f" I set aside {'; '.join(told)}." if told else ""


def few(names: Iterable[str]) -> str:
    """A list short enough to read."""
    names = list(names)
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    return listed(names[:_MOST_NAMED] + more, "and")


def data(line: Line) -> list[Cell]:
    return [cell for cell in line if cell.is_data]


def filled(line: Line) -> list[Cell]:
    return [cell for cell in line if cell is not EMPTY]


def _only_first_heads(old: Cell, new: Cell) -> bool:
    return old.heads is not None and new.heads is None


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
