"""Lesson 12's entry: from the released text box to a cell, a file and the teacher's league."""

import nbformat
from playwright.sync_api import expect

from tests.browser.access import serious_faults, show_every_cell
from tests.browser.lab import LESSONS
from tests.browser.player import press_enter
from tests.browser.test_sharing import press

TYPED = "def score(game, seat):\n    return -WEIGHT * gap(game.pieces(seat), game.goals(seat))"
ELSEWHERE = """import math
WEIGHT = 3
def gap(pieces, goals):
    return math.fsum(abs(int(piece[1]) - int(goals[0][1])) for piece in pieces)"""
AS_RELEASED = f"""from pophop_widgets.teaching.journals.workspace import the_workspace
the_workspace().journal("12-think-ahead").change(lambda _: {{"own": {{"source": {TYPED!r}}}}})"""


def test_a_released_score_goes_back_in_its_cell_and_on_to_the_league(lab, tmp_path):
    shipped = nbformat.read(LESSONS / "12-think-ahead.ipynb", 4).cells
    (starter,) = (cell.source for cell in shipped if 'show(12, "own"' in cell.source)
    imports = "from pophop_widgets.course import show, tournament"
    lab.open(lab.write(imports, ELSEWHERE, starter, "tournament()"), viewport=(1366, 2400))
    page = lab.page
    show_every_cell(page)
    lab.kernel(AS_RELEASED)
    lab.run_all()
    cell, teacher = page.locator(".jp-Cell").nth(2), page.locator(".ph-tournament")
    press(cell, "Put my code back")
    expect(cell).to_contain_text("Your code is back")
    cell.locator(".cm-content").click()
    page.keyboard.press("Shift+Enter")
    expect(cell).to_contain_text("Yes!")

    for nickname in "Ada", "Ben":
        cell.get_by_label("nickname").fill(nickname)
        with page.expect_download() as download:
            press(cell, "Download my entry")
        download.value.save_as(tmp_path / download.value.suggested_filename)
    teacher.locator("input[type=file]").set_input_files(sorted(tmp_path.glob("*.py")))
    expect(teacher).to_contain_text("2 bots entered")
    for label in "Hoppin' Checkers", "Quick", "Start the tournament":
        press_enter(teacher.get_by_role("button", name=label))
    expect(teacher.get_by_text("Finished.")).to_have_text("Hoppin' Checkers, no camping. Finished.")
    expect(teacher.locator(".ph-league")).to_contain_text("Ada")
    assert not serious_faults(page)
