"""Sets aside what surrounds the rolls: titles, headings, names and counters."""

from .cells import EMPTY, Cell, Cells, Kind
from .headings import Role
from .results import AmbiguousSheet, Layout
from .runs import is_run, strays
from .summaries import blank_side_notes
from .table import COUNTING, SUMMARIES, Line, Table, data, filled

_DEEPEST = 6  # lines of names and counters that may stand before the rolls
_SURE_RUN = 4  # rolls rarely start 1, 2, 3, 4


def peel(table: Table, cells: Cells, layout: Layout | None) -> None:
    """Leaves the table the right way up, with its headings and labels filled in."""
    blank_side_notes(table)
    _peel_titles(table)
    _peel_footnotes(table)
    _peel_numbered_headings(table, cells)
    _peel_names(table.turn())
    _peel_numbers(table, cells, layout)
    _peel_numbers(table.turn(), cells, layout)


def _peel_titles(table: Table) -> None:
    first = next((at for at, line in enumerate(table.lines) if _has_data(line)), 0)
    widths = [len(filled(line)) for line in table.lines[:first]]
    if not widths:
        return
    at = max(range(first), key=lambda at: (min(widths[at], 2), _is_known(table.lines[at]), at))
    if widths[at] > 1 or len(table.across) == 1 or table.lines[at][0] is EMPTY:
        table.set_aside(range(at), "title")
        table.take_as_headings(0, "headings")
        table.set_aside(range(first - at - 1), "notes")
    else:
        table.set_aside(range(first), "title")


def _peel_footnotes(table: Table) -> None:
    start = len(table.lines)
    while start and not data(table.lines[start - 1]):
        start -= 1
    notes = range(start, len(table.lines))
    first = next((at for at in notes if table.gap_before(at)), len(table.lines))
    table.set_aside(range(first, len(table.lines)), "notes")


def _has_data(line: Line) -> bool:
    """Among the headings G, H and I, the I is no tally mark."""
    lettered = any(cell.kind is Kind.WORDS and len(cell.text) == 1 for cell in line)
    return any(not (lettered and cell.text in "IiLl") for cell in data(line))


def _is_known(line: Line) -> bool:
    return len(filled(line)) * 2 > len(line)


def _peel_numbered_headings(table: Table, cells: Cells) -> None:
    """A first row such as "Name, 1, 2, 3, Total" or "Pupil, Move, Pop"."""
    for _ in range(min(_DEEPEST, len(table.lines) - 1)):
        line, below = table.lines[0], table.lines[1]
        corner, values = line[0], data(line)
        if not values or corner.text == below[0].text:
            return
        named = corner.role in (Role.LABEL, Role.COUNTER, Role.NUMBER, Role.FACE)
        ends_in_summary = any(cell.role in SUMMARIES for cell in line[1:])
        if corner.role is Role.LABEL and len(filled(line)) == 2 < len(filled(below)):
            table.set_aside([0], "notes")
            continue
        if _spells_faces(line, table.lines[1:_DEEPEST]) or (
            (named or ends_in_summary or corner is EMPTY)
            and len(values) > (1 if named or ends_in_summary else 2)
            and (is_run(values, strictly=True) or _is_every_face(values, cells))
        ):
            table.corner = corner
            table.take_as_headings(0, "headings")
        return


def _spells_faces(line: Line, below: list[Line]) -> bool:
    """Faces in words, each once, above numbers."""
    places = [at for at, cell in enumerate(line) if cell.heads is not None and cell.number is None]
    under = [other[at] for other in below for at in places]
    return (
        2 <= len(places) == len({line[at].heads for at in places})
        and any(cell.count is not None or cell.kind is Kind.TALLY for cell in under)
        and not any(cell.kind is Kind.FACE and cell.number is None for cell in under)
    )


def _peel_names(table: Table) -> None:
    """Lines of words. Those before the data label it."""
    leading: list[int] = []
    others: list[int] = []
    for at, (label, line) in enumerate(zip(table.labels, table.lines, strict=True)):
        if label.role is Role.LABEL and any(cell.kind is Kind.WORDS for cell in line):
            is_names = not any(cell.role in COUNTING for cell in line[1:]) or not data(line)
        elif at == len(leading):
            is_names = _is_words(line, label)
        else:
            is_names = len(line) > 1 and _is_words(line, label) and not data(line)
        if is_names:
            (leading if at == len(leading) else others).append(at)
    table.set_aside(others, "names or notes")
    for _ in leading[:_DEEPEST]:
        if table.corner is EMPTY:
            table.corner = table.labels[0]
        table.take_as_headings(0, "labels")


def _is_words(line: Line, label: Cell) -> bool:
    if label.role is Role.NTH_ROLL or label.heads is not None:
        return False
    kinds = [cell.kind for cell in line if cell is not EMPTY]
    words = kinds.count(Kind.WORDS) + kinds.count(Kind.DATE)
    return Kind.FACE not in kinds and words > 0 and words >= len(kinds) / 2


def _peel_numbers(table: Table, cells: Cells, layout: Layout | None) -> None:
    """Leading lines of counters, pupils' numbers or faces."""
    if len(table.lines) > 1 and table.labels[0].role in COUNTING and table.labels[0].heads is None:
        faces = [cell.face for cell in data(table.lines[1])]
        distinct = len(faces) == len(set(faces) - {None}) > 1
        if distinct and table.labels[1].role not in COUNTING and not is_run(data(table.lines[0])):
            table.take_as_headings(1, "faces")
            return
    for _ in range(_DEEPEST):
        if len(table.lines) < 2 or not (why := _why_not_rolls(table, cells, layout)):
            return
        table.corner = table.labels[0] if table.labels[0] is not EMPTY else table.corner
        table.take_as_headings(0, why)
        if why == "faces":
            return


def _why_not_rolls(table: Table, cells: Cells, layout: Layout | None) -> str | None:
    line, label = table.lines[0], table.labels[0]
    values = data(line)
    roles = {cell.role for cell in table.labels[1:] if cell.heads is None}
    if label.role is Role.LABEL and label not in table.labels[1:]:
        return "labels"
    if label.heads is not None or label.number is not None:
        return None
    if _is_faces(table, cells, layout):
        return "faces"
    if label.role in (Role.COUNTER, Role.NUMBER) and roles & {Role.RESULT, Role.FACE}:
        return "counter" if all(cell.count is not None for cell in values) else None
    if not is_run(values) or sum(cell.number is not None for cell in table.headings) > 1:
        return None
    if label.role in (Role.COUNTER, Role.NUMBER):
        return "counter"
    if table.headings[0].role and table.headings[0] is table.headings[1]:  # Pupil 1, Pupil 2
        return "counter"
    if any(cell.heads is not None and cell.number is None for cell in table.labels[1:]):
        return "counter"
    if any(cell.heads is not None and cell.number is None for cell in table.headings):
        return None
    all_faces = not strays(values[1:])
    if all_faces and label.role in (Role.NTH_ROLL, Role.RESULT):
        return None
    if all_faces and roles & {Role.NTH_ROLL} and label is EMPTY:
        return "counter"
    if any(cell.role is Role.NTH_ROLL for cell in table.headings) and all_faces:
        return None
    if not all_faces or len(values) >= _SURE_RUN or (label is EMPTY and filled(table.labels)):
        return "counter"
    if layout is None:
        run = ", ".join(cell.text for cell in values)
        raise AmbiguousSheet(
            f"The numbers {run} in {table.line_name(0)} could be rolls, or they could number the "
            'rolls or the faces. If they number the rolls, give them the heading "Roll".',
            {"rolls": "read every number as a roll", "counts": "read counts of each face"},
        )
    return None


def _is_faces(table: Table, cells: Cells, layout: Layout | None) -> bool:
    """Whether the first line lists faces, with counts in the lines after it."""
    line, label = table.lines[0], table.labels[0]
    values = [
        cell
        for cell, heading in zip(line, table.headings, strict=True)
        if cell.is_data and heading.role not in SUMMARIES
    ]
    faces = [cell.face for cell in values if cell.face is not None]
    if not faces or label.role is Role.NTH_ROLL:
        return False
    if label.role not in COUNTING and any(
        cell.role in COUNTING and cell.heads is None for cell in table.labels[1:]
    ):
        following = table.labels[1].role
        return (
            following not in (Role.RESULT, Role.FACE, Role.NTH_ROLL)
            and len(faces) * 2 >= len(values)
            and (following in COUNTING or len(faces) == len(set(faces)))
        )
    if not cells.numbered:
        rest = [cell for other in table.lines[1:] for cell in data(other)]
        return (
            layout != "rolls"
            and (layout == "counts" or 2 <= len(faces) == len(set(faces)))
            and any(cell.count is not None or cell.kind is Kind.TALLY for cell in rest)
            and all(cell.face is None for cell in rest)
        )
    if label.role in (Role.FACE, Role.RESULT) and len(faces) == len(values) == len(set(faces)):
        return len(faces) == len(cells.faces) or (layout == "counts" and len(faces) > 1)
    if not _is_every_face(values, cells) or any(cell.heads is not None for cell in table.headings):
        return False
    others = [cell for other in table.lines[1:_DEEPEST] for cell in data(other)]
    return layout == "counts" or (
        layout is None
        and not any(cell.role for cell in table.labels[1:] if cell.role not in SUMMARIES)
        and sum(cell.face is None for cell in others) * 2 > len(others)
        and not any(cell.heads is not None for cell in table.labels)
    )


def _is_every_face(values: list[Cell], cells: Cells) -> bool:
    return cells.numbered and [cell.face for cell in values] == list(range(len(cells.faces)))
