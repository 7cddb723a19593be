"""Every lesson, opened cold in a real front end."""

import json

import pytest
from playwright.sync_api import expect

from pophop_widgets.course.lesson import Prediction
from pophop_widgets.course.lessons import all_lessons, lesson_numbered
from tests.browser.access import missed_by_tab, serious_faults, show_every_cell, too_wide
from tests.browser.lab import CANVASES
from tests.browser.player import Player, press_enter

ZOOMED = {"width": 683, "height": 325}  # 1366 by 650 at 200%
PHONE = {"width": 400, "height": 800}


def wait_for_cards(lab):
    """Cells, their cards and the cards' scripts all go on arriving after the kernel is idle."""
    cells = lab.cells()
    code = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
    cards = sum("course import show" in source for source in code)
    expect(lab.page.locator(".jp-Cell")).to_have_count(len(cells), timeout=30_000)
    expect(lab.page.locator(".ph-card > .ph-page[role]")).to_have_count(cards, timeout=30_000)


def lock_guesses(lab, lesson):
    page = lab.page
    for locked, prediction in enumerate(lesson.each(Prediction), 1):
        card = page.locator(".ph-card", has_text="Guess first").nth(locked - 1)
        if prediction.options:
            option = card.locator(".ph-toggle").first
            press_enter(option)
            expect(option).to_have_attribute("aria-pressed", "true", timeout=30_000)
        else:
            card.get_by_label("Your guess").press_sequentially("3")
        press_enter(card.get_by_role("button", name="Lock in my guess"))
        expect(card).to_contain_text("Locked in", timeout=30_000)
        expect(card).to_be_focused()  # its button has gone, and the keyboard must not be lost
    expect(page.get_by_text("Lock in my guess")).to_have_count(0, timeout=30_000)
    lab.wait_ready()


def wake(lab, lesson, **options):
    """Run the lesson, and lock in its guesses by keyboard so that every part opens."""
    lab.open(lab.copy_lesson(lesson.name), **options)
    page = lab.page
    show_every_cell(page)
    lab.run_all()
    wait_for_cards(lab)
    assert not [output for output in lab.outputs() if output.get("name") == "stderr"]
    lock_guesses(lab, lesson)
    for index in range(page.locator(CANVASES).count()):
        lab.wait_painted(index)
    assert not page.locator(".ph-notice.ph-warn, .jupyter-widgets-error-widget").count()


@pytest.mark.parametrize("lesson", [lesson_numbered(0), *all_lessons()], ids=lambda each: each.name)
def test_a_lesson_runs_and_everyone_can_take_part(lab, lesson):
    wake(lab, lesson)
    assert missed_by_tab(lab.page) == []
    assert serious_faults(lab.page) == []
    lab.command("filebrowser:hide-main")
    for window in (ZOOMED, PHONE):
        lab.page.set_viewport_size(window)
        lab.page.wait_for_timeout(300)
        assert too_wide(lab.page) == []


@pytest.mark.parametrize("number", [1, 10])
def test_a_lesson_runs_in_notebook_7(lab, number):
    wake(lab, lesson_numbered(number), ui="notebook")
    lab.page.locator(".ph-card", has_text="Question 1").get_by_role("button", name="Hint").click()
    expect(lab.page.get_by_text("Hint 1:")).to_be_visible(timeout=30_000)


def test_typed_work_survives_a_restart_of_the_kernel(lab):
    lesson = lesson_numbered(1)
    wake(lab, lesson)
    # While the kernel is busy a text box holds its keystrokes back, and Enter must wait for them.
    lab.kernel("import asyncio, time; asyncio.get_running_loop().call_later(0.1, time.sleep, 2)")
    lab.page.wait_for_timeout(200)
    lab.page.get_by_label("Your answer").first.press_sequentially("1 in 5\n")
    lab.page.get_by_label("Your reason").press_sequentially("dd because MOVE")
    journal = lab.folder / "my-work" / f"{lesson.name}.json"
    lab.wait_until(lambda: "dd because MOVE" in journal.read_text())
    lab.restart_kernel()
    lab.command("notebook:clear-all-cell-outputs")
    lab.run_all()
    expect(lab.page.get_by_label("Your reason")).to_have_value("dd because MOVE", timeout=30_000)
    expect(lab.page.locator(".ph-card", has_text="Question 1")).to_contain_text("Yes!")
    assert json.loads(journal.read_text())["entries"]["poison"]["tries"] == ["1 in 5"]


def test_the_coach_the_drawers_and_the_replay_pass_axe(lab):
    source = "table = play(PopHop(3, per_kind=1), seed=1)\ntable"
    lab.open(lab.write("from pophop_widgets import PopHop, play", source), reduced_motion=True)
    lab.run_all()
    player = Player(lab)
    for label in ("More", "Coach", "Hint", "Rules"):
        player.press(player.button(label))
    player.says("The last frog wins")
    assert serious_faults(lab.page) == []
    player.finish()
    player.press(player.button("Replay: luck or skill?"))
    player.says("points out of 100")
    player.press(player.button("Show the numbers"))
    lab.page.locator(".ph-replay table").wait_for()
    assert serious_faults(lab.page) == []
