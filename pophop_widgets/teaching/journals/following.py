"""Keeps a window in step with the others at its device, while its kernel has an event loop."""

import asyncio
from collections.abc import Callable
from weakref import WeakKeyDictionary

from ...widgets.faults import log
from ...widgets.panel import loop_is_running
from .workspace import Workspace

SECONDS_BETWEEN_LOOKS = 0.5

_tasks: WeakKeyDictionary[Workspace, asyncio.Task[None]] = WeakKeyDictionary()


def follow(workspace: Workspace, method: Callable[[], None]) -> None:
    """Call the method whenever the pupil or their work changes, here or in another window."""
    workspace.refresh()
    workspace.watch(method)
    if loop_is_running() and (workspace not in _tasks or _tasks[workspace].done()):
        _tasks[workspace] = asyncio.ensure_future(_keep_looking(workspace))


async def _keep_looking(workspace: Workspace) -> None:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        try:
            workspace.refresh()
        except Exception:
            log.exception("This window could not follow the others")
            return
