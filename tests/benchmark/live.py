"""A live class on one `pophop app` on loopback, with the teacher's page open on "Now" in Chromium.

Thirty pupils (or POPHOP_PUPILS) load the start page at the same moment, each with a cookie of their
own, join by seat number and open lesson 1. For a minute each presses something every one to three
seconds, in a round of ten: six moves against the bot, the dot of a question, a wrong answer, Next,
and the game's dot. One in ten uses Chromium and is timed from click to frame; the rest fetch no
scripts, use the kernel's websocket and are timed to the last message of the reply. The view's delay
runs from a press that changes a pupil's step or count of wrong tries until the teacher's DOM shows
that press or a later one. Then the teacher pauses the class five times, and every answer is looked
for in the journals. The browsers and this script share the machine's cores with the app, which
lengthens the waits, but their memory and CPU are not counted. Memory is PSS at the end of play.
"""

import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from pophop_widgets.classroom.live import LiveClass
from pophop_widgets.classroom.whereabouts import STUCK_TRIES
from pophop_widgets.teaching.journals.store import FolderStore
from pophop_widgets.teaching.room import Room
from tests.benchmark.figures import MB, Figure, fact
from tests.benchmark.kernel_link import GIVE_UP, SLOW_START, KernelLink, labelled, styled
from tests.benchmark.pupils import (
    LESSON,
    QUESTION,
    BrowserPupil,
    Pupil,
    SocketPupil,
    answers_figure,
    arrive,
    class_of,
    move_figures,
    play,
    wait_figure,
)
from tests.browser.lab import open_browser
from tests.browser.server import APP, Server
from tests.browser.stepper import Stepper, place_holding, press

SLOW = True
MOVES_IN_A_ROUND = 6
PAUSES = 5
IDLE_SECONDS = 10
GAME, ASKING = (place_holding(LESSON, key) for key in ("game", QUESTION.key))

# For each seat, every change in what the view says of it: [when, the step's place, wrong tries].
WATCH_THE_VIEW = """view => {
    window.sightings = {};
    new MutationObserver(() => {
        const text = view.textContent;
        for (const tag of view.querySelectorAll('.ph-where bdi')) {
            const seat = tag.textContent, seen = sightings[seat] ??= [];
            const place = (parseInt(tag.closest('tr').cells[0].textContent) || 0) - 1;
            const tries = +(text.match(`[:,] ${seat} [(]([0-9]+) wrong`)?.[1] ?? 0);
            const last = seen.at(-1) ?? [], now = Date.now() / 1000;
            if (place !== last[1] || tries !== last[2]) seen.push([now, place, tries]);
        }
    }).observe(view, {subtree: true, childList: true});
}"""
TIME_A_STEP = """async (button, patience) => {
    const drawn = () => ['h1', '.ph-body > :last-child'].map(part => document.querySelector(part));
    const before = drawn(), start = performance.now();
    const seconds = () => (performance.now() - start) / 1000;
    const isNew = () => drawn().every((node, n) => node?.innerText && node !== before[n])
        && !document.querySelector('.ph-table:not(:has([data-spot]))');
    button.click();
    do await new Promise(requestAnimationFrame); while (!isNew() && seconds() < patience);
    return seconds();
}"""
WATCH_FOR_PAUSES = """() => void new MutationObserver(() => {
    window.pausedAt = document.querySelector('.ph-cover') && (window.pausedAt || Date.now() / 1000);
}).observe(document.body, {subtree: true, childList: true})"""
NOTE_AND_CLICK = "button => [Date.now() / 1000, button.click()][0]"


class InClass(Pupil):
    """A subclass has `step`, which presses a button of the step bar and gives the wait."""

    def __init__(self, server, name):
        super().__init__(server, name)
        self.presses = self.luck.randrange(MOVES_IN_A_ROUND)  # so the class is not in lockstep
        self.next_waits = []
        self.news = []  # what the view should come to say, as in WATCH_THE_VIEW

    def act(self):
        self.presses, now = self.presses + 1, time.time()
        match self.presses % (MOVES_IN_A_ROUND + 4) - MOVES_IN_A_ROUND:
            case 0:
                self.step(str(ASKING + 1))
                self._tell_view(now, ASKING)
            case 1:
                self.answer_wrongly()
                self._tell_view(now, ASKING)
            case 2:
                self.next_waits.append(self.step("Next"))
                self._tell_view(now, ASKING + 1)
            case 3:
                self.step(str(GAME + 1))
                self._tell_view(now, GAME)
            case _:
                self.take_turn()

    def _tell_view(self, when, place):
        is_stuck = place == ASKING and len(self.answers) >= STUCK_TRIES
        state = [place, len(self.answers) * is_stuck]
        if not self.news or self.news[-1][1:] != state:
            self.news.append([when, *state])

    def view_delays(self, sightings):
        """A sighting shows the latest press that it fits, and so overtakes any before that one."""
        delays = []
        for seen, *state in sightings:
            waiting = [each for each in self.news[len(delays) :] if each[0] <= seen]
            while waiting and waiting[-1][1:] != state:
                waiting.pop()
            delays += [seen - when for when, *_ in waiting]
        return delays + [GIVE_UP] * (len(self.news) - len(delays))


class OnSocket(InClass, SocketPupil):
    def arrive(self):
        jar = CookieJar()
        opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(jar))
        with opener.open(self.server.url, timeout=SLOW_START) as reply:
            page = reply.read().decode()
        kernel = re.search(r'"kernelId": "(.+?)"', page)[1]
        self._course = self.table = self.question = re.search(r'data-model="(.+?)"', page)[1]
        link = self.link = KernelLink(
            f"ws://127.0.0.1:{self.server.port}/api/kernels/{kernel}/channels",
            {"Cookie": "; ".join(f"{cookie.name}={cookie.value}" for cookie in jar)},
        )
        link.fetch_states()
        link.type_in(self._course, self.name)
        link.click(self._course, labelled("Join"))
        link.click(self._course, lambda state: LESSON.title in state.get("description", ""))
        self.step(str(GAME + 1))

    def step(self, label):
        return self.link.click(self.link.find(self._course, styled("stepbar")), labelled(label))

    def when_paused(self, on):
        def has_heard():
            return bool(self.link.find(self._course, styled("cover"))) == on

        self.link.listen(GIVE_UP, has_heard)
        return time.time()


class InBrowser(InClass, BrowserPupil):
    def arrive(self, browser):
        page = self.visit(browser, self.server.url)
        page.get_by_label("Your seat number").fill(self.name)
        press(page, "Join")
        page.get_by_role("button", name=LESSON.title).click()
        self.question = Stepper(page, LESSON).go_to("game")
        self.table = page.locator(".ph-table").first
        self.table.locator("[data-wanted]").first.wait_for(state="attached")
        page.evaluate(WATCH_FOR_PAUSES)

    def step(self, label):
        button = self.page.locator(".ph-stepbar").get_by_text(label, exact=True)
        return button.evaluate(TIME_A_STEP, GIVE_UP)

    def when_paused(self, on):
        self.page.wait_for_function("on => !!window.pausedAt === on", arg=on)
        return self.page.evaluate("window.pausedAt")


def measure() -> Iterator[Figure]:
    with Server(APP) as app, open_browser() as browser:
        teacher = open_class_view(browser, app)
        own = [app.process], app.process.children()  # the server, and the teacher's kernel
        browsing, socketed = class_of(app, InBrowser, OnSocket)
        pupils, start = browsing + socketed, time.monotonic()
        arrive(browser, browsing, socketed, at_once=len(socketed))
        arrival = time.monotonic() - start
        groups = *own, [kernel for kernel in app.process.children() if kernel not in own[1]]
        to_start = cpu_seconds(groups[2]) / len(pupils)
        at_work = shares_of_a_core(groups, play, browsing, socketed)
        memory = [sum(each.memory_full_info().pss for each in group) / MB for group in groups]
        pauses = [wait for _ in range(PAUSES) for wait in pause(teacher, browsing, socketed)]
        at_rest = shares_of_a_core(groups, rest, socketed)
        sightings = teacher.evaluate("sightings")
        live = LiveClass(Room(FolderStore(app.root / "my-work")))
        kept = {work.pupil.name: work.entries for work in live.work_in(LESSON.name, live.seats())}

    size = len(pupils)
    yield fact(f"The app: {size} pupils arrive at once, join and reach a board", f"{arrival:.0f} s")
    yield from move_figures(browsing, socketed)
    delays = [wait for pupil in pupils for wait in pupil.view_delays(sightings.get(pupil.name, ()))]
    yield wait_figure("The class view shows a press", delays, 2)
    yield answers_figure(pupils, kept)
    for work, some in ("answered, on websockets", socketed), ("shown, in Chromium", browsing):
        yield wait_figure(f"Next is {work}", [wait for pupil in some for wait in pupil.next_waits])
    yield wait_figure("The teacher's pause reaches a pupil", pauses)
    parts = "server {0:{form}}, teacher's kernel {1:{form}}, each pupil's {each:{form}}"
    whole = parts.format(*memory, each=memory[2] / size, form=".0f")
    yield fact("Memory", f"{sum(memory):,.0f} MB ({whole})")
    yield fact("CPU to start a pupil's kernel and reach a board", f"{to_start:.1f} s")
    for when, shares in ("at work", at_work), ("at rest", at_rest):
        whole = parts.format(*shares, each=shares[2] / size, form=".1%")
        yield fact(f"CPU with the class {when}", f"{sum(shares):.0%} of a core ({whole})")


def open_class_view(browser, app):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    while not (link := re.search(r"/teacher/class\S+\n", app.log)):
        assert app.process.poll() is None, app.log
        time.sleep(0.1)
    page.goto(app.url + link[0].strip(), timeout=SLOW_START * 1000)
    page.locator(".ph-where").wait_for(timeout=SLOW_START * 1000)
    page.locator(".ph-class").evaluate(WATCH_THE_VIEW)
    return page


def pause(teacher, browsing, socketed):
    """Pause the class and let it go on. Give how long the pause took to reach each pupil."""
    button, waits = teacher.get_by_role("button", name="Pause screens"), []
    with ThreadPoolExecutor(len(socketed)) as pool:
        for on in True, False:
            teacher.wait_for_timeout(browsing[0].luck.uniform(500, 1000))  # kernels look in a beat
            heard = pool.map(OnSocket.when_paused, socketed, [on] * len(socketed))
            pressed = button.evaluate(NOTE_AND_CLICK)
            times = [*(pupil.when_paused(on) for pupil in browsing), *heard]
            waits = waits or [when - pressed for when in times]
    return waits


def rest(socketed):
    with ThreadPoolExecutor(len(socketed)) as pool:
        list(pool.map(lambda pupil: pupil.link.listen(IDLE_SECONDS), socketed))


def cpu_seconds(processes):
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def shares_of_a_core(groups, job, *arguments):
    """What each group of processes uses while the job runs."""
    before, start = list(map(cpu_seconds, groups)), time.monotonic()
    job(*arguments)
    seconds = time.monotonic() - start
    return [
        (cpu_seconds(group) - used) / seconds for group, used in zip(groups, before, strict=True)
    ]
