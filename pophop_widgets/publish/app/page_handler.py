"""Serving one page, with a kernel of its own."""

import asyncio
from http.cookies import SimpleCookie
from types import SimpleNamespace
from typing import Any

from tornado.web import authenticated
from voila.handler import VoilaHandler

from .kernels import Kernels
from .settings import COOKIE, browser_key

LONGEST_LOAD = 300  # seconds
GRACE = 30  # seconds for a page that was left to finish: Voila logs errors if it is cut short


class PageHandler(VoilaHandler):
    """Its kernel counts against the limits, and ends if the browser leaves early."""

    def initialize(self, **settings: Any) -> None:
        super().initialize(**settings)  # type: ignore[no-untyped-call]
        self._kernels: Kernels = settings["kernels"]
        self._deadline: asyncio.Timeout | None = None
        self._has_left = False

    @authenticated
    async def get(self, path: str) -> None:
        await self.serve(path)

    async def serve(self, path: str) -> None:
        browser = browser_key(self)
        self.request.cookies.update(SimpleCookie({COOKIE: browser}))  # so a new key is made once
        async with self._kernels.turn(browser):
            if self._has_left:
                return
            async with self._kernels.place(browser) as self._kernel:
                if not await self._send(path):
                    await self._kernels.end(self._kernel)

    async def _send(self, path: str) -> bool:
        """Send the page, and give whether the browser got all of it."""
        try:
            async with asyncio.timeout(LONGEST_LOAD) as self._deadline:
                async for html in self.get_generator(path):  # type: ignore[no-untyped-call]
                    self.write(html)
                    self.flush()
        except TimeoutError:
            return False
        finally:
            self._deadline = None
        return not self._has_left

    def on_connection_close(self) -> None:
        self._has_left = True
        self._give_up_in(GRACE)

    def _give_up_in(self, seconds: float) -> None:
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)

    @property
    def kernel_manager(self) -> Any:
        """Voila does not tell which kernel it starts, so we choose the id."""
        manager = self._kernels.manager

        async def start(**options: Any) -> str:
            await self._kernels.start(self._kernel, **options)
            # Voila would wait for ever on a kernel that dies as it starts.
            manager.add_restart_callback(self._kernel, lambda: self._give_up_in(0))
            return self._kernel

        return SimpleNamespace(start_kernel=start, get_kernel=manager.get_kernel)
