"""The games of docs/own-game.md, played to the end by mouse, touch and keyboard."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Finger, Player, Typist
from tests.documented_games import SOURCE

NEXT_PRESSES = """
import json, pophop_widgets
if table.match.over:
    print("[]")
elif not table.busy:
    move = "Roll" if table.game.rolls() else pophop_widgets.hard_bot(table.game)
    print(json.dumps(table.board.presses.get(move) or [move]))
"""


@pytest.mark.parametrize(
    ("game", "hand"),
    [("Race()", Player), ("Pig(12)", Finger), ("TicTacToe()", Typist), ("Pig(8)", Typist)],
)
def test_a_documented_game_is_played_to_its_end_and_replayed(lab, game, hand):
    cell = f"table = play({game}, seed=3)\ntable"
    lab.open(lab.write(SOURCE, cell), touch=hand is Finger, reduced_motion=True)
    lab.run_all()
    lab.wait_painted()
    player = hand(lab)
    if hand is Typist:
        player.table.locator(".ph-next:is(button), .ph-next button[tabindex='0']").first.focus()
    while presses := json.loads(lab.wait_until(lambda: lab.kernel(NEXT_PRESSES), "the bot")):
        steps = player.steps()
        for name in presses:
            if name == "hold" and hand is Typist:
                expect(player.button(name)).to_be_enabled()
                expect(player.button("roll")).to_be_focused()
                lab.page.keyboard.press("Tab")
            player.press(player.button(name) if name.isalpha() else player.square(name))
        lab.wait_until(lambda steps=steps: player.steps() > steps, "the step to be played")
    expect(player.table.locator(".ph-prompt")).to_contain_text(re.compile("won!|a draw"))
    lab.click_until_taken(player.table.get_by_role("button", name="Replay").click)
    player.says("These chances are exact")
    assert lab.kernel("print(table.errors, table.notice.value)").strip() == "[]"


def test_the_reason_why_a_picture_failed_is_still_there_once_the_page_has_loaded(lab):
    game = """from pophop_widgets import Board, PopHop
from pophop_widgets.pictures import track

class TooFar(PopHop):
    def picture(self):
        track(24).ladder(10, 30)

board = Board(TooFar())
loaded = []
board._easel.on_client_ready(lambda: loaded.append(True))
board"""
    lab.open(lab.write(game))
    lab.run_all()
    lab.wait_until(lambda: lab.kernel("print(any(loaded))") == "True")
    expect(lab.page.locator(".ph-board")).to_contain_text("There is no square 30")
