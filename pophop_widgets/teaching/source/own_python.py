"""The Python in a lesson's file. It runs when the file is read, and its errors name their line."""

import linecache
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from inspect import signature
from traceback import extract_tb
from typing import Any

from ...support.time_limit import OutOfTime, within
from .blocks import Passage, Slip

SECONDS = 20
_FILE = "<lesson "
_AS_TYPED = str.maketrans("“”„‘’–—−\xa0\u202f", '"""\'\'---  ')


def as_typed(code: str) -> str:
    """The code with a word processor's quotes and dashes undone, unless it is sound as it is."""
    with suppress(SyntaxError, ValueError):
        compile(code, "", "exec")
        return code
    return code.translate(_AS_TYPED)


def run_python(passages: Sequence[Passage]) -> dict[str, Any]:
    """The names that the blocks define. They run as one file, each on the lines that it had."""
    source = ""
    for text, line in passages:
        source += "\n" * (line - 1 - source.count("\n")) + as_typed(text) + "\n"
    file = f"{_FILE}{sha256(ascii(source).encode()).hexdigest()[:12]}>"
    linecache.cache[file] = len(source), None, source.splitlines(True), file  # for `inspect`
    names: dict[str, Any] = {"__name__": "__main__"}
    if passages:
        _guarded(lambda: exec(compile(source, file, "exec"), names), passages[0].line)
    return names


def run_for(placeholder: Passage, function: Callable[[], Any]) -> Any:
    """What a placeholder's function gives. Ours may be slow, so only the file's own are timed."""
    try:
        signature(function).bind()
    except (TypeError, ValueError):
        words = f"{placeholder.text} needs arguments. Name a value, or a function that takes none."
        raise Slip(placeholder.line, words) from None
    inner = function.func if isinstance(function, partial) else function
    if getattr(inner, "__module__", "").startswith("pophop_widgets."):
        return function()
    return _guarded(function, placeholder.line)


def _guarded(work: Callable[[], Any], line: int) -> Any:
    try:
        return within(SECONDS, work)
    except SyntaxError as error:
        cure = "Check its brackets, quotes, colons and indents."
        raise Slip(error.lineno or line, f"Python cannot read this: {error.msg}. {cure}") from None
    except (Exception, SystemExit, OutOfTime) as error:
        own = [at.lineno for at in extract_tb(error.__traceback__) if at.filename.startswith(_FILE)]
        words = f"This Python stopped with {type(error).__name__}: {str(error)[:300]}"
        if isinstance(error, OutOfTime):
            words = f"This Python ran for over {SECONDS} seconds. Is it stuck in a loop?"
        raise Slip((own and own[-1]) or line, words) from None
