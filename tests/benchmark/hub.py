"""A real JupyterHub on loopback, set up as docs/hosting.md says, which leaves nothing behind.

It has the `dummy` authenticator and the `simple` spawner, which are only for tests. If
configurable-http-proxy is not on the path, npm fetches it into a temporary folder.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import jupyterhub

from tests.browser.server import Server, _free_port
from tests.command.test_hub_recipe import RECIPE

FOR_A_TEST = """
import os
c.JupyterHub.bind_url = "{url}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = os.path.abspath("{{username}}")
c.Spawner.args += ["--allow-root"]
c.JupyterHub.services = [{{"name": "benchmark", "api_token": os.environ["JUPYTER_TOKEN"]}}]
scopes = ["admin:users", "admin:servers", "access:servers"]
c.JupyterHub.load_roles = [{{"name": "benchmark", "services": ["benchmark"], "scopes": scopes}}]
"""
PATIENCE = 180


class Hub(Server):
    version = jupyterhub.__version__

    def __init__(self):
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        super().__init__([sys.executable, "-m", "jupyterhub"], env={"PATH": path}, settings=None)
        ours = FOR_A_TEST.format(
            url=self.url, hub_port=_free_port(), proxy_port=_free_port(), proxy=self._proxy()
        )
        (self.root / "jupyterhub_config.py").write_text(RECIPE + ours)

    def _proxy(self):
        name = "configurable-http-proxy"
        if found := shutil.which(name):
            return found
        subprocess.run(["npm", "install", "--silent", "--prefix", self.home, name], check=True)
        return str(self.home / "node_modules" / ".bin" / name)

    def _wait_for_answer(self):
        super()._wait_for_answer()  # that was the proxy, which starts first
        self._until(lambda: self.request("GET", "/hub/api/users")[0] == 200)

    def _until(self, check):
        give_up = time.monotonic() + PATIENCE
        while not check():
            assert time.monotonic() < give_up and self.process.poll() is None, self.log[-4000:]
            time.sleep(0.5)

    def call(self, method, path, body=None):
        status, data = self.request(method, path, body and json.dumps(body))
        assert status < 400, f"{method} {path} gave {status}: {data[:300]}\n{self.log[-4000:]}"
        return json.loads(data) if data else None

    def start_server(self, user):
        self.request("POST", f"/hub/api/users/{user}")  # refused if the hub knows them already
        self.call("POST", f"/hub/api/users/{user}/server")
        self._until(lambda: self.call("GET", f"/hub/api/users/{user}")["server"])

    def stop_server(self, user):
        self.call("DELETE", f"/hub/api/users/{user}/server")
        self._until(lambda: not self.call("GET", f"/hub/api/users/{user}")["servers"])

    def lessons_of(self, user):
        return self.root / user / "pophop-lessons"

    def processes(self):
        """The hub with its proxy, the pupils' servers, and their kernels."""
        children = self.process.children()
        servers = [child for child in children if "JUPYTERHUB_USER" in child.environ()]
        kernels = [kernel for server in servers for kernel in server.children()]
        return [self.process, *(c for c in children if c not in servers)], servers, kernels
