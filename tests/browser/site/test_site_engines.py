"""A game on the site in Firefox and in WebKitGTK."""

import pytest

from tests.browser.other_engines import SeleniumLab, firefox, webkit
from tests.browser.site.course import PLAY_ON
from tests.browser.site.host import Host

# Selenium's own WebKit driver calls what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_is_played_to_the_end_and_outlasts_a_reload(site, engine):
    with Host(site, "127.0.0.1") as host, engine() as driver, SeleniumLab(driver, host, "") as lab:
        lab.visit("")
        lab.find(".widget-html", "Your work is saved as you go")
        lab.press("Skip the practice")
        lab.press("Players and house rules")
        for left in "2", "1":  # one life, for a short game
            lab.click(lab.find('[title="Lives: less"]'))
            lab.find('.ph-stepper:has([title="Lives: less"])', left)
        lab.press("Start this game")
        lab.find(".ph-board [data-wanted]")
        lab.wait_until(lambda: lab.evaluate(PLAY_ON), "the game to end", seconds=240)
        lab.visit("")
        lab.find(".ph-table .widget-html", " won!")
