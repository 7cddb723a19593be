"""Lessons as notebooks."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ..curriculum import all_lessons, lesson_numbered
from ..curriculum.display import card_for
from ..curriculum.l00_start.course_map import map_preview
from ..pictures.markup import plain
from ..pictures.preview import Preview
from ..support.files import write_atomically
from ..teaching.cards.previews import name_of, preview_of
from ..teaching.lesson import SHOW_IMPORT, Code, Exercise, Lesson, Part, exercise_cell
from ..widgets.stills import preview_bundle
from .jupyter_markdown import for_jupyter

Cell = dict[str, Any]

LOCKS = ("deletable", "editable")
BACK_TO_START = "[All the lessons and the playroom](00-start.ipynb)"
FOLDED = {"jupyter": {"source_hidden": True}, "transient": {"remove_source": True}}  # and nbconvert
START_BUTTON = (  # lab_config/ adds the button to the toolbar
    '<big class="ph-wake"><big><b>⬆ Press the green ▶ Start button.</b></big></big>\n\n'
    "Is it grey? Wait a moment. No button? Open the **Run** menu and pick **Run All Cells**."
)


def notebook(lesson: Lesson, packed: str = "", stills: bool = True) -> dict[str, Any]:
    """For a teacher's own lesson, the cell of its first card holds the `packed` lesson.

    Each card's still is stored, which needs no kernel.
    """
    writer = _Writer(lesson, packed, stills)
    cells = list(writer.start_page() if lesson.number == 0 else writer.lesson_cells())
    if lesson.level == 3:  # a notebook like any other, to change at will
        cells = [_unlocked(cell) for cell in cells]
    return notebook_of(lesson.title, cells)


def _unlocked(cell: Cell) -> Cell:
    kept = {name: value for name, value in cell["metadata"].items() if name not in LOCKS}
    return cell | {"metadata": kept}


def notebook_of(title: str, cells: Iterable[Cell]) -> dict[str, Any]:
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    cells = [{**cell, "id": f"cell-{index}"} for index, cell in enumerate(cells)]
    _mark_as_run(cell for cell in cells if cell.get("outputs"))
    return {
        "cells": cells,
        "metadata": {
            "kernelspec": kernel,
            "language_info": {"name": "python"},
            "title": title,
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _mark_as_run(cells: Iterable[Cell]) -> None:
    """nbval compares only the cells that have a number."""
    for number, cell in enumerate(cells, 1):
        for each in cell, *cell["outputs"]:
            if "execution_count" in each:
                each["execution_count"] = number


def with_preview(cell: Cell, preview: Preview) -> Cell:
    data = {kind: text.splitlines(True) for kind, text in preview_bundle(preview).items()}
    return cell | {"outputs": [{"output_type": "display_data", "data": data, "metadata": {}}]}


def with_outputs(book: dict[str, Any]) -> dict[str, Any]:
    """The notebook, with what its visible cells show. If it has any, this starts a kernel."""
    cells = [c for c in book["cells"] if "outputs" in c and "jupyter" not in c["metadata"]]
    if not cells:
        return book
    from .running import outputs_of  # slow to import, and the app has no use for it

    for cell, outputs in zip(cells, outputs_of(["".join(c["source"]) for c in cells]), strict=True):
        cell["outputs"] = cell["outputs"] or outputs
    _mark_as_run(cell for cell in book["cells"] if "outputs" in cell)
    return book


def notebook_text(book: dict[str, Any]) -> str:
    return json.dumps(book, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def markdown(text: str) -> Cell:
    metadata = {"deletable": False, "editable": False}
    return {"cell_type": "markdown", "metadata": metadata, "source": text.splitlines(True)}


def code(source: str, editable: bool = True, hidden: bool = False) -> Cell:
    fold = FOLDED if hidden else {}
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"deletable": False, "editable": editable, **fold},
        "outputs": [],
        "source": source.strip().splitlines(True),
    }


def folded(title: str, imports: str, call: str) -> Cell:
    """A hidden code cell. Its first line still shows, so that line names it.

    It has its own imports at every level, so that it can be the first to run.
    """
    source = f"# {' '.join(title.split())}\n{imports}\n\n{call}"
    return code(source, editable=False, hidden=True)


def _words(text: str) -> Cell:
    return markdown(for_jupyter(text))


def _link(lesson: Lesson) -> str:
    title = re.sub(r"[][]", r"\\\g<0>", lesson.title)
    return f"[{title}]({lesson.name}.ipynb)"


class _Writer:
    def __init__(self, lesson: Lesson, packed: str, stills: bool) -> None:
        self.lesson, self.packed, self.stills = lesson, packed, stills

    def card(self, key: str) -> Cell:
        part = self.lesson.keyed.get(key, Part(key))
        reference = f'"{self.packed}"' if self.packed and key == "begin" else self.lesson.reference
        call = f'show({reference}, "{key}")'
        return self.with_still(folded(plain(name_of(self.lesson, part)), SHOW_IMPORT, call), part)

    def with_still(self, cell: Cell, part: Part) -> Cell:
        if not self.stills:
            return cell
        if part.key == "progress":
            return with_preview(cell, map_preview())
        make_card = partial(card_for, self.lesson, part.key)
        return with_preview(cell, preview_of(self.lesson, part, make_card))

    def opening(self, title: str) -> Iterator[Cell]:
        yield _words(f"# {title}\n\n**{self.lesson.question}**")
        yield markdown(START_BUTTON)

    def lesson_cells(self) -> Iterator[Cell]:
        lesson = self.lesson
        yield from self.opening(
            f"{lesson.number}. {lesson.title}" if lesson.number else lesson.title
        )
        yield self.card("begin")
        for part in lesson.parts:
            yield from self.part(part)
        yield self.card("end")
        if lesson.number:
            later = [other for other in all_lessons() if other.name > lesson.name]
            onward = "".join(f"Next: {_link(other)} · " for other in later[:1])
            yield _words(onward + BACK_TO_START)

    def part(self, part: str | Part | Code) -> Iterator[Cell]:
        if isinstance(part, str):
            yield _words(part)
        elif isinstance(part, Code):
            cell = code(part.source)
            if part.is_chance:
                cell["metadata"]["tags"] = ["nbval-ignore-output"]
            yield cell
        elif isinstance(part, Exercise):
            yield _words(part.ask)
            cell = code(exercise_cell(self.lesson, part))
            cell["metadata"]["tags"] = ["raises-exception"]  # a syntax error must not stop Run All
            yield self.with_still(cell, part)
        else:
            yield self.card(part.key)

    def start_page(self) -> Iterator[Cell]:
        yield from self.opening(self.lesson.title)
        yield self.card("playroom")
        yield self.card("begin")
        yield _words("## Lessons\n\nEach takes about 40 minutes. Guess, play, and find out why.")
        yield self.card("progress")


def write_notebooks(folder: Path, numbers: Sequence[int] = ()) -> None:
    for lesson in (
        map(lesson_numbered, numbers) if numbers else [lesson_numbered(0), *all_lessons()]
    ):
        book = with_outputs(notebook(lesson))
        write_atomically(folder / f"{lesson.name}.ipynb", notebook_text(book))
