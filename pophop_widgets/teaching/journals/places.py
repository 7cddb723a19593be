"""Where each pupil at a device is in the course. That is not work, so it is never handed in."""

import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from .journal import Entries, Journal, with_defaults
from .store import Store

PLACES = "device/places.json"  # a journal, with an entry for each pupil's folder


class Place(NamedTuple):
    lesson: str = ""  # the one that was opened last
    steps: Mapping[str, Any] = {}  # by lesson, the key of the step that was opened last
    since: float = 0.0  # when they came to that step, as by time.time
    joined: str = ""  # the id of their live class
    call: str = ""  # the id of the last call to a step that they followed


def place_in(entry: Mapping[str, Any]) -> Place:
    return Place(**with_defaults(entry, Place._field_defaults))


class Places:
    def __init__(self, store: Store) -> None:
        self._journal = Journal(store, PLACES)
        self.revision = self._journal.revision

    def of(self, folder: str) -> Place:
        self._journal.retry()
        return place_in(self._journal.get(folder))

    def join(self, folder: str, group: str) -> None:
        """The lesson that they had open in another class is no longer the one to go back to."""
        changes = {"joined": group, "lesson": "", "since": time.time()}
        self._journal.change(lambda entries: {folder: entries.get(folder, {}) | changes})

    def arrive(self, folder: str, lesson: str, step: str, call: str) -> None:
        def edit(entries: Entries) -> Entries:
            place = place_in(entries.get(folder, {}))
            if (place.lesson, place.steps.get(lesson)) != (lesson, step):
                steps = {**place.steps, lesson: step}
                place = place._replace(lesson=lesson, steps=steps, since=time.time())
            return {folder: place._replace(call=call)._asdict()}

        self._journal.change(edit)
