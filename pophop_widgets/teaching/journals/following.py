"""Keeps a window in step with the others at its device, while its kernel has an event loop."""

import asyncio
from collections.abc import Callable
from weakref import WeakKeyDictionary

from ...widgets.faults import log
from ...widgets.panel import loop_is_running
from .workspace import Desk

SECONDS_BETWEEN_LOOKS = 0.5

_tasks: WeakKeyDictionary[Desk, asyncio.Task[None]] = WeakKeyDictionary()


def follow(desk: Desk, method: Callable[[], None]) -> None:
    """Call the method whenever the pupil or their work changes, here or in another window."""
    desk.refresh()
    desk.watch(method)
    if loop_is_running() and (desk not in _tasks or _tasks[desk].done()):
        _tasks[desk] = asyncio.ensure_future(_keep_looking(desk))


async def _keep_looking(desk: Desk) -> None:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        try:
            desk.refresh()
        except Exception:
            log.exception("This window could not follow the others")
            return
