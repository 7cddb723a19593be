"""Finds a table's edges: the titles, headings, names and counters that stand around its rolls."""

from itertools import pairwise

from .cells import EMPTY, Cell, Cells, Kind, with_hidden_rolls
from .headings import NEVER_ROLLS, NUMBERING, ROLLING, Role
from .table import Line, SheetTable, data, filled

DEEPEST = 8  # rows that may stand before the rolls
WIDEST = 200  # columns that may hold names or counters
_SURE_RUN = 4  # rolls rarely start 1, 2, 3, 4


def take_words(table: SheetTable, cells: Cells) -> None:
    """Words above the numbers are titles and headings. Words beside them are labels."""
    table.turn().trim().turn()
    first = next((at for at, line in enumerate(table.lines) if _has_data(line)), 0)
    widths, width = [len(filled(line)) for line in table.lines[:first]], len(table.across)
    at = max(range(first), key=lambda n: (widths[n] > 1, widths[n] * 2 > width, n), default=0)
    if first and (widths[at] > 1 or width == 1 or table.lines[at][0] is EMPTY):
        table.head_with(table.lines[at])
        table.take_out(range(at), "title")
        table.take_out(range(first - at), "headings")
    else:
        table.take_out(range(first), "title")
    while len(table.lines) > 1 and _is_note(*table.lines[:2]):
        table.take_out([0], "notes")
    if len(table.lines) > 1 and _is_numbered_headings(*table.lines[:2]):
        table.corner, table.headings = table.lines[0][0], list(table.lines[0])
        table.take_out([0], "headings")
    _take_labels(table.turn(), cells)
    table.turn()


def _take_labels(table: SheetTable, cells: Cells) -> None:
    """Take out the columns of words. Those that stand first, or are headed so, label the rows."""
    places: list[int] = []
    for at, (label, line) in enumerate(zip(table.labels[:WIDEST], table.lines, strict=False)):
        words = [c for c in line if c.kind in (Kind.WORDS, Kind.DATE) and c.heads is None]
        if label.role is Role.NTH_ROLL or label.heads is not None or not words:
            continue
        faces = sum(cell.heads is not None for cell in line)
        if at > len(places) and label.role is not Role.LABEL:
            is_absent_pupil = len({*words}) == 1 and label is not EMPTY and not label.hint
            if len(line) > 1 and not (faces or data(line) or is_absent_pupil):
                places.append(at)
        elif len(words) >= len(data(line)) and len(words) > faces:
            places.append(at)
            lost = with_hidden_rolls(line, cells) if label is EMPTY else []
            table.skipped += tuple(table.skip(at, n, "it may be a name or a roll") for n in lost)
            if label.hint is not Role.OTHER:  # a comment never labels its row
                table.head_with(line)
                table.corner = label if table.corner is EMPTY else table.corner
    table.take_out(places, "labels")


def _is_note(line: Line, below: Line) -> bool:
    """Whether the line is a note above the rolls, such as "Group, 2"."""
    is_odd = line[0].role is Role.LABEL or (line[0].kind is Kind.WORDS and below[0].is_data)
    return is_odd and len(filled(line)) == 2 < len(filled(below))


def _has_data(line: Line) -> bool:
    """Whether the line holds data. An I among headings such as G, H and I is no tally mark."""
    lettered = any(cell.kind is Kind.WORDS and len(cell.text) == 1 for cell in line)
    return any(not (lettered and cell.text in "IiLl") for cell in data(line))


def _is_numbered_headings(line: Line, below: Line) -> bool:
    """Whether the line is headings such as "Name, 1, 2, 3, Total"."""
    is_named = line[0].role in (Role.LABEL, Role.FACE, *NUMBERING)
    is_named |= any(a.role in NEVER_ROLLS and b.is_data for a, b in zip(line, below, strict=True))
    is_bare = line[0] is EMPTY and len(data(line)) > 2
    is_run = _counts_up(data(line)) or (len({*data(line)}) > 1 and _starts_again(data(line)))
    return (is_named or is_bare) and line[0] is not below[0] and is_run


def take_numbers(table: SheetTable, *, ask: bool) -> None:
    """Lines that number the rolls or the pupils are labels too."""
    at = 0
    while at < min(WIDEST if table.turned else DEEPEST, len(table.lines)):
        is_labels = not table.tick(at) and _numbers_the_rest(table, at)
        if is_labels:
            table.head_with(table.lines[at])
            table.take_out([at], "labels" if table.labels[at].role is Role.LABEL else "counter")
        elif is_labels is None and (ask or table.labels[at].role):
            table.doubt([at], "number the rolls or the pupils")
        at += not is_labels


def _numbers_the_rest(table: SheetTable, at: int) -> bool | None:
    """Whether the line numbers the rolls or pupils; None if its run is short enough to be luck."""
    label, tops = table.labels[at], table.headings[:WIDEST]
    if len(table.lines) == 1:  # Step 1, 2, 3 of some instructions
        return table.turned and label.role is Role.LABEL and _counts_up(data(table.lines[at]))
    if label.role is Role.LABEL:  # a row may be the team "Class"
        return table.turned or not (at or table.is_by_pupil or label in table.labels[1:DEEPEST])
    if label.number is not None or label.heads is not None or len(tops) < 2:
        return False
    values = data(table.lines[at])
    if label.role in NUMBERING:
        is_run = _counts_up(values) or (label.role is Role.COUNTER and _starts_again(values))
        # With one line for each pupil and no Result, a short run under "Roll" may be their rolls.
        is_weak = label.role is Role.COUNTER and (len(values) < _SURE_RUN or not _counts_up(values))
        has_result = any(c.role in (Role.RESULT, Role.SCORE) for c in table.labels[:WIDEST])
        is_one_each = table.turned and len({*filled(tops)}) == len(tops)
        return None if is_run and is_weak and is_one_each and not has_result else is_run
    if table.is_by_pupil or sum(top.number is not None for top in tops) > 1:
        return False
    if at:
        return _counts_up(values) and values[0].count == 1 and values[-2].is_stray
    if table.down[0] == 1 and tops[0] is tops[1] and tops[0].role in (Role.LABEL, *NUMBERING):
        return True  # Seat 2, Seat 14
    if not _counts_up(values) and not _repeats_a_run(values):
        return False
    if any(cell.is_stray for cell in values[1:]):
        return True
    is_named = len(filled(tops)) * 2 > len(tops)
    if label.role in ROLLING or (is_named and not table.turned):
        return False
    if label is EMPTY and filled(table.labels):
        return True
    if len(values) >= _SURE_RUN and (table.turned or label is EMPTY):
        return True
    return False if is_named else None


def _counts_up(values: list[Cell]) -> bool:
    """Whether they run 1, 2, 3. A run past the die's faces may start late or, if long, skip."""
    numbers = [cell.count for cell in values if cell.count is not None]
    steps = [after - before for before, after in pairwise(numbers)]
    strays = sum(cell.is_stray for cell in values[1:])
    if not steps or len(numbers) < len(values) * 0.8:
        return False
    if set(steps) == {1}:
        return numbers[0] <= 1 or (strays > 0 and len(steps) > 1)
    return strays > 1 and len(steps) >= _SURE_RUN and steps.count(1) >= len(steps) * 0.6


def _starts_again(values: list[Cell]) -> bool:
    """Whether they run like 1, 2, 3, 1, 2, numbering each pupil's rolls."""
    numbers = [0, *(cell.count or 0 for cell in values)]
    return all(after in (1, before + 1) for before, after in pairwise(numbers))


def _repeats_a_run(values: list[Cell]) -> bool:
    """Whether they run like 1, 2, 3, 1, 2, 3, or 1, 1, 2, 2, 3, 3."""
    numbers = [cell.count or 0 for cell in values]
    top = max(numbers, default=0)
    cycle = [at % max(2, top) + 1 for at in range(len(numbers))]
    return len(numbers) >= 2 * _SURE_RUN and numbers in (cycle, sorted(cycle))
