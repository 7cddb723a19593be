"""The user's copies of the lessons: kept up to date, with nothing that they typed lost."""

import json
import os
import sqlite3
from contextlib import closing, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

import nbformat
from jupyter_core.paths import jupyter_data_dir
from nbformat import NotebookNode
from nbformat.sign import NotebookNotary

from ..support.files import as_path, read_limited, read_versioned, write_atomically
from ..support.refusal import Refusal
from .carry_over import carry_over, digests

LESSONS_FOLDER = "~/pophop-lessons"
START_NOTEBOOK = "00-start.ipynb"
CLASS_VIEW = "class-view.ipynb"
TEACHER = "teacher"  # the folder, among the shipped lessons, that pupils never get
MANIFEST = ".pophop-lessons.json"  # for each lesson, digests of the file and cells last copied
VERSION = 2  # version 1 had no digest of each cell, so an update from it keeps both that differ
LARGEST_FILE = 50_000_000
WIDGET_OUTPUT = "application/vnd.jupyter.widget-view+json"


def shipped_lessons() -> Path:
    """The lessons are inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"


def copy_lessons(folder: Path, source: Path | None = None) -> list[str]:
    """Bring a folder's notebooks up to date, and give a note for each that was updated or kept."""
    lessons = sorted((source or shipped_lessons()).glob("*.ipynb"))
    if not lessons:
        raise Refusal("The lessons are missing from this kit. Install pophop-widgets again.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        before = _read_manifest(folder)
        copied = dict(before)
        notes = [_update(folder / lesson.name, lesson.read_bytes(), copied) for lesson in lessons]
        if copied != before:
            stored = {"format": "pophop lesson list", "version": VERSION, "copied": copied}
            write_atomically(folder / MANIFEST, json.dumps(stored, indent=1))
    except OSError as error:
        raise Refusal(
            f"The lessons cannot be copied to {folder}: {error.strerror}. Name another folder."
        ) from error
    _trust(lessons)
    return [note for note in notes if note]


def copy_teacher_notebooks(folder: Path) -> list[str]:
    """These show the answers and the class's work, so they never go where pupils can look."""
    check_away_from_pupils(folder, "the class view shows the answers")
    return copy_lessons(folder, shipped_lessons() / TEACHER)


def check_away_from_pupils(folder: Path, reason: str) -> None:
    """Refuse a folder that pupils can open. Their usual one counts even while it is empty."""
    place, usual = Path(os.path.realpath(folder)), os.path.realpath(as_path(LESSONS_FOLDER))
    for above in (place, *place.parents):
        has_lessons = os.path.exists(above / START_NOTEBOOK)  # noqa: PTH110 - Path's own can raise
        if has_lessons or str(above) == usual:
            raise Refusal(
                f"The pupils' lessons are in {above}, and {reason}. Name a folder outside that one."
            )


def _update(copy: Path, data: bytes, copied: dict[str, dict[str, Any]]) -> str | None:
    lesson, theirs = nbformat.reads(data.decode(), 4), _read_copy(copy)
    old = copied.get(copy.name, {})
    new = {
        "file": sha256(data).hexdigest(),
        "cells": _digest_of_cells(data),
        "each": digests(lesson),
    }
    kept = f"Kept {copy.name}, which you have changed."
    if theirs is None or _digest_of_cells(theirs) in (new["cells"], old.get("cells")):
        is_current = old.get("file") == new["file"]
        if theirs != data and (not theirs or not is_current or _holds_widgets(theirs)):
            write_atomically(copy, data)
        note = f"Updated {copy.name}." if old and not is_current else None
    elif old.get("cells") == new["cells"]:
        if _holds_widgets(theirs) and (book := _without_widgets(theirs)):
            _write(copy, book)
        note = kept
    elif old and (book := _without_widgets(theirs)):
        old_copy = _name_for_old(copy)
        _write(old_copy, book)
        _write(copy, carry_over(book, old.get("each", {}), lesson, old_copy.name))
        note = f"Updated {copy.name}, with your changes in it. Your old copy is {old_copy.name}."
    else:  # it is damaged, or may never have been ours
        return f"{kept} For the newest version, rename yours and run this again."
    copied[copy.name] = new
    return note


def _holds_widgets(data: bytes) -> bool:
    """A saved widget died with its kernel, and would show an error in place of a board."""
    return WIDGET_OUTPUT.encode() in data


def _without_widgets(data: bytes) -> NotebookNode | None:
    """The notebook with only the stills of its saved widgets; None if it is damaged."""
    try:
        book: NotebookNode = nbformat.reads(data.decode(), 4)
        nbformat.validate(book)
    except Exception:  # nbformat fails in many ways on a damaged file
        return None
    for cell in book.cells:
        for output in list(cell.get("outputs", ())):
            if output.get("data", {}).pop(WIDGET_OUTPUT, None) is not None and not output.data:
                cell.outputs.remove(output)
    return book


def _name_for_old(copy: Path) -> Path:
    """A free name for the old copy. It stays beside the lesson, to use the same journal."""
    names = (copy.with_stem(f"{copy.stem}-old-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _write(path: Path, book: NotebookNode) -> None:
    write_atomically(path, f"{nbformat.writes(book)}\n".encode(errors="backslashreplace"))


def _read_copy(copy: Path) -> bytes | None:
    """The file's bytes; None if it is missing. An unreadable file counts as changed."""
    try:
        return read_limited(copy, LARGEST_FILE)
    except Refusal:
        return b"" if copy.exists() or copy.is_symlink() else None


def _digest_of_cells(notebook: bytes) -> str:
    """A digest of what is typed, ignoring the outputs and empty last cell that running adds."""
    try:
        cells = [(c["cell_type"], "".join(c["source"])) for c in json.loads(notebook)["cells"]]
    except (ValueError, TypeError, KeyError, RecursionError):
        return "damaged"
    return sha256(json.dumps([cell for cell in cells if cell[1].strip()]).encode()).hexdigest()


def _read_manifest(folder: Path) -> dict[str, Any]:
    """Without a sound manifest, every copy that differs from ours is taken for the user's work."""
    with suppress(Refusal):
        data = read_limited(folder / MANIFEST, LARGEST_FILE)
        copied = read_versioned(data, "lesson list", [1, VERSION]).get("copied")
        if isinstance(copied, dict) and all(map(_is_sound, copied.values())):
            return copied
    return {}


def _is_sound(entry: object) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get("each", {}), dict)


def signatures_are_locked() -> bool:
    """Whether another process holds Jupyter's database of trusted notebooks."""
    path = Path(jupyter_data_dir(), "nbsignatures.db")
    try:
        with closing(sqlite3.connect(path, timeout=0.5)) as database:
            database.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _trust(lessons: list[Path]) -> None:
    """Jupyter trusts by content, so signing our originals covers exact copies and no others."""
    with suppress(OSError, sqlite3.Error):  # untrusted lessons still run
        if signatures_are_locked():  # nbformat would take it for damaged, and move it aside
            return
        with NotebookNotary() as notary:
            for lesson in lessons:
                notary.sign(nbformat.read(lesson, nbformat.NO_CONVERT))
