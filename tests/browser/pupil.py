"""A pupil who opens a lesson in the browser."""

from playwright.sync_api import expect

from pophop_widgets.teaching.lesson import Prediction
from tests.browser.access import show_every_cell
from tests.browser.lab import CANVASES
from tests.browser.player import press_enter

PRESS_ALL = """(lines, upwards) => {
    for (const line of upwards ? lines.reverse() : lines) {
        line.dataset.pressed = true;
        line.click();
    }
}"""


def count_cards(lab):
    return sum("\nshow(" in cell["source"] for cell in lab.cells() if cell["cell_type"] == "code")


def wait_for_cards(lab):
    """Cells, their cards and the cards' scripts all go on arriving after the kernel is idle."""
    expect(lab.page.locator(".jp-Cell")).to_have_count(len(lab.cells()))
    scripts = lab.page.locator(":is(.ph-card, .ph-fold) > .ph-page[role]")
    expect(scripts).to_have_count(count_cards(lab))


def unfold(lab):
    """Press every folded line: down the page, and then up, so that each guess is on its own card.

    Cards that wait for a guess open once it is locked.
    """
    wait_for_cards(lab)
    for upwards in False, True:
        lab.page.locator(".ph-folded").evaluate_all(PRESS_ALL, upwards)
        expect(lab.page.locator("[data-pressed]")).to_have_count(0)
        wait_for_cards(lab)
        expect(lab.page.locator(".ph-card, .ph-folded")).to_have_count(count_cards(lab))


def lock_guesses(lab, lesson):
    page = lab.page
    for locked, prediction in enumerate(lesson.each(Prediction), 1):
        card = page.locator(".ph-card", has_text="Guess first").nth(locked - 1)
        if prediction.options:
            option = card.locator(".ph-toggle").first
            press_enter(option)
            expect(option).to_have_attribute("aria-pressed", "true")
        else:
            card.get_by_label("Your guess").press_sequentially("3")
        press_enter(card.get_by_role("button", name="Lock in my guess"))
        expect(card).to_contain_text("Locked in")
        expect(card).to_be_focused()  # its button has gone, and the keyboard must not be lost
    expect(page.locator(".ph-card")).to_have_count(count_cards(lab))
    expect(page.get_by_text("Lock in my guess")).to_have_count(0)
    lab.wait_ready()


def wake(lab, lesson, **options):
    """Run the lesson, unfold it, and lock in its guesses by keyboard so that every part opens."""
    lab.open(lab.copy_lesson(lesson.name), **options)
    page = lab.page
    show_every_cell(page)
    lab.run_all()
    unfold(lab)
    assert not [output for output in lab.outputs() if output.get("name") == "stderr"]
    lock_guesses(lab, lesson)
    for index in range(page.locator(CANVASES).count()):
        if not lab.canvas(index).evaluate("e => !!e.closest('.ph-hidden')"):  # a game in text
            lab.wait_painted(index)
    assert not page.locator(".ph-notice.ph-warn, .jupyter-widgets-error-widget").count()
