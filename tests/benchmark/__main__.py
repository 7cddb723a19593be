"""Print each figure beside its peer and its target: python -m tests.benchmark [section ...]

A section is a module in this folder with `def measure() -> Iterator[Figure]`, and its docstring
gives the method. One that sets `SLOW = True` runs only when named, or with --all.
"""

import argparse
import os
import platform
import re
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

import psutil

from tests.benchmark.figures import Figure


def sections() -> dict[str, bool]:
    """Whether each section is slow. Read as text, so that only those that run are imported."""
    sources = {path.stem: path.read_text("utf-8") for path in Path(__file__).parent.glob("*.py")}
    return {
        name: bool(re.search(r"^SLOW = True", source, re.MULTILINE))
        for name, source in sorted(sources.items())
        if re.search(r"^def measure\(", source, re.MULTILINE)
    }


def machine() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", details.read_text()) if details.exists() else None
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GB, {platform.system()}, "
        f"{platform.python_implementation()} {platform.python_version()}"
    )


def show(cells: Iterable[str]) -> None:
    print("|", " | ".join(cell.replace("|", r"\|") for cell in cells), "|", flush=True)


def figures(name: str) -> Iterable[Figure]:
    try:
        yield from import_module(f"tests.benchmark.{name}").measure()
    except ModuleNotFoundError as error:
        cure = f'not run without {error.name}: pip install -e ".[benchmark]"'
        yield Figure(name, cure, "", "", met=False)


def main() -> int:
    known = sections()
    names = ", ".join(name + " (slow)" * slow for name, slow in known.items())
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark")
    parser.add_argument("section", nargs="*", help=f"any of {names}")
    parser.add_argument("--all", action="store_true", help="run the slow sections too")
    options = parser.parse_args()
    for name in options.section:
        if name not in known:
            parser.error(f"there is no section {name!r}. Choose from {names}.")
    print(machine(), end="\n\n")
    show(["Work", "Ours", "Peer", "Target", "Met"])
    show(["---"] * 5)
    missed = False
    for name in options.section or [name for name in known if options.all or not known[name]]:
        for figure in figures(name):
            verdict = "" if figure.target == "none" else "yes" if figure.met else "NO"
            show([*figure[:4], verdict])
            missed |= not figure.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
