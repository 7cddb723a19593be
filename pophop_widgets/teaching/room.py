"""What a teacher tells a live class. It is one file, which every pupil's page reads."""

import secrets
import time
from typing import Any, NamedTuple

from ..support.refusal import Refusal
from .journals.folders import CLASS_FOLDER
from .journals.journal import Journal, with_defaults
from .journals.store import Store

ROOM = f"{CLASS_FOLDER}room.json"
ROOM_FOLDER = "POPHOP_ROOM"  # the variable by which `pophop app` tells its kernels where that is


class Orders(NamedTuple):
    group: str = ""  # the id of the class that is in the room
    is_open: bool = False  # whether a teacher has looked in since the app started
    is_paused: bool = False
    resumed: float = 0.0  # when the last pause ended, or the teacher first looked in
    held_lesson: str = ""  # with `held_step`, the furthest that anyone may go
    held_step: str = ""
    called_lesson: str = ""  # with `called_step`, where everyone is taken, once
    called_step: str = ""
    call: str = ""  # an id, by which a pupil's page knows whether it has been there


class Room:
    """`store` holds the work of the whole app, with a folder in it for each browser."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._journal = Journal(store, ROOM)

    def revision(self) -> object:
        return self._journal.revision()

    @property
    def orders(self) -> Orders:
        return Orders(**with_defaults(self._journal.get("orders"), Orders._field_defaults))

    def open(self) -> None:
        """From now on pupils are asked to join. A class that was here before a restart goes on."""
        if not self.orders.group:
            self.next_class()
        elif not self.orders.is_open:
            self._order(is_open=True, resumed=time.time())

    def close(self) -> None:
        """Let everyone go, so that no order outlasts its teacher."""
        if (orders := self.orders).is_open:
            self._order(**Orders(orders.group)._asdict())

    def next_class(self) -> None:
        self._order(**Orders(secrets.token_hex(4), is_open=True)._asdict())

    def pause(self, on: bool) -> None:
        self._order(is_paused=on, resumed=time.time())

    def hold(self, lesson: str = "", step: str = "") -> None:
        """With no lesson, let the class go on."""
        self._order(held_lesson=lesson, held_step=step)

    def call(self, lesson: str, step: str) -> None:
        self._order(called_lesson=lesson, called_step=step, call=secrets.token_hex(4))

    def _order(self, **changes: Any) -> None:
        self._journal.change(lambda entries: {"orders": entries.get("orders", {}) | changes})
        if self._journal.is_behind:
            self._journal = Journal(self.store, ROOM)  # or this page alone would show the order
            raise Refusal(
                f"The class was not told, because my-work/{ROOM} cannot be written. "
                "Check that the disk is not full, and try again."
            )
