"""Tells rolls from the numbers that stand before them: counters, pupils' numbers and faces."""

from collections.abc import Iterable
from itertools import pairwise

from .cells import EMPTY, Cell, Cells, Kind
from .headings import Role
from .results import AmbiguousSheet, Layout
from .table import COUNTING, SUMMARIES, Table, data, filled

DEEPEST = 6  # lines of names and counters that may stand before the rolls
_SURE_RUN = 4  # rolls rarely start 1, 2, 3, 4
_LONG = 8  # so many rolls do not fall into a pattern by luck


def peel_numbers(table: Table, cells: Cells, layout: Layout | None) -> None:
    """Leading lines of counters, pupils' numbers or faces."""
    for _ in range(DEEPEST):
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
    headed = not table.turned and len(filled(table.headings)) * 2 > len(table.headings)
    if all_faces and (headed or any(cell.role is Role.NTH_ROLL for cell in table.headings)):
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
    if not is_every_face(values, cells) or any(cell.heads is not None for cell in table.headings):
        return False
    others = [cell for other in table.lines[1:DEEPEST] for cell in data(other)]
    return layout == "counts" or (
        layout is None
        and not any(cell.role for cell in table.labels[1:] if cell.role not in SUMMARIES)
        and sum(cell.face is None for cell in others) * 2 > len(others)
        and not any(cell.heads is not None for cell in table.labels)
    )


def is_every_face(values: list[Cell], cells: Cells) -> bool:
    return cells.numbered and [cell.face for cell in values] == list(range(len(cells.faces)))


def strays(line: Iterable[Cell]) -> int:
    """How many whole numbers are not on the die."""
    return sum(cell.face is None and cell.count is not None for cell in line)


def is_run(values: list[Cell], *, strictly: bool = False) -> bool:
    """Counts 1, 2, 3. A long run may start late, start again, repeat itself or have slips."""
    numbers = [cell.count for cell in values if cell.count is not None]
    if len(numbers) < 2 or len(numbers) < len(values) * 0.8:
        return False
    steps = [after - before for before, after in pairwise(numbers)]
    ups = steps.count(1)
    past_faces = strays(values[1:])
    if ups == len(steps):
        return numbers[0] <= 1 or (past_faces > 0 and len(numbers) > 2)
    if strictly:
        return False
    if past_faces > 1 and len(steps) > 3 and ups >= len(steps) * 0.6:
        return True
    if len(numbers) < _LONG or numbers[0] > 1:
        return False
    # 1, 2, 3, 1, 2, 3 numbers each pupil's rolls, and 1, 1, 1, 2, 2, 2 numbers the pupils.
    top = max(numbers)
    if top < 2 or top > len(numbers) / 2:
        return False
    each = -(-len(numbers) // top)
    return numbers in (
        [at % top + 1 for at in range(len(numbers))],
        [at // each + 1 for at in range(len(numbers))],
    )
