"""Marking answers, and reading a pupil's progress from the journal's entries."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from ..pictures.charts import percent
from ..pictures.markup import literal, plain
from ..reading.answers import is_readable, matches, near_miss, read_answer, top_and_bottom
from ..reading.number_words import in_digits
from ..support.refusal import Refusal
from .lesson import Because, Exercise, Lesson, Mistake, Part, Prediction, Question, Task

MOST_LISTED = 4  # of the steps that are left


class Mark(NamedTuple):
    right: bool
    mistake: Mistake | None = None  # the known mistake that a wrong answer is


def mark(question: Question, answer: str) -> Mark:
    """Mark an answer. One that is unreadable or a near miss raises a Refusal, and costs no try."""
    right, meant = question.right, as_meant(question, answer)
    if _same(meant, right):
        return Mark(True)
    for form, mistake in product((meant, answer), question.mistakes):
        if _same(form, question.value_of(mistake.answer)):
            return Mark(False, mistake)
    question.value_of(meant)
    if not isinstance(right, str):
        if advice := near_miss(meant, right):
            raise Refusal(f"Nearly: {advice}, or write it as a fraction.")
        if _asks_count(question) and right in (top_and_bottom(meant) or ())[:1]:
            raise Refusal("Nearly: write just how many, as one number.")
    return Mark(False)


def as_meant(question: Question, answer: str) -> str:
    """The answer less what it repeats of the question: '60 out of 300' and '60 marbles' are 60."""
    if question.options:
        return answer
    ask = in_digits(re.sub(r"(?<=\d),(?=\d{3})", "", plain(question.ask).casefold()))
    number, _, unit = answer.rpartition(" ")
    is_its_noun = unit.endswith("s") and unit.casefold() in re.findall(r"\w+", ask)
    if number and is_its_noun and not is_readable(answer):
        answer = number
    if _asks_count(question) and (fraction := top_and_bottom(answer)):
        top, bottom = fraction
        if bottom == max(map(Fraction, re.findall(r"\d+", ask)), default=None):
            return str(top)
    return answer


def _asks_count(question: Question) -> bool:
    """An answer of 1 could be a count or a chance, so the question has to say."""
    right = question.right
    return isinstance(right, Fraction) and (right > 1 or question.kind == "count")


def _same(answer: str, value: Fraction | str) -> bool:
    return answer == value if isinstance(value, str) else matches(answer, value) is not None


def written(value: Fraction | str) -> str:
    """An exact answer as a pupil would write it; one with a huge fraction as a decimal."""
    if isinstance(value, str):
        return value
    if value.denominator == 1:
        return f"{value.numerator:,}" if abs(value) > 9999 else str(value)
    is_short = value.denominator < 100_000 or abs(value.numerator) < 100
    return str(value) if is_short else as_decimal(value, 4)


def as_decimal(value: Fraction, digits: int) -> str:
    """The value to so many significant digits, never as 6e-07, which pupils cannot type back."""
    whole = len(str(int(abs(value))))
    return f"{Decimal(f'{float(value):.{max(digits, whole + 1)}g}'):f}"


def both_ways(chance: Fraction) -> str:
    """A chance as a fraction and a percentage: '1/5, or 20%'."""
    is_exact = (chance * 1000).denominator == 1
    return f"{written(chance)}, or {'' if is_exact else 'about '}{percent(chance)}"


def shown_answer(question: Question) -> str:
    """The right answer in Markdown, and in the form that its author typed: $3.75 is not $15/4."""
    if isinstance(question.answer, str) and not question.options:
        typed = re.search(r"-?[\d.,/]*\d%?", question.answer)
        if typed and is_readable(typed[0]) and read_answer(typed[0]) == question.right:
            return typed[0]
    return question.marked_label(written(question.right))


def worked_answer(question: Question) -> str:
    return question.worked.replace("{answer}", shown_answer(question))


def exactly(question: Question, answer: str) -> str:
    """A paragraph that gives the exact answer to a pupil who rounded; otherwise ""."""
    right = question.right
    if isinstance(right, str) or matches(as_meant(question, answer), right) != "rounded":
        return ""
    opening = "More exactly" if "." in written(right) else "Exactly"
    return f"{opening}, it is {shown_answer(question)}.\n\n"


def is_chance_too_big(question: Question, answer: str) -> bool:
    """Where a question does not say that it wants a chance, only a missing % sign tells."""
    if question.options or read_answer(as_meant(question, answer)) <= 1:
        return False
    return question.kind == "chance" or _same(f"{answer}%", question.right)


def is_done(part: Part, entry: Mapping[str, Any]) -> bool:
    if isinstance(part, Prediction):
        return "guess" in entry
    if isinstance(part, Because):
        return bool(str(entry.get("text", "")).strip())
    return bool(entry.get("done"))


def steps_left(lesson: Lesson, entries: Mapping[str, Mapping[str, Any]]) -> list[Part]:
    """The parts that count towards progress and are not yet done. Stretch tasks are extra."""
    steps = (
        part
        for part in lesson.each(Part)
        if isinstance(part, Prediction | Question | Because | Exercise)
        or (isinstance(part, Task) and not part.is_stretch)
    )
    return [part for part in steps if not is_done(part, entries.get(part.key, {}))]


def progress(lesson: Lesson, entries: Mapping[str, Mapping[str, Any]]) -> tuple[int, int]:
    """How many of the lesson's steps are done, and how many it has."""
    steps = len(steps_left(lesson, {}))
    return steps - len(steps_left(lesson, entries)), steps


def to_do(lesson: Lesson, entries: Mapping[str, Mapping[str, Any]]) -> str:
    """The next steps that are left, a paragraph for each, by the titles on their cards."""
    left = steps_left(lesson, entries)
    lines = [f"☐ **{lesson.title_of(part)}**{_how(lesson, part)}" for part in left[:MOST_LISTED]]
    if len(left) > MOST_LISTED:
        lines.append(f"…and {len(left) - MOST_LISTED} more.")
    return "\n\n".join(lines)


def _how(lesson: Lesson, part: Part) -> str:
    match part:
        case Task():
            return f": {part.to_finish}."
        case Exercise():
            return f": write `{part.solution.__name__}`."
        case Prediction():
            return f": {literal(part.last_sentence)}"
    titles = (step.title for step in lesson.steps if lesson.steps[1:] and part in step.cards)
    return "".join(f": {title}" for title in titles if title != lesson.title_of(part))
