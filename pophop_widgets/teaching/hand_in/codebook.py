"""Every lesson name, key, option, answer and outcome that the course has ever had.

A code names these by their place in the codebook, never by their place in a lesson. Its file only
grows, so an old code opens whole however the lessons change. A word that is not in it is spelt out
in the code, which is only longer.
"""

import json
from collections.abc import Iterable, Iterator

from ..lesson import Lesson, Part, Prediction, Question, Task
from ..marking import written
from ..tallies import chances_of

Codebook = dict[str, dict[str, list[str]]]  # lesson, then key, then words


def read_codebook(text: str) -> Codebook:
    """After the line with the version, each line is [lesson, key, word, ...]."""
    book: Codebook = {}
    for lesson, key, *words in map(json.loads, text.splitlines()[1:]):
        book.setdefault(lesson, {}).setdefault(key, []).extend(words)
    return book


def extended(text: str, lessons: Iterable[Lesson]) -> str:
    """The codebook's text, with a line added for each part that has anything new."""
    book = read_codebook(text)
    for lesson in lessons:
        for part in lesson.each(Part):
            known = book.get(lesson.name, {}).get(part.key)
            new = [word for word in dict.fromkeys(_words(part)) if word not in (known or [])]
            if new or known is None:
                text += json.dumps([lesson.name, part.key, *new]) + "\n"
    return text


def _words(part: Part) -> Iterator[str]:
    if isinstance(part, Question):
        yield written(part.right)
        yield from (written(part.value_of(mistake.answer)) for mistake in part.mistakes)
    if isinstance(part, Question | Prediction):
        yield from part.options
    if isinstance(part, Task):
        yield from chances_of(part)
