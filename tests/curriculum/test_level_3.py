"""Level 3 is real notebooks, in which a student's functions do the work."""

import ast
from dataclasses import replace
from importlib import import_module
from statistics import median

import pytest

from pophop_widgets.curriculum import all_lessons
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.publish.notebooks import notebook
from pophop_widgets.teaching.lesson import Code, Exercise, Prediction, Task
from tests.curriculum.pupil import guess
from tests.curriculum.student import Student, solved, unwritten, wrong
from tests.hands import words

PUBLIC = "pophop_widgets", "pophop_widgets.course", "pophop_widgets.pictures"
WAITING = "is waiting for your"


def cells_of(parts):
    return [part.source for part in parts if isinstance(part, Code)]


every_lesson = pytest.mark.parametrize(
    "lesson",
    [
        lesson
        for lesson in all_lessons()
        if lesson.level == 3 and any("ready(" in cell for cell in cells_of(lesson.parts))
    ],
    ids=lambda lesson: lesson.name,
)


def nodes(source, kind):
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, kind)]


@every_lesson
def test_run_all_goes_on_and_what_needs_a_function_waits_until_it_is_right(lesson):
    student, tasks = Student(lesson), [task for task in lesson.each(Task) if task.needs]
    for prediction in lesson.each(Prediction):
        guess(card_for(lesson, prediction.key), prediction)
    cards = [card_for(lesson, task.key) for task in tasks]
    for writing in unwritten, wrong, solved:
        for source, printed in student.run_all(writing).items():
            assert (WAITING in printed) == ("ready(" in source and writing is not solved), source
        assert all((WAITING in words(card)) == (writing is not solved) for card in cards)
    assert not any(card.notice.value for card in cards)


@every_lesson
def test_an_activity_that_is_borrowed_alone_has_the_lessons_own_functions(lesson):
    solutions = {each.solution.__name__: each.solution for each in lesson.each(Exercise)}
    for task in (task for task in lesson.each(Task) if task.needs):
        card = card_for(replace(lesson, parts=[replace(task, after="")]), task.key)
        assert WAITING not in words(card) and not card.notice.value
        assert all(card.function(name) is solutions[name] for name in task.needs)


@every_lesson
def test_only_the_first_cell_imports_and_only_public_names(lesson):
    first, *later = cells_of(lesson.parts)
    later += [exercise.starter for exercise in lesson.each(Exercise)]
    assert not [source for source in later if nodes(source, ast.Import | ast.ImportFrom)]
    assert lesson.parts[0].source == first
    ours = [node for node in nodes(first, ast.ImportFrom) if node.module.startswith(PUBLIC[0])]
    for node in ours:
        assert node.module in PUBLIC
        assert {name.name for name in node.names} <= {*import_module(node.module).__all__}


@every_lesson
def test_at_least_half_of_the_cells_are_on_show_and_they_are_short(lesson):
    cells = [cell for cell in notebook(lesson)["cells"] if cell["cell_type"] == "code"]
    on_show = [cell for cell in cells if "jupyter" not in cell["metadata"]]
    assert len(on_show) >= len(cells) / 2
    lengths = [sum(map(bool, map(str.strip, cell["source"]))) for cell in on_show]
    assert median(lengths) <= 8 and max(lengths) <= 25


@every_lesson
def test_every_function_is_put_to_work_after_it_is_written(lesson):
    written = set()
    for place, part in enumerate(lesson.parts):
        if isinstance(part, Task):
            assert {*part.needs} <= written
        elif isinstance(part, Exercise):
            written.add(part.solution.__name__)
            later = lesson.parts[place + 1 :]
            used = {name.id for source in cells_of(later) for name in nodes(source, ast.Name)}
            used |= {name for task in later if isinstance(task, Task) for name in task.needs}
            assert part.solution.__name__ in used
