"""A teacher's lesson as one string, so that its notebook needs no other file.

The string is JSON in base 64. That keeps the answers from a glance, and is no lock.
"""

import json
from base64 import b64decode, b64encode
from dataclasses import fields
from functools import lru_cache
from typing import Any

from ..support.files import NewerVersion, read_versioned
from ..support.refusal import Refusal
from ..support.words import listed
from ..teaching.lesson import Because, Code, Explanation, Lesson, Mistake, Prediction, Question

VERSION = 1
LONGEST = 200_000
KINDS = {kind.__name__: kind for kind in (Prediction, Question, Explanation, Because, Code)}


def pack(lesson: Lesson) -> str:
    about = {name: getattr(lesson, name) for name in ("name", "title", "question", "level")}
    parts = list(map(_stored, lesson.parts))
    stored = {"format": "pophop lesson", "version": VERSION, "lesson": about, "parts": parts}
    text = b64encode(json.dumps(stored).encode()).decode()
    if len(text) > LONGEST:
        raise Refusal(f"That lesson packs into over {LONGEST:,} letters. Split it in two.")
    return text


@lru_cache(maxsize=8)
def unpack(text: str) -> Lesson:
    try:
        stored = read_versioned(b64decode(text[:LONGEST], validate=True), "lesson", [VERSION])
        return Lesson(**stored["lesson"], parts=list(map(_restored, stored["parts"])))
    except NewerVersion:
        raise
    except (ValueError, TypeError, KeyError):
        raise Refusal(
            "That is not a lesson's number, or this cell has been damaged. "
            "Ask for a fresh copy of the notebook."
        ) from None


def _stored(part: Any) -> object:
    if isinstance(part, str):
        return part
    if type(part) not in KINDS.values() or getattr(part, "picture", None):
        raise Refusal(f"A lesson of your own can hold words, {listed(KINDS, 'and')}, no more.")
    values = {field.name: getattr(part, field.name) for field in fields(part)}
    if isinstance(part, Question):
        values["answer"] = str(part.right)
        values["mistakes"] = [[str(part.value_of(m.answer)), m.reply] for m in part.mistakes]
    if isinstance(part, Explanation):
        values["text"] = part.words()[1]
    return [type(part).__name__, {name: value for name, value in values.items() if value}]


def _restored(stored: Any) -> Any:
    if isinstance(stored, str):
        return stored
    kind, values = stored
    if "mistakes" in values:
        values["mistakes"] = [Mistake(*mistake) for mistake in values["mistakes"]]
    return KINDS[kind](**values)
