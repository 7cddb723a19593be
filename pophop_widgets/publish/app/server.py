"""Voila, cut down to the app's pages: it lists no folder and serves no file."""

import asyncio
import os
import re
from collections.abc import Sequence
from functools import partial
from http.cookies import SimpleCookie
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from urllib.parse import quote

from jupyter_server.auth.login import LoginFormHandler
from jupyter_server.utils import url_path_join
from tornado.web import HTTPError, RedirectHandler, authenticated
from traitlets import Integer, List
from traitlets.config import Config
from voila.app import Voila
from voila.handler import BaseVoilaHandler, VoilaHandler
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from ...curriculum.own_lessons import OwnLesson
from ...teaching.lesson import Code, Exercise
from ..copies import START_NOTEBOOK
from .kernels import MOST_PAGES, Kernels
from .pages import write_pages
from .settings import COOKIE, browser_key, configure

PAGES_FOLDER = ".pophop-app"
LEFT_OUT = (
    AllowListFileHandler,
    TornadoVoilaHandler,
    TornadoVoilaTreeHandler,
    VoilaContentsHandler,
)
LONGEST_LOAD = 300  # seconds
GRACE = 30  # seconds for a page that was left to finish: Voila logs errors if it is cut short


class NoSuchPage(BaseVoilaHandler):
    def get(self) -> None:
        raise HTTPError(404)


class Login(BaseVoilaHandler, LoginFormHandler):
    """Asks for the token, on a page of our template."""


class PageHandler(VoilaHandler):
    """A lesson. Its kernel counts against the limits, and ends if the browser leaves early."""

    def initialize(self, **settings: Any) -> None:
        super().initialize(**settings)  # type: ignore[no-untyped-call]
        self._kernels: Kernels = settings["kernels"]
        self._deadline: asyncio.Timeout | None = None
        self._has_left = False

    @authenticated
    async def get(self, path: str) -> None:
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
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(asyncio.get_running_loop().time() + GRACE)

    @property
    def kernel_manager(self) -> Any:
        """Voila does not tell which kernel it starts, so we choose the id."""
        manager = self._kernels.manager
        start = partial(manager.start_kernel, kernel_id=self._kernel)
        return SimpleNamespace(start_kernel=start, get_kernel=manager.get_kernel)


class App(Voila):
    max_pages = Integer(MOST_PAGES, min=1, config=True, help="How many pages may be open at once.")
    pages: Any = List(config=True, help="The names of the notebooks to serve.")
    aliases = Voila.aliases | {"ip": "Voila.ip", "max_pages": "App.max_pages"}

    def init_handlers(self) -> Any:
        stock: Any = super().init_handlers()  # Voila declares it as the wrong kind of List
        (settings,) = (rest[0] for _, kind, *rest in stock if kind is TornadoVoilaHandler)
        kernels = Kernels(self.kernel_manager, self.max_pages)
        root, names = (
            str(self.server_url).rstrip("/"),
            "|".join(re.escape(quote(name)) for name in self.pages),
        )
        start = url_path_join(self.base_url, "voila/render", START_NOTEBOOK)
        return [
            (f"{root}/?", RedirectHandler, {"url": start, "permanent": False}),
            (f"{root}/voila/render/({names})", PageHandler, settings | {"kernels": kernels}),
            (f"{root}/login", Login, settings),  # Voila's own ignores the base URL
            *(route for route in stock if route[1] not in LEFT_OUT),
            (".*", NoSuchPage, settings),
        ]


def serve(folder: Path, options: list[str], own: Sequence[OwnLesson] = ()) -> None:
    """Run until stopped, with the pupils' journals in the folder's `my-work`."""
    names = write_pages(folder / PAGES_FOLDER, own)
    for lesson, _ in own:
        if any(isinstance(part, Code | Exercise) for part in lesson.parts):
            print(f"The app shows no code, so {lesson.name} is without its cells and exercises.")
    os.environ["POPHOP_WORK"] = os.environ.get("POPHOP_WORK") or str(folder / "my-work")
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # or another Python's kernel may be picked
    config = Config()
    configure(config)
    config.App.pages = names
    config.Voila.root_dir = str(folder / PAGES_FOLDER)
    # A page ends its kernel as it closes. This covers a laptop that is just shut.
    config.MappingKernelManager.update(cull_idle_timeout=120, cull_interval=30)
    App.launch_instance(options, config=config)
