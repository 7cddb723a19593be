"""The app's pages, as notebooks for Voila: `python -m pophop_widgets.app.pages FOLDER`.

Each is one cell that shows one widget. The lessons' pages differ only in where they open.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...curriculum import lesson_numbered, lessons_without_code
from ...curriculum.own_lessons import OwnLesson
from ...curriculum.packing import pack
from ...support.files import write_atomically
from ...support.refusal import Refusal
from ..notebooks import code, notebook_of, notebook_text

# A lesson's name cannot start with a dash, so none can take one of these.
TEACHERS_PAGES = {"class": "-class.ipynb", "projector": "-projector.ipynb"}


def pages(own: Sequence[OwnLesson] = ()) -> dict[str, dict[str, Any]]:
    """The pupils' notebooks by file name, the start page first."""
    packed = [pack(lesson, text) for lesson, text in own]
    lessons = [lesson_numbered(0), *lessons_without_code(), *(each.lesson for each in own)]
    return {f"{e.name}.ipynb": _page(e.title, "pupils_page", e.name, packed) for e in lessons}


def teachers_pages(own: Sequence[OwnLesson] = ()) -> dict[str, dict[str, Any]]:
    packed = [pack(lesson, text) for lesson, text in own]
    return {
        TEACHERS_PAGES["class"]: _page("The class view", "class_page", packed),
        TEACHERS_PAGES["projector"]: _page("The projector", "projector_page", packed),
    }


def _page(title: str, function: str, *arguments: object) -> dict[str, Any]:
    call = f"{function}({', '.join(map(repr, arguments))})"
    return notebook_of(title, [code(f"from {__package__}.widgets import {function}\n\n{call}")])


def write_pages(folder: Path, own: Sequence[OwnLesson] = ()) -> list[str]:
    """Write the pupils' pages afresh, and give their file names."""
    return write_books(folder, pages(own))


def write_books(folder: Path, books: dict[str, dict[str, Any]]) -> list[str]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, book in books.items():
            write_atomically(folder / name, notebook_text(book))
    except OSError as error:
        raise Refusal(
            f"The app cannot be set up in {folder}: {error.strerror}. Name another folder."
        ) from error
    return list(books)


if __name__ == "__main__":
    write_pages(Path(sys.argv[1]))
