"""Released import paths, `python -m` commands and class paths in pickles, and where they are now.

An old path imports as an empty module that looks each name up in the new ones.
"""

import sys
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

PACKAGE = __name__.partition(".")[0]
MOVED = {
    "app": ["publish.app"],
    "app.pages": ["publish.app.pages"],
    "app.settings": ["publish.app.settings"],
    "course.answers": ["reading.answers"],
    "course.classroom": ["classroom"],
    "course.classroom.codebook": ["curriculum.add_words"],
    "course.lesson": ["teaching.lesson"],
    "course.notebooks": ["publish.__main__"],
    "course.sheets": ["reading.sheets"],
    "course.sheets.results": ["reading.sheets.results"],
    "engine.checkers": ["games.checkers.game"],
    "engine.crossing": ["games.checkers.crossing"],
    "engine.pophop": ["games.pophop.game"],
    "engine.pophop_setup": ["games.pophop.setup"],
    "strategy.cards": ["games.pophop.cards"],
    "strategy.checkers_sense": ["games.checkers.bots"],
    "strategy.pophop_sense": ["games.pophop.bots"],
    "strategy.solve": ["strategy.solving", "games.pophop.expert", "games.pophop.solver"],
    "strategy.statistics": ["engine.statistics"],
    "strategy.tournament.entries": ["strategy.tournament.entrants", "games.pophop.bot_codes"],
    "strategy.tournament.match": ["strategy.tournament.pairing"],
    "widgets.deck": ["games.pophop.deck"],
}
RENAMED = {
    "strategy.cards.Card": "StrategyCard",
    "strategy.tournament.match.Match": "Pairing",
    "strategy.tournament.match.Replay": "PlayedGame",
}


class OldNames(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        if package != PACKAGE or old not in MOVED:
            return None
        is_package = any(other.startswith(f"{old}.") for other in MOVED)
        return ModuleSpec(name, self, is_package=is_package)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)

    def get_code(self, name: str) -> CodeType:
        """What `python -m` runs."""
        run = f"import runpy; runpy.run_module({_homes(name)[0]!r}, run_name='__main__')"
        return compile(run, name, "exec")


def _homes(old: str) -> list[str]:
    return [f"{PACKAGE}.{new}" for new in MOVED[old.partition(".")[2]]]


def _look_up(old: str, name: str) -> object:
    name = RENAMED.get(f"{old.partition('.')[2]}.{name}", name)
    if name == "__all__" or not name.startswith("__"):
        for home in map(import_module, _homes(old)):
            if hasattr(home, name):
                return getattr(home, name)
    raise AttributeError(f"module {old!r} has no attribute {name!r}")


def keep_old_names() -> None:
    # First, or a folder that an upgrade left empty would import as a namespace package.
    sys.meta_path.insert(0, OldNames())
