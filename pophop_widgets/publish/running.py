"""Run a notebook's visible cells in a kernel, to store what they show."""

import os
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from typing import Any

from IPython.core.getipython import get_ipython
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook

from ..support.luck import fixed_luck
from ..support.refusal import Refusal
from ..teaching.lesson import SHOW_IMPORT
from ..widgets.stand_ins import is_stand_in
from ..widgets.stills import show_stills_as_previews
from .copies import WIDGET_OUTPUT

Output = dict[str, Any]

CELL_SECONDS = 120
_for_good = ExitStack()


def outputs_of(sources: list[str]) -> list[list[Output]]:
    """What each cell shows a new pupil, with fixed luck and with stills in place of widgets."""
    start = f"{SHOW_IMPORT}\n__import__('{__name__}', fromlist='_').prepare_kernel()"
    book = new_notebook(cells=[new_code_cell(source) for source in (start, *sources)])
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # With no folders to look in, the only kernel is this Python's.
        manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        if os.name == "posix":  # no port to open, or to lose to another kernel
            manager.transport, manager.ip = "ipc", f"{folder}/kernel"
        client = NotebookClient(
            book, manager, timeout=CELL_SECONDS, store_widget_state=False, coalesce_streams=True
        )
        fresh = {"POPHOP_WORK": folder, "IPYTHONDIR": folder, "PYTHONHASHSEED": "0"}
        try:
            client.execute(env=os.environ | fresh, cleanup_kc=True)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            raise Refusal(f"A cell did not run to its end. {error}") from None
    return [[_stored(out) for out in cell.outputs if _is_kept(out)] for cell in book.cells[1:]]


def prepare_kernel() -> None:
    _for_good.enter_context(fixed_luck())
    show_stills_as_previews(get_ipython())


def _is_kept(output: Output) -> bool:
    """Warnings belong to this machine, and a stand-in to a live widget."""
    return output.get("name") != "stderr" and not is_stand_in(output)


def _stored(output: Output) -> Output:
    """A stored widget would have no kernel behind it, and show as an error."""
    data = output.get("data", {})
    if data.pop(WIDGET_OUTPUT, None) and "text/html" in data:
        data.pop("image/png", None)
    return output
