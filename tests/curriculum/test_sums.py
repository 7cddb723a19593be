"""Every sum that a lesson states is worked out again, whatever the words around it."""

import re
from dataclasses import fields, is_dataclass
from fractions import Fraction
from itertools import pairwise

import pytest

from pophop_widgets.curriculum import all_lessons
from pophop_widgets.reading.number_words import in_digits
from pophop_widgets.teaching.lesson import Explanation, Paper, Question, Screen
from pophop_widgets.teaching.marking import worked_answer

NUMBER = r"\d+(?:\.\d+)?"
TERM = rf"\(*√?(?:{NUMBER}(?:/\d+)?%?(?:\^\d+)?|\b[vn]\b)\)*"
SUM = rf"(?<![\w/.]){TERM}(?: [-+×÷] {TERM})*"
EQUALS = r"(?: =| is| makes| which is(?: the same as)?|, or) (?:about )?"
STATEMENT = re.compile(rf"{SUM}(?:{EQUALS}{SUM})+")
SHARE = r"(?<![\d/.])(\d+)(?: [a-z]+)? (?:of|in)(?: the)? (\d+)\b"
POWERS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")


def in_symbols(text):
    text = re.sub(r"`.*?`|\w\(.*?\)|\*\*|(?<=\d),(?=\d{3})|,(?= which is)", "", text).replace(
        "−", "-"
    )
    text = re.sub("[⁰¹²³⁴-⁹]+", lambda power: "^" + power[0].translate(POWERS), text)
    text = in_digits(text.lower().replace("half of", "1/2 of"))
    text = re.sub(r"(?<=\d) (?!is |makes )[a-z]+s(?= [×=] )", "", text)  # "8 moves × 8 replies"
    return re.sub(r"(/\d+|%) of (?=\d)", r"\1 × ", text)


def value_of(expression, unknown):
    python = re.sub(NUMBER, r"Fraction('\g<0>')", expression)
    python = re.sub(r"√(\w+)", r"\1 ** 0.5", python)
    for sign, operator in {"×": "*", "÷": "/", "^": "**", "%": "/ 100"}.items():
        python = python.replace(sign, operator)
    return eval(python, {"Fraction": Fraction, "v": unknown, "n": unknown})


def false_sums(text, unknown=None):
    """V and n stand for `unknown`. "About" allows the last digit to be rounded."""
    for statement in STATEMENT.findall(in_symbols(text)):
        sides = re.split(EQUALS, statement)
        if "=" not in statement and re.fullmatch(NUMBER, sides[0]):
            continue  # a phrase such as "roll 4 is 5"
        if unknown is None:
            sides = [side for side in sides if not re.search("[vn]", side)]
        slack = 1e-9
        if "about" in statement:
            places = re.search(r"(?:\.(\d+))?(%?)$", statement)
            slack = 0.5 / 10 ** len(places[1] or "") / (100 if places[2] else 1)
        if any(abs(a - b) > slack for a, b in pairwise(value_of(s, unknown) for s in sides)):
            yield statement


def false_shares(question):
    """In '3 faces of the 8 say POISON, so the chance is 3/8', the two must agree."""
    shares = re.findall(SHARE, in_symbols(worked_answer(question)))
    if not question.options and question.right < 1:
        values = [Fraction(int(part), int(whole)) for part, whole in shares]
        if values and question.right not in values:
            yield shares


def texts_in(thing):
    if isinstance(thing, Screen):
        yield thing.on_paper
    if isinstance(thing, str):
        yield thing
    elif isinstance(thing, list | tuple):
        yield from (text for each in thing for text in texts_in(each))
    elif isinstance(thing, Explanation):
        yield from thing.words()
    elif isinstance(thing, Paper):
        yield from (thing.task, thing.key() if callable(thing.key) else thing.key)
    elif is_dataclass(thing) and not isinstance(thing, type):
        yield from texts_in([getattr(thing, field.name) for field in fields(thing)])


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)
def test_every_sum_in_a_lesson_its_plan_and_its_key_is_true(lesson):
    found = [each for text in texts_in(lesson) for each in false_sums(text)]
    for question in lesson.each(Question):
        found += false_shares(question)
        for text in worked_answer(question), *question.hints:
            found += false_sums(text, question.right)
    assert not found


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        ("That leaves 125 − 64 = {}, so the chance is 61/125.", 61, 62),
        ("8 moves × {} replies = 64 lines.", 8, 9),
        ("A {} of 300 is 60.", "fifth", "sixth"),
        ("That is 3/9, which is {}.", "1/3", "1/4"),
        ("0.2 + 0.8 × (1 − 0.6) = 0.52, or {}.", "13/25", "13/24"),
        ("1 − 0.95³⁰ is about {}.", "0.7854", "0.7584"),
        ("So {} × V = 1.", "8/5", "7/5"),
    ],
)
def test_a_false_sum_is_caught(text, true, false):
    assert not list(false_sums(text.format(true), Fraction(5, 8)))
    assert list(false_sums(text.format(false), Fraction(5, 8)))
