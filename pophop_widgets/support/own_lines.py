"""The user's own lines in a traceback or a stack, without the kit's and its libraries'."""

import linecache
import sys
from collections.abc import Iterable
from pathlib import Path
from traceback import walk_tb
from types import CodeType, FrameType

KIT = __name__.partition(".")[0]
MOST_LINES = 4


def own_lines(stack: Iterable[tuple[FrameType, int]]) -> list[str]:
    """From the outermost call inwards. Of many, the first and the last few."""
    lines = (
        own_line(frame.f_code, frame.f_globals.get("__name__"), number) for frame, number in stack
    )
    found = list(dict.fromkeys(filter(None, lines)))
    return found[:1] + found[1:][1 - MOST_LINES :]


def own_lines_of(error: BaseException) -> list[str]:
    """Those that led to an error, and on to its cause."""
    cause = error.__cause__.__traceback__ if error.__cause__ else None
    return own_lines([*walk_tb(error.__traceback__), *walk_tb(cause)])


def own_line(code: CodeType, module: object, number: int) -> str:
    """'Line 3, in hunter: return move', or nothing if the user did not write it."""
    file = Path(code.co_filename)
    installed = {"site-packages", "dist-packages"} & set(file.parts)
    number = number or code.co_firstlineno  # the jump that ends a loop may have no line
    text = linecache.getline(code.co_filename, number).strip()
    if installed or not text or str(module).partition(".")[0] in {KIT, *sys.stdlib_module_names}:
        return ""
    place = f"Line {number}" if module == "__main__" else f"{file.name}, line {number}"
    if code.co_name.isidentifier() and number != code.co_firstlineno:
        place += f", in {code.co_name}"
    return f"  {place}: {text[:200]}"
