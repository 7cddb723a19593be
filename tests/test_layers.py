"""Imports point one way, and a game played in code stays light."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pophop_widgets
from pophop_widgets import HoppinCheckers, PopHop
from pophop_widgets.engine.shipped import GAMES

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
    "in_browser",
    "publish",
    "course",
    "lab_config",
    "cli",
    "__main__",
]
WIDGET_LIBRARIES = {"ipywidgets", "ipycanvas", "anywidget"}
JUPYTER = {"IPython", "ipykernel", "jupyter_core", "nbformat", "traitlets", *WIDGET_LIBRARIES}
GENERAL = LAYERS[: LAYERS.index("games")]
FILES = {
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): file
    for file in sorted(PACKAGE.rglob("*.py"))
}


@cache
def nodes(module):
    return list(ast.walk(ast.parse(FILES[module].read_bytes())))


@cache
def imported(module):
    """The full names that a module imports, also late and for type checking."""
    package = module if FILES[module].stem == "__init__" else module.rpartition(".")[0]
    names = []
    for node in nodes(module):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{base}.{alias.name}" for alias in node.names]
    return names


def modules_in(*layers):
    return [module for module in FILES if module.partition(".")[2].split(".")[0] in layers]


def imports():
    """Each import below the top: the module, its layer, and the parts of the imported name."""
    for layer in LAYERS:
        for module in modules_in(layer):
            yield from ((module, layer, name.split(".")) for name in imported(module))


def test_every_module_is_in_a_layer():
    assert set(FILES) - set(modules_in(*LAYERS)) == {PACKAGE.name}


def test_a_layer_imports_only_those_before_it():
    assert not [
        (module, name)
        for module, layer, name in imports()
        if name[0] == PACKAGE.name and name[1] not in LAYERS[: LAYERS.index(layer) + 1]
    ]


def test_no_modules_import_each_other_in_a_circle():
    def module_of(name):
        return name if name in FILES else name.rpartition(".")[0]

    needs = {module: set(map(module_of, imported(module))) & set(FILES) for module in FILES}
    assert len(list(TopologicalSorter(needs).static_order())) == len(FILES)


def test_neither_game_imports_the_other():
    folders = {folder.name for folder in (PACKAGE / "games").iterdir() if folder.is_dir()}
    assert not [
        (module, name)
        for module, layer, name in imports()
        if layer == "games" and name[1:2] == ["games"] and name[2] in folders
        if module.split(".")[2] != name[2]
    ]


def test_the_general_layers_never_ask_which_game_they_hold():
    """Neither by its name, nor by a member that only it has."""
    games = PopHop, HoppinCheckers
    names = {kind.__name__ for game in games for kind in game.__mro__[:2]} | set(GAMES)
    names |= {"balloons", "stars", "rivals", "lives", "action", "goals", "barred", "no_camping"}
    found = {
        module
        for module in modules_in(*GENERAL)
        for node in nodes(module)
        for field in ("name", "attr", "value")
        if isinstance(getattr(node, field, None), str) and getattr(node, field) in names
    }
    assert found == {"pophop_widgets.engine.shipped"}


def test_only_the_widgets_import_widget_libraries():
    assert {layer for _, layer, name in imports() if name[0] in WIDGET_LIBRARIES} == {"widgets"}


def test_the_engine_needs_only_the_standard_library():
    needs = {name[0] for _, layer, name in imports() if layer in ("support", "engine")}
    assert needs - sys.stdlib_module_names == {PACKAGE.name, "tqdm"}  # for a long wait, loaded late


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
