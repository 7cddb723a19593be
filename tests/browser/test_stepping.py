"""Shift+Enter steps on through a notebook, also from inside a card."""

import pytest
from playwright.sync_api import expect

from pophop_widgets.curriculum import lesson_numbered
from tests.browser.access import show_every_cell
from tests.browser.lab import PANEL
from tests.browser.pupil import wait_for_cards

CELLS = (
    "from pophop_widgets import *\nfrom pophop_widgets.course import Because, Question",
    "Question('sum', 'What is 2 + 2?', 4)",
    "Because('why', 'Why?')",
    "play(PopHop())",
    "Because('last', 'And lastly?')",
)


def expect_cell(lab, index):
    lab.wait_in_page(f"() => {PANEL}.content.activeCellIndex === {index}")
    expect(
        lab.page.locator(".jp-Cell.jp-mod-active:focus, .jp-Notebook-footer:focus")
    ).to_have_count(1)


@pytest.mark.parametrize("ui", ["lab", "notebook"])
def test_it_leaves_a_card_as_it_is_and_goes_to_the_next_cell(lab, ui):
    lab.open(lab.write(*CELLS), ui=ui)
    page = lab.page
    show_every_cell(page)
    lab.run_all()
    lab.wait_painted()
    expect(page.locator(".ph-card > .ph-page[role]")).to_have_count(3)
    runs, board = [cell["execution_count"] for cell in lab.cells()], lab.digest()

    answer, reasons = page.get_by_label("Your answer"), page.get_by_label("Your reason")
    for control, typed, next_cell in [
        (answer, "5", 2),
        (page.get_by_role("button", name="Check", exact=True), "", 2),
        (reasons.first, "odd", 3),
        (page.locator('.ph-board .ph-keypad [tabindex="0"]'), "dd", 4),
        (reasons.last, "add", 4),  # on to "Click to add a cell"
    ]:
        control.focus()
        page.keyboard.type(typed)
        page.keyboard.press("Shift+Enter")
        expect_cell(lab, next_cell)

    lab.kernel("pass")  # anything that was pressed has been answered by now
    lab.next_frame()
    assert [cell["execution_count"] for cell in lab.cells()] == runs
    assert [box.input_value() for box in (answer, *reasons.all())] == ["5", "odd", "add"]
    assert lab.digest() == board
    expect(page.get_by_text("not yet")).to_have_count(0)


def test_holding_it_goes_from_top_to_bottom_before_start_and_after(lab):
    lab.open(lab.copy_lesson(lesson_numbered(2).name))
    page, last = lab.page, len(lab.cells()) - 1
    show_every_cell(page)

    def hold_from(start, index):
        start.focus()
        page.keyboard.down("Shift")
        for step in range(index + 1, last + 1):
            page.keyboard.down("Enter")  # after the first, these are repeats
            lab.wait_in_page(f"() => {PANEL}.content.activeCellIndex === {step}")
        page.keyboard.up("Enter")
        page.keyboard.up("Shift")
        lab.wait_ready()
        wait_for_cards(lab)

    hold_from(page.locator(".jp-Cell").first, 0)
    hold_from(page.locator(".jp-Cell").first, 0)  # now the words about Start are hidden
    hold_from(page.get_by_role("button", name="Not you?"), 2)
    assert not any(box.input_value() for box in page.locator(".ph :is(input, textarea)").all())
