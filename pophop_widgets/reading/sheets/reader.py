"""From a file to its tables, and from its tables to one set of counts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any, get_args

from ...engine.dice import Die
from ...support.files import FilePath, check_size, decode, read_limited
from ...support.refusal import Refusal
from ...support.words import quote
from .adding import CountedTable
from .cells import Cells
from .choosing import ask_about_doubts, ticks_for
from .layouts import read_table
from .results import MOST_BYTES, AmbiguousSheet, Layout, NoRolls, Rolls, Worksheets, check_limits
from .split import tables_in
from .table import SheetTable, Ticks, few
from .text import text_rows
from .workbook import worksheets


def read_rolls(
    path: FilePath,
    die: Iterable[Any],
    layout: Layout | None = None,
    columns: Iterable[str] | None = None,
    skip_rows: Iterable[int] | None = None,
) -> Rolls:
    """The rolls of `die` in a CSV, TSV, text or xlsx file.

    A file that could mean two things raises a ValueError, which says what would settle it: a
    `layout`, the headings or letters of the `columns` to count, or the `skip_rows`, from 1.

    A heading outranks a letter, and both lists apply to every worksheet. Text may be UTF-8, UTF-16,
    UTF-32 or Windows-1252; save xls, ods and Numbers files as CSV. Hidden worksheets are ignored,
    and a formula counts as its saved value. A sheet may have 1,048,576 rows, 4,000,000 cells and
    200 tables, and be 120 MB unpacked. A large one reads much faster as CSV than as xlsx.

    Headings are known in English, and a few in German, French, Spanish and Dutch. These can be
    misread, and `understood` shows it:
    - A column of small numbers among unknown headings is taken for a pupil's rolls. So is a short,
      lone last row called Max or Min, and perhaps a side table in the heading row.
    - A first column that runs 1, 2, 3, 4 is taken for a counter.
    - A column headed only by known words, such as Our Class, is left out. So is one under unknown
      words beside Roll 1 and Roll 2, or a lone one beside Result.
    - With no headings, "Red 1, 3, 2" is three rolls of Red's. Write "Red 1: 3, 2".
    - A column that says which die was thrown needs d4 or 4-sided, not a bare 4.
    - Of more than 60 rows or columns, only the first and the last three are compared with the rest.
    """
    return read_sheet(read_limited(path, MOST_BYTES), die, layout, columns, skip_rows)


def read_sheet(
    data: bytes | str,
    die: Iterable[Any],
    layout: Layout | None = None,
    columns: Iterable[str] | None = None,
    skip_rows: Iterable[int] | None = None,
) -> Rolls:
    """As `read_rolls`, for pasted text or an uploaded file's bytes."""
    if layout not in (None, "rolls", "counts"):
        raise Refusal(f'layout must be "rolls" or "counts", not {quote(layout)}.')
    cells = Cells(Die(die))
    sheets = open_sheet(data, cells)
    rolls, tables = read_cells(sheets, cells, layout, ticks_for(sheets, cells, columns, skip_rows))
    ask_about_doubts(tables)
    return rolls


def open_sheet(data: bytes | str, cells: Cells) -> Worksheets:
    """Each worksheet's cells as text, within the limits. A lone worksheet has the name ""."""
    if isinstance(data, str):
        data = data[: MOST_BYTES + 1].encode(errors="replace")
    if not isinstance(data, bytes | bytearray | memoryview):
        raise Refusal(f"{quote(data)} is not a sheet. Give its text or its bytes.")
    check_size(data := bytes(data), MOST_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("That is an old .xls file, or it has a password. Save it as CSV or xlsx.")
    is_workbook = data.startswith(b"PK\x03\x04")
    sheets = worksheets(data, cells.faces) if is_workbook else {"": text_rows(decode(data), cells)}
    used = {name: [*filter(any, rows)] for name, rows in sheets.items() if any(map(any, rows))}
    for rows in used.values():
        commonest = Counter(chain.from_iterable(rows)).most_common(len(cells.faces) + 1)
        rolls = sum(times for text, times in commonest if cells[text].face is not None)
        check_limits(rolls, len(rows), len(rows) * max(map(len, rows)))
    return {name if len(used) > 1 else "": sheets[name] for name in used}


def read_cells(
    sheets: Worksheets, cells: Cells, layout: Layout | None, ticks: Mapping[str, Ticks]
) -> tuple[Rolls, list[SheetTable]]:
    """The rolls, and the tables cut down to the cells that gave them. Doubts are left out."""
    tables = [t for name, rows in sheets.items() for t in tables_in(name, rows, cells, ticks[name])]
    found: dict[str, CountedTable] = {}
    places = [table.of_worksheet(table.span()) for table in tables]
    hint = "Check that it is the right die, and put one roll in each cell."
    for place, table in zip(places, tables, strict=True):
        try:
            among = _read_among(table, cells, found) if len(tables) > 1 else None
            found[place] = among or read_table(table, cells, layout)
        except NoRolls as lack:
            hint = str(lack) or hint
    if not found:
        raise Refusal(f"I found no rolls of a die with the faces {few(cells.faces)}. {hint}")
    chosen = _choose(found, layout)
    parts = [found[place] for place in chosen]
    counts, layout = _sum(parts), parts[0].rolls.layout
    check_limits(sum(counts.values()) if layout == "rolls" else 0)
    told = " ".join(rolls.understood for rolls, _ in parts)
    if unused := [place for place in places if place not in chosen]:
        told += f" I did not use {few(unused)}."
    skipped = tuple(skip for rolls, _ in parts for skip in rolls.skipped)
    return Rolls(counts, skipped, told, layout), [table for _, table in parts]


def _read_among(
    table: SheetTable, cells: Cells, earlier: dict[str, CountedTable]
) -> CountedTable | None:
    """Read a table if it is clear alone, or if it is the counts of the earlier tables."""
    with suppress(AmbiguousSheet):
        return read_table(table, cells, None)
    with suppress(Refusal):
        part = read_table(table, cells, "counts")
        return part if part.rolls.counts == _sum(earlier.values()) else None
    return None


def _choose(found: dict[str, CountedTable], layout: Layout | None) -> list[str]:
    """The tables to add up, leaving out any that only sums up the others."""

    def agree(some: list[str], others: list[str]) -> bool:
        return _sum(found[place] for place in some) == _sum(found[place] for place in others)

    kinds = {k: [p for p in found if found[p].rolls.layout == k] for k in get_args(Layout)}
    rolls, counts = kinds.values()
    for places in rolls, counts:
        if len(places) > 2 and agree(places[:-1], places[-1:]):
            places.pop()
    if layout or len(found) == 1:
        return kinds[layout or "rolls"] or [*found]
    is_copy = agree(rolls[:1], rolls[1:]) and sum(_sum(found.values()).values()) > 20
    is_apart = len({found[place].table.worksheet for place in rolls}) > 1
    if agree(rolls, counts) if counts else not (is_copy or is_apart):
        return rolls
    raise AmbiguousSheet(
        f"There are {len(found)} tables here, and they may or may not be different rolls. "
        "To read just one, paste it by itself.",
        {kind: f"add up the {kind} in {few(places)}" for kind, places in kinds.items() if places},
    )


def _sum(parts: Iterable[CountedTable]) -> dict[Any, int]:
    counts: Counter[Any] = Counter()
    for rolls, _ in parts:
        counts.update(rolls.counts)
    return dict(counts)
