"""A refusal is shown as it is. Any other error in the kit is a fault, whatever its type."""

import pytest

from pophop_widgets import Board, Dice, PopHop, play
from pophop_widgets.support import refusal
from tests.hands import pick, words
from tests.test_layers import imports


def object_to(*_):
    raise ValueError("Not that one.")


def test_a_value_error_from_a_users_callback_is_a_refusal():
    board, dice = Board(PopHop()), Dice()
    board.on_pick(object_to)
    dice.observe(lambda _: int("x"), "value")
    pick(board, "a1")
    dice._keypad.press("")
    assert "Not that one." in words(board) and "invalid literal" in words(dice)
    assert board.errors == dice.errors == []


def test_a_value_error_from_a_users_game_is_a_refusal(monkeypatch):
    table = play(PopHop())
    monkeypatch.setattr(PopHop, "play", object_to)
    pick(table.board, "a1")
    assert "Not that one." in words(table)
    assert table.errors == []


@pytest.mark.handler_fails
@pytest.mark.parametrize("bug", ["one, two = [1]", "json.loads('{')", "numpy.zeros(-1)"])
def test_a_value_error_from_the_kit_is_a_fault_even_under_a_users_callback(bug):
    board = Board(PopHop())
    kit = {"__name__": "pophop_widgets.planted"}
    board.on_pick(lambda _: exec(f"import json, numpy; {bug}", kit))
    pick(board, "a1")
    (error,) = board.errors
    assert isinstance(error, ValueError)
    assert "Your work is safe" in words(board)


def test_every_library_that_runs_under_a_widget_is_known():
    servers = ("pophop_widgets.publish.app", "pophop_widgets.cli")
    used = {name[0] for module, _, name in imports() if not module.startswith(servers)}
    assert used - refusal.RELAYS - refusal.LIBRARIES == {refusal.KIT}
