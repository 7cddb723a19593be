"""Folded cards and the map, in JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from pophop_widgets.course import write_lesson
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.teaching.lesson import Lesson, Prediction, Question
from tests.browser.access import serious_faults, show_every_cell
from tests.browser.lab import PANEL
from tests.browser.player import press_enter
from tests.browser.pupil import wait_for_cards

SUMS = [Question(f"sum{n}", f"What is {n} + 1?", n + 1, after="guess") for n in range(1, 13)]
LESSON = Lesson("sums", "Sums", "Why?", ["Some prose.", Prediction("guess", "How many?"), *SUMS])
TYPE = "node => ['fontSize', 'fontFamily'].map(name => getComputedStyle(node)[name])"


def test_cards_open_by_key_and_by_themselves_and_the_page_stays_put(lab, own_home):
    write_lesson(LESSON, lab.folder)
    lab.open("sums.ipynb", viewport=(1000, 650))
    page = lab.page
    show_every_cell(page)
    lab.run_all()
    wait_for_cards(lab)
    expect(page.get_by_role("button", name="Lock in my guess")).to_have_count(1)
    prose, ask = page.locator("p", has_text="Some prose."), page.locator(".ph-ask p")
    assert prose.evaluate(TYPE) == ask.evaluate(TYPE)
    assert serious_faults(page) == []

    fold = page.locator(".ph-fold").nth(10)
    press_enter(fold.get_by_role("button", name="Open: Question 10"))
    expect(fold).to_be_focused()
    expect(fold.get_by_label("Your guess")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Lock in my guess")).to_have_count(1)
    page.keyboard.type("dd")
    fold.get_by_label("Your guess").fill("3")
    fold.evaluate("node => node.scrollIntoView()")
    lab.next_frame()
    top = fold.bounding_box()["y"]
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your answer")).to_have_count(2)  # the first opened, far above
    lab.next_frame()
    assert fold.bounding_box()["y"] == pytest.approx(top, abs=2)

    fold.get_by_label("Your answer").press_sequentially("11\n")
    expect(page.get_by_label("Your answer")).to_have_count(3)
    expect(page.locator(".ph-fold:focus-within")).to_contain_text("What is 10 + 1?")
    wait_for_cards(lab)
    assert page.locator(".ph-fold").count() == len(LESSON.keyed)


def test_the_map_opens_a_lesson_in_the_same_page(lab):
    second = lab.copy_lesson("02")
    lab.open(lab.write("from pophop_widgets.course import show\nshow(0, 'progress')"))
    lab.run_all()
    lab.evaluate("() => window.isSamePage = true")
    link = lab.page.get_by_role("link", name=f"2. {lesson_numbered(2).title}")
    expect(link).to_have_attribute("href", re.compile("/files/"))  # JupyterLab has taken it over
    link.click()
    lab.wait_in_page(f"() => window.isSamePage && {PANEL}.context.path.endsWith('{second}')")
    assert len(lab.page.context.pages) == 1
