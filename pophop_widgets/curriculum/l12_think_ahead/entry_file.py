"""From the cell that holds a score to a file that stands alone, for the tournament.

This only reads code. The tournament runs the file, in a process of its own.
"""

import ast
import inspect
import symtable
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ...games.checkers.game import HoppinCheckers
from ...strategy.tournament.entrants import LARGEST_FILE
from ...support.refusal import Refusal
from ...teaching.exercise_checks import source_of

NOTEBOOK_ONLY = {"show", "ready", "display"}
WRITTEN_BY_REPR = Counter, Fraction, HoppinCheckers, frozenset, range


def entry_file(cell: str, notebook: Mapping[str, Any]) -> str:
    """The cell, after whatever it uses from the other cells, whose variables are `notebook`."""
    try:
        own = _without_try_outs(cell)
    except SyntaxError:
        raise Refusal(
            "An entry is plain Python. Take any % or ! commands out of your score's cell."
        ) from None
    file = "\n\n\n".join([*_borrowed(own, notebook, _made_by(own)), own]) + "\n"
    if len(file.encode()) > LARGEST_FILE:
        raise Refusal(
            f"An entry can hold {LARGEST_FILE:,} letters, and yours has more. "
            "If it uses a big table, move the lines that make it into your score's cell."
        )
    return file


def _without_try_outs(cell: str) -> str:
    """Leave out the lines that only try the score or show something, and those that need them."""
    lines, unwanted = dict(enumerate(cell.split("\n"), 1)), {"score", *NOTEBOOK_ONLY}
    for statement in ast.parse(cell).body:
        code = ast.unparse(statement)
        made, is_definition = _made_by(code), isinstance(statement, ast.FunctionDef | ast.ClassDef)
        if not is_definition and "score" not in made and unwanted & {*made, *_used_by(code)}:
            unwanted |= made
            for number in range(statement.lineno, (statement.end_lineno or 0) + 1):
                lines.pop(number, None)
    return "\n".join(lines.values()).strip()


def _borrowed(code: str, notebook: Mapping[str, Any], known: set[str]) -> Iterator[str]:
    """Code for each of the notebook's names that `code` needs, after all that it needs in turn."""
    for name in _used_by(code):
        if name in notebook and name not in known and not name.startswith("__"):
            known.add(name)
            making = _code_for(name, notebook)
            known |= _made_by(making)
            yield from _borrowed(making, notebook, known)
            yield making


def _code_for(name: str, notebook: Mapping[str, Any]) -> str:
    value = notebook[name]
    code = _as_function(name, value, notebook) or _as_import(name, value) or _as_data(name, value)
    if not code:
        raise Refusal(
            f"Your score uses {name}, which cannot be copied from another cell. "
            f"Move the lines that make {name} into your score's cell, and run it again."
        )
    return code


def _as_function(name: str, value: Any, notebook: Mapping[str, Any]) -> str:
    plain = inspect.unwrap(value)  # from under a decorator such as @cache
    if inspect.isfunction(plain) and plain.__globals__ is notebook and not plain.__closure__:
        with suppress(SyntaxError):  # a lambda's source may be part of a line
            if _made_by(source := source_of(plain)) == {name}:
                return source.strip()
    return ""


def _as_import(name: str, value: Any) -> str:
    called, home = getattr(value, "__name__", ""), getattr(value, "__module__", "")
    renamed = f" as {name}" * (name != called)
    if inspect.ismodule(value):
        return f"import {called}{renamed}"
    for module in "pophop_widgets", home:  # the public name first, which will last
        if module != "__main__" and getattr(sys.modules.get(module), called, ...) is value:
            return f"from {module} import {called}{renamed}"
    return ""


def _as_data(name: str, value: Any) -> str:
    kind = type(value)
    if kind in WRITTEN_BY_REPR:
        home = "" if kind.__module__ == "builtins" else _as_import(kind.__name__, kind)
        return f"{home}\n{name} = {value!r}".strip()
    with suppress(ValueError, SyntaxError):
        ast.literal_eval(repr(value))
        return f"{name} = {value!r}"
    return f'{name} = float("{value}")' if isinstance(value, float) else ""  # such as infinity


def _made_by(code: str) -> set[str]:
    symbols = symtable.symtable(code, "cell", "exec").get_symbols()
    return {symbol.get_name() for symbol in symbols if symbol.is_local()}


def _used_by(code: str) -> list[str]:
    """The names that it looks up at the top level, also from inside its functions."""
    names, scopes = [], [symtable.symtable(code, "cell", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
        names += [s.get_name() for s in scope.get_symbols() if s.is_referenced() and s.is_global()]
    return names
