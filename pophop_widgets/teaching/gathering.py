"""A teacher's functions, and all that they use, as Python that runs with no other file."""

import ast
import dis
import inspect
import io
import pickle
import random
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from textwrap import dedent
from types import CodeType, ModuleType
from typing import Any

from ..support.own_lines import KIT
from ..support.refusal import Refusal

AS_A_FILE = "Or write the lesson as a Markdown file, with its Python in a {python} block."


class Gathered:
    """`add` values by name. Running `source` then defines each of those names."""

    def __init__(self) -> None:
        self.source = ""
        self._values: dict[str, object] = {}

    def add(self, name: str, value: object) -> None:
        if name not in self._values:
            self._values[name] = value  # before its source, which may call it
            definition = self._definition(name, value)
            self.source += f"{definition}\n"
        elif self._values[name] is not value:
            raise Refusal(f"This lesson uses two different things called {name}. Rename one.")

    def _definition(self, name: str, value: Any) -> str:
        if isinstance(value, ModuleType):
            _check_installed(value.__name__)
            return f"import {value.__name__} as {name}"
        if inspect.isfunction(plain := _unwrapped(value)) and not _is_installed(plain.__module__):
            return self._function(name, value, plain)
        with suppress(ValueError, TypeError, SyntaxError, RecursionError):
            if type(back := ast.literal_eval(repr(value))) is type(value) and back == value:
                return f"{name} = {value!r}"
        for module in sys.modules[KIT], random:  # the kit's inner paths may change
            for public in module.__all__:
                if (
                    public == getattr(value, "__name__", public)
                    and getattr(module, public) is value
                ):
                    return f"from {module.__name__} import {public} as {name}"
        return f"import base64 as _64, pickle as _pickle\n{name} = {_pickled(name, value)}"

    def _function(self, name: str, value: object, plain: Callable[..., Any]) -> str:
        own = plain.__name__
        if name != own and own.isidentifier():
            self.add(own, value)
            return f"{name} = {own}"
        try:
            source = (
                dedent(inspect.getsource(plain)) if name == own else f"{name} = {_lambda(plain)}"
            )
            code = compile(source, "", "exec")
            scope = plain.__globals__ | dict(inspect.getclosurevars(plain).nonlocals)
        except (OSError, SyntaxError, ValueError):
            raise Refusal(
                f"The code of {own} cannot be found, so it cannot go in the notebook. Write it "
                f"with def, at the left edge of a cell, and run that cell again. {AS_A_FILE}"
            ) from None
        for operation, used in _operations(code):
            if operation == "IMPORT_NAME":
                _check_installed(used)
            elif operation in ("LOAD_GLOBAL", "LOAD_NAME") and used in scope:
                self.add(used, scope[used])
        return source


def _unwrapped(value: Any) -> Any:
    return inspect.unwrap(value) if callable(value) else value


def _lambda(function: Callable[..., Any]) -> str:
    """Python knows only its line, so a ValueError means that the line has another."""
    tree, line = (
        ast.parse("".join(inspect.findsource(function)[0])),
        function.__code__.co_firstlineno,
    )
    (found,) = (at for at in ast.walk(tree) if isinstance(at, ast.Lambda) and at.lineno == line)
    return ast.unparse(found)


def _operations(code: CodeType) -> Iterator[tuple[str, Any]]:
    for step in dis.get_instructions(code):
        yield from _operations(step.argval) if isinstance(step.argval, CodeType) else ()
        yield step.opname, step.argval


def _is_installed(module: str) -> bool:
    package = module.partition(".")[0]
    folders = Path(getattr(sys.modules.get(package), "__file__", None) or "").parts
    is_library = bool({"site-packages", "dist-packages"} & set(folders))
    return package != "__main__" and (is_library or package in {KIT, *sys.stdlib_module_names})


def _check_installed(module: str) -> None:
    if module.partition(".")[0] in sys.modules and not _is_installed(module):
        raise Refusal(
            f"This lesson imports {module}, which pupils will not have. Copy what it needs from "
            "there into your notebook."
        )


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """Dice are made afresh. With their state, every pupil would get the same rolls."""
        if isinstance(value, random.Random):
            return random.Random, ()
        if type(value).__module__.startswith("numpy.random"):
            if type(value).__name__ == "Generator":
                return sys.modules["numpy.random"].default_rng, ()
            if type(value).__name__ == "RandomState":
                return type(value), ()
        is_named = isinstance(value, type) or inspect.isfunction(value)
        if is_named and not _is_installed(value.__module__):
            raise pickle.PicklingError
        return NotImplemented


def _pickled(name: str, value: object) -> str:
    file = io.BytesIO()
    try:
        _Pickler(file, protocol=4).dump(value)
    except Exception:  # each type fails in its own way
        what = "One of the cases" if name.startswith("_") else name
        raise Refusal(
            f"{what} cannot go in the notebook, which takes functions, numbers, words and lists, "
            f"but no class of your own. Make it inside the function that uses it. {AS_A_FILE}"
        ) from None
    return f"_pickle.loads(_64.b64decode({b64encode(file.getvalue())!r}))"
