"""The licences of all that a site ships, as one text."""

import json
import re
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from .tools import KINDS

LICENCE = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)
OPENING = """\
This site holds the programs below, each under its own licence.

Pyodide is under the Mozilla Public License 2.0, at https://mozilla.org/MPL/2.0/. Its source, with
the notices of Emscripten and the C libraries in it, is at https://github.com/pyodide/pyodide.
The scripts of JupyterLite and its extensions list their own licences, in the files named
third-party-licenses.json under notebooks/."""


def licences(work: Path, npm_packages: Iterable[Path]) -> str:
    fetched = distributions(path=[str(work / kind) for kind in KINDS])
    wheels = [distribution("pophop-widgets"), *fetched]
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    sections = [
        _section("Python", "PSF-2.0, https://docs.python.org/3/license.html", [python]),
        *sorted(map(_of_wheel, wheels)),
        *sorted(set(map(_of_npm_package, npm_packages))),
    ]
    return f"\n\n{'=' * 100}\n".join([OPENING, *sections]) + "\n"


def _of_wheel(wheel: Distribution) -> str:
    about = wheel.metadata
    kinds = about.get_all("License-Expression") or about.get_all("License") or [""]
    files = (Path(str(file.locate())) for file in wheel.files or () if LICENCE.search(str(file)))
    return _section(f"{wheel.name} {wheel.version}", kinds[0], files)


def _of_npm_package(folder: Path) -> str:
    about = json.loads((folder / "package.json").read_bytes())
    files = (file for file in sorted(folder.iterdir()) if LICENCE.match(file.name))
    return _section(f"{about['name']} {about['version']}", str(about.get("license", "")), files)


def _section(name: str, kind: str, files: Iterable[Path]) -> str:
    return "\n\n".join(filter(None, [name, kind, *dict.fromkeys(_texts(files))]))


def _texts(files: Iterable[Path]) -> Iterator[str]:
    for file in files:
        if file.is_file() and file.suffix not in (".py", ".pyc", ".json"):
            yield file.read_text("utf-8", errors="replace").strip()
