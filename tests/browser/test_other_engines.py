"""A game in JupyterLab and a lesson in the app, in Firefox and in WebKitGTK."""

import pytest

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.teaching.lesson import Because, Explanation, Prediction, Question
from pophop_widgets.teaching.marking import written
from tests.browser.other_engines import SeleniumLab, SeleniumPlayer, firefox, webdriver, webkit
from tests.browser.server import APP, Server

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


def test_a_lesson_is_answered_to_the_end_and_handed_in(driver):
    with Server(APP) as app, SeleniumLab(driver, app, "") as lab:
        lab.visit(f"/voila/render/{LESSON.name}.ipynb", viewport=TABLET)
        lab.press(next(LESSON.each(Prediction)).options[0])
        lab.press("Lock in my guess")
        ten = LESSON.keyed["ten"].title
        for roll in range(1, 11):
            lab.press("Roll", ten)
            lab.find(".widget-html", f"Roll {roll}:" if roll < 10 else "You got", ten)
        for explanation in LESSON.each(Explanation):
            lab.press("Show me", explanation.title)
            lab.find(".widget-html", "Your guess was", explanation.title)
        for question in LESSON.each(Question):
            card, answer = LESSON.title_of(question), written(question.right)
            if question.options:
                lab.press(answer, card)
                lab.press("Check", card)
            else:
                lab.find("input", "", card).send_keys(answer, webdriver.Keys.ENTER)
            lab.find(".widget-html", "Yes!", card)
        reason, why = "Ten rolls are too few.", next(LESSON.each(Because)).ask[:20]
        lab.find("textarea", "", why).send_keys(reason)
        lab.press("Get my code")
        lab.find("input", "", "Get my code").send_keys("Mia", webdriver.Keys.ENTER)
        lab.find("samp", "HOP-")
        assert lab.evaluate("() => document.documentElement.scrollWidth <= innerWidth")

        lab.visit(f"/voila/render/{LESSON.name}.ipynb", viewport=TABLET)
        assert lab.find("textarea", "", why).get_property("value") == reason
