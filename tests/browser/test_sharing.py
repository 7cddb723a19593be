"""One device, several windows and several pupils, with real kernels."""

import pytest
from playwright.sync_api import expect

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.teaching.lesson import Because
from tests.browser.access import show_every_cell
from tests.browser.lab import PANEL, Lab
from tests.browser.player import press_enter
from tests.browser.pupil import unfold
from tests.browser.server import APP, Server
from tests.browser.stepper import Stepper
from tests.browser.test_app import wait_for_board

REASON = "MOVE pushes me off."


def press(where, label):
    press_enter(where.get_by_role("button", name=label, exact=True).locator("visible=true").first)


def reason_box(page, number):
    (because,) = lesson_numbered(number).each(Because)
    card = page.locator(".ph-card", has_text=because.ask.replace("**", ""))
    return card.get_by_role("textbox")


def start(lab):
    lab.wait_ready()
    show_every_cell(lab.page)
    lab.run_all()
    unfold(lab)
    return lab.page


def is_saved(lab, text):
    return any(text in path.read_text() for path in lab.folder.rglob("my-work/**/*.json"))


def next_pupil(page, name):
    for label in "Not you?", "Start afresh":
        press(page, label)
    expect(page.get_by_role("button", name="Start without a name")).to_be_visible()
    page.get_by_label("Your name or seat number").fill(name)
    press(page, "That's me")
    in_app = page.get_by_role("button", name=name, exact=True).and_(page.locator(".ph-aside *"))
    expect(page.get_by_text(f"{name}’s work").or_(in_app)).to_be_visible()


def back_to_no_name(page):
    press(page, "Not you?")
    press_enter(page.get_by_role("button", name="No name"))


@pytest.fixture
def app(browser):
    with Server(APP) as server, Lab(browser, server, "") as lab:
        yield lab


def test_two_tabs_of_the_app_show_one_piece_of_work(app):
    app.visit("/voila/render/01-could-it-happen.ipynb")
    first, second = app.page, app.page.context.new_page()
    second.goto(first.url)
    for tab in first, second:
        Stepper(tab, lesson_numbered(1)).go_to("because")
    reason_box(first, 1).fill(REASON)
    reason_box(second, 1).press("x")  # perhaps before this tab has caught up
    for tab in first, second:
        app.wait_until(lambda tab=tab: REASON in reason_box(tab, 1).input_value() + tab.content())
    app.wait_until(
        lambda: reason_box(first, 1).input_value() == reason_box(second, 1).input_value()
    )

    press(second, "My work")
    next_pupil(second, "Bo")
    expect(first.get_by_role("button", name="Bo", exact=True)).to_be_visible()
    Stepper(first, lesson_numbered(1)).go_to("because")
    expect(reason_box(first, 1)).to_have_value("")
    press(first, "Bo")
    back_to_no_name(first)
    app.wait_until(lambda: REASON in reason_box(second, 1).input_value() + second.content())


def test_the_playrooms_game_outlasts_a_reload(app):
    app.visit("/")
    page = app.page
    wait_for_board(page)
    page.get_by_role("button", name="Skip the practice").click()
    expect(page.locator(".ph-practice")).to_have_count(0)
    page.locator(".ph-board [data-wanted]").first.click()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_enabled()
    log = page.locator(".ph-log").inner_text()
    page.reload()
    expect(page.locator(".ph-log")).to_have_text(log, use_inner_text=True)


def test_a_change_of_pupil_reaches_both_open_notebooks(lab):
    lab.open(lab.copy_lesson("04"), reduced_motion=True)
    four = start(lab)
    reason_box(four, 4).fill(REASON)
    lab.wait_until(lambda: is_saved(lab, REASON))
    with Lab(lab.browser, lab.server, lab.folder.name) as other:
        other.open(other.copy_lesson("03"), reduced_motion=True)
        three = start(other)
        next_pupil(three, "Bo")
        expect(four.get_by_text("Bo’s work")).to_be_visible()
        expect(reason_box(four, 4)).to_have_count(0)
        unfold(lab)
        expect(reason_box(four, 4)).to_have_value("")
        reason_box(four, 4).fill("Bo's own")
        lab.wait_until(lambda: is_saved(lab, "Bo's own"))
        back_to_no_name(three)
        expect(reason_box(four, 4)).to_have_value(REASON)


def test_an_exercises_cell_follows_its_pupil(lab):
    lab.open(lab.copy_lesson("11"), reduced_motion=True)
    page = start(lab)
    (place,) = (n for n, cell in enumerate(lab.cells()) if "def p_value" in cell["source"])
    cell, starter = page.locator(".jp-Cell").nth(place), lab.cells()[place]["source"]
    anns = "from statistics import fmean\n" + starter.replace(
        "...", "return fmean(score >= ours for score in fair_scores)"
    )

    def holds(text):
        cell.scroll_into_view_if_needed()
        lab.wait_until(lambda: lab.cells()[place]["source"] == text, "the cell to change")

    def put_in_cell(text):
        setter = f"text => {PANEL}.content.model.cells.get({place}).sharedModel.setSource(text)"
        page.evaluate(setter, text)

    put_in_cell(anns)
    start(lab)
    expect(cell).to_contain_text("Yes!")
    next_pupil(page, "Bo")
    holds(starter)

    # The notebook was last saved with Ann's code in it, and Bo presses Start on another day.
    put_in_cell(anns)
    lab.restart_kernel()
    start(lab)
    press(page, "Bo")
    holds(starter)
    (bos,) = lab.folder.glob("my-work/pupils/*/11-*")
    assert "fmean" not in bos.read_text()

    back_to_no_name(page)
    holds(anns)
    put_in_cell(starter)
    start(lab)
    press(cell, "Put my code back")
    holds(anns)

    broken = anns.replace("):", ")", 1)
    put_in_cell(broken)
    lab.command("notebook:run-all-cells")
    expect(cell).to_contain_text("stopped early")
    next_pupil(page, "Cy")
    holds(starter)
    back_to_no_name(page)
    holds(broken)
