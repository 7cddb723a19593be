"""Imports point one way, and a game played in code stays light."""

import ast
import subprocess
import sys
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

import pophop_widgets

PACKAGE = Path(pophop_widgets.__file__).parent
LAYERS = [
    "support",
    "engine",
    "pictures",
    "strategy",
    "widgets",
    "games",
    "reading",
    "teaching",
    "curriculum",
    "classroom",
    "publish",
    "course",
    "lab_config",
    "cli",
    "__main__",
]
WIDGET_LIBRARIES = {"ipywidgets", "ipycanvas", "anywidget"}
JUPYTER = {"IPython", "ipykernel", "jupyter_core", "nbformat", "traitlets", *WIDGET_LIBRARIES}


def imported(node, package):
    """The full names that a syntax tree imports, outside display hooks."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{module}.{alias.name}" for alias in node.names)
    elif not getattr(node, "name", None) or not node.name.startswith(("_repr_", "_ipython_")):
        for child in ast.iter_child_nodes(node):
            yield from imported(child, package)


def each_import():
    """Each import in the package: the file, its layer, and the parts of the imported name."""
    for file in sorted(set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}):
        path = file.relative_to(PACKAGE)
        package = ".".join([PACKAGE.name, *path.parent.parts])
        for name in imported(ast.parse(file.read_bytes()), package):
            yield str(path), path.parts[0].removesuffix(".py"), name.split(".")


@cache
def imports():
    return list(each_import())


def test_a_layer_imports_only_those_before_it():
    assert not [
        (file, name)
        for file, layer, name in imports()
        if name[0] == PACKAGE.name
        and name[1] not in LAYERS[: LAYERS.index(layer) + 1]
        and name[1] != "games"
    ]


def test_only_the_widgets_import_widget_libraries():
    assert {layer for _, layer, name in imports() if name[0] in WIDGET_LIBRARIES} == {"widgets"}


def test_the_engine_needs_only_the_standard_library():
    needs = {name[0] for _, layer, name in imports() if layer == "engine"}
    assert needs - sys.stdlib_module_names == {PACKAGE.name}


def test_playing_in_code_loads_neither_numpy_nor_jupyter():
    script = """
import sys
from pophop_widgets import HoppinCheckers, PopHop, card_bot, random_bot, run
from pophop_widgets import easy_bot, hard_bot, medium_bot
for bot in random_bot, easy_bot, medium_bot, hard_bot:
    for game in PopHop(), HoppinCheckers():
        run(game, bot, random_bot, seed=1, limit=6)
run(PopHop(), card_bot("poison a rival"), random_bot, seed=1)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "pophop_widgets.games.pophop.game" in loaded
    assert not {"numpy", *JUPYTER} & set(loaded)


def test_every_public_name_can_be_imported():
    for name in pophop_widgets.__all__:
        assert getattr(pophop_widgets, name) is not None
