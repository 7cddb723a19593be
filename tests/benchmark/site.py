"""The site beside `pophop app` and JupyterLab, in headless Chromium, on a host that gzips.

A first visit is timed in a new profile, from asking for the page to a board that can be pressed.
The site and the app take turns, after one visit each to warm their servers. On loopback a download
takes next to no time. The download is every byte sent for that visit and for its offline copy.
Click to paint is as in browser.py: two people on the printed board, in the site's playroom and in a
cell of JupyterLab. The site also saves every move.
"""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from pophop_widgets.curriculum import lessons_without_code
from tests.benchmark.browser import CLICKS, STOPWATCH, spread, table_laps, told
from tests.benchmark.figures import MB, Figure, fact
from tests.browser.lab import Lab, open_browser
from tests.browser.server import APP, Server
from tests.browser.site.host import Host, Visitor, build_site
from tests.browser.stepper import Stepper, press

SLOW = True
VISITS = 7
LIVE = """() => [...document.querySelectorAll('.ph-board [data-wanted]')]
    .some(spot => spot.getClientRects().length) && performance.now()"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
TIME_THE_HEADING = """() => {
    addEventListener('click', event => window.pressed = event.timeStamp, true);
    window.arrived = new Promise(done => addEventListener('ph-shown', () =>
        requestAnimationFrame(() => done(performance.now() - pressed)), {once: true}));
}"""


def first_visit(visitor, path):
    visitor.visit(path, viewport=(1366, 650))
    live = visitor.page.wait_for_function(LIVE, polling=20).json_value()
    first = visitor.page.evaluate(FIRST_PAINT)
    visitor.close()
    time.sleep(1)  # for its Python to end
    return first / 1000, live / 1000


def next_lessons(visitor):
    """Seconds from the press of Next lesson to the frame that shows it."""
    first, *others = lessons = lessons_without_code()
    visitor.visit(f"?lesson={first.name}", viewport=(1366, 650))
    for lesson in lessons[: len(others)]:
        Stepper(visitor.page, lesson).go_to("end")
        visitor.evaluate(TIME_THE_HEADING)
        press(visitor.page, "Next lesson")
        yield visitor.evaluate("arrived") / 1000


def playroom_laps(visitor):
    visitor.visit("", viewport=(1366, 650))
    page = visitor.page
    for label in "Skip the practice", "Printed board", "Players and house rules":
        press(page, label)
    page.get_by_label("Player 2", exact=True).select_option("A person")
    for _ in range(6):
        page.get_by_role("button", name="Lives: more").press("Enter")
    press(page, "Start this game")
    page.evaluate(STOPWATCH)
    roll = page.get_by_role("button", name="Roll", exact=True, disabled=False)
    while len(laps := page.evaluate("laps")) < CLICKS:
        roll.or_(page.locator(".ph-board [data-wanted]")).locator("visible=true").first.click()
        page.wait_for_timeout(900)  # or the click would count as a double tap
    return laps


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, open_browser() as browser:
        began = time.monotonic()
        build_site(site := Path(folder, "site"))
        yield fact("Building the site, with PDFs", f"{time.monotonic() - began:.0f} s")
        with Host(site, "127.0.0.1", zips=True) as host, Visitor(browser, host) as visitor:
            visitor.visit("")
            visitor.wait_in_page("() => navigator.serviceWorker.controller")
            size = sum(map(len, host.sent.values())) / MB
            yield Figure("The site: first download", f"{size:.1f} MB", "", "11 MB", size <= 11)
            yield from starting(browser, visitor)
            laps = list(next_lessons(visitor))
            ours = f"median {median(laps):.2f} s, at most {max(laps):.2f} s"
            yield Figure("The site: on to the next lesson", ours, "", "1 s", max(laps) <= 1)
            laps = playroom_laps(visitor)
        with Server() as server, Lab(browser, server) as lab:
            peer = table_laps(lab, "PopHop(lives=9)")
        met = spread(laps)[0] <= spread(peer)[0]
        yield Figure("The site: click to paint", told(laps), f"Lab: {told(peer)}", "no slower", met)


def starting(browser, visitor):
    with Server(APP) as server, Lab(browser, server, "") as app:
        first_visit(app, "/")
        turns = [(*first_visit(visitor, ""), first_visit(app, "/")[1]) for _ in range(VISITS)]
    words, live, peer = map(median, zip(*turns, strict=True))
    met = all(first < board for first, board, _ in turns)
    yield Figure("The site: words and a still", f"{words:.2f} s", "", "before Python", met)
    ours, met = f"{live:.2f} s, {live / peer:.2f} times", live <= 1.5 * peer
    yield Figure("The site: a live board", ours, f"the app: {peer:.2f} s", "1.5 times", met)
