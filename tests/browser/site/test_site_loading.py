"""Downloads that fail, browsers that are too old, no network, and a new edition."""

import gzip
import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PANEL
from tests.browser.site.course import LESSON, PAGE, answer, expect_try
from tests.browser.site.host import SCHOOL, Host, Visitor, wait_for_board
from tests.browser.stepper import Stepper, press

WRONG, RIGHT = "What does a fair die really do?", "What does a FAIR die really do?"
CACHES = "async () => (await caches.keys()).map(name => name.split(' ').pop())"


@pytest.fixture(scope="module")
def corrected(site, tmp_path_factory):
    """The site as its next build would be, after a change to lesson 2."""
    folder = tmp_path_factory.mktemp("corrected") / "site"
    shutil.copytree(site, folder, copy_function=os.link)
    old, new = (site / "edition.txt").read_text(), "kit-corrected"
    kit = (folder / old).rename(folder / new)

    def change(file, edit):
        data = edit(file.read_bytes())
        file.unlink()  # it is a link to the first site's
        file.write_bytes(data)

    def correct(data):
        return data.replace(WRONG.encode(), RIGHT.encode())

    digest = json.loads((kit / "notebooks.json").read_text())[f"{LESSON.name}.ipynb"]
    for file in folder.rglob("*"):
        if file.suffix in (".html", ".json", ".ipynb", ".txt") or file.name == "offline.js":
            change(file, lambda data: correct(data).replace(old.encode(), new.encode()))
            change(file, lambda data: data.replace(digest.encode(), b"corrected"))
    change(kit / "page-packages.tgz", lambda data: gzip.compress(correct(gzip.decompress(data)), 1))
    return folder


def test_each_failed_download_gets_words_and_another_try(pupil, host):
    pupil.visit("print/index.html")
    page = pupil.page
    for host.dropped in "/page.js", "page_worker", "storage", "widgets.js", ".wasm", ".zip", ".tgz":
        page.goto(host.link(""))
        expect(page.get_by_role("alert")).to_contain_text("did not finish loading")
        expect(page.get_by_text("waking up")).to_be_hidden()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.dropped = None
    press(page, "Try again")
    wait_for_board(page)


def test_a_site_that_is_opened_as_a_file_says_what_to_do(pupil, site):
    pupil.visit("print/index.html")
    pupil.page.goto((site / "index.html").as_uri())
    expect(pupil.page.get_by_role("alert")).to_contain_text("web host")


@pytest.mark.parametrize("path", ["", "notebooks/lab/index.html"])
def test_a_browser_that_is_too_old_is_told_so(pupil, host, path):
    pupil.visit("print/index.html")
    pupil.page.add_init_script("delete window.DecompressionStream")
    pupil.page.goto(host.link(path))
    expect(pupil.page.locator("#site-notice")).to_contain_text("too old")


def test_it_works_offline_after_one_visit_and_a_new_edition_replaces_it_whole(
    browser, site, corrected
):
    with Host(site, "127.0.0.1") as host, Visitor(browser, host) as pupil:
        pupil.visit("")
        page = pupil.page
        pupil.wait_in_page("() => navigator.serviceWorker.controller")
        pupil.open_notebook("00-start")  # JupyterLite must leave our service worker alone

        def go_offline():
            host.dropped = ""
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")

        go_offline()
        page.goto(host.link(PAGE))
        Stepper(page, LESSON).lock_guess()
        answer(page, "share", "1/7")
        page.goto(host.link("tournament.html"))  # it needs NumPy
        for label in "Rehearse with sample bots", "Quick", "Start the tournament":
            press(page, label)
        expect(page.get_by_text("Finished.")).to_be_visible()

        host.site, host.dropped = corrected, None
        page.goto(host.link(""))
        expect(page.get_by_text(RIGHT, exact=True)).to_be_visible()
        pupil.wait_until(lambda: page.evaluate(CACHES) == ["kit-corrected"], "the new edition")
        go_offline()
        page.reload()
        expect(page.get_by_text(RIGHT, exact=True)).to_be_visible()
        page.get_by_role("button", name=LESSON.title).press("Enter")
        expect_try(page, "share", "1/7")


def test_with_no_service_worker_no_cached_page_or_saved_notebook_hides_a_correction(
    pupil, host, corrected
):
    assert SCHOOL in host.url
    pupil.visit("")
    page = pupil.page
    expect(page.get_by_text(WRONG, exact=True)).to_be_visible()
    pupil.open_notebook(LESSON.name)
    mine = "{cell_type: 'code', source: 'my own cell'}"
    pupil.evaluate(f"() => void {PANEL}.content.model.sharedModel.addCell({mine})")
    pupil.save()

    host.site = corrected
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#site-notice")).to_contain_text("newer version")
    press(page, "Later")
    pupil.evaluate(f"() => void {PANEL}.sessionContext.restartKernel().catch(() => {{}})")
    expect(page.locator("#site-notice")).to_contain_text("load the page again")
    page.goto(host.link(""))
    expect(page.get_by_text(RIGHT, exact=True)).to_be_visible()
    page.goto(host.link(f"notebooks/lab/index.html?path={LESSON.name}.ipynb"))
    expect(page.locator(".jp-Notebook strong", has_text=RIGHT)).to_be_visible()
    expect(page.locator("#site-notice")).to_contain_text("my old copy")
    old_copy = "name => jupyterapp.serviceManager.contents.get(name, {content: true})"
    cells = page.evaluate(old_copy, f"{LESSON.name} (my old copy).ipynb")["content"]["cells"]
    assert cells[-1]["source"] == "my own cell"
