"""Every notebook, in JupyterLite."""

import json
import shutil
import sys
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from ...curriculum.own_lessons import OwnLesson
from ...curriculum.packing import pack
from ..copies import START_NOTEBOOK, TEACHER, shipped_lessons
from ..notebooks import notebook, notebook_text
from .pages import notices
from .tools import WEB, run

Book = dict[str, Any]

LAB_CONFIG = Path(__file__).parents[2] / "lab_config"
DIGEST = "pophop_digest"  # in a notebook's metadata, by which notebook_page.js tells an old copy
STORAGE = "pophop-notebooks"  # the browser's database of the notebooks that were saved
DATABASE, MEMORY = "asyncStorage", "memoryStorageDriver"
EXTENSIONS = {
    "builder": ("@jupyter-widgets/jupyterlab-manager", "@jupyterlite/pyodide-kernel-extension"),
    "page": ("anywidget", "ipycanvas"),
}
# Named so that the kernel does not look for them on the web. They are in its bundle already.
PRESENT = "micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"


def site_notebooks(own: Sequence[OwnLesson], teacher: bool) -> dict[str, Book]:
    """By their paths."""
    lessons = shipped_lessons()
    files = [*lessons.glob("*.ipynb"), *(lessons.glob(f"{TEACHER}/*.ipynb") if teacher else ())]
    books = {f.relative_to(lessons).as_posix(): json.loads(f.read_bytes()) for f in sorted(files)}
    books |= {f"{e.lesson.name}.ipynb": notebook(e.lesson, pack(*e)) for e in own}
    for book in books.values():
        code = json.dumps([cell["source"] for cell in book["cells"]])
        book["metadata"][DIGEST] = sha256(code.encode()).hexdigest()[:16]
        book["metadata"]["kernelspec"]["name"] = "python"  # or JupyterLite asks which to use
        for output in (out for cell in book["cells"] for out in cell.get("outputs", ())):
            _join_lines(output)
    return books


def _join_lines(output: dict[str, Any]) -> None:
    """JupyterLite would put commas between them."""
    for kind, data in output.get("data", {}).items():
        output["data"][kind] = "".join(data) if isinstance(data, list) else data


def digests(books: Mapping[str, Book]) -> dict[str, str]:
    return {path: book["metadata"][DIGEST] for path, book in books.items()}


def write_lite(work: Path, target: Path, edition: str, books: Mapping[str, Book]) -> None:
    lite = work / "lite"
    for path, book in books.items():
        (lite / "files" / path).parent.mkdir(parents=True, exist_ok=True)
        (lite / "files" / path).write_text(notebook_text(book), "utf-8")
    _configure(work, lite, edition)
    run(
        *(sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", target, "--apps=lab"),
        *("--no-sourcemaps", "--no-unused-shared-packages"),
        cwd=lite,
        env={"PYTHONPATH": str(work / "builder"), "JUPYTER_CONFIG_DIR": str(lite)},
        failure="JupyterLite could not be built.",
    )
    script = (WEB / "notebook_page.js").read_text("utf-8")
    _add_to_head(
        target / "lab/index.html",
        '<link rel="icon" href="favicon.ico">',  # or a browser looks at the top of the host
        notices("../../", edition),
        f'<script data-storage="{STORAGE}">{script}</script>',
        f"<style>{(LAB_CONFIG / 'custom/custom.css').read_text('utf-8')}</style>",
    )
    to_start = f'location.replace("lab/index.html" + (location.search || "?path={START_NOTEBOOK}"))'
    _add_to_head(target / "index.html", f"<script>{to_start}</script>")


def _add_to_head(page: Path, *tags: str) -> None:
    before, rest = page.read_text("utf-8").split("<head>", 1)
    page.write_text("\n".join([before, '<head><meta charset="utf-8">', *tags, rest]), "utf-8")


def _configure(work: Path, lite: Path, edition: str) -> None:
    kernel = {
        "pyodideUrl": f"./../{edition}/notebook_worker.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": PRESENT},
    }
    settings = {
        "appName": "Pop Hop",
        "contentsStorageName": STORAGE,
        "enableMemoryStorage": True,  # or it never opens where storage is refused
        "contentsStorageDrivers": [DATABASE, MEMORY],
        "settingsStorageDrivers": [DATABASE, MEMORY],
        "workspacesStorageDrivers": [MEMORY],  # or each old tab starts a Python
        "exposeAppInBrowser": True,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    extensions = [
        str(work / folder / "share/jupyter/labextensions" / name)
        for folder, names in EXTENSIONS.items()
        for name in names
    ]
    build = {"ignore_sys_prefix": ["federated_extensions"], "federated_extensions": extensions}
    for name, content in {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings},
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
    }.items():
        (lite / name).write_text(json.dumps(content), "utf-8")
    shutil.copyfile(
        LAB_CONFIG / "labconfig/default_setting_overrides.json", lite / "overrides.json"
    )
