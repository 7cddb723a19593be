"""`pophop` as a first-time user meets it: no settings, and the environment not activated."""

import json
import os
import shutil
import sys
import sysconfig
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from pophop_widgets.publish.copies import START_NOTEBOOK
from tests.browser.lab import PANEL, Lab
from tests.browser.server import Server


@contextmanager
def kernel_held_back(lab):
    """As on a busy server, where the page shows before its kernel has started."""
    held = []

    def hold(route):
        held.append(route) if route.request.method == "POST" else route.continue_()

    lab.page.route("**/api/sessions?*", hold)
    lab.wait_until(lambda: held, "the page to ask for a kernel", seconds=120)
    yield
    held[0].continue_()


def test_pophop_opens_the_start_page_quietly_with_its_own_python(browser, tmp_path):
    stranger = tmp_path / "kernels" / "python3" / "kernel.json"
    stranger.parent.mkdir(parents=True)
    stranger.write_text(json.dumps({"argv": ["another-python"], "display_name": "Python 3"}))
    command = [
        *(shutil.which("pophop", path=sysconfig.get_path("scripts")), "lab", "{root}"),
        *("--no-browser", "--ip=127.0.0.1", "--port", "{port}"),
        "--LabApp.expose_app_in_browser=True",
    ]
    env = {"PATH": os.defpath, "JUPYTER_DATA_DIR": str(tmp_path)}
    with Server(command, env=env, settings=None) as server, Lab(browser, server, "") as lab:
        lab.visit("/")
        start = lab.page.locator("[data-jp-item-name=pophop-start]")
        with kernel_held_back(lab):
            expect(start).to_have_css("pointer-events", "none")  # a press now would be lost
        lab.wait_ready()
        assert lab.page.evaluate(f"{PANEL}.context.path") == START_NOTEBOOK
        assert Path(lab.kernel("import sys; print(sys.prefix)")).samefile(sys.prefix)
        assert lab.page.locator("#filebrowser").is_hidden()
        start.click()  # the one action
        lab.wait_painted()
        lab.wait_ready()
        expect(lab.page.locator("h1")).to_be_in_viewport()
        assert lab.page.locator(".jp-Dialog, .Toastify__toast").count() == 0
        assert lab.page.locator("[data-id='extensionmanager.main-view']").count() == 0
        assert not list(server.home.glob("config/*.json"))
        assert not list(server.home.glob("workspaces/*"))
