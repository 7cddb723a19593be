"""Who is working at this device, and their journals. Every window reads both from the store."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple
from weakref import WeakMethod

from ...support.refusal import Refusal
from .folders import (
    CLASS_FOLDER,
    NAME_FILE,
    SIGNATURE,
    digest,
    folders_in,
    has_names,
    has_taken_turns,
    is_folder,
    lessons_in,
    name_of,
    named_folder,
    put_away_at,
)
from .journal import Edit, Entries, Entry, Journal
from .names import name_key, typed_name
from .store import FolderStore, Seen, Store

WORK_FOLDER = "my-work"
TURNS = "device/turns.json"  # a journal: whose turn it is `now`, and when each folder was `left`
BROWSER_KEY = "POPHOP_BROWSER_KEY"  # the app sets this variable in each kernel that it starts


class OtherPupil(NamedTuple):
    folder: str
    name: str  # that they work under or hand in under; "" if they gave none
    left: float  # when their last turn ended, as by time.time; 0 if that is not known


class Workspace:
    """One window's view of the store. `folder` is None until someone says who is working."""

    def __init__(self, store: Store, is_app: bool = False) -> None:
        self.store, self.is_app = store, is_app
        self.skips_guesses = False  # so that a teacher can show any part
        self.cell_holders: dict[str, str] = {}  # for each exercise, whose code its cell holds
        self._journals: dict[tuple[str, str], Journal] = {}  # by folder and lesson
        self._names: dict[str, str] = {}  # by folder; known even while the disk is full
        self._watchers: list[WeakMethod[Callable[[], None]]] = []
        self._looks: list[WeakMethod[Callable[[], object]]] = []
        self._told: object = None
        self._turns = Journal(store, TURNS)
        self._turn: Entry | None = None
        self.folder: str | None = None
        self._follow_turn()
        if has_names(store) and not is_app:  # ask again: the last pupil may have left
            self.folder = None

    def journal(self, lesson: str, folder: str | None = None) -> Journal:
        """The journal of whoever is working, or the one in another folder."""
        folder = self.folder if folder is None else folder
        if folder is None:
            raise Refusal("Say who is working first.")
        if (folder, lesson) not in self._journals:
            name, owner = f"{folder}{lesson}.json", self._name_of(folder)
            self._journals[folder, lesson] = Journal(self.store, name, owner)
        return self._journals[folder, lesson]

    def journals(self, folder: str | None = None) -> list[Journal]:
        """Every journal of one pupil that holds any work."""
        folder = (self.folder or "") if folder is None else folder
        opened = (lesson for where, lesson in self._journals if where == folder)
        lessons = sorted({*lessons_in(self.store, folder), *opened} - {SIGNATURE})
        found = (self.journal(lesson, folder) for lesson in lessons)
        return [journal for journal in found if any(journal.entries().values())]

    def save(self, journal: Journal, edit: Edit) -> None:
        """Change a journal, unless the turn has passed to another pupil."""

        def check_turn() -> Seen:
            self._turns.retry()
            self._follow_turn()
            if self.folder is None or journal is not self.journal(journal.lesson):
                self.refresh()
                raise Refusal("Someone else is working here now, so this page has changed.")
            return self._turns.as_read()

        journal.change(edit, check_turn)

    def signed_name(self, folder: str | None = None) -> str:
        """The name that a pupil's work is handed in under; "" if there is none yet."""
        journal = self.journal(SIGNATURE, folder)
        name = journal.get("pupil").get("name")
        return name if isinstance(name, str) and name else journal.owner

    def others(self) -> list[OtherPupil]:
        """The other pupils with a name or some work here, the latest first."""
        folders = {*folders_in(self.store), *(folder for folder, _ in self._journals)}
        left, found = self._turns.get("left"), []
        for folder in sorted(folders - {CLASS_FOLDER}):
            name = self._name_of(folder) or self.signed_name(folder)
            if folder != self.folder and (name or self.journals(folder)):
                when = left[folder] if type(left.get(folder)) is float else put_away_at(folder)
                found.append(OtherPupil(folder, name, when))
        return sorted(found, key=lambda pupil: -pupil.left)

    def sign_in(self, name: str) -> None:
        """Give the turn to the pupil of this name, who may be new."""
        name = typed_name(name)
        folder, folders = named_folder(name), folders_in(self.store)
        nameless = (other for other in folders if not self._name_of(other))
        signed = [f for f in nameless if name_key(self.signed_name(f)) == name_key(name)]
        if folder not in folders and len(signed) == 1:  # they gave it only to hand in
            folder = signed[0]
        else:
            self._names[folder] = name
            with suppress(OSError):  # the journal warns, when there is something to save
                self.store.write(folder + NAME_FILE, name.encode(), {})
        self.give_turn(folder)

    def give_turn(self, folder: str | None) -> None:
        """Switch every window to this folder's work or, with None, have them ask who is working."""
        name = "" if folder is None else self._name_of(folder)

        def pass_on(entries: Entries) -> Entries:
            last, now = entries.get("now", {}).get("folder", ""), time.time()
            left = entries.get("left", {}) | ({last: now} if isinstance(last, str) else {})
            return {"now": {"folder": folder, "name": name, "since": now}, "left": left}

        self._turns.change(pass_on)
        self._turn = None
        self.refresh()

    def watch(self, method: Callable[[], None]) -> None:
        """Call this whenever the pupil, or one of their open journals, has changed."""
        self._watchers.append(WeakMethod(method))

    def look_at(self, *revisions: Callable[[], object]) -> None:
        """Tell the watchers also when what one of these methods gives has changed."""
        self._looks += map(WeakMethod, revisions)

    def refresh(self) -> None:
        """Catch up with other windows, and try again to write anything unsaved."""
        for journal in self._turns, *self._journals.values():
            journal.retry()
        self._follow_turn()
        followed = self.folder, CLASS_FOLDER
        revisions = [
            j.revision() for (folder, _), j in self._journals.items() if folder in followed
        ]
        revisions += [revision() for look in self._looks if (revision := look())]
        if (self.folder, revisions) != self._told:
            self._told = self.folder, revisions
            self.tell_watchers()

    def tell_watchers(self) -> None:
        self._watchers = [watcher for watcher in self._watchers if watcher()]
        for watcher in list(self._watchers):
            if method := watcher():
                method()

    def _follow_turn(self) -> None:
        turn = self._turns.get("now")
        if turn == self._turn:
            return
        self._turn, folder, name = turn, turn.get("folder"), turn.get("name")
        if not turn:  # if turns have been taken, their record is lost
            self.folder = None if has_taken_turns(self.store) else ""
        elif isinstance(folder, str) and is_folder(folder) and isinstance(name, str):
            self.folder, self._names[folder] = folder, name
        else:
            self.folder = None

    def _name_of(self, folder: str) -> str:
        return self._names.get(folder) or name_of(self.store, folder)


def work_folder() -> Path:
    """`my-work` beside the notebook, unless POPHOP_WORK names a folder."""
    root = Path(os.environ.get("POPHOP_WORK") or WORK_FOLDER).absolute()
    key = os.environ.get(BROWSER_KEY)
    return root / "browsers" / digest(key, 32) if key else root


def notebook_moved_from(lesson: str) -> Path | None:
    """The nearest folder above this notebook's own that holds work for its lesson."""
    for above in work_folder().parent.parents:
        store = FolderStore(above / WORK_FOLDER)
        if store.root not in work_folder().parents and any(
            lesson in lessons_in(store, folder) for folder in folders_in(store)
        ):
            return above
    return None


_given: Workspace | None = None


def work_in(workspace: Workspace) -> None:
    """Use this workspace in place of a folder's."""
    global _given
    _given = workspace
    the_workspace.cache_clear()


@cache
def the_workspace() -> Workspace:
    return _given or Workspace(FolderStore(work_folder()), is_app=BROWSER_KEY in os.environ)
