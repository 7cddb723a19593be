import json
import re

import pytest

from pophop_widgets.cli import main
from pophop_widgets.publish.copies import TEACHER, copy_teacher_notebooks, shipped_lessons
from pophop_widgets.publish.teacher_notebooks import PAGES, teacher_notebooks
from tests.browser.server import private_env


@pytest.fixture(autouse=True)
def _jupyter_of_our_own(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", private_env(tmp_path)["JUPYTER_DATA_DIR"])


def without_pixels(books):
    return re.sub(r"base64,[\w+/=]*", "", json.dumps(books, sort_keys=True, indent=1))


def test_the_notebooks_are_those_that_their_source_makes():
    files = (shipped_lessons() / TEACHER).glob("*.ipynb")
    shipped = {file.name: json.loads(file.read_bytes()) for file in files}
    advice = "Run: python -m pophop_widgets.course.notebooks lessons"
    assert without_pixels(shipped) == without_pixels(teacher_notebooks()), advice


def test_the_teacher_gets_them_and_the_pupils_do_not(tmp_path):
    main(["copy", str(tmp_path / "pupils")])
    copy_teacher_notebooks(tmp_path / "mine")
    assert {file.name for file in (tmp_path / "mine").glob("*.ipynb")} == set(PAGES)
    for folder in ("pupils", "pupils/private", "mine/../pupils"):
        with pytest.raises(SystemExit, match="Name a folder outside"):
            main(["teacher", str(tmp_path / folder)])
    assert not {file.name for file in (tmp_path / "pupils").rglob("*")} & set(PAGES)
