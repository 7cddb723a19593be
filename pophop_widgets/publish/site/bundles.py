"""The Python that a browser downloads: the standard library, the packages and the kit."""

import gzip
import io
import shutil
import tarfile
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .tools import run

KIT = Path(__file__).parents[2]
PYODIDE = "web/node_modules/pyodide"
KERNEL = "share/jupyter/labextensions/@jupyterlite/pyodide-kernel-extension/static/pypi"
NEVER_RUN = shutil.ignore_patterns(
    *("__pycache__", "tests", "bin", "share", "etc", "nbextension", "labextension", "include"),
    *("f2py", "*.a", "*.pxd", "*_tests.*.so", "RECORD", "licenses", "stubs", "django-stubs"),
)
NOT_SHIPPED = shutil.ignore_patterns("__pycache__", "lessons", "lab_config", "app", "site")
NOT_ON_A_PAGE = (  # parts of the standard library, of no use with no terminal, socket or process
    *("_pyrepl/", "curses/", "dbm/", "http/", "multiprocessing/", "unittest/", "wsgiref/"),
    *("xmlrpc/", "ctypes/macholib/", "_pydecimal.", "_pydatetime.", "_pyio.", "_osx_support."),
    *("bdb.", "pdb.", "pydoc.", "doctest.", "ftplib.", "imaplib.", "mailbox.", "poplib."),
    *("smtplib.", "socketserver.", "optparse.", "pickletools.", "plistlib.", "trace."),
    *("encodings/cp", "encodings/iso", "encodings/mac", "encodings/koi", "email/mime/"),
)


def write_bundles(work: Path, edition: Path, extras: Mapping[str, str]) -> None:
    """`work` holds what was fetched. `extras` are texts, by their paths in in_browser/."""
    shutil.copyfile(work / PYODIDE / "pyodide.asm.wasm", edition / "pyodide.asm.wasm")
    with ThreadPoolExecutor() as pool:
        list(pool.map(partial(_write_bundle, work, edition, extras), ("page", "notebook")))


def _write_bundle(work: Path, edition: Path, extras: Mapping[str, str], kind: str) -> None:
    packages, library = work / f"{kind}-packages", work / f"{kind}-library"
    _gather(work, kind, packages, extras)
    with ZipFile(work / PYODIDE / "python_stdlib.zip") as standard:
        standard.extractall(library)
    failure = "The lessons did not open in the browser's Python."
    run("node", "rehearse.js", kind, packages, library, cwd=work / "web", failure=failure)
    _write_library(library, edition / f"{kind}-library.zip", is_lean=kind == "page")
    files = _files_in(packages)
    numpy = {name: file for name, file in files.items() if name.startswith("numpy")}
    if numpy:
        _write_tar(numpy, edition / "numpy.tgz")
    rest = {name: file for name, file in files.items() if name not in numpy}
    _write_tar(rest, edition / f"{kind}-packages.tgz")


def _gather(work: Path, kind: str, packages: Path, extras: Mapping[str, str]) -> None:
    shutil.copytree(work / "page", packages, ignore=NEVER_RUN)
    _delete(packages.rglob("*.pyi"))
    shutil.copytree(KIT, packages / KIT.name, ignore=NOT_SHIPPED, copy_function=shutil.copyfile)
    for name, text in extras.items():
        if kind == "notebook" or name.endswith(".md"):
            file = packages / KIT.name / "in_browser" / name
            file.parent.mkdir(exist_ok=True)
            file.write_text(text, "utf-8")
    if kind == "notebook":
        shutil.copytree(work / kind, packages, ignore=NEVER_RUN, dirs_exist_ok=True)
        for name in "ipykernel", "piplite", "pyodide_kernel":
            with ZipFile(next((work / "builder" / KERNEL).glob(f"{name}-*.whl"))) as wheel:
                wheel.extractall(packages)
        _delete(packages.glob("numpy*/**/*"))  # it shares the page's


def _delete(paths: Iterable[Path]) -> None:
    for path in list(filter(Path.is_file, paths)):
        path.unlink()


def _files_in(folder: Path) -> dict[str, Path]:
    files = sorted(filter(Path.is_file, folder.rglob("*")))
    return {file.relative_to(folder).as_posix(): file for file in files}


def _write_library(library: Path, target: Path, is_lean: bool) -> None:
    with ZipFile(target, "w") as archive:
        for name, file in _files_in(library).items():
            if not (is_lean and name.startswith(NOT_ON_A_PAGE) and name.endswith(".py")):
                archive.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED, 9)


def _write_tar(files: Mapping[str, Path], target: Path) -> None:
    """With no dates or owners, so that the same kit gives the same bytes."""
    with tarfile.open(fileobj=(tar := io.BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as out:
        for name, file in files.items():
            entry, data = tarfile.TarInfo(name), file.read_bytes()
            entry.size = len(data)
            out.addfile(entry, io.BytesIO(data))
    target.write_bytes(gzip.compress(tar.getvalue(), 7, mtime=0))
