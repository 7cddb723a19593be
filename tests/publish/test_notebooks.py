"""The form of the notebooks that lessons are written as."""

from dataclasses import replace
from random import Random

import nbformat

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.publish.notebooks import notebook, notebook_text, with_outputs
from pophop_widgets.teaching.lesson import Code, Explanation, Lesson


def sources(book, is_wanted):
    return ["".join(cell["source"]) for cell in book["cells"] if is_wanted(cell["metadata"])]


def test_only_level_3_is_unlocked():
    for level in 1, 2, 3:
        cells = notebook(replace(lesson_numbered(1), level=level), stills=False)["cells"]
        assert {cell["metadata"].get("deletable", True) for cell in cells} == {level == 3}
        assert {cell["metadata"].get("editable", True) for cell in cells} == {level == 3}


def test_an_exercise_has_no_import():
    book = notebook(lesson_numbered(10), stills=False)
    exercises = sources(book, lambda metadata: "raises-exception" in metadata.get("tags", ()))
    assert exercises and not any("import show" in source for source in exercises)


def test_a_hidden_cell_names_its_part_in_one_line_and_can_be_the_first_to_run():
    lesson = Lesson("mine", "Mine", "Why?", [Explanation("why", "Two\nlines", "Because.")])
    book = notebook(lesson)
    hidden = sources(book, lambda metadata: "jupyter" in metadata)
    titles = ["# Your work", "# Two lines", "# Finish"]
    assert [source.splitlines()[0] for source in hidden] == titles
    assert hidden[1].endswith('import show\n\nshow("mine", "why")')


def test_visible_cells_store_what_they_show_with_fixed_luck_and_no_widget():
    cells = [
        "import random, sys; print(random.random()); print('Mind out', file=sys.stderr)",
        "from pophop_widgets import Dice; Dice(['heads', 'tails'])",
    ]
    book = with_outputs(notebook(Lesson("mine", "Mine", "Why?", [*map(Code, cells)])))
    nbformat.validate(nbformat.reads(notebook_text(book), 4))
    _, (printed,), (dice,), _ = (cell["outputs"] for cell in book["cells"] if "outputs" in cell)
    assert float("".join(printed["text"])) == Random(0).random()
    assert dice["data"].keys() == {"text/plain", "text/html"}
    assert '<img alt="heads' in "".join(dice["data"]["text/html"])
