"""Stored files: written whole or not at all, and read with a size limit and a version."""

import json
import os
import re
import time
from collections.abc import Collection
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any

from .platform import IN_BROWSER
from .refusal import Refusal
from .words import quote

FilePath = str | os.PathLike[str]
RETRY_SECONDS = (0.01, 0.03, 0.1)
DEEPEST = 300  # brackets inside brackets


class NewerVersion(Refusal):
    """The file may be sound, but a later release wrote it."""


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise Refusal(f"{quote(path)} is not the name of a file. Put the name in quotes.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own fails on "~draft.json"


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """Replace a file in one step, so that a crash leaves the old one. Raises OSError."""
    target = as_path(path)
    draft = target.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        for pause in RETRY_SECONDS:
            with suppress(PermissionError):  # on Windows, while a virus scanner has the file open
                draft.replace(target)
                return
            time.sleep(pause)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def clear_drafts(folder: Path) -> None:
    """Remove what `write_atomically` leaves behind if its process is killed."""
    for draft in folder.glob(f".{'[0-9a-f]' * 12}.tmp"):
        with suppress(OSError):
            draft.unlink()


def read_limited(path: FilePath, limit: int) -> bytes:
    """A file's bytes; a Refusal if it cannot be read or is over the limit."""
    source = as_path(path)
    try:
        with source.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refusal(
            f"{quote(source.name)} cannot be opened: {error.strerror}. Check its name and folder."
        ) from error
    check_size(data, limit)
    return data


def decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))  # any of the UTFs
    except UnicodeDecodeError:
        return data.removeprefix(b"\xef\xbb\xbf").decode("cp1252", errors="replace")


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise Refusal(f"That file is too big. The limit is {limit:,} bytes.")


def read_versioned(data: bytes, kind: str, versions: Collection[int]) -> dict[str, Any]:
    """The JSON object in a file whose "format" is "pophop <kind>", in a version that we know."""
    try:
        stored = None if IN_BROWSER and _is_too_deep(data) else json.loads(data)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and f'"pophop {kind}"' in error.doc:
            raise Refusal(
                f"That {kind} is damaged at line {error.lineno}. Mend it, or pick another file."
            ) from None
        stored = None
    if not isinstance(stored, dict) or stored.get("format") != f"pophop {kind}":
        raise Refusal(f"That file is not a {kind}, or it is damaged. Pick another file.")
    version = stored.get("version")
    if type(version) is not int or version < 1:
        raise Refusal(
            f"That {kind} is damaged: its version is {quote(version)}. Pick another file."
        )
    if version not in versions:
        raise NewerVersion(
            f"That {kind} has version {quote(version)}, and this kit reads up to version "
            f"{max(versions)}. Update pophop-widgets to open it."
        )
    return stored


def _is_too_deep(data: bytes) -> bool:
    """Elsewhere that is a RecursionError. In a browser it would be the end of Python."""
    if data.count(b"[") + data.count(b"{") <= DEEPEST:
        return False
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', "", decode(data))
    return max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > DEEPEST
