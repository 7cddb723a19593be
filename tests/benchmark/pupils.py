"""Simulated pupils at lesson 1: some in a browser, and some that speak to the kernel.

A section adds `arrive`, which must find the `table` and the `question`.
"""

import math
import os
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

from playwright.sync_api import TimeoutError as BrowserTimeout

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.teaching.lesson import Question
from tests.benchmark.figures import Figure
from tests.benchmark.kernel_link import GIVE_UP, SLOW_START, labelled, styled

LESSON = lesson_numbered(1)
QUESTION = next(question for question in LESSON.each(Question) if not question.options)
PAUSE = 1, 3  # seconds between presses: a brisk child
PLAY_SECONDS = 60
SKIP = "Skip the practice"


class Pupil:
    def __init__(self, server, name):
        self.server, self.name = server, name
        self.luck = random.Random(name)
        self.waits, self.answers = [], []
        self.presses = 0

    def act(self):
        """Every fifth press answers the question. The rest play."""
        self.presses += 1
        if self.presses % 5 == 0:
            self.answer_wrongly()
        else:
            self.take_turn()

    def take_turn(self):
        if (wait := self.move()) is not None:
            self.waits.append(wait)

    def answer_wrongly(self):
        """So that the question stays open."""
        self.answers.append(f"1/{100 + len(self.answers)}")
        self.answer(self.answers[-1])


class SocketPupil(Pupil):
    """It has a `link` to its kernel."""

    def wait_for(self, event):
        """Keep reading, as the server drops a socket that does not answer its pings."""
        while not event.is_set():
            self.link.listen(0.5)

    def play(self, until):
        self.link.patience = GIVE_UP
        while time.monotonic() < until:
            self.link.listen(self.luck.uniform(*PAUSE))
            self.act()

    def move(self):
        """Seconds from the press to the end of the kernel's reply. None on a bot's turn."""
        link, table = self.link, self.table
        if link.find(table, labelled(SKIP)):
            return link.click(table, labelled(SKIP))
        if link.find(table, styled("won")):
            return link.click(table, labelled("New game"))
        if link.find(table, lambda state: labelled("Roll")(state) and not state["disabled"]):
            return link.click(table, labelled("Roll"))
        keypad = link.find(link.find(table, styled("board")), lambda state: "places" in state)
        if wanted := link.states[keypad]["labels"]["wanted"]:
            square = link.states[keypad]["places"][self.luck.choice(wanted)][0]
            return link.tell(keypad, method="custom", content={"pick": square})
        return None

    def answer(self, text):
        self.link.type_in(self.question, text)
        self.link.click(self.question, labelled("Check"))


TIME_A_PRESS = """(table, [choice, patience]) => new Promise(resolve => {
    const named = label => [...table.querySelectorAll('button')].find(b => b.textContent === label);
    const squares = table.querySelectorAll('.ph-board [data-wanted]');
    const target = table.querySelector('.ph-won') ? named('New game')
        : named('Roll').disabled ? squares[Math.floor(choice * squares.length)] : named('Roll');
    if (!target) return resolve(null);
    const start = performance.now();
    const stop = () => resolve((performance.now() - start) / 1000);
    const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(stop);
    });
    observer.observe(table.querySelector('.ph-side'), {subtree: true, childList: true});
    setTimeout(stop, 1000 * patience + 1);
    target.click();
})"""


class BrowserPupil(Pupil):
    def visit(self, browser, address):
        self.page = browser.new_page(viewport={"width": 1366, "height": 650})
        self.page.set_default_timeout(SLOW_START * 1000)
        self.page.goto(address)
        return self.page

    def move(self):
        """Seconds from the press to the frame that shows its result. None on a bot's turn."""
        self.table.evaluate("table => table.scrollIntoView()")
        if (skip := self.table.get_by_role("button", name=SKIP)).count():
            return skip.evaluate("button => button.click()")
        return self.table.evaluate(TIME_A_PRESS, [self.luck.random(), GIVE_UP])

    def answer(self, text):
        with suppress(BrowserTimeout):  # the journal will show it as lost
            self.question.get_by_label("Your answer").fill(text)
            self.question.get_by_role("button", name="Check").click()
            self.question.get_by_text(f"{text}: not yet").wait_for()


def class_of(server, in_browser, on_socket):
    """Thirty pupils (or POPHOP_PUPILS) named by seat number, one in ten of the first kind."""
    seats = [str(n) for n in range(1, max(2, int(os.environ.get("POPHOP_PUPILS", "30"))) + 1)]
    browsing = [in_browser(server, seat) for seat in seats[: math.ceil(len(seats) / 10)]]
    return browsing, [on_socket(server, seat) for seat in seats[len(browsing) :]]


def arrive(browser, browsing, socketed, at_once):
    all_here = Event()
    with ThreadPoolExecutor(at_once) as door, ThreadPoolExecutor(len(socketed)) as room:

        def enter(pupil):
            pupil.arrive()
            room.submit(pupil.wait_for, all_here)

        try:
            arrivals = door.map(enter, socketed)
            for pupil in browsing:
                pupil.arrive(browser)
                pupil.page.set_default_timeout(GIVE_UP * 1000)
            list(arrivals)
        finally:
            all_here.set()


def play(browsing, socketed):
    end = time.monotonic() + PLAY_SECONDS
    with ThreadPoolExecutor(len(socketed)) as pool:
        games = pool.map(lambda pupil: pupil.play(end), socketed)
        due = dict.fromkeys(browsing, 0.0)  # Playwright has one thread, so these take turns
        while time.monotonic() < end:
            pupil = min(due, key=due.get)
            time.sleep(max(0, due[pupil] - time.monotonic()))
            pupil.act()
            due[pupil] = time.monotonic() + pupil.luck.uniform(*PAUSE)
        list(games)


def wait_figure(work, waits, target=None):
    """`target` is in seconds, for the 95th percentile."""
    median = statistics.median(waits)
    p95 = statistics.quantiles(waits, n=20, method="inclusive")[-1]
    unanswered = sum(wait >= GIVE_UP for wait in waits)
    ours = f"median {median * 1000:,.0f} ms, p95 {p95 * 1000:,.0f} ms"
    counts = f"{len(waits)} timed, {unanswered} unanswered"
    aim = f"p95 {target * 1000:,.0f} ms" if target else "none"
    is_met = not target or (p95 < target and not unanswered)
    return Figure(work, f"{ours} ({counts})", "", aim, is_met)


def move_figures(browsing, socketed):
    for work, pupils in (
        (f"A move is answered, {len(socketed)} pupils on websockets", socketed),
        (f"A move is shown, {len(browsing)} in Chromium", browsing),
    ):
        yield wait_figure(work, [wait for pupil in pupils for wait in pupil.waits], 0.25)


def answers_figure(pupils, kept):
    """`kept` holds the entries of each pupil's journal, by name."""
    tries = {name: work.get(QUESTION.key, {}).get("tries", ()) for name, work in kept.items()}
    given = [text in tries.get(pupil.name, ()) for pupil in pupils for text in pupil.answers]
    lost = f"{given.count(False)} of {len(given)}"
    return Figure("Answers lost", lost, "", "0", bool(given) and all(given))
