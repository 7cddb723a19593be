"""Each lesson in real JupyterLab: Run All in a new kernel, until every output is live; and
the slowest "10,000 times" button, from the click until the card has stopped changing.
The plain Python of a cell on show is timed apart: it is written to be read, and has no target.
"""

import time
from collections.abc import Iterator

from playwright.sync_api import expect

from pophop_widgets.curriculum import all_lessons, lesson_numbered
from tests.benchmark.figures import Figure
from tests.browser.lab import open_lab
from tests.browser.pupil import lock_guesses, unfold, wait_for_cards

SLOW = True
SETTLE = """button => new Promise(resolve => {
    const card = button.closest('.jp-OutputArea-output'), began = performance.now();
    let last = began, timer = setTimeout(resolve, 5000, 5);
    const seen = new Set([card.innerText]);
    new MutationObserver(() => {
        if (seen.has(card.innerText)) return;
        seen.add(card.innerText);
        last = performance.now();
        clearTimeout(timer);
        timer = setTimeout(() => resolve((last - began) / 1000), 1200);
    }).observe(card, {subtree: true, childList: true});
    button.click();
})"""


def measure() -> Iterator[Figure]:
    run_all, trials, in_cells = {}, {}, {}
    with open_lab() as lab:
        for lesson in [lesson_numbered(0), *all_lessons()]:
            lab.open(lab.copy_lesson(lesson.name))
            began = time.monotonic()
            lab.run_all()
            wait_for_cards(lab)
            run_all[lesson.number] = time.monotonic() - began
            unfold(lab)
            lock_guesses(lab, lesson)
            for button in lab.page.locator(".ph-button:enabled:visible", has_text="10,000").all():
                button.scroll_into_view_if_needed()
                expect(button).to_be_enabled(timeout=60_000)
                times = trials if button.evaluate("e => !!e.closest('.ph-card')") else in_cells
                times[lesson.number] = max(times.get(lesson.number, 0), button.evaluate(SETTLE))
            lab.server.stop_kernels()
    for work, times, target in (
        ("Run All", run_all, 10),
        ("10,000 trials on a card", trials, 1),
        ("10,000 trials of a cell on show", in_cells, None),
    ):
        worst = max(times, key=times.get)
        ours = f"{min(times.values()):.1f} to {times[worst]:.1f} s (lesson {worst})"
        aim = (f"{target} s", times[worst] <= target) if target else ("none", True)
        yield Figure(f"{work}, over the lessons", ours, "", *aim)
