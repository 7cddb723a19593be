"""Fits JupyterLite's kernel to the kit, before any cell runs."""

import json
import os
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any

from ..classroom import LESSON_FILES
from .charts import stand_in_for_matplotlib
from .page import OWN_LESSONS
from .stand_ins import import_ipycanvas
from .start import Browser, open_store, prepare


async def open_kernel(browser: Browser) -> None:
    shell = import_module("pyodide_kernel").ipython_shell
    prepare(browser)
    store = await open_store(browser, is_app=False)
    os.environ[LESSON_FILES] = json.dumps(list(map(str, sorted(OWN_LESSONS.glob("*.md")))))
    _tell_which_cell_runs(shell)
    stand_in_for_matplotlib()
    run = shell.kernel.run

    async def run_and_keep(code: str) -> Any:
        """The next cell may never end, so first let the store keep what has been written."""
        import_ipycanvas()  # no sooner, since it makes a widget
        await store.settle()
        result = await run(code)
        await store.settle()
        return result

    shell.kernel.run = run_and_keep


def _tell_which_cell_runs(shell: Any) -> None:
    """As ipykernel does. By this an exercise saves its code, and old widgets are freed."""
    type(shell).parent_header = property(lambda _: getattr(shell.kernel, "_parent_header", None))

    def with_cell(run: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(run)
        def told(*arguments: Any, **options: Any) -> Any:
            cell = (shell.parent_header or {}).get("metadata", {}).get("cellId")
            return run(*arguments, **options | {"cell_id": cell})

        return told

    shell.run_cell, shell.run_cell_async = map(with_cell, (shell.run_cell, shell.run_cell_async))
