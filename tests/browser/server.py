"""A Jupyter server of our own on loopback, which leaves nothing behind."""

import http.client
import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.fault_log import FaultLog

PATIENCE = 60  # seconds; only a failure waits this long

LAB = [
    *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
    *("--ip=127.0.0.1", "--port={port}", "--ServerApp.port_retries=0"),
    "--LabApp.expose_app_in_browser=True",
    "--JupyterNotebookApp.expose_app_in_browser=True",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
APP = [sys.executable, "-m", "pophop_widgets", "app", "{root}", "--no-browser", "--port", "{port}"]
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false"},
    "@jupyterlab/apputils-extension/themes": {"adaptive-theme": True},  # each page picks its own
}
# JupyterLab's other documents and side panels. Whatever takes keys in a notebook is not here.
UNUSED_EXTENSIONS = [
    *("audio", "celltags", "console", "csvviewer", "debugger", "extensionmanager", "fileeditor"),
    *("help", "htmlviewer", "hub", "imageviewer", "inspector", "launcher", "logconsole", "lsp"),
    *("markdownviewer", "mermaid", "metadataform", "pdf", "pluginmanager", "running"),
    *("settingeditor", "terminal", "toc", "video", "workspaces"),
]


class Server:
    """JupyterLab with Notebook 7, or any `command`, in which {port} and {root} are filled in.

    It runs in `root`, a new folder unless one is given. With `settings=None` it has the settings
    of a first-time user. With `lean` it leaves out `UNUSED_EXTENSIONS`, so that a page loads
    sooner. Leaving its `with` block fails on a fault that no `Lab` has taken.
    """

    def __init__(self, command=LAB, *, root=None, env=None, settings=SETTINGS, lean=False):
        self._scratch = tempfile.TemporaryDirectory(prefix="pophop-", ignore_cleanup_errors=True)
        self.home = Path(self._scratch.name)
        self.root = Path(root or self.home / "root").absolute()
        self.root.mkdir(parents=True, exist_ok=True)
        self.port, self.token = _free_port(), secrets.token_hex(16)
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [
            str(word).replace("{port}", str(self.port)).replace("{root}", str(self.root))
            for word in command
        ]
        self._faults = FaultLog(self.home)
        self._env = {
            **private_env(self.home),
            "JUPYTER_TOKEN": self.token,
            **self._faults.env,
            **(env or {}),
        }
        for plugin, values in (settings or {}).items():
            self._configure("JUPYTERLAB_SETTINGS_DIR", f"{plugin}.jupyterlab-settings", values)
        if lean:
            off = {f"@jupyterlab/{name}-extension": True for name in UNUSED_EXTENSIONS}
            page = {"disabledExtensions": off}
            self._configure("JUPYTER_CONFIG_DIR", "labconfig/page_config.json", page)

    def _configure(self, variable, name, values):
        file = Path(self._env[variable], name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))

    def __enter__(self):
        with (self.home / "log").open("wb") as log:
            self.process = psutil.Popen(
                self._command,
                cwd=self.root,
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            self._wait_for_answer()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, failure, *_):
        self.stop()
        faults = self.take_faults()
        self._faults.close()
        assert failure or not faults, faults

    def _wait_for_answer(self):
        give_up = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < give_up:
            with suppress(OSError):
                return self.request("GET", "/api")
            time.sleep(0.1)
        raise RuntimeError(f"The server did not start:\n{self.log}")

    @property
    def log(self):
        return (self.home / "log").read_text(errors="replace")

    def link(self, path):
        """The address of a page, with the token."""
        return f"{self.url}{path}{'&' if '?' in path else '?'}token={self.token}"

    def take_faults(self):
        """The tracebacks that widgets in its kernels have put into words since the last call."""
        return self._faults.take()

    def request(self, method, path, body=None):
        """The status and bytes of the server's reply."""
        link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            link.request(method, path, body, {"Authorization": f"token {self.token}"})
            reply = link.getresponse()
            return reply.status, reply.read()
        finally:
            link.close()

    def api(self, path, method="GET", body=None):
        status, data = self.request(method, f"/api/{path}", body and json.dumps(body))
        assert status < 400, f"{method} {path} gave {status}: {data[:300]}"
        return json.loads(data) if data else None

    def stop_kernels(self):
        for kernel in self.api("kernels"):
            self.request("DELETE", f"/api/kernels/{kernel['id']}")

    def stop(self):
        """End the server and its kernels. Safe to call twice."""
        if self.process.poll() is None:
            tree = [self.process, *self.process.children(recursive=True)]
            for process in tree:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()
        self._scratch.cleanup()


def private_env(home):
    """The environment, with all that Jupyter reads and writes for a user moved under `home`."""
    folders = {
        "IPYTHONDIR": "ipython",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    }
    env = os.environ | {name: str(home / folder) for name, folder in folders.items()}
    env.pop("POPHOP_WORK", None)  # journals belong beside each test's own notebooks
    return env


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
