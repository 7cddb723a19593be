"""`columns` and `skip_rows`, as ticks on each worksheet."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import Any

from ...support.refusal import Refusal
from ...support.words import quote, whole_number
from .cells import Cells
from .results import AmbiguousSheet, Rows, Worksheets
from .table import SheetTable, Ticks, letters

_DEEPEST_HEADING = 30
_LONGEST_EXAMPLE = 30


def ticks_for(sheets: Worksheets, cells: Cells, columns: Any, skip_rows: Any) -> dict[str, Ticks]:
    for argument, items in ("columns", columns), ("skip_rows", skip_rows):
        if isinstance(items, str | bytes) or not isinstance(items, Iterable | None):
            raise Refusal(f"{argument} must be a list, such as {argument}=[{quote(items)}].")
    last = max(map(len, sheets.values()), default=1)
    skips = [] if skip_rows is None else skip_rows
    rows = {whole_number("A row to skip", n, 1, last) - 1: False for n in skips}
    ticks = {sheet: Ticks({}, rows, skip_rows is not None) for sheet in sheets}
    if columns is not None:
        names = {str(name).strip().casefold(): name for name in columns}
        places = {sheet: _columns_by_name(rows, cells) for sheet, rows in sheets.items()}
        for key, name in names.items():
            if not any(key in found for found in places.values()):
                raise Refusal(f"There is no column {quote(name)}. Give a heading or a letter.")
        for sheet, found in places.items():
            wanted = {at for name in names for at in found.get(name, [])}
            ticks[sheet].columns = {at: at in wanted for at in range(max(map(len, sheets[sheet])))}
    return ticks


def ask_about_doubts(tables: list[SheetTable]) -> None:
    """Raise AmbiguousSheet if any line is in doubt, showing the arguments that leave it out."""
    doubts, advice = [doubt for table in tables for doubt in table.doubts], []
    if any(doubt.of_columns for doubt in doubts):
        sure = sorted({at for t in tables for at in (t.down if t.turned else t.across)})
        example = f", as in columns={[*map(letters, sure)]}" * (0 < len(sure) <= _LONGEST_EXAMPLE)
        advice.append(f"Give columns= the headings or letters of all that count{example}.")
    if rows := sorted({at + 1 for doubt in doubts if not doubt.of_columns for at in doubt.places}):
        example = f", as in skip_rows={rows}" * (len(rows) <= _LONGEST_EXAMPLE)
        advice.append(f"Give the rows to leave out{example}, or skip_rows=[] for none.")
    if doubts:
        raise AmbiguousSheet(" ".join(doubt.words for doubt in doubts), {}, " ".join(advice))


def _columns_by_name(rows: Rows, cells: Cells) -> dict[str, list[int]]:
    """A heading is a column's top cell, or stands in a row of words. It outranks a letter."""
    headed, seen = defaultdict(list), set()
    for row in islice(filter(any, rows), _DEEPEST_HEADING):
        is_words = not any(cells[text].is_data for text in row)
        for at, text in enumerate(row):
            if text.strip() and (is_words or at not in seen):
                headed[text.strip().casefold()].append(at)
                seen.add(at)
    return {letters(at).lower(): [at] for at in range(max(map(len, rows)))} | headed
