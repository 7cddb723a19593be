"""The course. A module named like `l01_could_it_happen` holds one lesson, as `LESSON`."""

from importlib import import_module
from pkgutil import iter_modules

from ..support.refusal import Refusal
from ..support.words import quote
from ..teaching.lesson import Lesson

START_PAGE = "00-start"
_MODULES = {int(m.name[1:3]): m.name for m in iter_modules(__path__) if m.name[1:3].isdecimal()}


def lesson_numbered(number: int) -> Lesson:
    """Lesson 0 is the start page."""
    if number not in _MODULES:
        raise Refusal(f"There is no lesson {quote(number)}. They go up to {max(_MODULES)}.")
    lesson: Lesson = import_module(f"{__name__}.{_MODULES[number]}.lesson").LESSON
    return lesson


def all_lessons() -> list[Lesson]:
    return [lesson_numbered(number) for number in sorted(_MODULES) if number]


def lessons_without_code() -> list[Lesson]:
    """Levels 1 and 2, which a pupil can finish without writing any. The app holds these."""
    return [lesson for lesson in all_lessons() if lesson.level < 3]
