"""A teacher's lesson inside its notebook, with no other file."""

import math
import random
import sys
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import choice

import nbformat
import numpy
import pytest

from pophop_widgets import NUMBER_DIE, PopHop, chance
from pophop_widgets.course import Exercise, Lesson, Question, Simulation, write_lesson
from pophop_widgets.curriculum import display, lesson_numbered
from pophop_widgets.curriculum.display import card_for_failed_cell
from pophop_widgets.curriculum.packing import pack, unpack
from tests import hands
from tests.hands import press, words

SAMPLES = Path(__file__).parents[1] / "samples"
SIDES, HALF = ["heads", "tails"], Fraction(1, 2)
LUCK, NUMPY_LUCK = random.Random(1), numpy.random.default_rng(1)


def toss():
    return choice(SIDES)


def two_tosses():
    return len({toss() for _ in range(2)}) == 1


@cache
def ways(steps):
    return 1 if steps < 2 else ways(steps - 1) + ways(steps - 2)


def worth(number, share=HALF):
    """Some share of it."""
    return math.floor(ways(number) * share) + chance(lambda face: face == 1, NUMBER_DIE)


class Coin:
    side = "heads"


def lesson_of(*parts):
    return Lesson("mine", "Mine", "", parts)


def repacked(part):
    return unpack.__wrapped__(pack(lesson_of(part))).parts[0]


MINE = lesson_of(
    Simulation("toss", "Toss", "", two_tosses, {True: HALF, False: HALF}),
    Exercise("worth", "Write it.", worth, range(1, 6)),
)


@pytest.fixture
def shown(monkeypatch):
    things = []
    monkeypatch.setattr(display, "display", things.append)
    monkeypatch.setattr(display, "_opened", {})
    return things


def test_a_function_takes_its_helpers_constants_and_imports_along():
    simulation, exercise = unpack(pack(MINE)).parts
    assert exercise.solution.__globals__ is not globals()
    assert [exercise.solution(n) for n in range(9)] == [worth(n) for n in range(9)]
    assert exercise.starter.startswith("def worth(number, share=HALF):")
    assert {simulation.trial() for _ in range(200)} == {True, False}
    assert simulation.exact == {True: HALF, False: HALF}


def test_a_case_may_hold_a_game():
    def turn(game):
        return game.player

    assert repacked(Exercise("e", "", turn, [PopHop()])).fresh_cases() == [(PopHop(),)]


@pytest.mark.parametrize(
    "trial",
    [
        random.random,
        LUCK.random,
        lambda: LUCK.random(),
        lambda: NUMPY_LUCK.random(),
    ],
)
def test_every_pupil_gets_dice_of_their_own(trial):
    first, second = (repacked(Simulation("s", "", "", trial)).trial() for _ in range(2))
    assert first != second


@pytest.mark.parametrize(
    ("trial", "told"),
    [
        (lambda: Coin().side, "Coin cannot go in the notebook"),
        (lambda: sys.stdin and hands.words(None), "imports tests.hands"),
        (eval("lambda: 1"), "cannot be found"),
    ],
)
def test_what_cannot_go_along_is_refused(trial, told):
    with pytest.raises(ValueError, match=told):
        pack(lesson_of(Simulation("s", "", "", trial)))


def test_one_cell_holds_the_lesson_and_the_others_name_it(tmp_path, own_home, shown):
    write_lesson(MINE, tmp_path)
    cells = [c for c in nbformat.read(tmp_path / "mine.ipynb", 4).cells if c.cell_type == "code"]
    assert [pack(MINE) in cell.source for cell in cells] == [True, False, False, False]
    assert cells[0].metadata.jupyter.source_hidden
    for cell in cells[1:]:
        exec(cell.source, {"HALF": HALF})
        assert "Run All" in repr(shown.pop())
    for cell in cells:
        exec(cell.source, {"HALF": HALF})
    press(shown[1], "100 times")
    assert "1 of 2 tasks" in words(shown[-1])
    assert card_for_failed_cell(cells[2].source.replace("...", "1 +")).part.key == "worth"


def test_an_exercise_alone_gives_the_cell_that_checks_it(shown):
    Exercise("first", "Write it.", ways, [5])._ipython_display_()
    Exercise("second", "Write it.", worth, [5])._ipython_display_()
    cell = shown[0].data.split("````")[1].removeprefix("python")
    exec(cell.replace("...", "return 8"), {})
    assert "Yes!" in words(shown[-1])


@pytest.mark.parametrize("changes", [{}, {"title": "Fair?"}, {"name": "my-out-to-get-me"}])
def test_a_shipped_lesson_may_be_written_as_ones_own(changes, tmp_path, own_home, shown):
    write_lesson(replace(lesson_numbered(2), **changes), tmp_path)
    exec(nbformat.read(tmp_path / "my-out-to-get-me.ipynb", 4).cells[2].source, {})
    ours, mine = lesson_numbered(2).keyed, shown[0].lesson.keyed
    assert list(mine) == list(ours)
    assert mine["ten"].activity is ours["ten"].activity
    assert mine["share"].picture() == ours["share"].picture()


@pytest.mark.parametrize("kind", ["text", "parts"])
def test_version_2_opens(kind):
    lesson = unpack((SAMPLES / f"packed-lesson-v2-{kind}.txt").read_text().strip())
    (question,), (exercise,), (simulation,) = map(lesson.each, (Question, Exercise, Simulation))
    assert question.right == Fraction(3, 10)
    assert question.picture().shapes
    assert [exercise.solution(*case) for case in exercise.fresh_cases()] == [8]
    assert simulation.trial() in ("heads", "tails")
