"""The totals that a class wrote beside its counts. One that disagrees points to a slip."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from .cells import Cell
from .headings import Role
from .table import Table

_MOST_TOLD = 3


class Total(NamedTuple):
    cell: str
    says: int
    down: int | None  # the line that it adds up; None for every line
    across: int | None


def written_totals(table: Table) -> list[Total]:
    """Takes a table whose headings are the faces, before anything is set aside."""
    totals = []
    for at, (label, line) in enumerate(zip(table.labels, table.lines, strict=True)):
        for along, (heading, cell) in enumerate(zip(table.headings, line, strict=True)):
            if cell.count is not None and (_is_total(label) or _is_total(heading)):
                repeats = _is_total(label) or label.role is Role.TALLY
                down = None if repeats else table.down[at]
                across = None if _is_total(heading) else table.across[along]
                totals.append(Total(table.cell_name(at, along), cell.count, down, across))
    return totals


def told_wrong_totals(totals: list[Total], read: Mapping[tuple[int, int], int]) -> str:
    """`read` has each count that was used, by its place. A total of other cells is let be."""
    sums: Counter[tuple[int | None, int | None]] = Counter()
    for (down, across), count in read.items() if totals else ():
        for place in ((down, None), (None, across), (None, None)):
            sums[place] += count
    wrong = [
        f" Check {cell}: that total says {says:,}, but its counts add up to {sums[down, across]:,}."
        for cell, says, down, across in totals
        if sums.get((down, across), says) != says
    ]
    more = f" {len(wrong):,} totals disagree in all." if len(wrong) > _MOST_TOLD else ""
    return "".join(wrong[:_MOST_TOLD]) + more


def _is_total(label: Cell) -> bool:
    """A subtotal adds up only some of the counts."""
    return label.role is Role.TOTAL and not label.text.lower().startswith("sub")
