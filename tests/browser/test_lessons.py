"""Every lesson, opened cold in a real front end."""

import json

import pytest
from playwright.sync_api import expect

from pophop_widgets.curriculum import all_lessons, lesson_numbered
from tests.browser.access import missed_by_tab, serious_faults, too_wide
from tests.browser.player import Player
from tests.browser.pupil import wake

ZOOMED = (683, 325)  # 1366 by 650 at 200%
PHONE = (400, 800)


@pytest.mark.parametrize("lesson", [lesson_numbered(0), *all_lessons()], ids=lambda each: each.name)
def test_a_lesson_runs_and_everyone_can_take_part(lab, lesson):
    wake(lab, lesson)
    assert missed_by_tab(lab.page) == []
    assert serious_faults(lab.page) == []
    lab.command("filebrowser:hide-main")
    for window in (ZOOMED, PHONE):
        lab.resize(*window)
        assert too_wide(lab.page) == []


@pytest.mark.parametrize("number", [1, 10])
def test_a_lesson_runs_in_notebook_7(lab, number):
    wake(lab, lesson_numbered(number), ui="notebook")
    lab.page.locator(".ph-card", has_text="Question 1").first.get_by_role(
        "button", name="Hint"
    ).click()
    expect(lab.page.get_by_text("Hint 1:")).to_be_visible()


def test_typed_work_survives_a_restart_of_the_kernel(lab):
    lesson = lesson_numbered(1)
    wake(lab, lesson)
    # While the kernel is busy a text box holds its keystrokes back, and Enter must wait for them.
    with lab.kernel_busy():
        lab.page.get_by_label("Your answer").first.press_sequentially("1 in 5\n")
        lab.page.get_by_label("Your reason").press_sequentially("dd because MOVE")
    journal = lab.folder / "my-work" / f"{lesson.name}.json"
    lab.wait_until(lambda: "dd because MOVE" in journal.read_text())
    lab.restart_kernel()
    reason = lab.page.locator(".ph-fold", has=lab.page.get_by_label("Your reason"))
    expect(reason.get_by_role("alert")).to_contain_text("Press Start")
    expect(reason.get_by_role("textbox")).not_to_be_editable()
    lab.command("notebook:clear-all-cell-outputs")
    lab.run_all()
    expect(lab.page.get_by_label("Your reason")).to_have_value("dd because MOVE")
    expect(lab.page.locator(".ph-card", has_text="Question 1").first).to_contain_text("Yes!")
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
    player.says("gained or lost")
    player.press(player.button("Show the numbers"))
    lab.page.locator(".ph-replay table").wait_for()
    assert serious_faults(lab.page) == []
