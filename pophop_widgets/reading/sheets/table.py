"""A rectangle of cells, from which lines are set aside until only rolls or counts are left.

Sheets come either way round, so each rule is written for rows and run again on the turned table.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import NamedTuple, Self

from ...support.words import listed, quote
from .cells import EMPTY, Cell, Kind
from .headings import Role
from .results import Skipped

Line = Sequence[Cell]
_MOST_NAMED = 6
_REASONS = {
    Kind.DATE: "it is a date or a time",
    Kind.FORMULA: "it is a formula with no saved result",
    Kind.SEVERAL: "it holds more than one thing",
}


@dataclass
class Ticks:
    """The user's choice of which lines count, by place from 0. It overrides every rule."""

    columns: dict[int, bool] = field(default_factory=dict)
    rows: dict[int, bool] = field(default_factory=dict)
    rows_are_settled: bool = False  # a doubtful row counts, unless it is unticked


class Doubt(NamedTuple):
    of_columns: bool
    places: list[int]
    words: str


@dataclass
class SheetTable:
    """No list in it is ever changed in place, so `replace(table)` is a copy."""

    worksheet: str
    lines: list[Line]
    down: list[int]  # each line's place in the worksheet, from 0
    across: list[int]
    labels: list[Cell]  # one for each line
    headings: list[Cell]
    ticks: Ticks
    turned: bool = False  # whether the lines are columns
    corner: Cell = EMPTY  # what the headings or the labels are themselves called
    asides: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    skipped: tuple[Skipped, ...] = ()  # from lines that have been taken out

    def turn(self) -> Self:
        self.lines = list(zip(*self.lines, strict=True)) or [()] * len(self.across)
        self.down, self.across = self.across, self.down
        self.labels, self.headings = self.headings, self.labels
        self.turned = not self.turned
        return self

    def each_way(self) -> Iterator[Self]:
        """Yield the table turned, and then turned back, to run a rule on columns and on rows."""
        yield self.turn()
        yield self.turn()

    @property
    def is_by_pupil(self) -> bool:
        """Whether each line is a pupil's, as it is under Roll 1, Roll 2."""
        return any(top.hint is Role.NTH_ROLL for top in self.headings[:200])

    def part(self, start: int, stop: int) -> Self:
        span = slice(start, stop)
        return replace(self, lines=self.lines[span], down=self.down[span], labels=self.labels[span])

    def tick(self, at: int) -> bool | None:
        return (self.ticks.columns if self.turned else self.ticks.rows).get(self.down[at])

    def take_out(self, places: Collection[int], why: str = "") -> None:
        if places:
            self.asides += (f"{self.names(places)} ({why})",) * bool(why)
            gone = set(places)
            keep = [at not in gone for at in range(len(self.lines))]
            self.lines = list(compress(self.lines, keep))
            self.down = list(compress(self.down, keep))
            self.labels = list(compress(self.labels, keep))

    def trim(self) -> Self:
        empty = (EMPTY,) * len(self.across)
        self.take_out([at for at, line in enumerate(self.lines) if line == empty])
        return self

    def set_aside(self, places: Iterable[int], why: str) -> None:
        """Take these lines out, except those that the user has ticked."""
        self.take_out([at for at in places if not self.tick(at)], why)

    def doubt(self, places: Iterable[int], suspicion: str) -> None:
        """Take these lines out and note a question about them, unless the user has chosen."""
        places = [at for at in places if self.tick(at) is None]
        if places and (self.turned or not self.ticks.rows_are_settled):
            names = self.of_worksheet(self.names(places))
            words = f"I am not sure of {names}, which may {suspicion}."
            self.doubts += (Doubt(self.turned, [self.down[at] for at in places], words),)
            self.take_out(places)

    def drop_unticked(self) -> None:
        for _ in self.each_way() if self.ticks.columns or self.ticks.rows else ():
            unticked = [at for at in range(len(self.lines)) if self.tick(at) is False]
            self.take_out(unticked, "as you asked")

    def head_with(self, line: Line) -> None:
        """Fill gaps in the headings from this line. Dates are replaced too: a name says more."""
        pairs = zip(self.headings, line, strict=True)
        self.headings = [new if old.kind in (Kind.EMPTY, Kind.DATE) else old for old, new in pairs]

    def gap_before(self, at: int) -> bool:
        return at > 0 and self.down[at] - self.down[at - 1] > 1

    def names(self, places: Iterable[int]) -> str:
        names = [letters(self.down[at]) if self.turned else self.down[at] + 1 for at in places]
        return f"{'column' if self.turned else 'row'}{'s' * (len(names) > 1)} {few(names)}"

    def cell_name(self, at: int, along: int) -> str:
        row, column = self.down[at], self.across[along]
        return f"{letters(row)}{column + 1}" if self.turned else f"{letters(column)}{row + 1}"

    def skip(self, at: int, along: int, reason: str) -> Skipped:
        cell, name = self.lines[at][along], self.cell_name(at, along)
        name = f"{self.worksheet}!{name}" if self.worksheet else name
        return Skipped(name, cell.text, _REASONS.get(cell.kind, reason))

    def span(self) -> str:
        first, last = self.cell_name(0, 0), self.cell_name(-1, -1)
        return first if first == last else f"{first} to {last}"

    def of_worksheet(self, place: str) -> str:
        return f"{place} of {quote(self.worksheet)}" if self.worksheet else place


def few(names: Sequence[object]) -> str:
    """A list short enough to read."""
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    return listed([*names[:_MOST_NAMED], *more], "and")


def data(line: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in line if cell.is_data]


def filled(line: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in line if cell is not EMPTY]


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
