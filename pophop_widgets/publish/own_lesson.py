"""A lesson of a teacher's own, as a notebook and pages to print."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from ..support.files import FilePath, as_path
from ..support.refusal import Refusal
from ..support.words import quote
from ..teaching.lesson import Lesson


def write_lesson(lesson: Lesson | FilePath, folder: FilePath = ".") -> None:
    """Write the lesson's notebook, worksheet and key into a folder, and its plan if it has one.

    The lesson may be the path of its Markdown file. Any Python in that file is run.
    """
    # Every lesson's cells import this module, and should not wait for what only this call needs.
    from ..curriculum.own_lessons import own_lesson
    from ..curriculum.packing import pack, unpack
    from .copies import copy_lessons
    from .notebooks import notebook, notebook_text
    from .own_warnings import IDS, garbled_letters, ids_of, lost_ids, stale_answers
    from .printing import lesson_pages
    from .printing.folder import write_pages

    if not isinstance(lesson, Lesson | str | os.PathLike):
        raise Refusal(
            f"write_lesson takes a Lesson or its file, and then a folder, not {quote(lesson)}."
        )
    own, place = own_lesson(lesson), as_path(folder).absolute()
    packed, pages, name = pack(*own), lesson_pages(own.lesson), f"{own.lesson.name}.ipynb"
    if not own.text:
        own_lesson(unpack(packed))  # its functions must also work away from the teacher's notebook
    book = notebook(own.lesson, packed)
    book["metadata"][IDS] = ids_of(own.lesson)
    warnings = [*lost_ids(own.lesson, place / name), *stale_answers(own), *garbled_letters(own)]
    write_pages(place, pages)
    with TemporaryDirectory() as source:
        Path(source, name).write_text(notebook_text(book), encoding="utf-8")
        for note in copy_lessons(place, Path(source)):
            print(note)
    print(f"In {place}: {name} for your pupils, and {', '.join(pages)} to print.")
    for warning in warnings:
        print(f"Warning: {warning}")
