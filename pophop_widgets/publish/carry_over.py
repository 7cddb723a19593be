"""Carry what a pupil typed in their copy of a lesson into a newer version of it.

Their exercise takes the place of its starter, and a cell that they edited takes the place of ours.
If we changed that cell too, they get both. A cell that they added stays where it was, and cells
that they moved or removed are as we have them.
"""

import re
from collections.abc import Mapping
from hashlib import sha256
from urllib.parse import quote

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

CARD = re.compile(r'^show\([^,]+, "([^"]+)"', re.MULTILINE)
NOTICE = (
    "> **✨ This lesson has been updated.** Your answers and your code came with it. "
    "Missing something? Look in [your old copy]({})."
)


def digests(book: NotebookNode) -> dict[str, str]:
    """A digest of each cell by its id, to tell later which cells the pupil has typed in."""
    return {cell.id: _digest(cell) for cell in book.cells}


def carry_over(
    theirs: NotebookNode, given: Mapping[str, str], lesson: NotebookNode, old_name: str
) -> NotebookNode:
    """The lesson with their cells in it. `given` holds the `digests` of the one they began with."""
    unmatched, place = list(lesson.cells), 0
    for cell in theirs.cells:
        original = given.get(cell.get("id"))
        twin = _twin(cell, original, unmatched)
        if twin:
            unmatched.remove(twin)
            place = lesson.cells.index(twin) + 1
        is_typed = _digest(cell) != original if original else cell.metadata.get("editable", True)
        if not is_typed or not cell.source.strip() or (twin and twin.source == cell.source):
            continue
        if twin and (twin.metadata.get("editable", True) or _digest(twin) == original):
            twin.source = cell.source
            if twin.cell_type == "code":  # what the lesson stored came from other code
                twin.update(outputs=cell.outputs, execution_count=cell.execution_count)
        else:
            twin = _as_extra(cell)
            lesson.cells.insert(place, twin)
            place += 1
        if twin.cell_type == "code":  # a fault in it must not stop Start from waking the rest
            twin.metadata.tags = sorted({*twin.metadata.get("tags", ()), "raises-exception"})
    notice = new_markdown_cell(NOTICE.format(quote(old_name)), metadata={"editable": False})
    lesson.cells.insert(1, notice)
    return lesson


def _twin(
    cell: NotebookNode, original: str | None, cells: list[NotebookNode]
) -> NotebookNode | None:
    """The matching cell of the new lesson: it has this cell's text or old text, or its card."""
    same, card = (_digest(cell), original), CARD.findall(cell.source)
    for other in cells:
        shows_card = card and CARD.findall(other.source) == card
        if other.cell_type == cell.cell_type and (_digest(other) in same or shows_card):
            return other
    return None


def _as_extra(cell: NotebookNode) -> NotebookNode:
    """A copy of the cell with a new id, which the pupil may edit or delete."""
    extra = NotebookNode(cell, id=new_markdown_cell().id)
    for lock in "deletable", "editable":
        extra.metadata.pop(lock, None)
    return extra


def _digest(cell: NotebookNode) -> str:
    return sha256(ascii(cell.source).encode()).hexdigest()[:16]
