"""The lessons. Each folder named like `l01_could_it_happen` holds a lesson.md and its Python."""

from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

from ..support.refusal import Refusal
from ..support.words import quote
from ..teaching.catalogue import Catalogue
from ..teaching.lesson import Lesson
from ..teaching.source.picture_files import with_pictures
from ..teaching.source.reader import Source, read_lesson

FIRST_WITH_CODE = 10  # known here, so that the app need not read level 3 to leave it out
_FOLDERS = {int(m.name[1:3]): m.name for m in iter_modules(__path__) if m.name[1:3].isdecimal()}


def _package(number: int) -> ModuleType:
    if number not in _FOLDERS:
        raise Refusal(f"There is no lesson {quote(number)}. They go up to {max(_FOLDERS)}.")
    return import_module(f"{__name__}.{_FOLDERS[number]}")


def source_of(number: int) -> Source:
    """The lesson's text, and the names in its folder's modules. The model's names come first."""
    package, names = _package(number), dict[str, object]()
    for name in sorted((m.name for m in iter_modules(package.__path__)), key="model".__eq__):
        names |= vars(import_module(f"{package.__name__}.{name}"))
    folder = Path(*package.__path__)
    return Source(with_pictures((folder / "lesson.md").read_text("utf-8"), folder), names)


@cache
def lesson_numbered(number: int) -> Lesson:
    """Lesson 0 is the start page."""
    return read_lesson(source_of(number), f"{_FOLDERS[number]}/lesson.md", source_of)


def read_own_lesson(text: str, file: str) -> Lesson:
    """A teacher's lesson, which may borrow from ours. It runs the text's Python."""
    return read_lesson(Source(text, {}), file, source_of)


def all_lessons() -> list[Lesson]:
    return [lesson_numbered(number) for number in sorted(_FOLDERS) if number]


def lessons_without_code() -> list[Lesson]:
    """Levels 1 and 2, which a pupil can finish without writing any. The app holds these."""
    return [lesson_numbered(number) for number in range(1, FIRST_WITH_CODE)]


CATALOGUE = Catalogue(all_lessons, Path(__file__).with_name("codebook.jsonl"))
