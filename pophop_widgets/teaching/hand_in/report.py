"""A page to read or print, with a pupil's whole journal packed inside it.

The journals are compressed JSON in one attribute. The page has no script and loads nothing.
"""

import base64
import json
import re
import time
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from html import escape

from ...pictures.markup import CONTENT_POLICY, described, literal, prose, table
from ...support.files import NewerVersion, read_versioned
from ...support.refusal import Refusal
from ...support.words import counted
from ..journals.journal import Entry, check_entries
from ..journals.merging import clashed_texts, code_in
from ..lesson import START_PAGE, Because, Exercise, Lesson, Part, Prediction, Question, Task
from ..marking import progress
from .codebook import Codebook
from .codes import HandIn, Pupil, code_for

VERSION = 1
LARGEST_JOURNALS = 10_000_000
LARGEST_WITH_PICTURES = 500_000  # so that thirty reports fit in one upload to the class view
PACKED = re.compile(r"""data-pophop-report=["']([^"'<>]*)""")
HONESTY = "This is for practice, not for marks: a code or a report can be forged."

_STYLE = """
body { max-width: 46em; margin: 2em auto; padding: 0 1em; font: 16px/1.45 system-ui, sans-serif;
  color: #1f2a44; background: #fff; overflow-wrap: anywhere; }
h2 { margin-top: 2em; border-bottom: 2px solid #1a5fc4; }
section { margin: 1em 0; break-inside: avoid; overflow-x: auto; }
p { margin: 0.3em 0; }
img { max-width: 100%; max-height: 16em; vertical-align: middle; }
pre, blockquote { margin: 0; padding: 0.4em 0.8em; border-left: 4px solid #3d8be6;
  background: #f0f5fd; white-space: pre-wrap; }
th, td { padding: 0 0.8em; text-align: right; overflow-wrap: normal; }
"""


def report_for(works: Sequence[HandIn], lessons: Mapping[str, Lesson], codebook: Codebook) -> str:
    """The works are one pupil's at one moment, with the lesson that they are in first."""
    pupil, made = works[0].pupil, works[0].made
    title = escape(f"Pop Hop report: {pupil.name}")
    body = "\n".join(line for work in works for line in _lesson(work, lessons, codebook))
    if len(body) > LARGEST_WITH_PICTURES:
        body = described(body)
    page = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{CONTENT_POLICY}
<title>{title}</title>
<style>{_STYLE}</style>
<main data-pophop-report="{packed(works)}">
<h1>{title}</h1>
<p>Made on {moment(made)}. Keep this file. To carry on at another computer, open any lesson, press
<b>Bring my work back</b> and pick it.</p>
<p>{HONESTY}</p>
{body}
</main>
</html>
"""
    return page.encode(errors="replace").decode()


def moment(seconds: int) -> str:
    return time.strftime("%d %b %Y at %H:%M:%S %Z", time.localtime(seconds)).lstrip("0")


def packed(works: Sequence[HandIn]) -> str:
    """The journals as text for a report. Compressing them also adds a checksum."""
    stored = {
        "format": "pophop report",
        "version": VERSION,
        **works[0].pupil._asdict(),
        "made": works[0].made,
        "journals": {work.lesson: work.entries for work in works},
    }
    data = json.dumps(stored, ensure_ascii=False).encode(errors="replace")
    if len(data) > LARGEST_JOURNALS:
        raise Refusal(f"That is too much work for a report: over {LARGEST_JOURNALS:,} bytes.")
    return base64.b64encode(zlib.compress(data)).decode()


def unpacked(text: str) -> list[HandIn]:
    try:
        opener = zlib.decompressobj()
        data = opener.decompress(base64.b64decode(text), LARGEST_JOURNALS + 1)
        if not opener.eof:
            raise ValueError
        stored = read_versioned(data, "report", [VERSION])
        json.dumps(stored, ensure_ascii=False).encode()  # refuses halves of characters
        if not stored["journals"]:
            raise ValueError
        pupil = Pupil(stored["name"], stored["tag"])
        return [
            HandIn(pupil, stored["made"], lesson, check_entries(entries), is_whole=True)
            for lesson, entries in stored["journals"].items()
        ]
    except NewerVersion:
        raise
    except (ValueError, KeyError, AttributeError, RecursionError, zlib.error):
        raise Refusal("That report is damaged. It needs downloading again.") from None


def _lesson(work: HandIn, lessons: Mapping[str, Lesson], codebook: Codebook) -> Iterator[str]:
    if work.lesson == START_PAGE:  # its game is packed, but there is nothing to read
        return
    lesson = lessons.get(work.lesson)
    yield f"<h2>{escape(title_of(work.lesson, lessons))}</h2>"
    parts = lesson.keyed if lesson else {}
    if lesson:
        yield "<p>{} of {} tasks done.</p>".format(*progress(lesson, work.entries))
    for key in dict.fromkeys([*parts, *work.entries]):
        if shown := _answer(parts.get(key), work.get(key)):
            asked = parts[key].words()[0] if key in parts else literal(key)
            yield f"<section>{prose(asked)}{shown}</section>"
    with suppress(Refusal):  # work that is too much for a code still has its report
        yield f"<p>Code for this lesson: <code>{code_for(work, codebook)}</code></p>"


def heading(lesson: Lesson) -> str:
    return f"{lesson.number}. {lesson.title}" if lesson.number else lesson.title


def title_of(name: str, lessons: Mapping[str, Lesson]) -> str:
    if name == START_PAGE:
        return "the playroom"
    return heading(lessons[name]) if name in lessons else name


def _answer(part: Part | None, entry: Entry) -> str:
    label = part.label if part else str
    if not entry or isinstance(part, Task):
        said = "Done." if entry.get("done") else ""
    else:
        said = " ".join(_sentences(entry, label))
    if not said and isinstance(part, Prediction | Question | Because | Exercise):
        said = "Not answered."
    tally, source = entry.get("tally"), code_in(entry)
    return (
        (f"<blockquote>{escape(said)}</blockquote>" if said else "")
        + (table([["Result", *map(label, tally)], ["Count", *tally.values()]]) if tally else "")
        + (f"<pre>{escape(source)}</pre>" if source else "")
        + "".join(f"<p>Also written:</p><pre>{escape(t)}</pre>" for t in clashed_texts(entry))
    )


def _sentences(entry: Entry, label: Callable[[str], str]) -> Iterator[str]:
    tries = entry.get("tries", [])
    if "guess" in entry:
        yield f"Guess: {label(entry['guess'])}"
    if entry.get("text"):
        yield entry["text"]
    if tries:
        yield f"Tried: {' → '.join(map(label, tries))}."
    if tries or "first" in entry:
        yield "Solved ✓" if entry.get("done") else "Not solved yet."
    if entry.get("draft") and [entry["draft"].strip()] != tries[-1:]:
        yield f"Not checked yet: {label(entry['draft'])}"
    if entry.get("hints"):
        yield f"({counted(entry['hints'], 'hint')})"
