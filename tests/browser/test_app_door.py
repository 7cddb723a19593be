"""Whom the app lets in: those with its token, while it has room."""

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
