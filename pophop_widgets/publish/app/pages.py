"""The app's pages, as notebooks for Voila: `python -m pophop_widgets.app.pages FOLDER`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...curriculum import lesson_numbered, lessons_without_code
from ...curriculum.own_lessons import OwnLesson
from ...curriculum.packing import pack
from ...pictures.markup import prose
from ...support.files import write_atomically
from ...support.refusal import Refusal
from ...teaching.lesson import Lesson, without_code
from ..copies import START_NOTEBOOK
from ..notebooks import BACK_TO_START, Cell, link, markdown, notebook, notebook_text


def pages(own: Sequence[OwnLesson] = ()) -> dict[str, dict[str, Any]]:
    """Each notebook by its file name, the start page first."""
    course = lessons_without_code()
    books = {f"{each.name}.ipynb": _page(each, course) for each in [lesson_numbered(0), *course]}
    for lesson, text in own:
        book = books[f"{lesson.name}.ipynb"] = _page(lesson, course, pack(lesson, text))
        book["cells"].append(markdown(_html(BACK_TO_START)) | {"id": "back"})
    if own:
        _list_first(books[START_NOTEBOOK]["cells"], [each.lesson for each in own])
    return books


def _page(lesson: Lesson, course: list[Lesson], packed: str = "") -> dict[str, Any]:
    book = notebook(without_code(lesson), packed, course, _html, stills=False)
    book["cells"] = [cell for cell in book["cells"] if "start-button" not in _tags(cell)]
    return book


def _html(words: str) -> str:
    """The page's template shows this as it is. Voila's own Markdown would need MathJax."""
    return prose(words).replace("<h2>Lessons<", '<h2 id="Lessons">Lessons<')  # the page links to it


def _list_first(start_page: list[Cell], own: list[Lesson]) -> None:
    items = "\n".join(f"- **{link(each)}** · {each.question}" for each in own)
    listing = markdown(_html(f"### From your teacher\n\n{items}"))
    place = next(place for place, cell in enumerate(start_page) if "level-1" in _tags(cell))
    start_page.insert(place, listing | {"id": "own-lessons"})


def _tags(cell: Cell) -> Sequence[str]:
    return list(cell["metadata"].get("tags", ()))


def write_pages(folder: Path, own: Sequence[OwnLesson] = ()) -> list[str]:
    """Write the pages afresh, and give their file names."""
    books = pages(own)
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
