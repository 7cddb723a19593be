"""Run each `pophop` command but `site` in an install with no extras, which .ci/plain makes.

It is no part of pytest's run, where the tests' own packages would hide one that the kit lacks.
"""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.server import Server, private_env

POPHOP = Path(sys.executable).with_name("pophop")
SERVING = ["{root}", "--no-browser", "--port", "{port}"]
WIDGET_EXTENSIONS = [b"@jupyter-widgets/jupyterlab-manager", b"anywidget", b"ipycanvas"]


def check_writing(command):
    with TemporaryDirectory() as home:
        folder, env = Path(home, "written"), private_env(Path(home))
        subprocess.run([POPHOP, command, folder], env=env, check=True, stdout=subprocess.DEVNULL)
        assert any(folder.iterdir())


def check_lab(command):
    with Server([POPHOP, command, *SERVING, "--ip=127.0.0.1"], settings=None) as lab:
        _, page = lab.request("GET", "/lab")
        assert all(name in page for name in WIDGET_EXTENSIONS), lab.log
        assert "python3" in lab.api("kernelspecs")["kernelspecs"]


def check_app():
    """The server runs a page's cells before it has sent the whole page."""
    with Server([POPHOP, "app", *SERVING]) as app:
        _, page = app.request("GET", "/voila/render/01-could-it-happen.ipynb")
        assert b"app-card" in page and b"This page did not open" not in page, app.log
        assert "Traceback" not in app.log, app.log


if __name__ == "__main__":
    assert not find_spec("pytest"), "This is not a plain install."
    check_writing("copy")
    check_writing("print")
    check_lab("lab")
    check_lab("teacher")
    check_app()
    print("A plain install runs the commands.")
