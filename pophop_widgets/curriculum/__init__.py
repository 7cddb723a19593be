"""The lessons. Each folder named like `l01_could_it_happen` has a `LESSON` in its lesson.py."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from ..support.refusal import Refusal
from ..support.words import quote
from ..teaching.catalogue import Catalogue
from ..teaching.lesson import Lesson

_FOLDERS = {int(m.name[1:3]): m.name for m in iter_modules(__path__) if m.name[1:3].isdecimal()}


def lesson_numbered(number: int) -> Lesson:
    """Lesson 0 is the start page."""
    if number not in _FOLDERS:
        raise Refusal(f"There is no lesson {quote(number)}. They go up to {max(_FOLDERS)}.")
    lesson: Lesson = import_module(f"{__name__}.{_FOLDERS[number]}.lesson").LESSON
    return lesson


def all_lessons() -> list[Lesson]:
    return [lesson_numbered(number) for number in sorted(_FOLDERS) if number]


def lessons_without_code() -> list[Lesson]:
    """Levels 1 and 2, which a pupil can finish without writing any. The app holds these."""
    return [lesson for lesson in all_lessons() if lesson.level < 3]


CATALOGUE = Catalogue(all_lessons, Path(__file__).with_name("codebook.jsonl"))
