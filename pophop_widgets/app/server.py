"""Voila, cut down to the app's pages: it lists no folder and serves no file."""

import os
import re
from pathlib import Path
from typing import Any

from jupyter_server.utils import url_path_join
from tornado.web import HTTPError, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.handler import BaseVoilaHandler
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from ..course.copies import START_PAGE
from .pages import pages, write_pages
from .settings import configure

PAGES_FOLDER = ".pophop-app"
FILE_HANDLERS = (AllowListFileHandler, TornadoVoilaTreeHandler, VoilaContentsHandler)


class NoSuchPage(BaseVoilaHandler):
    def get(self) -> None:
        raise HTTPError(404)


class App(Voila):
    aliases = Voila.aliases | {"ip": "Voila.ip"}

    def init_handlers(self) -> Any:
        stock: Any = super().init_handlers()  # Voila declares it as the wrong kind of List
        names = f"({'|'.join(map(re.escape, pages()))})"
        kept = [
            (route.replace("(.*)", names) if kind is TornadoVoilaHandler else route, kind, *rest)
            for route, kind, *rest in stock
            if kind not in FILE_HANDLERS
        ]
        start = url_path_join(self.base_url, "voila/render", START_PAGE)
        return [
            *kept,
            (self.server_url, RedirectHandler, {"url": start, "permanent": False}),
            (".*", NoSuchPage, {"voila_configuration": self.voila_configuration}),
        ]


def serve(folder: Path, options: list[str]) -> None:
    """Run until stopped, with the pupils' journals in the folder's `my-work`."""
    write_pages(folder / PAGES_FOLDER)
    os.environ["POPHOP_WORK"] = os.environ.get("POPHOP_WORK") or str(folder / "my-work")
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # or another Python's kernel may be picked
    config = Config()
    configure(config)
    config.Voila.root_dir = str(folder / PAGES_FOLDER)
    # A page ends its kernel as it closes. This is for those that cannot, such as a lid shut.
    config.MappingKernelManager.update(cull_idle_timeout=120, cull_interval=30)
    App.launch_instance(options, config=config)
