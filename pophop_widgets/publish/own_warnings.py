"""Changes to a teacher's lesson that can be built, but may not be what was meant."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..curriculum import lesson_numbered
from ..curriculum.own_lessons import OwnLesson
from ..reading.number_words import in_digits
from ..support.files import read_limited
from ..support.words import listed, quote
from ..teaching.lesson import Lesson, Question
from ..teaching.marking import written
from ..teaching.source.reader import blocks_of
from .copies import LARGEST_FILE

IDS = "pophop_ids"  # in a built notebook's metadata


def ids_of(lesson: Lesson) -> dict[str, list[str]]:
    """What pupils' work is stored under: each key, with the ids of its options."""
    return {key: list(getattr(part, "options", ())) for key, part in lesson.keyed.items()}


def lost_ids(lesson: Lesson, last_build: Path) -> Iterator[str]:
    now = ids_of(lesson)
    for key, options in _ids_in(last_build).items():
        if key not in now:
            yield (
                f"The part {quote(key)} has gone since the last build. Pupils' work on it is kept, "
                "but out of their sight. If you only renamed it, put the old key back."
            )
        elif gone := [option for option in options if option not in now[key]]:
            yield (
                f"{key} no longer has the option {listed(map(quote, gone))}, which pupils may have "
                f"picked. If you only reworded it, write  :option: {gone[0]} | your new words"
            )


def _ids_in(notebook: Path) -> dict[str, list[str]]:
    with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
        stored = json.loads(read_limited(notebook, LARGEST_FILE))["metadata"][IDS]
        return {key: list(map(str, options)) for key, options in stored.items()}
    return {}


def stale_answers(own: OwnLesson) -> Iterator[str]:
    """Questions that have new numbers, and still the answer or the working for the old."""
    blocks = blocks_of(own.text)
    base = "".join(block.one("from").text for block in blocks if block.kind == "lesson")
    for block in (block for block in blocks if block.kind == "question"):
        number, _, key = (block.one("from").text or base).partition(" ")
        mine, answer = own.lesson.keyed[block.key], block.one("answer")
        if not number:
            continue
        ours = lesson_numbered(int(number)).keyed.get(key.strip() or block.key)
        if not (isinstance(mine, Question) and isinstance(ours, Question)):
            continue
        now, before = _numbers(mine), _numbers(ours)
        new = sorted(each for each in now - before if before - now or each not in before)
        if new and mine.right == ours.right and answer.text[:1] in ("", "{"):
            yield (
                f"Line {answer.line}: the question {block.key} now has {listed(new, 'and')} in it, "
                f"but its answer is still lesson {number}'s, {written(ours.right)}. Write the "
                "right one after :answer:, and look over its mistakes, hints and worked answer."
            )
        elif new and (kept := _kept_working(mine, ours)):
            yield (
                f"Line {block.line}: the question {block.key} now has {listed(new, 'and')} in it, "
                f"but it still says {quote(kept)}. Look over its mistakes, hints and worked answer."
            )


def _kept_working(mine: Question, ours: Question) -> str:
    """The first of our lines with a number in it that the teacher has left as it was."""
    lines = {mine.worked, *mine.hints}
    kept = (line for line in (ours.worked, *ours.hints) if line in lines)
    return next((line for line in kept if re.search(r"\d", line)), "")


def garbled_letters(own: OwnLesson) -> Iterator[str]:
    """What is left of another alphabet once it has been saved, or read, as Windows-1252."""
    for line, text in enumerate(own.text.split("\n"), 1):
        if found := re.search(r"[À-ÿ]{4,}|\?{4,}|\ufffd", text):
            yield (
                f"Line {line}: {quote(found[0])} looks like letters that were lost in saving. "
                "If so, save the file again from your editor, and choose UTF-8."
            )
            return


def _numbers(question: Question) -> Counter[int]:
    """Whatever marks the thousands, and in words too. "One" is as often a word as a number."""
    words = re.sub(r"\bone\b", "", " ".join(question.words()).casefold())
    text = in_digits(re.sub(r"(?<=\d)[,.'\s](?=\d{3}\b)", "", words))
    return Counter(map(int, re.findall(r"\d{1,30}", text)))
