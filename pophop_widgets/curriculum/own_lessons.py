"""A teacher's own lesson: read from its file, and tried before any pupil meets it."""

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..support.files import FilePath, as_path, decode, read_limited
from ..support.platform import IN_BROWSER
from ..support.refusal import Refusal
from ..support.words import quote
from ..teaching.journals.folders import SIGNATURE
from ..teaching.lesson import Lesson, Part, Task
from ..teaching.source.blocks import Slip, at_line
from ..teaching.source.picture_files import with_pictures
from ..teaching.source.reader import blocks_of
from ..teaching.trying import try_out
from . import CATALOGUE, read_own_lesson

EXTRA = "extra-questions"  # the lesson of any part that is shown alone
LARGEST_FILE = 500_000
MOST_PARTS, MOST_TASKS = 300, 26  # the worksheet gives each task a letter
NOT_TEXT = (b"PK\3\4", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF")  # .docx or .odt, .rtf, .doc, .pdf


class OwnLesson(NamedTuple):
    lesson: Lesson
    text: str = ""  # of its file, with its pictures inside; none for a lesson made in Python


def own_lesson(given: Lesson | FilePath) -> OwnLesson:
    """The lesson, or the one in this file, whose Python is run. Any slip in it is refused."""
    if isinstance(given, Lesson):
        _check_whole(given := as_own(given))
        for part in given.each(Part):
            try_out(part)
        return OwnLesson(given)
    path = as_path(given)
    try:
        text = with_pictures(_text_of(path), path.parent)
        blocks = blocks_of(text)
        if blocks[MOST_PARTS:]:
            words = f"A lesson has room for {MOST_PARTS} blocks. Split this one in two."
            raise Slip(blocks[MOST_PARTS].line, words)
        lesson = read_own_lesson(text, path.name)
        for block in blocks:
            with at_line(block.line):
                if block.kind == "lesson":
                    _check_whole(lesson)
                elif block.key in lesson.keyed and not IN_BROWSER:  # a site tried it when built
                    try_out(lesson.keyed[block.key])
    except Slip as slip:
        raise Slip(slip.line, slip.words, path.name) from None
    return OwnLesson(lesson, text)


def as_own(lesson: Lesson) -> Lesson:
    """A copy of one of ours gets a new name, or its pupils' work would mix with the original's."""
    if lesson.number is None or lesson.name not in CATALOGUE.lessons_by_name():
        return lesson
    return replace(lesson, name=f"my-{lesson.name.partition('-')[2]}")


def own_lessons(given: Iterable[Lesson | FilePath]) -> list[OwnLesson]:
    found: dict[str, OwnLesson] = {}
    for own in map(own_lesson, given):
        if found.setdefault(own.lesson.name.casefold(), own).text != own.text:
            raise Refusal(
                f"Two of those lessons are named {own.lesson.name}, so pupils' work would mix. "
                "Give one a new name. In a file, it follows {lesson}."
            )
    return list(found.values())


def _check_whole(lesson: Lesson) -> None:
    if lesson.number is not None:
        raise Refusal(
            f"Names like {quote(lesson.name)} are kept for the course. Start yours with a letter."
        )
    if lesson.name.casefold() in (SIGNATURE, EXTRA):
        raise Refusal(f"The name {quote(lesson.name)} is kept for the kit. Pick another.")
    if len(lesson.parts) > MOST_PARTS or len(list(lesson.each(Task))) > MOST_TASKS:
        raise Refusal(
            f"A lesson has room for {MOST_PARTS} parts, of which {MOST_TASKS} may be activities "
            "or simulations. Split it in two."
        )


def _text_of(path: Path) -> str:
    as_notepad_saves = path.parent / f"{path.name}.txt"
    if not os.path.lexists(path) and os.path.lexists(as_notepad_saves):
        path = as_notepad_saves
    is_document = path.suffix.lower() in (".docx", ".doc", ".odt", ".rtf", ".pages", ".pdf")
    data = b"\0" if is_document else read_limited(path, LARGEST_FILE)
    if path.suffix == ".ipynb":
        raise Refusal(f"{path.name} is a notebook. Name the .md file that it was built from.")
    if data.startswith(NOT_TEXT) or "\0" in (text := decode(data)):
        raise Refusal(
            f"{path.name} is not plain text. Open it, choose Save As, and pick Plain Text (.txt), "
            "with UTF-8 if it asks. Then name that file."
        )
    return re.sub("\r\n?", "\n", text.rstrip("\x1a"))
