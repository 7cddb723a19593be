"""The app's pages, as notebooks for Voila: `python -m pophop_widgets.app.pages FOLDER`."""

import sys
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from ...curriculum import lesson_numbered, lessons_without_code
from ...support.files import write_atomically
from ...support.refusal import Refusal
from ...teaching.lesson import Code, Lesson
from ..notebooks import notebook, notebook_text


def pages() -> dict[str, dict[str, Any]]:
    """Each notebook by its file name, the start page first."""
    course = lessons_without_code()
    return {f"{each.name}.ipynb": _page(each, course) for each in [lesson_numbered(0), *course]}


def _page(lesson: Lesson, course: list[Lesson]) -> dict[str, Any]:
    # The words just before a Code cell say what to do with it, so they go too.
    parts = [
        part
        for part, following in zip_longest(lesson.parts, lesson.parts[1:])
        if not isinstance(part, Code)
        and not (isinstance(part, str) and isinstance(following, Code))
    ]
    book = notebook(replace(lesson, parts=parts), course=course)
    book["cells"] = [
        c for c in book["cells"] if "start-button" not in c["metadata"].get("tags", ())
    ]
    return book


def write_pages(folder: Path) -> list[str]:
    """Write the pages afresh, and give their file names."""
    books = pages()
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
