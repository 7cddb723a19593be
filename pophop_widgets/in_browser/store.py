"""Work kept in the browser. Its database answers later, so a copy in memory answers at once."""

import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable

from ..support.files import read_versioned
from ..support.refusal import Refusal
from ..teaching.journals.journal import VERSION, check_entries, entries_in
from ..teaching.journals.merging import with_change
from ..teaching.journals.store import MemoryStore, Seen

Exchange = Callable[[str], Awaitable[str]]  # JSON both ways: see storage.js

SECONDS_BETWEEN_LOOKS = 0.4
TRIAL = "device/trial.txt"  # written first, so that a pupil is warned before there is any work
TRIAL_BYTES = 50_000
FULL, REFUSED = "this browser has no room left", "this browser will not keep it"


class BrowserStore(MemoryStore):
    """Each change is sent on at once. If another tab's came first, the two are merged."""

    def __init__(self, exchange: Exchange) -> None:
        super().__init__()
        self.on_news: Callable[[], object] = lambda: None  # from another tab, or of trouble
        self._exchange = exchange
        self._kept: dict[str, bytes] = {}  # what the database held at `_revision`
        self._revision = 0
        self._turn, self._is_due = asyncio.Lock(), asyncio.Event()

    async def open(self) -> None:
        self.files[TRIAL] = secrets.token_hex(TRIAL_BYTES // 2).encode()
        await self.catch_up()
        self._task = asyncio.ensure_future(self._keep_up())

    def write(self, name: str, data: bytes, unless_changed: Seen) -> bool:
        self._is_due.set()
        return super().write(name, data, unless_changed)

    async def settle(self) -> None:
        """Return once all that was written is kept, or `trouble` says why it is not."""
        while self.files != self._kept and not self.trouble:
            await self.catch_up()

    async def catch_up(self) -> None:
        async with self._turn:
            before = self.trouble
            has_news = await self._swap_changes()
        if has_news or self.trouble != before:
            self.on_news()

    async def _keep_up(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            timer = loop.call_later(SECONDS_BETWEEN_LOOKS, self._is_due.set)
            await self._is_due.wait()
            timer.cancel()
            self._is_due.clear()
            await self.catch_up()

    async def _swap_changes(self) -> bool:
        """Whether another tab had changed anything."""
        has_news = False
        while True:
            sent = dict(self.files)
            names = (n for n in {*sent, *self._kept} if sent.get(n) != self._kept.get(n))
            changes = {name: _text(sent.get(name)) for name in names}
            request = {"since": self._revision, "changes": changes}
            match json.loads(await self._exchange(json.dumps(request))):
                case {"revision": int(revision), "theirs": dict(theirs)}:
                    self._revision, has_news = revision, True
                    for name, text in theirs.items():
                        self._take(name, _data(text))
                case {"emptied": True}:
                    self._revision, self._kept = 0, {}
                case {"revision": int(revision)}:
                    self._revision, self._kept, self.trouble = revision, sent, ""
                    return has_news
                case failure:
                    self.trouble = FULL if failure["error"] == "QuotaExceededError" else REFUSED
                    return has_news

    def _take(self, name: str, theirs: bytes | None) -> None:
        old, ours = self._kept.pop(name, None), self.files.pop(name, None)
        if theirs is not None:
            self._kept[name] = theirs
        both = theirs
        if ours is not None and ours not in (old, theirs):
            both = ours if theirs is None else self._merged(name, old, ours, theirs)
        elif ours is None and theirs == old:
            both = None
        if both is not None:
            self.files[name] = both

    def _merged(self, name: str, old: bytes | None, ours: bytes, theirs: bytes) -> bytes:
        if not name.endswith(".json"):
            return theirs
        try:
            journal, mine = (read_versioned(data, "journal", [VERSION]) for data in (theirs, ours))
            entries, was = check_entries(journal.get("entries")), entries_in(old)
        except Refusal:  # damaged, or from a newer site: leave it, and keep ours beside it
            self.files[f"{name.removesuffix('.json')}.clashed-{secrets.token_hex(4)}"] = ours
            return theirs
        for key, entry in mine["entries"].items():
            if entry != was.get(key):
                entries[key] = with_change(entries.get(key, {}), was.get(key, {}), entry)
        return json.dumps(journal).encode()


def _text(data: bytes | None) -> str | None:
    return None if data is None else data.decode(errors="surrogateescape")


def _data(text: str | None) -> bytes | None:
    return None if text is None else text.encode(errors="surrogateescape")
