"""The docs name only imports that we mean to keep, and files that exist."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.released.test_released import NAMES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
PUBLIC = ("pophop_widgets", "pophop_widgets.course", "pophop_widgets.pictures")
COMMANDS = ("course.notebooks", "course.classroom.codebook")
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def kept():
    """The public names and the released ones, with each package that leads to them."""
    names = [f"pophop_widgets{path}.{name}" for path in NAMES for name in NAMES[path].split()]
    names += [f"pophop_widgets.{command}" for command in COMMANDS]
    for path in PUBLIC:
        names += [path, *(f"{path}.{name}" for name in getattr(import_module(path), "__all__", ()))]
    return {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}


def imports_in(text):
    yield from re.findall(r"\bpophop_widgets(?:\.\w+)+", text)
    for path, names in re.findall(r"from (pophop_widgets\S*) import (\([^)]*|[\w, ]+)", text):
        yield from (f"{path}.{name}" for name in re.findall(r"(\w+)(?: as \w+)?", names))


def test_the_scan_sees_each_way_to_name_an_import():
    text = "`pophop_widgets.a.b()`\nfrom pophop_widgets import (\n  c as d,\n  e,\n)"
    assert list(imports_in(text)) == [f"pophop_widgets.{name}" for name in ("a.b", "c", "e")]


@every_page
def test_a_page_names_only_imports_that_are_kept(page):
    assert set(imports_in(page.read_text("utf-8"))) - kept() == set()


@every_page
def test_the_source_files_that_a_page_names_exist(page):
    paths = re.findall(r"`(\w+/[\w/]+\.(?:py|js|css|jsonl))`", page.read_text("utf-8"))
    roots = ROOT, ROOT / "pophop_widgets"
    assert [path for path in paths if not any((root / path).exists() for root in roots)] == []
