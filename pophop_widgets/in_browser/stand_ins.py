"""Modules that our libraries import, and that a browser lacks or is slow to load."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module, invalidate_caches
from types import ModuleType
from typing import Any

from ..support.refusal import Refusal

SHELL = "", ".display", ".core", ".core.getipython", ".core.interactiveshell"


def do_without_ipython() -> None:
    """For a page. ipywidgets and the kit ask for a shell, and manage with none."""
    for part in SHELL:
        _stand_in(f"IPython{part}", lambda _: lambda *arguments, **options: None)


@cache
def import_ipycanvas() -> None:
    """It imports Pillow and NumPy, which our frames never need. Call it before they load."""
    _stand_in("PIL", lambda _: None)
    _stand_in("numpy", lambda name: getattr(import_module("numpy"), name))
    import_module("ipycanvas")
    del sys.modules["PIL"], sys.modules["numpy"]


def _stand_in(name: str, member: Callable[[str], Any]) -> None:
    def look_up(wanted: str) -> Any:
        if wanted.startswith("__"):
            raise AttributeError(wanted)
        return member(wanted)

    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name])["__getattr__"] = look_up


class LateNumPy:
    """A finder of modules. NumPy is a quarter of the download and seldom used, so it comes last."""

    def __init__(self, unpack: Callable[[], bool]) -> None:
        self._unpack = unpack

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name != "numpy":
            return
        if not self._unpack():
            raise Refusal(
                "This part needs a file that has not arrived. Check that you are online, "
                "and try again."
            )
        invalidate_caches()
