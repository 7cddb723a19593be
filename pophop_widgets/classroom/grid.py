"""The table of pupils by question, for the screen and as CSV."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from html import escape

from ..pictures.markup import plain
from ..support.words import counted
from ..teaching.hand_in.report import moment
from ..teaching.journals.journal import Entry
from ..teaching.lesson import Because, Exercise, Lesson, Prediction, Task
from .findings import question_names, was_right_first
from .roster import PupilRow

KEY = (
    "✓ right first time. Otherwise the first try is shown: "
    "↻ solved later, ✗ not solved, … typed but not checked."
)

# Where a spreadsheet may begin a cell, whichever separator it takes the file to have.
_FORMULA = re.compile(
    r"""(^|[;\t\r\n])(?=[\s"\u200b-\u200f\ufeff]*[-=+@\uff1d\uff0b\uff0d\uff20])"""
)
# What a spreadsheet takes for a number, a date, a time or a truth value, and writes its own way.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
_VALUE = re.compile(rf"(?=.*\d)(?:[\W\det]|[ap]m|{_MONTH})+|true|false", re.IGNORECASE)
_SEAT = re.compile(r"0|[1-9][0-9]{0,8}")  # which it leaves as it is


def columns(lesson: Lesson, rows: Sequence[PupilRow]) -> dict[str, str]:
    """Headings by key. Answers to a question that the lesson has since lost keep a column."""
    exercises = {part.key: f"{part.solution.__name__}()" for part in lesson.each(Exercise)}
    gone = _gone(lesson, rows, "tries", "first", "draft")
    return question_names(lesson) | exercises | {key: key for key in gone}


def _gone(lesson: Lesson, rows: Sequence[PupilRow], *fields: str) -> list[str]:
    found = {
        key
        for row in rows
        for key in row.works[0].entries
        if key not in lesson.keyed and row.get(key).keys() & set(fields)
    }
    return sorted(found)


def _label(lesson: Lesson, key: str, stored: str) -> str:
    return lesson.keyed[key].label(stored) if key in lesson.keyed else stored


def outcome(lesson: Lesson, key: str, entry: Entry) -> tuple[str, str, str]:
    """A sign, its meaning, and the first try."""
    first = _label(lesson, key, "".join(entry.get("tries", [])[:1]))
    if was_right_first(entry):
        return "✓", "right", first
    if first or "first" in entry:
        return ("↻", "solved later", first) if entry.get("done") else ("✗", "not solved", first)
    draft = _label(lesson, key, entry.get("draft", ""))
    return ("…", "not checked", draft) if draft else ("", "", "")


def grid_html(lesson: Lesson, rows: Sequence[PupilRow]) -> str:
    headings = columns(lesson, rows)
    lines = []
    for row in rows:
        cells = "".join(_cell(lesson, key, row.get(key)) for key in headings)
        lines.append(f'<tr><th scope="row"><bdi>{escape(row.name)}</bdi></th>{cells}</tr>')
    right = (sum(was_right_first(row.get(key)) for row in rows) for key in headings)
    top = "".join(f'<th scope="col">{escape(name)}</th>' for name in ["Pupil", *headings.values()])
    totals = "".join(f"<td>{count:,} of {len(rows):,}</td>" for count in right)
    return (
        f'<table class="ph-grid"><thead><tr>{top}</tr></thead><tbody>{"".join(lines)}</tbody>'
        f'<tfoot><tr><th scope="row">Right first time</th>{totals}</tr></tfoot></table>'
    )


def _cell(lesson: Lesson, key: str, entry: Entry) -> str:
    sign, meaning, first = outcome(lesson, key, entry)
    said = f'<span role="img" aria-label="{meaning}">{sign}</span>' if sign else "–"
    first = "" if sign == "✓" else f" {escape(first)}"
    hints = f" <small>{counted(entry['hints'], 'hint')}</small>" if entry.get("hints") else ""
    return f'<td data-mark="{meaning}">{said}{first}{hints}</td>'


def grid_csv(lesson: Lesson, rows: Sequence[PupilRow]) -> bytes:
    """The grid as CSV, with the byte order mark that makes Excel read it as UTF-8."""
    named = list(_csv_columns(lesson, rows))
    file = io.StringIO()
    lines = zip(*([heading, *cells] for heading, cells in named), strict=True)
    csv.writer(file).writerows([_FORMULA.sub(r"\1'", cell) for cell in line] for line in lines)
    return file.getvalue().encode("utf-8-sig")


def _as_text(typed: str) -> str:
    is_changed = len(typed) < 100 and _VALUE.fullmatch(typed) and not _SEAT.fullmatch(typed)
    return f"'{typed}" if is_changed else typed


def _csv_columns(lesson: Lesson, rows: Sequence[PupilRow]) -> Iterator[tuple[str, list[str]]]:
    """An answer follows words of ours, because a spreadsheet turns a bare 1/5 into a date."""
    yield "Pupil", [_as_text(row.name) for row in rows]
    yield "Handed in", [moment(row.works[0].made) for row in rows]
    for key in [*(part.key for part in lesson.each(Prediction)), *_gone(lesson, rows, "guess")]:
        given = (_label(lesson, key, row.get(key).get("guess", "")) for row in rows)
        yield f"Guess ({key})", [f"guessed {guess}" if guess else "" for guess in given]
    for key, heading in columns(lesson, rows).items():
        outcomes = (outcome(lesson, key, row.get(key))[1:] for row in rows)
        yield heading, [": ".join(filter(None, words)) for words in outcomes]
        yield f"{heading} hints", [str(row.get(key).get("hints", 0)) for row in rows]
    tasks = {task.key: plain(task.title) for task in lesson.each(Task)}
    for key, title in (tasks | {key: key for key in _gone(lesson, rows, "tally")}).items():
        tallies = [row.get(key).get("tally", {}) for row in rows]
        for name in dict.fromkeys(name for tally in tallies for name in tally):
            yield (
                f"{title}: {_label(lesson, key, name)}",
                [str(tally.get(name, 0)) if tally else "" for tally in tallies],
            )
    for part in lesson.each(Because):
        yield f"Reason ({part.key})", [_as_text(row.get(part.key).get("text", "")) for row in rows]
