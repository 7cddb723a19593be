"""What version 0.1.0 offered goes on working. Nothing here changes when the package does."""

import ast
import json
import pickle
import runpy
import subprocess
import sys
from base64 import b64decode
from importlib import import_module
from pathlib import Path

import pytest

import pophop_widgets
from pophop_widgets import course

from .cases import PICKLED, RECORDED, SEEDED, SMALL, summary

RELEASE = json.loads(RECORDED.read_text())
PACKAGE = Path(pophop_widgets.__file__).parent

NAMES = {
    "": """ACTION_DIE NUMBER_DIE Board Dice Die Game HoppinCheckers IllegalMove PopHop Record
        Results Solution alpha_beta card_bot chance chi_square contest easy_bot hard_bot interval
        medium_bot monte_carlo play random_bot read_answer read_rolls run shortest_crossing
        solve""",
    ".app.pages": "write_pages",
    ".app.settings": "configure",
    ".cli": "LAB_CONFIG main",
    ".course": """Because Code Explanation Lesson Mistake Plan Prediction Question Stage show
        tournament write_lesson""",
    ".course.answers": "matches read_answer",
    ".course.classroom": "show_class",
    ".course.sheets": "AmbiguousSheet Layout Rolls Skipped read_rolls read_sheet",
    ".strategy.checkers_sense": "moves_left score",
    ".strategy.contest": "contest_slices",
    ".strategy.pophop_sense": "score",
    ".strategy.solve": "PRINTED_BOARD_VALUE",
    ".strategy.tournament.entries": "bot_code find_entries python_entry",
    ".strategy.tournament.round_robin": "Tournament",
    ".widgets.deck": "Deck",
    ".widgets.umpire": "Umpire",
}


@pytest.mark.parametrize("path", NAMES)
def test_an_import_path_has_its_names(path):
    module = import_module(f"pophop_widgets{path}")
    assert [name for name in NAMES[path].split() if not hasattr(module, name)] == []
    parent, _, leaf = f"pophop_widgets{path}".rpartition(".")
    if parent:
        assert getattr(import_module(parent), leaf) is module


def test_the_ready_bots_scores_are_as_they_were():
    from pophop_widgets.strategy import checkers_sense, pophop_sense, solve

    pond = pophop_widgets.HoppinCheckers().play("a1-b2")
    assert pophop_sense.score(SMALL.play("a1").play("b1"), 0) == pytest.approx(0.585550185299068)
    assert (checkers_sense.score(pond, 0), checkers_sense.moves_left(pond, 0)) == (1, 29)
    assert solve.PRINTED_BOARD_VALUE == 0.491976


def test_the_lab_settings_are_where_a_hub_looks_for_them():
    from pophop_widgets.cli import LAB_CONFIG

    assert LAB_CONFIG == PACKAGE / "lab_config"
    assert (LAB_CONFIG / "jupyter_server_config.py").is_file()


def test_the_codebook_s_command_runs():
    codebook = next(PACKAGE.rglob("codebook.jsonl"))
    before = codebook.read_bytes()
    command = [sys.executable, "-m", "pophop_widgets.course.classroom.codebook"]
    done = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, text=True)
    assert (done.returncode, done.stderr, codebook.read_bytes()) == (0, "", before)


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
@pytest.mark.parametrize("command", ["app.pages", "course.notebooks 1"])
def test_a_command_writes_lessons(command, tmp_path, monkeypatch):
    """`runpy` is what `python -m` uses. Run here, it need not load Jupyter again."""
    module, *numbers = command.split()
    monkeypatch.setattr(sys, "argv", [module, str(tmp_path), *numbers])
    runpy.run_module(f"pophop_widgets.{module}", run_name="__main__")
    assert (tmp_path / "01-could-it-happen.ipynb").is_file()


@pytest.mark.parametrize("notebook", RELEASE["cells"])
def test_a_notebook_s_cells_find_what_they_call(notebook):
    """Cells that call `show` are run. The others play long games, so only their imports are."""
    for cell in RELEASE["cells"][notebook]:
        code = ast.parse(cell)
        if "pophop_widgets.course" not in cell:
            code.body = [line for line in code.body if isinstance(line, ast.ImportFrom)]
        exec(compile(code, notebook, "exec"), {})


def test_a_packed_lesson_s_cells_run(capsys):
    packed = (Path(__file__).parents[1] / "samples" / "packed-lesson-v1.txt").read_text().strip()
    for key in ("begin", "guess", "end"):
        course.show(packed, key)
    assert capsys.readouterr().out


@pytest.mark.parametrize("name", PICKLED)
def test_a_pickle_opens(name):
    recorded = RELEASE["pickles"][name]
    for written in recorded["pickles"]:
        opened = pickle.loads(b64decode(written))
        assert isinstance(PICKLED[name](), type(opened))
        assert summary(opened) == recorded["summary"]
        assert repr(opened)


@pytest.mark.parametrize("name", SEEDED)
def test_a_seed_gives_the_same_games(name):
    assert summary(SEEDED[name]()) == RELEASE["seeded"][name]
