"""What a pupil does on the site's pages."""

from playwright.sync_api import expect

from pophop_widgets.curriculum import lesson_numbered
from tests.browser.stepper import Stepper, press

LESSON = lesson_numbered(2)
PAGE = f"?lesson={LESSON.number}"
# Plays whatever is offered, and tells whether the game has ended.
PLAY_ON = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter(node => node.getClientRects().length && !node.disabled);
    const buttons = shown('.ph-table button');
    const named = (label) => buttons.find(button => button.textContent === label);
    if (shown('.ph-table .widget-html').some(node => / won!/.test(node.textContent))) return true;
    const squares = shown('.ph-board [data-wanted]');
    (named('Skip the practice') ?? named('Roll') ?? squares[Date.now() % squares.length])?.click();
    return false;
}"""


def answer(page, key, text, lesson=LESSON):
    card = Stepper(page, lesson).go_to(key)
    card.get_by_label("Your answer").fill(text)
    press(card, "Check")
    expect(card).to_contain_text(f"{text}: not yet")


def expect_try(page, key, text, lesson=LESSON):
    expect(Stepper(page, lesson).go_to(key)).to_contain_text(f"{text}: not yet")


def report_from(page, name=""):
    """The report's file. The pupil gives this name, if they have none yet."""
    with page.expect_download() as download:
        press(page, "Download my report")
        if name:
            page.get_by_label("Your seat number or a nickname").fill(name)
            press(page, "OK")
    return download.value.path()
