"""Whom the app lets in: those with its token, while it has room, and at a second try."""

import json
from datetime import UTC, datetime
from urllib.request import Request, urlopen

from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.browser.server import APP, Server

LESSON = "/x/voila/render/01-could-it-happen.ipynb"


def give_token(page, token):
    page.get_by_label("Secret word").fill(token)
    page.get_by_role("button", name="Hop in").click()


def test_it_asks_for_the_token_and_keeps_a_newcomer_waiting_while_it_is_full(browser):
    command = [*APP, "--token=Frog", "--base_url", "/x/", "--max_pages", "1"]
    with Server(command) as app, Lab(browser, app, "") as mia, Lab(browser, app, "") as ben:
        mia.visit("/x/")  # with a token that is not the app's
        give_token(mia.page, "frog")
        expect(mia.page.get_by_role("alert")).to_be_visible()
        give_token(mia.page, "Frog")
        expect(mia.page.locator(".ph-board").first).to_be_visible()

        app.token = "Frog"
        ben.visit(LESSON)
        expect(ben.page.get_by_role("heading")).to_contain_text("full")

        # She opens another page in place of her first, and leaves it as its first bytes arrive.
        cookies = "; ".join(f"{c['name']}={c['value']}" for c in mia.page.context.cookies())
        urlopen(Request(app.url + LESSON, headers={"Cookie": cookies})).close()
        expect(mia.page.locator("#app-trouble")).to_contain_text("gone to sleep")
        expect(ben.page.locator(".ph-card").first).to_be_visible()
        assert len(app.process.children()) == 1
        assert "Traceback" not in app.log


def test_a_page_whose_python_dies_as_it_starts_offers_another_try(browser, tmp_path):
    once = tmp_path / "once"
    once.touch()
    (tmp_path / "sitecustomize.py").write_text(
        f"import os, sys\nif 'ipykernel_launcher' in sys.orig_argv and os.path.exists('{once}'):\n"
        f"    os.remove('{once}')\n    os._exit(1)\n"
    )
    long_folder = tmp_path / ("too long for a socket " * 4)
    long_folder.mkdir()
    env = {"PYTHONPATH": str(tmp_path), "TMPDIR": str(long_folder)}
    with Server(APP, env=env) as app, Lab(browser, app, "") as mia:
        mia.visit("/")
        mia.page.get_by_role("button", name="Load it again").click()
        expect(mia.page.locator(".ph-board").first).to_be_visible()


def test_a_press_counts_as_use_so_that_an_idle_tab_is_ended_first(browser):
    with Server(APP) as app, Lab(browser, app, "") as mia:
        mia.visit("/")
        skip = mia.page.get_by_role("button", name="Skip the practice")
        expect(skip).to_be_visible()
        kernel = json.loads(mia.page.locator("#jupyter-config-data").text_content())["kernelId"]
        before = datetime.now(UTC)
        skip.click()
        expect(skip).to_be_hidden()
        assert datetime.fromisoformat(app.api(f"kernels/{kernel}")["last_activity"]) > before
