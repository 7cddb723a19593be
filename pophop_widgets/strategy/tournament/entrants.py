"""Who takes part in a tournament: Python files, and bots that hold no program of a pupil's."""

import codecs
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from ...support.files import FilePath, as_path, check_size, read_limited

LARGEST_FILE = 100_000


class TrustedBot(Protocol):
    """A bot of the kit's own, which the referee may run itself."""

    def __call__(self, game: Any) -> str: ...

    def choices(self, game: Any) -> Sequence[str]:
        """The moves that it likes equally. The referee's dice pick one."""

    def refuse_other_games(self, game: object) -> None: ...


@dataclass(frozen=True)
class TrustedEntry:
    name: str
    bot: TrustedBot


@dataclass(frozen=True)
class PythonEntry:
    name: str
    source: str = field(repr=False)


Entry = TrustedEntry | PythonEntry


def python_entry(path: FilePath, content: bytes | None = None) -> PythonEntry:
    """A Python bot named after its file, from the disk or from uploaded content. Nothing runs."""
    data = read_limited(path, LARGEST_FILE) if content is None else bytes(content)
    check_size(data, LARGEST_FILE)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # as Notepad may save it
    return PythonEntry(
        as_path(path).stem, data.decode("utf-16" if wide else "utf-8-sig", "replace")
    )
