"""From all the hand-ins to one row for each pupil, with a note on each duplicate."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

from ..support.words import listed
from ..teaching.hand_in.codes import WRITING, HandIn, gist
from ..teaching.journals.journal import Entry
from ..teaching.journals.names import name_key


@dataclass(frozen=True)
class PupilRow:
    name: str  # as it is shown: told apart from any namesake, or hidden
    works: Sequence[HandIn]  # the latest first

    def get(self, key: str) -> Entry:
        """The latest hand-in's entry, with the writing from the latest report."""
        report = next((work.get(key) for work in self.works if work.is_whole), {})
        return {name: report[name] for name in WRITING if name in report} | self.works[0].get(key)


def roster(works: Iterable[HandIn], hide_names: bool, join_namesakes: bool) -> list[PupilRow]:
    """One lesson's rows. Hidden names are in a random order, so that it gives nobody away."""
    latest_first = sorted(works, key=_recency, reverse=True)
    pupils: dict[Hashable, list[HandIn]] = defaultdict(list)
    for work in latest_first:
        own = pupils[name_key(work.pupil.name), join_namesakes or work.pupil.tag]
        if work not in own:  # the very same code again, as when a chat quotes it
            own.append(work)
    rows = sorted((PupilRow(own[0].pupil.name, own) for own in pupils.values()), key=_tag)
    if hide_names:
        return [replace(row, name=f"Pupil {_letters(place)}") for place, row in enumerate(rows)]
    named = [
        replace(row, name=f"{row.name} ({number})") if len(group) > 1 else row
        for group in _grouped(rows, _name)
        for number, row in enumerate(group, 1)
    ]
    return sorted(named, key=_in_seat_order)


def namesakes(rows: Sequence[PupilRow]) -> list[list[PupilRow]]:
    return [group for group in _grouped(rows, _name) if len(group) > 1]


def notes_on_duplicates(rows: Sequence[PupilRow]) -> list[str]:
    notes = []
    again = [row for row in rows if _times(row) > 1]
    if again:
        names = listed([f"{row.name} ({_in_words(_times(row))})" for row in again], "and")
        notes.append(f"Handed in more than once: {names}. Only the latest counts.")
    for group in namesakes(rows):
        notes.append(f"{_names(group)} gave the same name, but began separately. Each is counted.")
    for group in _grouped(rows, _tag):
        if len(set(map(_name, group))) > 1:
            notes.append(
                f"{_names(group)} may be one pupil who changed their name. Each is counted."
            )
    return notes


def _times(row: PupilRow) -> int:
    """How often the pupil handed in. A code and a report of the same work count once."""
    reports = [work for work in row.works if work.is_whole]
    codes = [work for work in row.works if not work.is_whole]
    if len(reports) == len(codes) == 1 and gist(reports[0].entries) == codes[0].entries:
        return 1
    return len(row.works)


def _recency(work: HandIn) -> tuple[int, int, bool]:
    """Within one second, the hand-in with more in it is the later."""
    return work.made, len(repr(gist(work.entries))), work.is_whole


def _grouped(rows: Sequence[PupilRow], by: Callable[[PupilRow], Hashable]) -> list[list[PupilRow]]:
    groups = defaultdict(list)
    for row in rows:
        groups[by(row)].append(row)
    return list(groups.values())


def _name(row: PupilRow) -> str:
    return name_key(row.works[0].pupil.name)


def _tag(row: PupilRow) -> int:
    return row.works[0].pupil.tag


def _names(rows: Sequence[PupilRow]) -> str:
    return listed([row.name for row in rows], "and")


def _in_words(times: int) -> str:
    return "twice" if times == 2 else f"{times:,} times"


def _in_seat_order(row: PupilRow) -> str:
    """Seat 2 comes before seat 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(30), row.name.casefold())


def _letters(place: int) -> str:
    """A to Z, then AA. Numbers would be taken for seats."""
    return (_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
