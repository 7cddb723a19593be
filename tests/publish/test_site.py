"""`pophop site` with no network. A whole build is made and used in tests/browser/site/."""

import json
import re
import shutil
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from pophop_widgets.cli import main
from pophop_widgets.curriculum import FIRST_WITH_CODE, all_lessons
from pophop_widgets.publish import site
from pophop_widgets.publish.site import folder, lite, pages, paper, tools
from pophop_widgets.support.refusal import Refusal

ROOT = Path(__file__).parents[2]
FIRST = {"index.html": "1", "kit-1/page.js": "1", "print/a.html": "1", "class-view.html": "1"}
SECOND = {"index.html": "2", "kit-2/page.js": "2", "print/b.html": "2"}


def fill(place, files):
    for name, text in files.items():
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        (place / name).write_text(text)


def held(place):
    files = (file for file in place.rglob("*") if file.is_file() and file.name != folder.MANIFEST)
    return {file.relative_to(place).as_posix(): file.read_text() for file in files}


@pytest.fixture
def build(monkeypatch):
    """The command, with these files for a site, and then perhaps a failure."""

    def run(place, files, failure=None):
        def write(draft, *_):
            fill(draft, files)
            if failure:
                raise failure

        monkeypatch.setattr(site, "_build", write)
        monkeypatch.setattr(site, "check_node", lambda: None)
        main(["site", str(place)])

    return run


def test_a_new_site_replaces_the_earlier_one_whole_and_nothing_else(build, tmp_path):
    own = {"CNAME": "school", ".git/HEAD": "main", "photos/frog.txt": "ours"}
    fill(tmp_path, own)
    build(tmp_path, FIRST)
    build(tmp_path, SECOND)
    assert held(tmp_path) == own | SECOND
    assert not list(tmp_path.glob(".pophop-draft*"))


def test_a_site_with_the_first_version_of_the_list_is_replaced(build, tmp_path):
    fill(tmp_path, FIRST)
    shutil.copy(ROOT / "tests/samples/site-list-v1.json", tmp_path / folder.MANIFEST)
    build(tmp_path, SECOND)
    assert held(tmp_path) == SECOND


@pytest.mark.parametrize("name", ["index.html", "print/mine.pdf", "kit-1/page.js", "kit-2/x"])
def test_a_file_that_is_not_as_we_left_it_stops_the_build(build, tmp_path, name):
    build(tmp_path, FIRST)
    fill(tmp_path, {name: "mine"})
    with pytest.raises(SystemExit, match=f"{re.escape(Path(name).name)} is in the way"):
        build(tmp_path, SECOND)
    assert held(tmp_path) == FIRST | {name: "mine"}


@pytest.mark.parametrize("files", [{"../outside": "0"}, {"/": "0"}, ["index.html"]])
def test_a_damaged_list_moves_nothing(build, tmp_path, files):
    stored = {"format": "pophop site", "version": 1, "files": files}
    fill(tmp_path, {folder.MANIFEST: json.dumps(stored), "mine.txt": "mine"})
    with pytest.raises(SystemExit, match="Nothing was written"):
        build(tmp_path, SECOND)
    assert held(tmp_path) == {"mine.txt": "mine"}


@pytest.mark.parametrize("failure", [Refusal("No"), OSError(28, "Full"), KeyboardInterrupt()])
def test_a_build_that_fails_leaves_things_as_they_were(build, tmp_path, failure):
    build(tmp_path / "old", FIRST)
    for place in "old", "new/site":
        with pytest.raises(SystemExit):
            build(tmp_path / place, SECOND, failure)
    assert held(tmp_path / "old") == FIRST
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("failing", range(9))
def test_a_swap_that_fails_at_any_step_is_undone(build, tmp_path, monkeypatch, failing):
    build(tmp_path, FIRST)
    rename, calls = Path.rename, iter(range(99))

    def fail_once(source, target):
        if next(calls) == failing:
            raise PermissionError(13, "In use")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", fail_once)
    with pytest.raises(SystemExit, match="In use"):
        build(tmp_path, SECOND)
    assert held(tmp_path) == FIRST
    build(tmp_path, SECOND)


def test_without_node_it_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"needs Node\.js"):
        main(["site", str(tmp_path / "site"), "--teacher"])
    assert not list(tmp_path.iterdir())


def test_a_lesson_that_imports_what_a_browser_lacks_is_refused_at_once(tmp_path):
    python = "import random, numpy.linalg\ndef later():\n    from PIL import Image"
    text = f"```{{lesson}} mine\n:title: Mine\nWhy?\n```\n```{{python}}\n{python}\n```\nWords."
    fill(tmp_path, {"mine.md": text})
    with pytest.raises(SystemExit, match=r"Line 8 of the lesson mine imports PIL"):
        main(["site", str(tmp_path / "site"), "--lesson", str(tmp_path / "mine.md")])
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("teacher", [False, True])
def test_the_answers_and_the_teachers_pages_come_only_when_asked(tmp_path, monkeypatch, teacher):
    monkeypatch.setenv("CHROMIUM", "no-such-browser")
    fill(tmp_path / "kit-1", dict.fromkeys(pages.FIRST_FILES, ""))
    pages.write_pages(tmp_path, tmp_path / "kit-1", teacher)
    assert not paper.write_paper(tmp_path / "print", [], answers=teacher)
    names = [*held(tmp_path), *lite.site_notebooks([], teacher)]
    for secret in "-key.html", "-plan.html", "class-view.", "tournament.", "teacher/":
        assert any(secret in name for name in names) == teacher
    assert sum(name.endswith("-worksheet.html") for name in names) == len(all_lessons())
    for index in tmp_path / "index.html", tmp_path / "print/index.html":
        links = re.findall(r'<a href="([\w/-]+\.(?:html|pdf))"', index.read_text("utf-8"))
        assert links
        assert all((index.parent / link).exists() for link in links)


def test_the_code_free_lessons_are_levels_1_and_2():
    assert all((each.level < 3) == (each.number < FIRST_WITH_CODE) for each in all_lessons())


def test_every_package_is_pinned_and_the_lock_names_no_registry():
    for kind in tools.KINDS:
        lines = (tools.WEB / f"{kind}-requirements.txt").read_text().splitlines()
        for line in (line for line in lines if not line.startswith("#")):
            assert [each.operator for each in Requirement(line).specifier] == ["=="]
    locked = json.loads((tools.WEB / "package-lock.json").read_bytes())["packages"]
    assert (
        locked.pop("")["dependencies"]
        == (json.loads((tools.WEB / "package.json").read_bytes())["dependencies"])
    )
    assert all("integrity" in each and "resolved" not in each for each in locked.values())
