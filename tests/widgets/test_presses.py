"""On a slow server, a press can arrive after its control has gone."""

import pytest

from pophop_widgets import Board, PopHop
from pophop_widgets.widgets.basics import Column, set_shown
from pophop_widgets.widgets.controls import Button, Line
from pophop_widgets.widgets.keypad import Keypad
from pophop_widgets.widgets.panel import Panel
from tests.curriculum.pupil import opened
from tests.hands import buttons, visible


@pytest.mark.parametrize("change", ["none", "hidden", "outer panel hidden", "replaced"])
def test_only_a_control_that_is_still_on_show_acts(change):
    outer, inner, heard = Panel(), Panel(), []
    button = Button(inner, "Go", lambda: heard.append("button"))
    line = Line(inner, "Name", lambda: heard.append("line"))
    board = Board(PopHop(per_kind=1))
    board.on_pick(heard.append)
    (keypad,) = visible(board, Keypad)
    box = Column(button, line, board)
    inner.hold(box)
    outer.hold(Column(inner))
    if change == "replaced":
        box.fill()
    set_shown(box, change != "hidden")
    set_shown(outer.children[1], change != "outer panel hidden")
    button.click()
    line._handle_custom_msg({"event": "submit"}, [])
    keypad._handle_custom_msg({"pick": "a1"}, [])
    assert heard == (["button", "line", "a1"] if change == "none" else [])


def test_a_second_press_on_next_puzzle_skips_nothing():
    card = opened(3, "nine")
    card.save(solved=True)
    card.rebuild()
    (button,) = (button for button in buttons(card) if button.description == "Next puzzle")
    button.click()
    button.click()
    assert card.saved["puzzle"] == 1
