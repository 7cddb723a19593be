import ipywidgets
import pytest

from pophop_widgets import HoppinCheckers, PopHop, hard_bot, play, random_bot
from pophop_widgets.curriculum.l00_start.playroom import Playroom
from pophop_widgets.curriculum.shared.ponds import POND
from tests.engine.scenes import PUDDLE
from tests.hands import labels, pick, press, type_in, visible, words

FORM, POP_HOP, CHECKERS = "Players and house rules", "Pop Hop", "Hoppin' Checkers"


def ticked(room):
    buttons = visible(room, ipywidgets.Button)
    return [button.description for button in buttons if "ph-on" in button._dom_classes]


def what_the_form_starts(room):
    press(room, FORM)
    press(room, "Start this game")
    return room.table.game, [(seat.name, seat.bot) for seat in room.table.match.seats]


@pytest.fixture
def room():
    """In mid-game."""
    room = Playroom()
    pick(room, "a1")
    return room


def test_the_playroom_sets_up_any_game_and_keeps_a_refused_map(room):
    press(room, FORM)
    for label in ["Players: more"] * 6 + ["Lives: less", "Blanks are safe", "POP faces: more"]:
        press(room, label)
    press(room, "Start this game")
    faces = ["move", "pop", "pop", "unpop", "poison", "blank"]
    assert room.table.game == PopHop(8, per_kind=4, lives=2, safe_blanks=False, action_faces=faces)
    press(room, CHECKERS)
    assert room.table.game == HoppinCheckers(POND)
    press(room, FORM)
    type_in(room, "R?B", "Map")
    for label in ("Start this game", FORM):
        press(room, label)
        assert "Line 1 of the map has '?'" in words(room)
        assert visible(room, ipywidgets.Textarea)[0].value == "R?B"
    press(room, "Cancel")
    assert what_the_form_starts(room)[0] == HoppinCheckers(POND)


@pytest.mark.parametrize(
    "presses",
    [
        [POP_HOP],
        [FORM, FORM],
        [FORM, CHECKERS, POP_HOP, FORM],
        [FORM, "Lives: less", "Players: more", CHECKERS, "Cancel"],
        [CHECKERS, "Undo"],
        ["Printed board", "Undo"],
        [FORM, "Lives: less", FORM, "Undo"],
    ],
)
def test_these_presses_leave_the_game_on_the_table_and_in_the_form(room, presses):
    before = room.table.record
    for label in presses:
        press(room, label)
    assert room.table.record == before
    assert ticked(room) == [POP_HOP]
    assert what_the_form_starts(room)[0] == PopHop(per_kind=4)


def test_each_game_starts_short_and_one_press_swaps_its_size_and_nothing_else(room):
    for label in (FORM, "Players: more", "Lives: less", FORM, "Printed board"):
        press(room, label)
    assert room.table.game == PopHop(3, lives=2)
    press(room, "Short game")
    assert room.table.game == PopHop(3, per_kind=4, lives=2)
    press(room, CHECKERS)
    press(room, "Full board")
    assert room.table.game == HoppinCheckers()
    press(room, "Short game")
    assert room.table.game == HoppinCheckers(POND)


def test_closing_a_changed_form_starts_that_game_and_says_how_to_go_back(room):
    for label in (FORM, "Lives: less", FORM):
        press(room, label)
    assert "Undo" in words(room)
    press(room, "New game")
    assert room.table.game == PopHop(per_kind=4, lives=2)


@pytest.mark.parametrize(
    ("start", "players", "tab"),
    [
        (HoppinCheckers(PUDDLE, frogs=True, no_camping=True), ["Mia", "Sam"], CHECKERS),
        (PopHop(3, per_kind=2, lives=5, safe_blanks=False), ["Mia", hard_bot, "Sam"], POP_HOP),
        (PopHop(permanent_stars=True, action_faces=["move"] * 8 + ["pop"]), ["Zoë"], POP_HOP),
        (PopHop(), ["Mia", random_bot], POP_HOP),
    ],
)
def test_the_tabs_and_the_form_follow_a_game_that_is_loaded(start, players, tab):
    room, saved = Playroom(), play(start, *players).match
    room.table.load(saved.save())
    assert ticked(room) == [tab]
    assert "Undo" not in labels(room)
    assert what_the_form_starts(room) == (start, [(seat.name, seat.bot) for seat in saved.seats])
