"""A deliberate "no", and how to tell one from a fault in the kit."""

import sys
from traceback import walk_tb

from .own_lines import KIT, own_lines_of

RELAYS = {*sys.stdlib_module_names, "ipywidgets", "traitlets"}  # they call others' functions
LIBRARIES = {
    *("IPython", "anywidget", "comm", "filelock", "ipycanvas", "ipykernel", "matplotlib"),
    *("jupyter_client", "jupyter_core", "latex2mathml", "mistune", "nbclient", "nbformat"),
    *("numpy", "openpyxl", "psutil", "segno", "tqdm", "PIL"),
}


class Refusal(ValueError):
    """Input that the kit will not take. Its words say what was wrong and what would work."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of the traceback."""
        return [str(self), *own_lines_of(self)]


def is_refusal(error: BaseException) -> bool:
    """Whether it is a Refusal, or a ValueError from a user's own callback or game."""
    if isinstance(error, Refusal):
        return True
    if not isinstance(error, ValueError):
        return False
    called = None  # the first package after the kit's last line that is more than a relay
    for frame, _ in walk_tb(error.__traceback__):
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package == KIT:
            called = None
        elif called is None and package not in RELAYS:
            called = package
    return called is not None and called not in LIBRARIES
