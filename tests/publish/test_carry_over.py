from copy import deepcopy

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from pophop_widgets.publish.carry_over import carry_over, digests
from pophop_widgets.publish.copies import shipped_lessons
from pophop_widgets.publish.notebooks import code, folded, markdown, notebook_of, notebook_text


def lesson(words="Try it.", example="roll(1)", starter="...", extra=()):
    cells = [
        markdown("# Dice"),
        *map(markdown, extra),
        folded("Begin", "", 'show(1, "begin")'),
        markdown(words),
        code(example),
        code(f'def score(): {starter}\nshow(1, "score", score)'),
        folded("End", "", 'show(1, "end")'),
    ]
    return nbformat.reads(notebook_text(notebook_of("Dice", cells)), 4)


def sources(book):
    return [cell.source for cell in book.cells]


def updated(theirs, new, given=None):
    """The sources of the new lesson with their work in it, but for the notice."""
    book = carry_over(theirs, digests(lesson()) if given is None else given, new, "old.ipynb")
    nbformat.validate(book)
    assert len({cell.id for cell in book.cells}) == len(book.cells)
    assert "(old.ipynb)" in book.cells.pop(1).source
    return sources(book)


@pytest.mark.parametrize("given", [None, {}], ids=["list v2", "list v1"])
def test_an_exercise_takes_the_place_of_its_starter_wherever_that_now_is(given):
    new = {"words": "Have a go.", "extra": ["New words."]}
    merged = updated(lesson(starter="return 1"), lesson(starter="pass", **new), given)
    assert merged == sources(lesson(starter="return 1", **new))


def test_cells_that_they_left_alone_are_renewed():
    new = lesson(words="Have a go.", example="roll(2)", starter="pass")
    assert updated(lesson(), deepcopy(new)) == sources(new)


def test_an_edited_cell_takes_the_place_of_one_that_the_kit_left_alone():
    theirs = {"words": "Class 7b: try it.", "example": "roll(99)"}
    merged = updated(lesson(**theirs), lesson(extra=["New words."]))
    assert merged == sources(lesson(**theirs, extra=["New words."]))


@pytest.mark.parametrize("given", [None, {}], ids=["list v2", "list v1"])
def test_a_cell_that_both_changed_is_there_twice(given):
    merged = updated(lesson(example="roll(99)"), lesson(example="roll(2)"), given)
    assert merged[3:5] == ["roll(99)", "roll(2)"]


def test_added_cells_stay_where_they_were_and_removed_ones_come_back():
    theirs = lesson()
    second_try = 'def score(): return 2\nshow(1, "score", score)'
    theirs.cells[5:] = [new_code_cell(second_try), new_markdown_cell("Notes"), new_code_cell()]
    expected = sources(lesson())
    expected[5:5] = [second_try, "Notes"]
    assert updated(theirs, lesson()) == expected


def test_their_unfinished_code_does_not_stop_run_all():
    theirs = lesson(example="roll(")
    theirs.cells.insert(1, new_code_cell("1 / 0"))
    book = carry_over(theirs, digests(lesson()), lesson(), "old.ipynb")
    excused = [
        cell.source for cell in book.cells if "raises-exception" in cell.metadata.get("tags", ())
    ]
    assert excused == ["1 / 0", "roll("]


@pytest.mark.parametrize("name", ["11-real-dice", "teacher/tournament"])
def test_typing_in_every_cell_of_a_real_notebook_is_carried_in_place(name):
    new = nbformat.read(shipped_lessons() / f"{name}.ipynb", 4)
    theirs = deepcopy(new)
    for cell in theirs.cells:
        cell.source += "\n# mine"
    assert updated(theirs, new, digests(new)) == sources(theirs)
