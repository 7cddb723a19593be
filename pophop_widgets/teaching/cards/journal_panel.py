"""A panel that saves to one entry of a journal, and notices when anyone else changes it."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any, Generic, NamedTuple, TypeVar

from ...support.refusal import Refusal
from ...widgets.basics import Widget
from ...widgets.offstage import is_offstage
from ...widgets.panel import Panel
from ...widgets.reach import is_in_reach
from ..journals.journal import Entries, Entry, Journal
from ..journals.merging import with_writing
from ..journals.store import MemoryStore
from ..journals.workspace import Workspace, the_workspace
from ..lesson import Lesson, Part

P = TypeVar("P", bound=Part)

CHANGED_ELSEWHERE = "This part changed in another window. Now it is up to date, so carry on."


class Shown(NamedTuple):
    """What a card was built from, with its own saves since. The entry serves as its revision."""

    folder: str | None
    entry: Entry
    guess: str | None


class JournalPanel(Panel, Generic[P]):
    """The saving half of `Card`. The boxes that a card shows need only this half."""

    journal: Journal  # of the pupil whom the card was built for

    def __init__(self, lesson: Lesson, part: P) -> None:
        super().__init__("card no-code")
        self.lesson, self.part = lesson, part
        self.workspace = Workspace(MemoryStore()) if is_offstage() else the_workspace()
        self.saved: Entry = {}
        self._shown: Shown | None = None
        self._is_changing = False
        self._warning = ""

    def rebuild(self) -> None:
        raise NotImplementedError

    def save(self, **changes: Any) -> None:
        """Keep these JSON values in this part's entry. `done=True` counts, and lasts.

        If another window has changed the entry, only writing is kept, and the card is built again.
        """
        assert self._shown
        key, seen = self.part.key, self._shown.entry
        if seen.get("done"):
            changes.pop("done", None)
        changes = json.loads(json.dumps(changes))
        wanted = seen | changes

        def edit(entries: Entries) -> Entries:
            stored = entries.get(key, {})
            return {key: wanted if stored == seen else with_writing(stored, changes)}

        self.workspace.save(self.journal, edit)
        if self.journal.get(key) == wanted:
            self.saved, self._shown = deepcopy(wanted), self._shown._replace(entry=wanted)
        with self._changing():
            self.workspace.refresh()
        if self._to_show() != self._shown:
            self.rebuild()
            raise Refusal(CHANGED_ELSEWHERE)
        self._warn()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """While the card saves or rebuilds, it ignores changes to the journal: they are its own."""
        before, self._is_changing = self._is_changing, True
        try:
            yield
        finally:
            self._is_changing = before

    def press(self, control: Widget, action: Callable[[], object]) -> None:
        """Catch up with other windows first. If that replaces the control, the press is dropped."""
        was_in_reach = is_in_reach(control)
        with self.reporting():
            self.workspace.refresh()
        if was_in_reach and control.comm is None and not self.notice.value:
            self.notice.say(CHANGED_ELSEWHERE, "info")
        super().press(control, action)

    def _to_show(self) -> Shown:
        if self.workspace.folder is None:
            return Shown(None, {}, None)
        journal = self.workspace.journal(self.lesson.name)
        guess = journal.get(self.part.after).get("guess")
        return Shown(self.workspace.folder, journal.get(self.part.key), guess)

    def _warn(self) -> None:
        """Show the journal's warning, or clear it once the work has been saved."""
        warning = self.journal.warning if self.workspace.folder is not None else ""
        if warning or self._warning:
            self.notice.quote(warning, "warn")
        self._warning = warning
