"""A lesson is one folder."""

import re
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from pophop_widgets import curriculum

FOLDER = Path(curriculum.__file__).parent


def test_no_lesson_imports_another():
    files = [*FOLDER.glob("l[0-9]*/*.py"), *FOLDER.glob("shared/*.py")]
    assert files
    assert [f for f in files if re.search(r"from \S*\.l\d\d_", f.read_text("utf-8"))] == []


def test_a_new_folder_is_a_new_lesson(tmp_path, monkeypatch):
    (tmp_path / "l14_coins").mkdir()
    (tmp_path / "l14_coins" / "__init__.py").touch()
    (tmp_path / "l14_coins" / "model.py").write_text("sides = 2")
    (tmp_path / "l14_coins" / "lesson.md").write_text(
        "```{lesson} 14-coins\n:title: Coins\n```\nA coin has {sides} sides."
    )
    name = "pophop_widgets.other_curriculum"
    spec = spec_from_file_location(
        name, curriculum.__file__, submodule_search_locations=[str(tmp_path)]
    )
    other = module_from_spec(spec)
    monkeypatch.setitem(sys.modules, name, other)
    spec.loader.exec_module(other)
    assert other.CATALOGUE.lessons_by_name()["14-coins"].parts == ["A coin has 2 sides."]
