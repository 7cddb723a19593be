"""A plain host for files on loopback, and a visitor who can reach nothing else."""

import gzip
import os
import subprocess
import sys
import threading
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import expect

from tests.browser.lab import PANEL, Lab
from tests.browser.server import PATIENCE

ROOT = Path(__file__).parents[3]
UNDER = "/year%205/maths/"
SCHOOL = "school.test"  # plain HTTP. A browser trusts 127.0.0.1 as it does HTTPS
NOTHING_ELSE = f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def build_site(folder, *options):
    """With the kit's wheel, which borrows its dependencies from this Python."""
    with TemporaryDirectory() as place:
        (wheel,) = WheelBuilder(str(ROOT)).build(directory=place, versions=["standard"])
        with ZipFile(wheel) as archive:
            archive.extractall(place)
        command = [sys.executable, "-m", "pophop_widgets", "site", folder, *options]
        env = os.environ | {"PYTHONPATH": place}
        subprocess.run(command, cwd=place, env=env, stdout=subprocess.DEVNULL, check=True)


@cache
def zipped(path):
    return gzip.compress(path.read_bytes(), 6)


class Host:
    """Like a careless one, it knows no type for WebAssembly, and lets pages be cached for a day.

    It drops each request whose path holds `dropped`, and makes those that hold `held` wait.
    """

    def __init__(self, site, name=SCHOOL, zips=False):
        self.site, self.root, self.zips = site, site, zips
        self.dropped = self.held = None
        self.let_go, self.sent, self._faults = threading.Event(), {}, []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._server.handle_error = lambda *_: None  # a page that reloads hangs up
        self.url = f"http://{name}:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.let_go.set()
        self._server.shutdown()
        self._server.server_close()

    def link(self, path):
        return f"{self.url}{UNDER}{path}"

    def take_faults(self):
        faults, self._faults = self._faults, []
        return "\n".join(faults)

    def _handler(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_):
                pass

            def do_HEAD(self):
                self.do_GET(has_body=False)

            def do_GET(self, has_body=True):
                if not self.path.startswith(UNDER):
                    host._faults.append(f"A request outside the site's folder: {self.path}")
                if host.dropped is not None and host.dropped in self.path:
                    return
                if host.held and host.held in self.path:
                    host.let_go.wait(PATIENCE)
                self.directory = str(host.site)
                file = Path(self.translate_path(self.path.removeprefix(UNDER[:-1])))
                file = file / "index.html" if file.is_dir() else file
                if not file.is_file():
                    self.send_error(404)
                    return
                data = host.sent[file] = zipped(file) if host.zips else file.read_bytes()
                is_unknown = file.suffix in (".wasm", ".mjs") and not host.zips
                self.send_response(200)
                self.send_header(
                    "Content-Type", "text/plain" if is_unknown else self.guess_type(file)
                )
                self.send_header("Content-Length", str(len(data)))
                self.send_header("Cache-Control", "max-age=86400")
                if host.zips:
                    self.send_header("Content-Encoding", "gzip")
                self.end_headers()
                self.wfile.write(data * has_body)

        return Handler


class Visitor(Lab):
    """A `Lab` at a `Host`. A fault in the browser's Python fails it too."""

    def __init__(self, browser, host):
        super().__init__(browser, host, "")

    def _go(self, address):
        self.page.context.on("console", self._hear)
        self.page.goto(address)

    def _hear(self, message):
        if "A handler failed" in message.text or "Traceback" in message.text:
            self.problems.append(f"A fault in Python: {message.text}")

    def _check_host(self, url):
        if urlsplit(url).hostname != SCHOOL:
            super()._check_host(url)

    def open_notebook(self, name):
        """In this tab, or else in a new profile."""
        path = f"notebooks/lab/index.html?path={name}.ipynb"
        if self.page:
            self.page.goto(self.server.link(path))
        else:
            self.visit(path, viewport=(1366, 2000))
        self.wait_ready()
        self.wait_in_page(f"() => {PANEL}.context.path === '{name}.ipynb'")


def wait_for_board(page):
    expect(page.locator(".ph-board [data-spot]").locator("visible=true").first).to_be_visible()
