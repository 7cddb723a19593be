"""A lesson of a teacher's own, as a notebook and pages to print."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ..support.files import FilePath, as_path
from ..support.refusal import Refusal
from ..support.words import quote
from ..teaching.lesson import Lesson


def write_lesson(lesson: Lesson, folder: FilePath = ".") -> None:
    """Write the lesson's notebook, worksheet and key into a folder, and its plan if it has one."""
    # Every lesson's cells import this module, and should not wait for what only this call needs.
    from ..curriculum.packing import pack, unpack
    from .copies import copy_lessons
    from .notebooks import notebook, notebook_text
    from .printing import lesson_pages
    from .printing.folder import write_pages

    if not isinstance(lesson, Lesson):
        raise Refusal(f"write_lesson takes a Lesson and then a folder, not {quote(lesson)}.")
    if lesson.number is not None:
        raise Refusal(
            f"Names like {quote(lesson.name)} are kept for the course. Start yours with a letter."
        )
    place, packed, pages = as_path(folder).absolute(), pack(lesson), lesson_pages(lesson)
    book = notebook(unpack(packed), f'"{packed}"')
    write_pages(place, pages)
    with TemporaryDirectory() as source:
        draft = Path(source, f"{lesson.name}.ipynb")
        draft.write_text(notebook_text(book), encoding="utf-8")
        for note in copy_lessons(place, draft.parent):
            print(note)
    print(f"In {place}: {draft.name} for your pupils, and {', '.join(pages)} to print.")
