"""Each open page has a kernel. This keeps them few, for one browser and for the whole app."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import uuid4
from weakref import WeakValueDictionary

from tornado.web import HTTPError

PAGES_EACH = 4
MOST_PAGES = 30 * PAGES_EACH  # so a class of thirty never finds the app full


class Kernels:
    def __init__(self, manager: Any, most: int) -> None:
        self.manager, self.most = manager, most
        self._browsers: dict[str, str] = {}  # by kernel
        self._loading: set[str] = set()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def turn(self, browser: str) -> asyncio.Lock:
        """A lock that makes a browser load one page at a time. Waiting pages start no kernel."""
        return self._turns.setdefault(browser, asyncio.Lock())

    @asynccontextmanager
    async def place(self, browser: str) -> AsyncIterator[str]:
        """Reserve a kernel id while a new page loads. Raises a 503 if the app is full."""
        self._browsers = {
            kernel: owner
            for kernel, owner in self._browsers.items()
            if kernel in self.manager or kernel in self._loading
        }
        own = [kernel for kernel, owner in self._browsers.items() if owner == browser]
        is_full = len(self._browsers) >= self.most
        if is_full and not own:
            raise HTTPError(503, f"The app is full. Its --max_pages is {self.most}.")
        kernel = str(uuid4())
        self._browsers[kernel] = browser
        self._loading.add(kernel)
        try:
            if is_full or len(own) >= PAGES_EACH:
                await self.end(min(own, key=self._use))
            yield kernel
        finally:
            self._loading.remove(kernel)

    async def start(self, kernel: str, **options: Any) -> None:
        await self.manager.start_kernel(kernel_id=kernel, **options)
        # Jupyter reads every message a second time, to tell whether the kernel is in use.
        # Its own "busy" and "idle" tell as much, and a full class sends far more than those.
        if watcher := getattr(self.manager.get_kernel(kernel), "_activity_stream", None):
            watcher.socket.subscribe(b"kernel.")
            watcher.socket.unsubscribe(b"")

    async def end(self, kernel: str) -> None:
        self._browsers.pop(kernel, None)
        with suppress(HTTPError, KeyError):  # it never started, or its page has just ended it
            await self.manager.shutdown_kernel(kernel, now=True)

    def _use(self, kernel: str) -> tuple[bool, str]:
        """The order in which to end kernels: those whose page has closed, then the longest idle."""
        model = self.manager.kernel_model(kernel)
        return model["connections"] > 0, model["last_activity"]
