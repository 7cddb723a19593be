"""A pupil's function is put to work only while it passes, and only for the pupil who ran it."""

from dataclasses import replace

import pytest

from pophop_widgets.course import ready
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.support.refusal import Refusal
from pophop_widgets.teaching import exercise_checks
from pophop_widgets.teaching.cards.card import Activity
from pophop_widgets.teaching.cards.exercise import ExerciseCard
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.teaching.lesson import Exercise, Lesson, Task
from pophop_widgets.widgets.controls import Button
from tests.curriculum.student import Student, solved, unwritten
from tests.hands import labels, press, words


def half(number):
    return number / 2


def quarter(number):
    return half(half(number))


class Sharing(Activity):
    to_finish = "share"

    def widgets(self):
        def share():
            self.save(each=self.function("quarter", 0.05)(100), done=True)

        return [Button(self, "Share", share)]


LESSON = Lesson(
    "sharing",
    "Sharing",
    "",
    [
        Exercise("half", "", half, [1, 4]),
        Exercise("quarter", "", quarter, [1, 4]),
        Task("share", "Share it out", "", Sharing, needs=("quarter",)),
    ],
    level=3,
)
HALF, QUARTER = map(solved, LESSON.each(Exercise))


@pytest.fixture
def student():
    student = Student(LESSON)
    student.run_all()
    return student


@pytest.fixture
def task(student):
    task = card_for(LESSON, "share")
    assert "Share" in labels(task)
    return task


@pytest.fixture
def note(capsys):
    def shown_by_ready(*names):
        is_ready, shown = ready(*names), capsys.readouterr().out
        assert is_ready == (not shown)
        return shown

    return shown_by_ready


def test_a_cell_and_a_card_wait_until_the_function_passes(note):
    student, task = Student(LESSON), card_for(LESSON, "share")
    assert "Run the cell that holds quarter" in note("quarter")
    student.run_all(unwritten)
    assert "half and quarter. Write half" in note("half", "quarter")
    assert "Write quarter" in words(task) and "Share it out" in words(task)
    student.write("half", HALF)
    assert (note("half"), labels(task)) == ("", [])
    student.write("quarter", QUARTER)
    assert note("half", "quarter") == ""
    press(task, "Share")
    assert task.saved == {"each": 25, "done": True}


@pytest.mark.parametrize("body", ["return 7", "return 1 / 0", "while True: pass"])
@pytest.mark.parametrize("broken", ["half", "quarter"])
def test_breaking_it_or_one_that_it_calls_shuts_the_door_and_mending_opens_it(
    student, task, note, broken, body, monkeypatch
):
    press(task, "Share")
    with monkeypatch.context() as patch:
        if "while" in body:
            patch.setattr(exercise_checks, "CHECKING_SECONDS", 0.02)
        student.write(broken, f"def {broken}(number):\n    {body}")
    assert f"card under {broken}" in note("quarter")
    assert not labels(task) and "✓ Done" in words(task)
    student.write(broken, solved(LESSON.keyed[broken]))
    assert note("quarter") == "" and "Share" in labels(task)


def test_a_syntax_error_shuts_the_door_although_the_old_function_is_still_defined(task, note):
    ExerciseCard(LESSON, LESSON.keyed["half"], None, failed_cell="def half(number)")
    assert "card under half" in note("quarter")
    assert not labels(task)


@pytest.mark.parametrize("cell", ["quarter = 3", "del quarter", "half = abs", "parts = 3"])
def test_a_change_in_another_cell_is_noticed(student, task, note, cell):
    student.run("parts = 2")
    student.write("half", "def half(number):\n    return sum(n / parts for n in [number])")
    assert note("quarter") == ""
    student.run(cell)
    assert "has changed since it passed" in note("quarter")
    press(task, "Share")
    assert "has changed since it passed" in words(task) and not task.saved


def test_a_method_is_not_mistaken_for_an_exercise_and_nothing_is_checked_twice(note):
    student = Student(LESSON)
    student.run_all(unwritten)
    student.run("class Calls(list): half = list.append\ncalls = Calls()")
    student.write("quarter", "def quarter(n):\n    calls.half(n)\n    return n / 4")
    assert note("quarter") == note("quarter") == ""
    assert student.names["calls"] == [1, 4]


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        ("return 1 / 0", "stopped with ZeroDivisionError"),
        ("while True: print('again')", "Is it stuck in a loop?"),
        ("input()", "leave out input()"),
        ("return None", "should give a number"),
        ("return float('nan')", "should give a number"),
    ],
)
def test_a_slip_that_the_cases_missed_is_put_in_words(student, task, slip, told):
    student.write("quarter", f"def quarter(n):\n    if n > 50:\n        {slip}\n    return n / 4")
    press(task, "Share")
    assert "quarter(100)" in words(task) and told in words(task)
    assert not task.saved


def test_after_a_restart_the_work_is_still_done_but_its_cell_must_be_run(task, note):
    press(task, "Share")
    the_workspace.cache_clear()
    task = card_for(LESSON, "share")
    assert "Run the cell" in note("quarter")
    assert not labels(task) and "✓ Done" in words(task)
    Student(LESSON).run_all()
    assert note("quarter") == "" and "Share" in labels(task)


def test_the_next_pupil_does_not_get_the_last_ones_functions(student, task, note, workspace):
    workspace.sign_in("Ida")
    assert note("half") and not labels(task)
    press(student.write("quarter", QUARTER.replace("number", "n")), "Yes, check it")
    assert "Run the cell that holds half" in note("quarter")
    press(student.write("half", HALF.replace("number", "n")), "Yes, check it")
    assert note("quarter") == "" and "Share" in labels(task)


def test_an_activity_without_its_exercise_does_not_wait():
    assert "Share" in labels(card_for(replace(LESSON, parts=[LESSON.keyed["share"]]), "share"))


@pytest.mark.parametrize("names", [(), (half,), (["half"],), ("half, quarter",), ("<b>",)])
def test_anything_but_names_is_refused(names):
    with pytest.raises(Refusal, match="in quotes"):
        ready(*names)
