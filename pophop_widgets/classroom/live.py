"""A live class, read from the journals that the app keeps for each browser. It changes none."""

import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ..curriculum import CATALOGUE
from ..support.refusal import Refusal
from ..teaching.hand_in.codes import HandIn, Pupil, code_for
from ..teaching.hand_in.finding import Source
from ..teaching.journals.folders import SIGNATURE, is_folder
from ..teaching.journals.journal import Entries, entries_in, with_defaults
from ..teaching.journals.places import PLACES, Place, place_in
from ..teaching.room import Room


class Seat(NamedTuple):
    pupil: Pupil
    place: Place
    folder: str  # of their journals, in the room's store


class LiveClass:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._read: dict[str, tuple[bytes | None, Entries]] = {}

    def seats(self) -> list[Seat]:
        """Everyone who has joined, with whoever moved last at the end."""
        group, seats = self.room.orders.group, []
        for name in self.room.store.names(f"browsers/*/{PLACES}"):
            for folder, entry in self._entries(name).items():
                if is_folder(folder) and (place := place_in(entry)).joined == group:
                    own = name.removesuffix(PLACES) + folder
                    signed = self._entries(f"{own}{SIGNATURE}.json").get("pupil", {})
                    pupil = Pupil(**with_defaults(signed, {"name": "", "tag": 0}))
                    seats += [Seat(pupil, place, own)] * bool(pupil.name)
        return sorted(seats, key=lambda seat: seat.place.since)

    def work_in(self, lesson: str, seats: list[Seat]) -> list[HandIn]:
        """As if each had handed in a report just now."""
        works, now = [], int(time.time())
        for seat in seats:
            entries = self._entries(f"{seat.folder}{lesson}.json")
            with suppress(Refusal):  # a name that was changed by hand
                works.append(HandIn(seat.pupil, now, lesson, entries, is_whole=True))
        return works

    def as_codes(self, lessons: Iterable[str]) -> list[Source]:
        """The class's work as it stands, to put away with anything that was handed in."""
        seats = self.seats()
        works = (work for name in lessons for work in self.work_in(name, seats) if work.entries)
        codes = "\n".join(code_for(work, CATALOGUE.codebook) for work in works)
        return [Source("The live class", codes)] * bool(codes)

    def _entries(self, name: str) -> Entries:
        """While a file cannot be read, it stays as it last was."""
        known = self._read.get(name, (None, {}))
        with suppress(OSError):
            if (data := self.room.store.read(name)) != known[0]:
                known = self._read[name] = data, entries_in(data)
        return known[1]
