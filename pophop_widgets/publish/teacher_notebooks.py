"""The teacher's notebooks."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..classroom.tournament_page.page import TournamentPage
from ..classroom.view import ClassView
from ..support.files import write_atomically
from .copies import CLASS_VIEW, TEACHER
from .notebooks import (
    START_BUTTON,
    Cell,
    folded,
    markdown,
    notebook_of,
    notebook_text,
    with_preview,
)


def opening(title: str, purpose: str) -> Iterator[Cell]:
    yield markdown(f"# {title}\n\n**{purpose}**")
    yield markdown(START_BUTTON)


def class_view(title: str) -> Iterator[Cell]:
    yield from opening(title, "What did the class guess, roll and get wrong?")
    cell = folded(title, "from pophop_widgets.course.classroom import show_class", "show_class()")
    yield with_preview(cell, ClassView.preview())


def tournament(title: str) -> Iterator[Cell]:
    yield from opening(title, "Whose bot is the best, and could that be luck?")
    cell = folded(title, "from pophop_widgets.course import tournament", "tournament()")
    yield with_preview(cell, TournamentPage.preview())


# Each file's title, and the function that gives its cells.
PAGES = {
    CLASS_VIEW: ("The class view", class_view),
    "tournament.ipynb": ("The class tournament", tournament),
}


def teacher_notebooks() -> dict[str, dict[str, Any]]:
    """Each notebook by the name of its file. It ends with links to the others."""
    books = {}
    for name, (title, cells) in PAGES.items():
        links = [f"[{other}]({file})" for file, (other, _) in PAGES.items() if file != name]
        books[name] = notebook_of(
            title, [*cells(title), *[markdown(" · ".join(links))] * bool(links)]
        )
    return books


def write_teacher_notebooks(lessons: Path) -> None:
    (lessons / TEACHER).mkdir(exist_ok=True)
    for name, book in teacher_notebooks().items():
        write_atomically(lessons / TEACHER / name, notebook_text(book))
