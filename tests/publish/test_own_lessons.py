"""A teacher's own questions and lessons, and the slips that are easy to make in them."""

import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import nbformat
import pytest

from pophop_widgets.course import (
    Because,
    Code,
    Explanation,
    Lesson,
    Mistake,
    Plan,
    Prediction,
    Question,
    Stage,
    write_lesson,
)
from pophop_widgets.curriculum.display import BY_KEY, card_for
from pophop_widgets.curriculum.packing import pack, unpack
from pophop_widgets.publish.copies import START_NOTEBOOK
from pophop_widgets.publish.notebooks import notebook
from pophop_widgets.teaching.lesson import RESERVED_KEYS
from tests.curriculum.pupil import answer
from tests.hands import words

COINS = Lesson(
    "two-coins",
    "Two <coins>",
    "Is a match as likely as a mix?",
    [
        "Toss <script>two</script> coins.",
        Prediction("guess", "Which is likelier?", ["Two heads", "One of each"]),
        Question("heads", "Two heads?", 1 / 4, [Mistake(1 / 3, "HT and TH differ.")], ["List."]),
        Question("edge", "Three heads?", 0),
        Explanation("why", "Why?", "There are four ways.", after="guess"),
        Because("because", "Say why."),
        Code("1 + 1"),
    ],
    plan=Plan(["Count cases."], "", "A mix is likelier.", [Stage("All", 20, 10, "Pairs", "Go.")]),
)


@pytest.fixture(autouse=True)
def _own_signatures(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path_factory.mktemp("jupyter")))


def test_a_lesson_becomes_one_notebook_that_hides_its_answers_and_three_pages(tmp_path):
    write_lesson(COINS, tmp_path)
    endings = {file.name.removeprefix("two-coins") for file in tmp_path.glob("two-coins*")}
    assert endings == {".ipynb", "-plan.html", "-worksheet.html", "-key.html"}
    text = (tmp_path / "two-coins.ipynb").read_text(encoding="utf-8")
    nbformat.validate(json.loads(text))
    assert pack(COINS) in text
    assert "HT and TH" not in text
    for page in tmp_path.glob("*.html"):
        assert "<script>" not in page.read_text(encoding="utf-8")
        assert "<coins>" not in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("source", ["now", "version 1"])
def test_a_packed_lesson_marks_as_the_original_does(source):
    sample = Path(__file__).parents[1] / "samples/packed-lesson-v1.txt"
    lesson = unpack(pack(COINS) if source == "now" else sample.read_text().strip())
    assert list(map(type, lesson.parts)) == list(map(type, COINS.parts))
    assert lesson.keyed["edge"].right == 0
    card = card_for(lesson, "heads")
    answer(card, "1/3")
    assert "HT and TH differ." in words(card)
    answer(card, "25%")
    assert "Yes!" in words(card)


def test_writing_again_updates_the_notebook_unless_it_was_changed(tmp_path, capsys):
    book = tmp_path / "two-coins.ipynb"
    write_lesson(COINS, tmp_path)
    write_lesson(replace(COINS, title="Pennies"), tmp_path)
    assert "Pennies" in book.read_text(encoding="utf-8")
    book.write_text("mine")
    write_lesson(COINS, tmp_path)
    assert book.read_text() == "mine"
    assert "Kept two-coins.ipynb" in capsys.readouterr().out


def test_its_key_stays_out_of_the_pupils_folder(tmp_path):
    (tmp_path / START_NOTEBOOK).touch()
    with pytest.raises(ValueError, match="the keys show the answers"):
        write_lesson(COINS, tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == [START_NOTEBOOK]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("It costs $2 and wins $10.", 2),
        ("$2-$10", 2),
        ("5$ or 6$", 2),
        ("Pay $2 for $x^2$, or \\$3.", 2),
        ("$a\n\nb$", 2),
        ("$x^2$, $2$ and $$ a + b $$ and $\\$2 + x$", 0),
        ("`$2` [a](b$2) https://example.org/$2\n\n```\n$ 1\n```\n\n    $ 2", 0),
    ],
)
def test_a_dollar_is_money_unless_it_closes_round_mathematics(typed, plain):
    title, *_, cell, _ = notebook(replace(COINS, title="$2 or $3", parts=[typed]))["cells"]
    assert "$" not in "".join(title["source"])
    source = "".join(cell["source"])
    assert source.count("<span>&#36;</span>") == plain
    assert source.replace("<span>&#36;</span>", "$") == typed.replace("\\$3", "$3")


def test_a_division_means_its_fraction():
    assert Question("q", "?", 1 - 2 / 3).right == Fraction(1, 3)
    assert Question("q", "?", 0.333).right == Fraction(333, 1000)


def test_every_framing_card_has_a_reserved_key():
    assert set(BY_KEY) == set(RESERVED_KEYS)


@pytest.mark.parametrize("name", ["", "My lesson", "../up", "a.ipynb", "NUL", "x" * 61, 7, "a\n"])
def test_a_name_must_be_safe_for_a_file(name):
    with pytest.raises(ValueError, match="cannot be a lesson's name"):
        replace(COINS, name=name)


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (lambda: Question("What is it?", "1/2", "q"), "cannot be the key"),
        (lambda: Question("q", 4, "2 + 2?"), "must be words in quotes"),
        (lambda: Question("q", "?", "Heads"), "add options"),
        (lambda: Question("q", "?", True), "True is not a number"),
        (lambda: Question("q", "?", [1, 2]), "is not a number"),
        (lambda: Question("q", "?", float("nan")), "is not a number"),
        (lambda: Question("q", "?", "C", options=["A", "B"]), "one of the options: A or B"),
        (lambda: Question("q", "?", 1, options=[1, 2]), "cannot hold 1"),
        (lambda: Question("q", "?", "A", ["A", "B"]), "mistakes of q"),
        (lambda: Question("q", "?", 1, hints="Count."), "square brackets"),
        (lambda: Question("q", "?", 1, Mistake(2, "No.")), "square brackets"),
        (lambda: Question("q", "?", "1/2", [Mistake("50%", "No.")]), "both the answer"),
        (lambda: Mistake("No.", 2), "words in quotes"),
        (lambda: replace(COINS, parts=[Question("begin", "?", 1)]), "kept for the kit"),
        (lambda: replace(COINS, parts=[Because("b", "?")] * 2), "same key"),
        (lambda: replace(COINS, parts=[Mistake(1, "No.")]), "parts must be a list"),
        (lambda: replace(COINS, level=4), "from 1 to 3"),
        (lambda: replace(COINS, plan="Play."), "must be a Plan"),
        (lambda: Plan("Count.", "", "", []), "goals must be a list"),
        (lambda: Stage("Play", "ten", 5, "Pairs", "Go."), "whole number"),
        (lambda: write_lesson(2), "takes a Lesson"),
        (lambda: write_lesson(replace(COINS, name="02-coins")), "kept for the course"),
        (lambda: write_lesson(replace(COINS, parts=["x"] * 301)), "Split it"),
        (lambda: pack(COINS, "x" * 8_000_000), "Split it"),
        (lambda: unpack(pack(COINS)[:-9]), "damaged"),
    ],
)
def test_a_slip_is_named(slip, told, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=told):
        slip()
    assert not list(tmp_path.iterdir())
