"""A level 3 notebook without Jupyter: its cells run in this process, and share their names."""

import ast
import linecache
from contextlib import redirect_stdout
from io import StringIO
from itertools import count
from unittest.mock import patch

import matplotlib.pyplot as plt

from pophop_widgets.curriculum.display import card_for, card_for_failed_cell
from pophop_widgets.teaching.exercise_checks import as_a_pupil_writes
from pophop_widgets.teaching.lesson import Code, Exercise, exercise_cell

RUNS = count()
plt.switch_backend("agg")


def unwritten(exercise):
    return exercise.starter


def solved(exercise):
    return as_a_pupil_writes(exercise.solution)


def wrong(exercise):
    return f"def {exercise.solution.__name__}(*arguments):\n    return 'nonsense'"


class Student:
    """`names` is the kernel's. `cards` holds each exercise's latest card, by its key."""

    def __init__(self, lesson):
        self.lesson, self.names, self.cards = lesson, {"__name__": "__main__"}, {}

    def run(self, source):
        """Run a cell, and give what it printed, with the value of its last line."""
        file = f"<cell {next(RUNS)}>"
        linecache.cache[file] = (0, None, source.splitlines(True), file)
        self.names["show"] = self._show
        *lines, last = ast.parse(source).body
        with redirect_stdout(StringIO()) as printed, patch.object(plt, "show", plt.close):
            exec(compile(ast.Module(lines, []), file, "exec"), self.names)
            exec(compile(ast.Interactive([last]), file, "single"), self.names)
        return printed.getvalue()

    def write(self, key, function):
        """Put a function in an exercise's cell, run the cell, and give its card."""
        cell = exercise_cell(self.lesson, self.lesson.keyed[key], function)
        try:
            self.run(cell)
        except SyntaxError:
            self.cards[key] = card_for_failed_cell(cell)
        return self.cards[key]

    def run_all(self, writing=solved):
        """Run every cell on show, in order. Gives what each printed, by its source."""
        printed = {}
        for part in self.lesson.parts:
            if isinstance(part, Code):
                printed[part.source] = self.run(part.source)
            elif isinstance(part, Exercise):
                self.write(part.key, writing(part))
        return printed

    def rerun(self, words):
        """Run the one cell on show that holds these words, and give what it printed."""
        (cell,) = (p for p in self.lesson.parts if isinstance(p, Code) and words in p.source)
        return self.run(cell.source)

    def _show(self, _, key, work=None):
        self.cards[key] = card_for(self.lesson, key, work)
