"""A teacher's lesson as one string, so that its notebook needs no other file.

The string is JSON in base 64. That keeps the answers from a glance, and is no lock. It holds the
`text` of a lesson's file, or else the `parts` of a lesson made in Python. Version 2 added the text,
and the `python` that parts may use. Unpacking runs Python, so it is only for a notebook's cell.
"""

import json
from base64 import b64decode, b64encode
from dataclasses import fields
from functools import lru_cache
from typing import Any

from ..support.files import NewerVersion, read_versioned
from ..support.own_lines import KIT
from ..support.refusal import Refusal
from ..teaching.gathering import Gathered
from ..teaching.lesson import (
    Because,
    Code,
    Exercise,
    Explanation,
    Lesson,
    Mistake,
    Part,
    Prediction,
    Question,
    Task,
)
from ..teaching.simulation import Simulation
from ..teaching.source.blocks import Passage, Slip
from ..teaching.source.own_python import run_python
from . import all_lessons, lesson_numbered, read_own_lesson

VERSION = 2
LONGEST = 10_000_000
KINDS = {
    kind.__name__: kind
    for kind in (Prediction, Question, Explanation, Because, Code, Exercise, Simulation, Task)
}
NOT_JSON = "activity", "picture", "moment", "tap", "solution", "cases", "trial", "exact"


def pack(lesson: Lesson, text: str = "") -> str:
    """`text` is what the lesson was read from, if anything."""
    stored: dict[str, object] = {"format": "pophop lesson", "version": VERSION}
    if text:
        stored["text"] = text
    else:
        python = Gathered()
        stored["lesson"] = {n: getattr(lesson, n) for n in ("name", "title", "question", "level")}
        stored["parts"] = [_stored(part, python) for part in lesson.parts]
        stored["python"] = python.source
    packed = b64encode(json.dumps(stored).encode()).decode()
    if len(packed) > LONGEST:
        raise Refusal(f"That lesson packs into over {LONGEST:,} letters. Split it in two.")
    return packed


@lru_cache(maxsize=8)
def unpack(packed: str) -> Lesson:
    try:
        stored = read_versioned(b64decode(packed[:LONGEST], validate=True), "lesson", [1, VERSION])
        if "text" in stored:
            return read_own_lesson(stored["text"], "your teacher's lesson")
        names = run_python([Passage(stored.get("python", ""), 1)])
        return Lesson(**stored["lesson"], parts=[_restored(p, names) for p in stored["parts"]])
    except NewerVersion:
        raise
    except Slip as slip:
        raise Refusal(
            f"This lesson cannot open on this computer. Show your teacher this: {slip.words} "
            f"(line {slip.line})"
        ) from None
    except (ValueError, TypeError, KeyError, AttributeError):
        raise Refusal(
            "That is not a lesson's number, or this cell has been damaged. "
            "Ask for a fresh copy of the notebook."
        ) from None


def _stored(part: Any, python: Gathered) -> object:
    if isinstance(part, str):
        return part
    if type(part) not in KINDS.values():
        raise Refusal(f"A lesson cannot hold a {type(part).__name__}. Use the kit's own parts.")
    values = {f.name: getattr(part, f.name) for f in fields(part) if f.init and f.name != "paper"}
    if isinstance(part, Question):
        values["answer"] = str(part.right)
        values["mistakes"] = [[str(part.value_of(m.answer)), m.reply] for m in part.mistakes]
    if isinstance(part, Explanation):
        values["text"] = part.words()[1]
    for name in NOT_JSON:
        if values.get(name):
            values[name] = _shipped(name, values[name]) or _gathered(part, name, python)
    return [type(part).__name__, {name: value for name, value in values.items() if value}]


def _shipped(name: str, value: object) -> list[object]:
    """The lesson's number and the key, which never change, of our part that has this value."""
    may_be_ours = str(getattr(value, "__module__", "")).startswith((KIT, "functools"))
    for lesson in all_lessons() if may_be_ours else ():
        for part in lesson.each(Part):
            if getattr(part, name, None) is value:
                return [lesson.number, part.key]
    return []


def _gathered(part: Any, name: str, python: Gathered) -> str:
    """The name that the value has in the packed Python."""
    known_as = f"_{name}_{len(python.source)}"
    python.add(known_as, part.fresh_cases() if name == "cases" else getattr(part, name))
    return known_as


def _restored(stored: Any, names: dict[str, Any]) -> Any:
    if isinstance(stored, str):
        return stored
    kind, values = stored
    if "mistakes" in values:
        values["mistakes"] = [Mistake(*mistake) for mistake in values["mistakes"]]
    for name in values.keys() & NOT_JSON:
        match values[name]:
            case [number, key]:
                values[name] = getattr(lesson_numbered(number).keyed[key], name)
            case known_as:
                values[name] = names[known_as]
    for name in "ask", "title", "intro", "text":  # what is empty is not stored
        if name in KINDS[kind].__dataclass_fields__:
            values.setdefault(name, "")
    return KINDS[kind](**values)
