"""What a teacher has pasted and added, kept in a file so that it outlives the cell."""

from collections.abc import Callable, Collection, Sequence

from ..support.refusal import Refusal
from ..teaching.hand_in.finding import Source
from ..teaching.journals.folders import CLASS_FOLDER
from ..teaching.journals.journal import Entry, TooMuch
from ..teaching.journals.store import LARGEST_FILE
from ..teaching.journals.workspace import Workspace


class Inbox:
    """It is stored as a journal, so it copes with other windows and damaged files as those do."""

    def __init__(self, workspace: Workspace) -> None:
        self._journal = workspace.journal("hand-ins", CLASS_FOLDER)
        self.revision = self._journal.revision

    @property
    def warning(self) -> str:
        problem = f"The hand-ins could not be saved in, or read from, my-work/{self._journal.name}."
        return f"{problem} Keep your own copy of them." if self._journal.warning else ""

    @property
    def pasted(self) -> str:
        return str(self._journal.get("pasted").get("text", ""))

    @property
    def files(self) -> list[Source]:
        return _sources(self._journal.get("files"))

    def is_on(self, switch: str) -> bool:
        return bool(self._journal.get("switches").get(switch))

    def turn(self, switch: str, on: bool) -> None:
        self._change("switches", lambda switches: switches | {switch: on})

    def paste(self, text: str, seen: str) -> None:
        """Replace the text that was `seen`. If another window has changed it, add to theirs."""

        def edit(entry: Entry) -> Entry:
            theirs = str(entry.get("text", ""))
            both = "\n".join(filter(None, [theirs, text.removeprefix(seen)]))
            return {"text": text if theirs == seen else both}

        self._change("pasted", edit)

    def add_files(self, new: Sequence[Source]) -> None:
        """The very same file, added again, is not a second hand-in."""
        self._change("files", lambda old: {"sources": list(dict.fromkeys([*_sources(old), *new]))})

    def remove_files(self, gone: Collection[Source]) -> None:
        self._change("files", lambda old: {"sources": [s for s in _sources(old) if s not in gone]})

    def put_away(self) -> None:
        try:
            self._journal.put_away()
        except OSError as error:
            raise Refusal(f"These hand-ins cannot be put away: {error.strerror}.") from error

    def _change(self, key: str, edit: Callable[[Entry], Entry]) -> None:
        try:
            self._journal.change(lambda entries: {key: edit(entries.get(key, {}))})
        except TooMuch:
            raise Refusal(
                f"That was not added: the class view holds {LARGEST_FILE:,} bytes. "
                "Add less, or press “Next class” first."
            ) from None


def _sources(entry: Entry) -> list[Source]:
    stored = entry.get("sources")
    return [
        Source(*fields)
        for fields in (stored if isinstance(stored, list) else [])
        if isinstance(fields, list) and list(map(type, fields)) == [str, str, bool, str]
    ]
