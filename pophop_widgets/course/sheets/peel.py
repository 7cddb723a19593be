"""Sets aside what surrounds the rolls: titles, headings, names and counters."""

from .cells import EMPTY, Cell, Cells, Kind
from .headings import Role
from .numbering import DEEPEST, is_every_face, is_run, peel_numbers
from .results import Layout
from .summaries import blank_side_notes
from .table import COUNTING, SUMMARIES, Line, Table, data, filled


def peel(table: Table, cells: Cells, layout: Layout | None) -> None:
    """Leaves the table the right way up, with its headings and labels filled in."""
    blank_side_notes(table)
    _peel_titles(table)
    _peel_footnotes(table)
    _peel_numbered_headings(table, cells)
    _bring_labels_forward(table.turn())
    _peel_names(table)
    peel_numbers(table, cells, layout)
    peel_numbers(table.turn(), cells, layout)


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
    for _ in range(min(DEEPEST, len(table.lines) - 1)):
        line, below = table.lines[0], table.lines[1]
        corner, values = line[0], data(line)
        if not values or corner.text == below[0].text:
            return
        named = corner.role in (Role.LABEL, Role.COUNTER, Role.NUMBER, Role.FACE)
        ends_in_summary = any(cell.role in SUMMARIES for cell in line[1:])
        is_note = corner.role is Role.LABEL or (corner.kind is Kind.WORDS and below[0].is_data)
        if is_note and len(filled(line)) == 2 < len(filled(below)):
            table.set_aside([0], "notes")
            continue
        if _spells_faces(line, table.lines[1:DEEPEST]) or (
            (named or ends_in_summary or corner is EMPTY)
            and len(values) > (1 if named or ends_in_summary else 2)
            and (is_run(values, strictly=True) or is_every_face(values, cells))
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


def _bring_labels_forward(table: Table) -> None:
    """Names, counters and faces usually stand first. Puts them there if they do not."""
    places, counts_first = [], False
    for at, (label, line) in enumerate(zip(table.labels, table.lines, strict=True)):
        if label.role is Role.LABEL or (
            label.role is Role.COUNTER and len(line) > 2 and is_run(data(line), strictly=True)
        ):
            places.append(at)
        elif label.role in COUNTING and label.heads is None:
            counts_first |= at == len(places) and not is_run(data(line))
        elif counts_first and label.role not in SUMMARIES:
            faces = [cell.heads for cell in line if cell.heads is not None]
            if len(faces) == len(set(faces)) > 1:
                places.append(at)
                break
    table.bring_forward(places)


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
            excuse = label.kind is Kind.WORDS and not label.role and len(set(filled(line))) == 1
            is_names = len(line) > 1 and _is_words(line, label) and not (data(line) or excuse)
        if is_names:
            (leading if at == len(leading) else others).append(at)
    table.set_aside(others, "names or notes")
    for _ in leading[:DEEPEST]:
        if table.corner is EMPTY:
            table.corner = table.labels[0]
        table.take_as_headings(0, "labels")


def _is_words(line: Line, label: Cell) -> bool:
    if label.role is Role.NTH_ROLL or label.heads is not None:
        return False
    kinds = [cell.kind for cell in line if cell is not EMPTY]
    words = kinds.count(Kind.WORDS) + kinds.count(Kind.DATE)
    return Kind.FACE not in kinds and words > 0 and words >= len(kinds) / 2
