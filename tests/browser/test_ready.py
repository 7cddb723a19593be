"""A student's function, from its cell to the cells and the card that use it."""

from playwright.sync_api import expect

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.teaching.lesson import Exercise, exercise_cell
from tests.browser.lab import PANEL
from tests.browser.pupil import wake
from tests.curriculum.student import solved

LESSON = lesson_numbered(10)


def test_belief_opens_the_meter_and_a_slip_in_an_earlier_function_shuts_it(lab):
    def run(words, text=None):
        """Press Shift+Enter in the first cell that holds these words."""
        place = next(n for n, cell in enumerate(lab.cells()) if words in cell["source"])
        if text:
            setter = f"text => {PANEL}.content.model.cells.get({place}).sharedModel.setSource(text)"
            lab.evaluate(setter, text)
        cell = lab.page.locator(".jp-Cell").nth(place)
        cell.locator(".cm-content").press("Shift+Enter")
        return cell

    def write(exercise, function):
        return run(f"def {exercise.solution.__name__}(", exercise_cell(LESSON, exercise, function))

    wake(lab, LESSON, reduced_motion=True)
    meter = lab.page.locator(".ph-card", has_text="Watch your belief move")
    expect(meter).to_contain_text("Write belief")
    for exercise in LESSON.each(Exercise):
        expect(write(exercise, solved(exercise))).to_contain_text("Yes!")
    expect(meter).to_contain_text("Your belief in a trick die: 10%")
    expect(run("for prior in")).to_contain_text("23.6%")

    update = LESSON.keyed["update"]
    expect(write(update, "def update(prior")).to_contain_text("stopped early")
    expect(meter).to_contain_text("The card under update")
    expect(run("for prior in")).to_contain_text("The card under update")
    write(update, solved(update))
    meter.get_by_role("button", name="Roll 10").press("Enter")
    expect(meter).to_contain_text("in 10 rolls")
