"""Voila, cut down to the app's pages: it lists no folder and serves no file."""

import os
import re
import secrets
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from jupyter_server.auth.login import LoginFormHandler
from jupyter_server.utils import url_path_join
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, RedirectHandler
from traitlets import Integer, List
from traitlets.config import Config
from voila.app import Voila
from voila.handler import BaseVoilaHandler
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from ...classroom.addresses import EVERYWHERE
from ...curriculum.own_lessons import OwnLesson
from ...teaching.journals.store import FolderStore
from ...teaching.lesson import Code, Exercise
from ...teaching.room import ROOM_FOLDER, Room
from ..copies import START_NOTEBOOK
from .kernels import MOST_PAGES, Kernels
from .page_handler import PageHandler
from .pages import TEACHERS_PAGES, teachers_pages, write_books, write_pages
from .settings import configure
from .teacher import TeacherHandler

PAGES_FOLDER = ".pophop-app"
LONGEST_SOCKET_FOLDER = 32  # a socket's whole path may have 103 bytes, and Jupyter adds 65
LEFT_OUT = (
    AllowListFileHandler,
    TornadoVoilaHandler,
    TornadoVoilaTreeHandler,
    VoilaContentsHandler,
)


class NoSuchPage(BaseVoilaHandler):
    def get(self) -> None:
        raise HTTPError(404)


class Login(BaseVoilaHandler, LoginFormHandler):
    """Asks for the token, on a page of our template."""


class App(Voila):
    max_pages = Integer(MOST_PAGES, min=1, config=True, help="How many pages may be open at once.")
    pages: Any = List(config=True, help="The names of the notebooks to serve.")
    aliases = Voila.aliases | {"ip": "Voila.ip", "max_pages": "App.max_pages"}
    teacher_key = secrets.token_urlsafe(16)  # new at each start

    @property
    def pupils_token(self) -> str:
        return str(self.identity_provider.token or "")

    def listen(self) -> None:
        IOLoop.current().add_callback(self._print_teachers_link)  # by then the port is known
        super().listen()  # type: ignore[no-untyped-call]

    def _print_teachers_link(self) -> None:
        host = "localhost" if self.ip in EVERYWHERE else self.ip
        query = {"key": self.teacher_key} | (
            {"token": self.pupils_token} if self.pupils_token else {}
        )
        origin = f"http://{f'[{host}]' if ':' in host else host}:{self.port}"
        print(
            "\nTo lead a class, open this link. Keep it to yourself, as it shows everyone's work:\n"
            f"{origin}{self.base_url}teacher/class?{urlencode(query)}\n",
            flush=True,
        )

    def init_handlers(self) -> Any:
        stock: Any = super().init_handlers()  # Voila declares it as the wrong kind of List
        (settings,) = (rest[0] for _, kind, *rest in stock if kind is TornadoVoilaHandler)
        kernels = Kernels(self.kernel_manager, self.max_pages)
        root, names = (
            str(self.server_url).rstrip("/"),
            "|".join(re.escape(quote(name)) for name in self.pages),
        )
        own = {"kernels": Kernels(self.kernel_manager, MOST_PAGES), "app": self}  # never "full"
        start = url_path_join(self.base_url, "voila/render", START_NOTEBOOK)
        return [
            (f"{root}/?", RedirectHandler, {"url": start, "permanent": False}),
            (f"{root}/voila/render/({names})", PageHandler, settings | {"kernels": kernels}),
            (f"{root}/teacher/({'|'.join(TEACHERS_PAGES)})", TeacherHandler, settings | own),
            (
                f"{root}/teacher/?",
                RedirectHandler,
                {"url": f"{self.base_url}teacher/class", "permanent": False},
            ),
            (f"{root}/login", Login, settings),  # Voila's own ignores the base URL
            *(route for route in stock if route[1] not in LEFT_OUT),
            (".*", NoSuchPage, settings),
        ]


def serve(folder: Path, options: list[str], own: Sequence[OwnLesson] = ()) -> None:
    """Run until stopped, with the pupils' journals in the folder's `my-work`."""
    names = write_pages(folder / PAGES_FOLDER, own)
    write_books(folder / PAGES_FOLDER, teachers_pages(own))
    for lesson, _ in own:
        if any(isinstance(part, Code | Exercise) for part in lesson.parts):
            print(f"The app shows no code, so {lesson.name} is without its cells and exercises.")
    work = Path(os.environ.get("POPHOP_WORK") or folder / "my-work").absolute()
    os.environ["POPHOP_WORK"] = os.environ[ROOM_FOLDER] = str(work)
    Room(FolderStore(work)).close()
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # or another Python's kernel may be picked
    config = Config()
    configure(config)
    config.App.pages = names
    config.Voila.root_dir = str(folder / PAGES_FOLDER)
    # A page ends its kernel as it closes. This covers a laptop that is just shut.
    config.MappingKernelManager.update(cull_idle_timeout=120, cull_interval=30)
    if os.name == "posix":  # kernels that start together can take each other's TCP ports
        config.KernelManager.transport = "ipc"
        if len(tempfile.gettempdir()) > LONGEST_SOCKET_FOLDER:
            config.Voila.connection_dir_root = "/tmp"
    App.launch_instance(options, config=config)
