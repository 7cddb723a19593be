"""One worksheet as separate tables, such as the rolls and a frequency table made from them."""

from itertools import pairwise

from .cells import EMPTY, Cells, Kind
from .headings import COUNTING, NEVER_ROLLS, Role
from .results import Rows, check_limits
from .table import Line, SheetTable, Ticks, data, filled


def tables_in(name: str, rows: Rows, cells: Cells, ticks: Ticks) -> list[SheetTable]:
    down = [at for at, row in enumerate(rows) if any(row)]
    read, padding = cells.__getitem__, [EMPTY] * max(len(rows[at]) for at in down)
    lines: list[Line] = [(*map(read, rows[at]), *padding[len(rows[at]) :]) for at in down]
    sheet = SheetTable(
        name, lines, down, [*range(len(padding))], [EMPTY] * len(down), padding, ticks
    )
    tables = [table for side in _cut(sheet.turn(), cells) for table in _cut(side.turn(), cells)]
    return tables[1:] if tables[1:] and _is_preamble(tables[0]) else tables


def _is_preamble(table: SheetTable) -> bool:
    """Whether the table is only notes, such as "Group, 2", above the first headings."""
    names = [filled(line)[0] for line in table.lines[:6] if len(data(line)) <= 1]
    is_headed = not data(table.lines[0]) and table.lines[0][-1].role is not None
    is_named = all(name.kind is Kind.WORDS and name.heads is None for name in names)
    return len(names) == len(table.lines) and is_named and not is_headed


def _cut(table: SheetTable, cells: Cells) -> list[SheetTable]:
    """After some data, a new table starts at fresh headings, a summary or a list of the faces."""
    starts, has_data = [0], False
    for at, line in enumerate(table.trim().lines):
        is_data = line[-1].is_data or any(cell.is_data for cell in line)
        if has_data and (_lists_faces(table, at, cells) or (not is_data and _heads(table, at))):
            starts.append(at)
            has_data = False
        has_data |= is_data
    check_limits(tables=len(starts))
    return [table.part(*ends) for ends in pairwise([*starts, len(table.lines)]) if table.lines]


def _heads(table: SheetTable, at: int) -> bool:
    """Whether a line of words heads what follows, and is not part of what came before."""
    words, is_apart = filled(table.lines[at]), table.gap_before(at)
    if words[0].role in (*NEVER_ROLLS, Role.COUNT) and (is_apart or len(table.across) == 1):
        return True
    if table.turned or any(cell.kind is Kind.DATE for cell in words):
        return False
    if len(words) == 1:
        return is_apart and not any(map(data, table.lines[at : at + 9]))  # a footnote
    is_known = sum(cell.role is not None for cell in words) * 2 >= len(words)
    return is_apart or is_known or table.lines[at] in table.lines[: min(at, 9)]


def _lists_faces(table: SheetTable, at: int, cells: Cells) -> bool:
    """Whether a frequency table starts here, after a gap or right beside the rolls."""
    pair = [line[0].role in COUNTING for line in table.lines[at : at + 2]] if table.turned else []
    if not table.gap_before(at) and pair != [False, True]:
        return False
    places = range(at, min(len(table.lines), at + len(cells.faces) + 5))
    block = table.lines[at : next((n for n in places[1:] if table.gap_before(n)), places.stop)]
    columns: list[Line] = [line for line in zip(*block, strict=True) if filled(line)]
    for first, *rest in block, columns:
        faces = [cell.heads for cell in first if cell.heads is not None or cell.is_data]
        is_listed = faces == [*range(len(cells.faces))] or (
            not cells.numbered and len(cells.faces) == len(faces) == len(set(faces) - {None})
        )
        if is_listed and len(rest) < 5 and any(c.count is not None for line in rest for c in line):
            return True
    return False
