"""Lessons as notebooks."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from ..curriculum import all_lessons, lesson_numbered
from ..pictures.markup import plain
from ..support.files import write_atomically
from ..teaching.lesson import SHOW_IMPORT, Code, Exercise, Lesson, Part, exercise_cell
from .jupyter_markdown import for_jupyter

Cell = dict[str, Any]

LEVELS = {1: "Level 1: ages 9 to 11", 2: "Level 2: ages 12 to 15", 3: "Level 3: 16 and up"}
LOCKS = ("deletable", "editable")
FRAME_TITLES = {
    "begin": "Your work",
    "end": "Finish",
    "progress": "Your progress",
    "playroom": "The playroom",
}
BACK_TO_START = "[All the lessons and the playroom](00-start.ipynb)"
START_BUTTON = (  # lab_config/ adds the button to the toolbar
    '<big class="ph-wake"><big><b>⬆ Press the green ▶ Start button.</b></big></big>\n\n'
    "Is it grey? Wait a moment. No button? Open the **Run** menu and pick **Run All Cells**."
)


def notebook(
    lesson: Lesson,
    packed: str = "",
    course: Sequence[Lesson] = (),
    as_source: Callable[[str], str] = for_jupyter,
) -> dict[str, Any]:
    """For a teacher's own lesson, the cell of its first card holds the `packed` lesson.

    It links to the lessons of `course`, or to all of them. `as_source` turns the lesson's words
    into the source of a Markdown cell.
    """
    writer = _Writer(lesson, packed, course, as_source)
    cells = list(writer.start_page() if lesson.number == 0 else writer.lesson_cells())
    if lesson.level == 3:  # a notebook like any other, to change at will
        cells = [_unlocked(cell) for cell in cells]
    return notebook_of(lesson.title, cells)


def _unlocked(cell: Cell) -> Cell:
    kept = {name: value for name, value in cell["metadata"].items() if name not in LOCKS}
    return cell | {"metadata": kept}


def notebook_of(title: str, cells: Iterable[Cell]) -> dict[str, Any]:
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    return {
        "cells": [{**cell, "id": f"cell-{index}"} for index, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": kernel,
            "language_info": {"name": "python"},
            "title": title,
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def notebook_text(book: dict[str, Any]) -> str:
    return json.dumps(book, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def markdown(text: str, *tags: str) -> Cell:
    metadata = {"deletable": False, "editable": False} | ({"tags": list(tags)} if tags else {})
    return {"cell_type": "markdown", "metadata": metadata, "source": text.splitlines(True)}


def code(source: str, editable: bool = True, hidden: bool = False) -> Cell:
    fold = {"jupyter": {"source_hidden": True}} if hidden else {}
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


def link(lesson: Lesson) -> str:
    title = re.sub(r"[][]", r"\\\g<0>", lesson.title)
    return f"[{title}]({lesson.name}.ipynb)"


class _Writer:
    def __init__(
        self, lesson: Lesson, packed: str, course: Sequence[Lesson], as_source: Callable[[str], str]
    ) -> None:
        self.lesson, self.packed, self.course = lesson, packed, course
        self.as_source = as_source

    def words(self, text: str, *tags: str) -> Cell:
        return markdown(self.as_source(text), *tags)

    def card(self, key: str) -> Cell:
        reference = f'"{self.packed}"' if self.packed and key == "begin" else self.lesson.reference
        title = FRAME_TITLES.get(key) or self.lesson.title_of(self.lesson.keyed[key])
        return folded(plain(title), SHOW_IMPORT, f'show({reference}, "{key}")')

    def opening(self, title: str) -> Iterator[Cell]:
        yield self.words(f"# {title}\n\n**{self.lesson.question}**")
        yield markdown(START_BUTTON, "start-button")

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
            later = [other for other in self.course or all_lessons() if other.name > lesson.name]
            onward = "".join(f"Next: {link(other)} · " for other in later[:1])
            yield self.words(onward + BACK_TO_START)

    def part(self, part: str | Part | Code) -> Iterator[Cell]:
        if isinstance(part, str):
            yield self.words(part)
        elif isinstance(part, Code):
            yield code(part.source)
        elif isinstance(part, Exercise):
            yield self.words(part.ask)
            cell = code(exercise_cell(self.lesson, part))
            cell["metadata"]["tags"] = ["raises-exception"]  # a syntax error must not stop Run All
            yield cell
        else:
            yield self.card(part.key)

    def start_page(self) -> Iterator[Cell]:
        yield from self.opening(self.lesson.title)
        yield self.card("playroom")
        yield self.card("begin")
        yield self.words(
            "## Lessons\n\nEach takes about 40 minutes. Guess, play, and find out why."
        )
        for level, lessons in groupby(self.course or all_lessons(), lambda lesson: lesson.level):
            items = "\n".join(
                f"{each.number}. **{link(each)}** · {each.question}" for each in lessons
            )
            yield self.words(f"### {LEVELS[level]}\n\n{items}", f"level-{level}")
        yield self.words("## Your progress")
        yield self.card("progress")


def write_notebooks(folder: Path, numbers: Sequence[int] = ()) -> None:
    for lesson in (
        map(lesson_numbered, numbers) if numbers else [lesson_numbered(0), *all_lessons()]
    ):
        write_atomically(folder / f"{lesson.name}.ipynb", notebook_text(notebook(lesson)))
