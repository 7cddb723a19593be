"""What a class did in one lesson, counted."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from ..reading.answers import read_answer
from ..support.refusal import Refusal
from ..teaching.ideas import Idea
from ..teaching.journals.journal import Entry
from ..teaching.lesson import Lesson, Mistake, Prediction, Question
from ..teaching.marking import as_meant, mark, written
from .roster import PupilRow

NOT_EXPECTED = "Ask someone who gave this answer to talk the class through it."


class WrongAnswer(NamedTuple):
    """One wrong first try at one question."""

    question: Question
    answer: str
    pupils: int


class Belief(NamedTuple):
    title: str
    advice: str
    pupils: int
    wrong_answers: list[WrongAnswer]


def question_names(lesson: Lesson) -> dict[str, str]:
    """Each question's short name by its key, numbered as on the cards."""
    questions = enumerate(lesson.each(Question), 1)
    return {part.key: "Exit" if part.is_exit else f"Q{number}" for number, part in questions}


def was_right_first(entry: Entry) -> bool:
    """Whether the first try was marked right at the time, even if the question has changed."""
    return bool(entry.get("first", entry.get("done") and len(entry.get("tries", [])) == 1))


def guesses(prediction: Prediction, rows: Sequence[PupilRow]) -> dict[str, int]:
    """How many pupils made each guess: options in their order, or numbers from least to most."""
    given = [guess for row in rows if (guess := row.get(prediction.key).get("guess"))]
    if prediction.options:
        labels = map(prediction.label, prediction.options)
        return dict.fromkeys(labels, 0) | Counter(map(prediction.label, given))
    same: dict[Fraction | str, list[str]] = defaultdict(list)
    for guess in given:
        same[_value(guess)].append(guess)
    ordered = sorted(same, key=lambda value: (isinstance(value, str), value))
    return {Counter(same[value]).most_common(1)[0][0]: len(same[value]) for value in ordered}


def tallies(key: str, rows: Sequence[PupilRow]) -> dict[str, Counter[str]]:
    """Each pupil's tally by their name, leaving out those who have none."""
    found = {row.name: Counter[str](row.get(key).get("tally", {})) for row in rows}
    return {name: tally for name, tally in found.items() if tally.total()}


def beliefs(lesson: Lesson, rows: Sequence[PupilRow]) -> list[Belief]:
    """The mistaken ideas behind wrong first tries, the most widely held first."""
    holders: dict[tuple[str, str], set[int]] = defaultdict(set)
    wrong_answers: dict[tuple[str, str], list[WrongAnswer]] = defaultdict(list)
    for question in lesson.each(Question):
        name = question_names(lesson)[question.key]
        for answer, mistake, pupils in _wrong_first_tries(question, rows):
            if mistake and isinstance(mistake.idea, Idea):
                belief = mistake.idea.title, mistake.idea.advice
            elif mistake or len(pupils) > 1:
                belief = f"{name}: “{answer}”", mistake.reply if mistake else NOT_EXPECTED
            else:
                continue  # an answer that only one pupil gave shows in the grid
            holders[belief] |= pupils
            wrong_answers[belief].append(WrongAnswer(question, answer, len(pupils)))
    found = [
        Belief(*belief, len(pupils), sorted(wrong_answers[belief], key=lambda wrong: -wrong.pupils))
        for belief, pupils in holders.items()
    ]
    return sorted(found, key=lambda belief: -belief.pupils)


def _wrong_first_tries(
    question: Question, rows: Sequence[PupilRow]
) -> Iterator[tuple[str, Mistake | None, set[int]]]:
    typed: dict[str, set[int]] = defaultdict(set)
    for place, row in enumerate(rows):
        entry = row.get(question.key)
        if entry.get("tries") and not was_right_first(entry):
            typed[entry["tries"][0]].add(place)
    meant: dict[tuple[str, Mistake | None], set[int]] = defaultdict(set)
    for answer, pupils in typed.items():
        mistake = None
        with suppress(Refusal):  # an option that has been dropped since
            mistake = mark(question, answer).mistake
        if mistake:
            answer = written(question.value_of(mistake.answer))
        elif not question.options:
            answer = written(_value(as_meant(question, answer)))
        meant[question.label(answer), mistake] |= pupils
    return ((answer, mistake, pupils) for (answer, mistake), pupils in meant.items())


def _value(typed: str) -> Fraction | str:
    try:
        return read_answer(typed)
    except Refusal:
        return typed
