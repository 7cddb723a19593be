"""Only a browser shows what becomes of the prices, mathematics and pictures in a lesson's words."""

import shutil

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from pophop_widgets.course import write_lesson
from pophop_widgets.curriculum.own_lessons import own_lesson
from tests.browser.access import show_every_cell
from tests.browser.lab import Lab
from tests.browser.pupil import unfold
from tests.browser.server import APP, Server
from tests.browser.stepper import Stepper
from tests.worded_lesson import PRICES, write_file


@pytest.fixture
def built(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    write_lesson(write_file(tmp_path), tmp_path / "built")
    return tmp_path / "built"


def expect_pictures(place, count):
    expect(place.locator("img")).to_have_count(count)
    place.locator("img").evaluate_all("all => Promise.all(all.map(img => img.decode()))")


def expect_prose(words):
    expect_pictures(words, 2)
    expect(words).to_contain_text(f"A go {PRICES}, or")
    expect(words).to_contain_text("2*3*4 is <b>not bold</b>.")


def answer_the_question(page):
    card = page.locator(".ph-card", has_text=f"Each {PRICES}.")
    option = card.get_by_role("button", name="3/8")
    option.click()
    expect(option).to_have_attribute("aria-pressed", "true")
    card.get_by_role("button", name="Check").press("Enter")
    expect(card.locator(".ph-good math")).to_have_count(2)
    expect_pictures(card, 1)
    top, bottom = (part.bounding_box() for part in card.locator(".ph-face mn").all()[:2])
    assert top["y"] < bottom["y"] and top["x"] == pytest.approx(bottom["x"], abs=2)


def test_in_jupyterlab(lab, built):
    shutil.copy(built / "stall.ipynb", lab.folder)
    lab.open("stall.ipynb", viewport=(1366, 1200))
    show_every_cell(lab.page)
    words = lab.page.locator(".jp-RenderedMarkdown")
    expect(words.locator("mjx-container")).to_have_count(2)
    expect(lab.page.locator(".jp-RenderedHTML", has_text=f"Each {PRICES}.")).to_be_visible()
    lab.run_all()
    unfold(lab)
    expect_prose(words.filter(has_text="A go"))
    assert " ".join(words.all_inner_texts()).count(PRICES) == 3
    answer_the_question(lab.page)


def test_in_the_app(browser, tmp_path):
    file = write_file(tmp_path)
    with Server([*APP, "--lesson", file]) as app, Lab(browser, app) as pupil:
        pupil.visit("/voila/render/stall.ipynb")
        steps = Stepper(pupil.page, own_lesson(file).lesson)
        words = steps.go_to("guess").locator(".ph-prose", has_text="A go")
        expect_prose(words)
        expect(words.locator("math")).to_have_count(2)
        steps.go_to("gain")
        answer_the_question(pupil.page)
        pupil.page.get_by_role("button", name="My work").press(
            "Shift+Enter"
        )  # there is no next cell, and no script fails


def test_on_paper_and_in_nbconverts_html(browser, built):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        for kind, pictures in ("worksheet", 5), ("key", 2), ("plan", 1):
            page.goto((built / f"stall-{kind}.html").as_uri())
            expect_pictures(page, pictures)
            expect(page.locator("mfrac").first).to_be_visible()

    html, _ = HTMLExporter().from_notebook_node(nbformat.read(built / "stall.ipynb", 4))
    with browser.new_context(offline=True) as context:
        context.route("**/*", lambda route: route.abort())  # its MathJax is on the web
        page = context.new_page()
        page.set_content(html)
        words = page.locator(".jp-RenderedMarkdown", has_text="A go")
        expect_prose(words)
        expect(words).to_contain_text("$x^2$")
