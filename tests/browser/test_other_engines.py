"""A game in JupyterLab and a lesson in the app, in Firefox and in WebKitGTK."""

import pytest

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.pictures.markup import plain
from pophop_widgets.teaching.lesson import Explanation, Question, without_code
from pophop_widgets.teaching.marking import written
from pophop_widgets.teaching.steps import steps_of
from tests.browser.other_engines import SeleniumLab, SeleniumPlayer, firefox, webdriver, webkit
from tests.browser.server import APP, Server
from tests.browser.stepper import path_of, place_holding

GAME = """from pophop_widgets import PopHop, easy_bot, play
table = play(PopHop(per_kind=2, lives=1), "Mia", easy_bot, seed=2)
table"""
LESSON = lesson_numbered(2)
TABLET = (820, 950)
FOCUS_IS_IN = "selector => !!document.activeElement.closest(selector)"


# Selenium's own WebKit driver calls what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        yield driver


def test_a_game_outlasts_a_reload_and_is_played_to_the_end(driver, server):
    with SeleniumLab(driver, server) as lab:
        lab.open(lab.write(GAME))
        lab.run_all()
        lab.wait_painted()
        player = SeleniumPlayer(lab)
        player.step(player.position())
        lab.reload()
        lab.wait_painted()
        start = lab.digest()

        player.press(player.square("a1"))
        lab.type("dd")
        assert len(lab.cells()) == 1
        # A canvas keeps Tab for itself, so the focus must never land on one.
        with_shift = webdriver.ActionChains(driver).key_down(webdriver.Keys.SHIFT)
        with_shift.send_keys(webdriver.Keys.TAB).key_up(webdriver.Keys.SHIFT).perform()
        assert not lab.evaluate(FOCUS_IS_IN, ".ph-board, canvas")

        player.finish()
        lab.wait_until(lambda: lab.digest() != start, "the board to change")
    server.stop_kernels()


def go_to(lab, key):
    """As stepper.py does it for Playwright."""
    place = place_holding(LESSON, key)
    lab.click(lab.find(f".ph-dot:nth-child({place + 1})"))
    lab.find(f".ph-dot.ph-here:nth-child({place + 1})")
    lab.find("h1", plain(steps_of(without_code(LESSON))[place].title))


def test_a_lesson_is_answered_to_the_end_and_handed_in(driver):
    with Server(APP) as app, SeleniumLab(driver, app, "") as lab:
        lab.visit(path_of(LESSON), viewport=TABLET)
        go_to(lab, "guess")
        lab.press(LESSON.keyed["guess"].options[0])
        lab.press("Lock in my guess")
        lab.find(".widget-html", "Locked in")
        go_to(lab, "ten")
        ten = LESSON.keyed["ten"].title
        for roll in range(1, 11):
            lab.press("Roll", ten)
            lab.find(".widget-html", f"Roll {roll}:" if roll < 10 else "You got", ten)
        for explanation in LESSON.each(Explanation):
            go_to(lab, explanation.key)
            lab.find(".widget-html", "Your guess was", explanation.title)
        for question in LESSON.each(Question):
            go_to(lab, question.key)
            card, answer = LESSON.title_of(question), written(question.right)
            if question.options:
                lab.press(answer, card)
                lab.press("Check", card)
            else:
                lab.find("input", "", card).send_keys(answer, webdriver.Keys.ENTER)
            lab.find(".widget-html", "Yes!", card)
        reason = "Ten rolls are too few."
        go_to(lab, "because")
        lab.find("textarea").send_keys(reason)
        go_to(lab, "end")
        lab.press("Get my code")
        lab.find("input", "", "Get my code").send_keys("Mia", webdriver.Keys.ENTER)
        lab.find("samp", "HOP-")
        assert lab.evaluate("() => document.documentElement.scrollWidth <= innerWidth")

        lab.visit(path_of(LESSON), viewport=TABLET)
        go_to(lab, "because")
        assert lab.find("textarea").get_property("value") == reason
