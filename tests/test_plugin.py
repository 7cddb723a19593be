"""The tests can tell: cards and a child process are broken on purpose, and a run must say so."""

import json

import pytest

from pophop_widgets.publish.notebooks import code, notebook, notebook_of
from pophop_widgets.teaching.lesson import Code, Lesson, Question

SOUND = """
from pophop_widgets.course import show
from pophop_widgets.teaching.cards.exercise import ExerciseCard
from pophop_widgets.teaching.cards.frame import BeginCard
from pophop_widgets.teaching.cards.unmarked import ExplanationCard
from pophop_widgets.teaching.lesson import Exercise, Explanation, Prediction
from pophop_widgets.curriculum import lesson_numbered

def show_first(kind):
    show(10, next(lesson_numbered(10).each(kind)).key)

def broken(place):
    def method(*_):
        raise LookupError("broken " + place)
    return method

sound_build = BeginCard.build
show_first(Prediction)
"""
CARD = "BeginCard.build = broken('card'); show(10, 'begin')"
BACKGROUND = """
def script():
    yield 0.2
    broken('task')()
BeginCard.build = lambda card: card.start(script()) or sound_build(card)
show(10, 'begin')
"""
BEHIND_A_GUESS = "ExplanationCard.build = broken('open card'); show_first(Explanation)"
TAGGED_CARD = "ExerciseCard.build = broken('tagged card'); show_first(Exercise)"
TAGGED_CELL = "ExerciseCard.__init__ = broken('tagged cell'); show_first(Exercise)"
CHILD = '''
import subprocess, sys

SCRIPT = """
from pophop_widgets.widgets.faults import report_fault
try:
    raise LookupError("broken child")
except LookupError as error:
    report_fault(error)
"""

def test_child():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
'''


def test_a_fault_fails_the_cell_or_test_that_met_it_with_its_traceback(pytester):
    cells = [code(each) for each in (SOUND, CARD, BACKGROUND, BEHIND_A_GUESS)]
    for source in (TAGGED_CARD, TAGGED_CELL):
        cells.append(code(source) | {"metadata": {"tags": ["raises-exception"]}})
    pytester.makefile(".ipynb", broken=json.dumps(notebook_of("Broken", cells)))
    pytester.makepyfile(test_child=CHILD)

    run = pytester.inline_run("-p", "tests.plugin", "--nbval", "--nbval-current-env")

    failures = {
        report.nodeid.partition("::")[2]: f"{report.longreprtext} {report.sections}"
        for report in run.getfailures()
    }
    expected = {
        "Cell 1": "broken card",
        "Cell 2": "broken task",
        "Cell 4": "broken tagged card",
        "Cell 5": "broken tagged cell",
        "Guesses locked in": "broken open card",
        "test_child": "broken child",
    }
    assert failures.keys() == expected.keys()
    assert len(run.getfailures()) == len(expected)
    for name, words in expected.items():
        assert words in failures[name]
        assert "Traceback" in failures[name]


def test_a_card_that_has_changed_fails_and_only_a_chance_cell_may_vary(pytester):
    def quiz(*options):
        return f"Question('pick', 'Which?', 'a', options={options})"

    dice = "import os; print(os.urandom(8))"
    parts = [Question("pick", "Which?", "a", options=["a", "b"]), Code(dice), Code(dice, True)]
    cells = notebook(Lesson("mine", "Mine", "Why?", parts))["cells"]
    card, plain, chance = [cell for cell in cells if "outputs" in cell][1:-1]
    printed = {"outputs": [{"output_type": "stream", "name": "stdout", "text": "4"}]}
    cells = [
        code("from pophop_widgets.course import Question"),
        *(card | {"source": quiz("a", other)} for other in "bc"),
        *(cell | printed for cell in (plain, chance)),
    ]
    pytester.makefile(".ipynb", changed=json.dumps(notebook_of("Changed", cells)))

    run = pytester.inline_run("-p", "tests.plugin", "--nbval", "--nbval-current-env")

    assert [failure.nodeid[-6:] for failure in run.getfailures()] == ["Cell 2", "Cell 3"]


def test_nbval_is_strict(pytestconfig):
    options = pytestconfig.getini("addopts")
    assert "--nbval" in options and "--nbval-lax" not in options


@pytest.mark.parametrize(("ci", "passes"), [("true", False), ("", True)])
def test_a_skip_fails_the_run_only_in_ci(pytester, monkeypatch, ci, passes):
    monkeypatch.setenv("CI", ci)
    pytester.makepyfile("import pytest\ndef test_absent(): pytest.skip()")
    assert (pytester.inline_run("-p", "tests.plugin").ret == pytest.ExitCode.OK) == passes
