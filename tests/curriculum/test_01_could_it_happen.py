from fractions import Fraction

import pytest

from pophop_widgets import medium_bot
from tests.curriculum.pupil import after_restart, answers, opened
from tests.hands import pick, play_to_the_end, press, words


def test_the_answers_agree_with_counting_faces_by_hand():
    assert answers(1) == {
        "poison": Fraction(1, 5),
        "two": Fraction(2, 6),
        "least": "Rolling MOVE",
        "on-blank": 0,
        "on-number": Fraction(4, 5),
        "exit": Fraction(3, 8),
    }


def test_the_game_is_kept_through_a_restart_and_done_at_its_end():
    card = opened(1, "game")
    pick(card, "a1")
    card = after_restart(card)
    assert card.table.game.frogs[0] == "a1"
    assert not card.saved["done"]
    play_to_the_end(card.table, medium_bot)
    assert card.saved["done"]


def test_an_event_goes_on_the_line_only_at_its_place():
    card = opened(1, "line")
    pick(card, "Likely")
    assert "“Likely” is not the best word. It happens on 1 of the 5 faces" in words(card)
    for place in ("Unlikely", "Impossible", "Likely", "Certain", "Even"):
        assert "All on the line" not in words(card)
        pick(card, place)
    assert "All on the line" in words(after_restart(card))


def test_the_replayed_turn_settles_on_four_fifths():
    card = opened(1, "replay")
    press(card, "10 times")
    assert "4/5" not in words(card)
    press(card, "10,000 times")
    assert "4/5, or 80%" in words(card)
    assert card.saved["tally"]["Pushed off"] / 10_010 == pytest.approx(0.2, abs=0.025)


def test_the_die_maker_sets_three_goals():
    card = opened(1, "maker")
    for faces in (
        ["poison", "poison", "poison", "move", "pop", "pop"],
        ["poison", "poison", "poison", "pop", "pop", "pop"],
        ["move", "move", "blank", "pop", "pop", "pop"],
    ):
        assert "die maker!" not in words(card)
        for place, face in enumerate(faces):
            while card.saved.get("faces", [""] * 6)[place] != face:
                pick(card, str(place))
    assert "You are a die maker!" in words(card)
