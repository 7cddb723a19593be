"""Start as a browser would, and compile each module that this loads, so that no pupil waits for it.

It runs in Pyodide, since only that Python can write its own bytecode. See rehearse.js.
"""

import sys
from importlib import import_module
from importlib._bootstrap_external import _code_to_hash_pyc  # type: ignore[attr-defined]
from importlib.util import cache_from_source
from pathlib import Path
from traceback import format_exc
from types import SimpleNamespace

KIT = "pophop_widgets"


async def main(kind: str) -> int:
    """Gives the exit code."""
    try:
        await rehearse(kind)
    except Exception as error:
        is_refusal = type(error).__module__.startswith(KIT)
        print(error if is_refusal else format_exc(), file=sys.__stderr__, flush=True)
        return 1
    return 0


async def rehearse(kind: str) -> None:
    async def exchange(_: str) -> str:
        return '{"revision": 0}'

    browser = SimpleNamespace(exchange=exchange, set_alarm=lambda *_: 0, unpack_numpy=lambda: True)
    start = import_module(f"{KIT}.in_browser.{kind}")
    if kind == "page":
        await start.open_page(browser, lambda *_: None, start.COURSE, "")
        import_module(f"{KIT}.pictures.markup").prose("**Markdown**, and $x^2$")
        import_module("encodings.cp1252")
        import_module("numpy.random")
    else:
        await start.open_kernel(browser)
        shell = import_module("pyodide_kernel").ipython_shell
        shell.send_comm = lambda *_: None
        await shell.kernel.run("import piplite")
        import_module(f"{KIT}.course")
        import_module(f"{KIT}.curriculum").all_lessons()
    for name, module in list(sys.modules.items()):
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        if file.endswith(".py"):
            _compile(file, name.partition(".")[0], is_lean=kind == "page")


def _compile(file: str, package: str, is_lean: bool) -> None:
    """A page drops the source, but for the lessons', which is shown, and libraries' docstrings."""
    _, in_library, name = file.partition(".zip/")
    source = Path("/library", name) if in_library else Path(file)
    if not source.exists():
        return
    is_lean = is_lean and "curriculum" not in source.parts
    optimize = 2 if is_lean and package not in (KIT, "numpy") else 0  # notebooks share this NumPy
    code = compile(source.read_bytes(), file, "exec", dont_inherit=True, optimize=optimize)
    target = Path(f"{source}c" if is_lean or in_library else cache_from_source(source))
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(_code_to_hash_pyc(code, bytes(8), checked=False))
    if is_lean:
        source.unlink()
