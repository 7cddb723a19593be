"""The start page's table as it first appears, and a pupil's own bot at a table."""

import sys

import pytest
from playwright.sync_api import expect

from pophop_widgets import PopHop
from tests.browser.access import serious_faults
from tests.browser.lab import PANEL, Lab
from tests.browser.player import Player, press_enter
from tests.browser.server import APP, Server

SCREENS = {"Chromebook": (1366, 650), "laptop": (1280, 800), "upright tablet": (768, 1024)}
POPHOP = [sys.executable, "-m", "pophop_widgets"]
OPTIONS = ["{root}", "--no-browser", "--port", "{port}"]
HOSTS = {
    "lab": [*POPHOP, "lab", *OPTIONS, "--ip=127.0.0.1", "--LabApp.expose_app_in_browser=True"],
    "app": APP,
}
SMALLEST_BOARD = 320  # high, in pixels: fitting by shrinking to a stamp will not do


def check_all_is_in_view(page):
    for width, height in SCREENS.values():
        page.set_viewport_size({"width": width, "height": height})
        for part in (".ph-playroom", ".ph-board", ".ph-side"):
            expect(page.locator(f"{part}:visible")).to_be_in_viewport(ratio=1)
        assert page.locator(".ph-board:visible").bounding_box()["height"] > SMALLEST_BOARD
        expect(page.locator("h1")).to_be_in_viewport()


@pytest.mark.parametrize("host", HOSTS)
def test_the_start_page_shows_the_whole_table_with_no_scrolling(browser, host):
    with Server(HOSTS[host], settings=None) as server, Lab(browser, server, "") as lab:
        lab.visit("/", viewport=SCREENS["Chromebook"])
        page = lab.page
        if host == "lab":
            lab.wait_ready()
            page.locator("[data-jp-item-name=pophop-start]").click()
        player = Player(lab)
        check_all_is_in_view(page)
        player.press(player.button("Skip the practice"))
        player.says("Easy bot")
        check_all_is_in_view(page)
        press_enter(page.get_by_role("button", name="Printed board"))
        player.press(player.square("j10"))
        expect(player.button("Roll")).to_be_enabled()
        check_all_is_in_view(page)
        press_enter(page.get_by_role("button", name="Hoppin' Checkers"))
        player.says("0 of 2 across")
        press_enter(page.get_by_role("button", name="Full board"))
        player.says("0 of 5 across")
        check_all_is_in_view(page)


def test_enter_alone_leads_through_the_practice_and_into_the_real_game(lab):
    lab.open(
        lab.write('from pophop_widgets.course import show\nshow(1, "game")'), reduced_motion=True
    )
    lab.run_all()
    page, player = lab.page, Player(lab)
    player.square("a1").focus()
    for title in [cue.title for cue in PopHop().practice().cues if cue.title]:
        expect(page.locator(".ph-prompt[role=status]", has_text=title)).to_be_visible()
        expect(
            page.locator(".ph-practice :is([data-wanted], .ph-button.ph-next):focus")
        ).to_have_count(1)
        page.keyboard.press("Enter")
    expect(player.button("Play for real")).to_be_focused()
    assert not serious_faults(page)
    page.keyboard.press("Enter")
    player.says("Easy bot")
    expect(page.locator(".ph-board [data-wanted]:focus")).to_have_count(1)


def test_a_bot_prints_at_the_table_and_plays_on_once_its_cell_is_mended(lab):
    bot = "def hunter(game):\n    print('I see', len(game.moves()))\n    {}game.moves()[0]"
    table = "from pophop_widgets import *\ntable = play(PopHop(), 'Mia', hunter)\ntable"
    lab.open(lab.write(bot.format(""), table))
    lab.run_all()
    player = Player(lab)
    player.square("a1").click()
    player.says("I see 99")
    player.says("Did you forget")
    lab.page.evaluate(
        f"""source => {{
            const notebook = {PANEL}.content;
            notebook.activeCellIndex = 0;
            notebook.activeCell.model.sharedModel.setSource(source);
        }}""",
        bot.format("return "),
    )
    lab.command("notebook:run-cell")
    player.button("Ask it again").click()
    player.says("hunter started on b1")
