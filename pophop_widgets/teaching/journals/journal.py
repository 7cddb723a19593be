"""One pupil's work in one lesson, in a file that outlives the widgets and the kernel."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from ...support.files import NewerVersion, check_size, read_versioned
from ...support.refusal import Refusal
from .merging import with_change
from .store import LARGEST_FILE, Seen, Store

VERSION = 1

Entry = dict[str, Any]
Entries = dict[str, Entry]
Edit = Callable[[Entries], Mapping[str, Entry]]  # from all the entries to those that change


class TooMuch(Refusal):
    """The journal would be over its size."""


class Journal:
    """Entries by the key of their part. Any number of windows may have it open.

    What cannot be written is held, and written when it can be. Meanwhile `warning` says so, in a
    pupil's words.
    """

    def __init__(self, store: Store, name: str, owner: str = "") -> None:
        self.store, self.name, self.owner = store, name, owner
        self._warning = ""
        self._data: bytes | None = None  # the file, as last read
        self._stored: Entries = {}
        self._held: dict[str, tuple[Entry, Entry]] = {}  # as it was stored, and as it should be
        self._unreadable = ""  # why the file must not be replaced

    @property
    def lesson(self) -> str:
        return PurePosixPath(self.name).stem

    @property
    def warning(self) -> str:
        return _not_saved(self.store.trouble) if self.store.trouble else self._warning

    @property
    def is_behind(self) -> bool:
        """Whether it holds changes that it could not write."""
        return bool(self._held)

    def entries(self) -> Entries:
        return deepcopy(self._latest())

    def get(self, key: str) -> Entry:
        return deepcopy(self._latest().get(key, {}))

    def revision(self) -> object:
        """A value that changes whenever the entries or the warning do."""
        self._read()
        return self._data, self._held, self.warning

    def as_read(self) -> Seen:
        """The file as it was last read, for a write that must fail if it has changed since."""
        return {} if self._unreadable else {self.name: self._data}

    def change(self, edit: Edit, check: Callable[[], Seen] = dict) -> None:
        """Make an edit to the latest entries. If another window saves first, it is made again.

        `check` may refuse the edit. It gives what else must stay as it is until the edit is saved.
        """
        while True:
            seen, entries = check(), self._latest()
            edited = json.loads(json.dumps(edit(deepcopy(entries))))
            if not self._held and all(entries.get(key) == edited[key] for key in edited):
                return
            entries = entries | edited
            try:
                if self._write(entries, seen):
                    return
            except OSError as error:
                self._hold(entries, self._unreadable or _cannot("be written to", error))
                return

    def retry(self) -> None:
        if self._held:
            with suppress(TooMuch):  # another window has filled it; the warning stays
                self.change(lambda _: {})

    def put_away(self) -> None:
        """Start an empty journal, keeping the old file under another name. Raises OSError."""
        while (data := self.store.read(self.name)) is not None:
            if self._move_aside("put-away", data):
                break
        self._held = {}

    def _move_aside(self, why: str, data: bytes) -> str:
        """Rename the file, and give its new name; "" if it no longer holds this data."""
        stamped = f"{self.name.removesuffix('.json')}.{why}-{time.strftime('%Y-%m-%d-%H%M%S')}"
        names = (stamped + (f"-{number}" if number else "") for number in count())
        aside = next(name for name in names if self.store.read(name) is None)
        return aside if self.store.move(self.name, aside, {self.name: data, aside: None}) else ""

    def _write(self, entries: Entries, seen: Seen) -> bool:
        stored = {
            "format": "pophop journal",
            "version": VERSION,
            "owner": self.owner,
            "lesson": self.lesson,
            "entries": entries,
        }
        data = json.dumps(stored).encode()
        if len(data) > LARGEST_FILE:
            raise TooMuch(f"That is too much to keep. A journal holds {LARGEST_FILE:,} bytes.")
        if self._unreadable:
            raise OSError(self._unreadable)
        if not self.store.write(self.name, data, {**seen, **self.as_read()}):
            return False
        self._data, self._stored, self._held, self._warning = data, entries, {}, ""
        return True

    def _hold(self, entries: Entries, reason: str) -> None:
        pairs = {key: (self._stored.get(key, {}), entry) for key, entry in entries.items()}
        self._held = {key: (old, new) for key, (old, new) in pairs.items() if old != new}
        self._warning = _not_saved(reason)

    def _latest(self) -> Entries:
        self._read()
        entries = dict(self._stored)
        for key, (old, held) in self._held.items():
            entries[key] = with_change(entries.get(key, {}), old, held)
        return entries

    def _read(self) -> None:
        """While the file cannot be read, the entries stay as they last were."""
        if self._unreadable and not self._held:
            self._warning = ""
        self._unreadable = ""
        try:
            data = self.store.read(self.name)
            if data != self._data:
                self._data, self._stored = self._opened(data)
        except OSError as error:
            self._unreadable = _cannot("be read", error)
        except NewerVersion:
            self._unreadable = (
                "your journal comes from a newer pophop-widgets, so this one needs updating"
            )
        if self._unreadable:
            self._warning = _not_saved(self._unreadable)

    def _opened(self, data: bytes | None) -> tuple[bytes | None, Entries]:
        if data is None:
            return None, {}
        try:
            check_size(data, LARGEST_FILE)
            return data, check_entries(read_versioned(data, "journal", [VERSION]).get("entries"))
        except NewerVersion:
            raise
        except Refusal:
            if aside := self._move_aside("damaged", data):
                self._warning = (
                    f"Your journal was damaged, so this lesson starts again. The old one is kept "
                    f"as {PurePosixPath(aside).name}: your teacher may be able to mend it."
                )
            return None, {}


def owner_in(data: bytes | None) -> str:
    """The name in a journal's file, if it has one."""
    with suppress(Refusal):
        owner = read_versioned(data or b"", "journal", [VERSION]).get("owner")
        if isinstance(owner, str):
            return owner
    return ""


def entries_in(data: bytes | None) -> Entries:
    """For an onlooker, who leaves a damaged file to its owner."""
    with suppress(Refusal):
        return check_entries(read_versioned(data or b"", "journal", [VERSION]).get("entries"))
    return {}


def with_defaults(entry: Mapping[str, Any], defaults: Mapping[str, Any]) -> Entry:
    """The entry's fields that are of the same type as their default, and the others' defaults."""
    return {n: entry[n] if type(entry.get(n)) is type(v) else v for n, v in defaults.items()}


def check_entries(entries: object) -> Entries:
    if not isinstance(entries, dict) or not all(isinstance(e, dict) for e in entries.values()):
        raise Refusal("That journal is damaged: its answers cannot be read.")
    return entries


def _cannot(what: str, error: OSError) -> str:
    return f"its folder cannot {what} ({error.strerror or 'it is busy'})"


def _not_saved(reason: str) -> str:
    return (
        f"Your work is not being saved, because {reason}. You can carry on, but tell your teacher."
    )
