"""Where work is kept, as named pieces of bytes. Nothing else touches those files."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Protocol

from ...support.files import clear_drafts, write_atomically

LARGEST_FILE = 2_000_000
LOCK_SECONDS = 2

Seen = Mapping[str, bytes | None]  # what `read` gave for some names


class Store(Protocol):
    """Names are paths with "/". Any call may raise an OSError.

    A change names what it relies on. It is made in one step, or gives False if any of that has
    changed. So callers hold no lock, and a store may use a transaction in place of one.
    """

    trouble: str  # why what was written may not last, to follow "because"; "" if it will

    def read(self, name: str) -> bytes | None:
        """The bytes, or None if missing. It need not read more than LARGEST_FILE + 1."""

    def names(self, pattern: str) -> list[str]:
        """The names that fit a pattern such as "pupils/*/*.json", in order."""

    def write(self, name: str, data: bytes, unless_changed: Seen) -> bool: ...

    def move(self, name: str, new_name: str, unless_changed: Seen) -> bool: ...


class MemoryStore:
    """Begins empty, and leaves nothing behind."""

    trouble = ""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def names(self, pattern: str) -> list[str]:
        return sorted(name for name in self.files if PurePosixPath("/", name).match(f"/{pattern}"))

    def write(self, name: str, data: bytes, unless_changed: Seen) -> bool:
        if is_unchanged := all(self.read(n) == seen for n, seen in unless_changed.items()):
            self.files[name] = data
        return is_unchanged

    def move(self, name: str, new_name: str, unless_changed: Seen) -> bool:
        if is_moved := self.write(new_name, self.files[name], unless_changed):
            del self.files[name]
        return is_moved


class FolderStore:
    """Files in a folder, which any number of processes may share."""

    trouble = ""  # a write that fails says so at once

    def __init__(self, root: Path) -> None:
        self.root = root

    def read(self, name: str) -> bytes | None:
        try:
            with (self.root / name).open("rb") as file:
                return file.read(LARGEST_FILE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def names(self, pattern: str) -> list[str]:
        return sorted(path.relative_to(self.root).as_posix() for path in self.root.glob(pattern))

    def write(self, name: str, data: bytes, unless_changed: Seen) -> bool:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._locked(unless_changed) as is_unchanged:
            if is_unchanged:
                clear_drafts(path.parent)  # we hold the lock, so these were left by a crash
                write_atomically(path, data)
            return is_unchanged

    def move(self, name: str, new_name: str, unless_changed: Seen) -> bool:
        with self._locked(unless_changed) as is_unchanged:
            if is_unchanged:
                (self.root / name).rename(self.root / new_name)
            return is_unchanged

    @contextmanager
    def _locked(self, seen: Seen) -> Iterator[bool]:
        from filelock import FileLock  # slow to import, and not needed to open a page

        # Pupils with logins of their own may share the folder, so anyone may take the lock.
        lock = FileLock(self.root / ".lock", mode=0o666)
        with lock.acquire(LOCK_SECONDS, poll_interval=0.005):
            yield all(self.read(name) == data for name, data in seen.items())
