"""Adds up the lines of a table that count, and names every cell in them that it leaves out."""

import re
from collections import Counter
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from ...support.refusal import Refusal
from ...support.words import counted, listed, quote
from .cells import EMPTY, Cell, Cells, Kind
from .evidence import sift_counts, sift_rolls
from .headings import Role
from .results import AmbiguousSheet, Layout, NoRolls, Rolls, Skipped
from .table import SheetTable

_MOST_TOLD = 3


class CountedTable(NamedTuple):
    rolls: Rolls
    table: SheetTable  # cut down to the lines that were counted


def add_rolls(table: SheetTable, cells: Cells, *, insist: bool) -> CountedTable:
    sift_rolls(table, cells)
    seen = Counter(chain.from_iterable(table.lines))
    counts = [sum(seen[cell] for cell in seen if cell.face == n) for n in range(len(cells.faces))]
    left_out = {cell for cell in seen if cell.face is None and cell is not EMPTY}
    skipped = [
        table.skip(at, along, "it is not a face of this die")
        for at, line in enumerate(table.lines if left_out else [])
        for along, cell in enumerate(line)
        if cell in left_out
    ]
    strays = [skip for skip in skipped if cells[skip.text].is_stray]
    if len(strays) > max(2, sum(counts) / 4) and any(counts) and not insist:
        raise AmbiguousSheet(
            f"{len(strays):,} numbers, such as {quote(strays[0].text)} in {strays[0].cell}, are "
            "not on this die. The sheet may be for another die, or hold counts with no headings.",
            {"rolls": "leave those numbers out and read the rest as rolls"},
        )
    return _counted_table(table, cells, counts, skipped, "rolls")


def add_counts(table: SheetTable, cells: Cells) -> CountedTable:
    """Takes a table whose headings are the faces."""
    whole = replace(table)
    sift_counts(table, cells)
    marks = " ".join(cell.text for cell in chain(*table.lines) if cell.kind is Kind.TALLY)
    shows_fives = re.search(r"\S{5}|[卌正]", marks) is not None
    counts, skipped = [0] * len(cells.faces), []
    sums: Counter[tuple[int | None, int | None]] = Counter()  # by line and column; None for all
    for at, (down, line) in enumerate(zip(table.down, table.lines, strict=True)):
        for along, (cell, top) in enumerate(zip(line, table.headings, strict=True)):
            count = _count(cell, table.labels[at], shows_fives)
            if count is not None and top.heads is not None:
                counts[top.heads] += count
                for key in (down, None), (None, table.across[along]), (None, None):
                    sums[key] += count
            elif cell is not EMPTY:
                no_face = f"{quote(top.text)} is not a face of this die"
                reason = no_face if top.heads is None else "it is not a plain whole number of rolls"
                skipped.append(table.skip(at, along, reason))
    rolls = _counted_table(table, cells, counts, skipped, "counts").rolls
    return CountedTable(
        replace(rolls, understood=rolls.understood + _wrong_totals(whole, sums)), table
    )


def _count(cell: Cell, label: Cell, shows_fives: bool) -> int | None:
    typed_with_ones = label.role is Role.TALLY and re.fullmatch(r"1{3,}|1+(?: 1+)+", cell.text)
    if cell.kind is not Kind.TALLY and not typed_with_ones:
        return cell.count
    groups = cell.text.split()
    if typed_with_ones or (not shows_fives and any(len(group) == 4 for group in groups)):
        raise Refusal(
            f"The tally {quote(cell.text)} is not clear: typed marks do not show the stroke that "
            'makes five. Add a column headed "Frequency" with the numbers in it.'
        )
    return sum(5 if mark in "卌正" else 1 for mark in "".join(groups))


def _wrong_totals(whole: SheetTable, sums: Counter[tuple[int | None, int | None]]) -> str:
    """A warning for each written total that disagrees with its counts."""
    edges = chain(whole.labels, whole.headings)
    totals = {c for c in edges if c.role is Role.TOTAL and not c.text.lower().startswith("sub")}
    wrong = []
    for at, label in enumerate(whole.labels if totals else []):
        down = None if label in totals or label.role is Role.TALLY else whole.down[at]
        for along, (top, cell) in enumerate(zip(whole.headings, whole.lines[at], strict=True)):
            right = sums.get((down, None if top in totals else whole.across[along]), cell.count)
            if totals & {label, top} and cell.count not in (None, right):
                says = f"that total says {cell.count:,}, but its counts add up to {right:,}"
                wrong.append(f" Check {whole.cell_name(at, along)}: {says}.")
    more = f" {len(wrong):,} totals disagree in all." if len(wrong) > _MOST_TOLD else ""
    return "".join(wrong[:_MOST_TOLD]) + more


def _counted_table(
    table: SheetTable, cells: Cells, counts: list[int], skips: list[Skipped], way: Layout
) -> CountedTable:
    if not any(counts) and not table.doubts:
        unsaved = any(cell.kind is Kind.FORMULA for cell in chain(*table.lines))
        raise NoRolls("Its formulas have no saved results. Open it and save it again." * unsaved)
    how = "one in each cell" if way == "rolls" else "as counts of each face"
    if way == "counts" and not any(top.text for top in table.headings):
        how += f" in the order {listed(cells.faces, 'and')}"
    total = counted(sum(counts), "roll")
    told = f"I read {total} from {table.span()}, {how}." if any(counts) else ""
    told += f" I set aside {'; '.join(table.asides)}." if table.asides else ""
    told = f"In {quote(table.worksheet)}, {told}" if table.worksheet else told
    by_face = dict(zip(cells.faces, counts, strict=True))
    return CountedTable(Rolls(by_face, (*table.skipped, *skips), told, way), table)
