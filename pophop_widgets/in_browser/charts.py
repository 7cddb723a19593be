"""matplotlib has no build for a browser. In its place, a cell shows its stored chart."""

import json
import sys
from difflib import get_close_matches
from pathlib import Path
from types import ModuleType
from typing import Any

from IPython.display import display

from ..teaching.cards.readiness import note
from ..widgets.cells import running_cell

STORED_CHARTS = Path(__file__).with_name("charts.json")  # by a cell's code; only a site has it
ELSEWHERE = "matplotlib, which this site lacks. Run this notebook in JupyterLab or on Binder"
STORED = f"**This is a stored picture, so your own numbers do not show.** It needs {ELSEWHERE}."
MISSING = f"**This chart is not drawn.** It needs {ELSEWHERE}."


class _Anything:
    """Takes any call, and gives itself back."""

    def __getattr__(self, name: str) -> "_Anything":
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **options: object) -> "_Anything":
        return self

    def __getitem__(self, _: object) -> "_Anything":
        return self

    def __setitem__(self, *_: object) -> None:
        pass

    def __iter__(self) -> Any:
        return iter((self, self))  # as in: figure, axes = plt.subplots()

    def __repr__(self) -> str:
        return MISSING.replace("**", "")


def stand_in_for_matplotlib() -> None:
    package, pyplot = ModuleType("matplotlib"), ModuleType("matplotlib.pyplot")
    vars(pyplot).update(show=_show, __getattr__=_Anything().__getattr__)
    vars(package).update(pyplot=pyplot, __path__=[])
    sys.modules.update({module.__name__: module for module in (package, pyplot)})


def _show(*_: object, **__: object) -> None:
    charts = json.loads(STORED_CHARTS.read_bytes())
    alike = get_close_matches(running_cell(), charts, n=1, cutoff=0.7)
    if alike:
        display(charts[alike[0]], raw=True)  # type: ignore[no-untyped-call]
    note(STORED if alike else MISSING)
