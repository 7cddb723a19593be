"""Two windows on one pupil's work. Each has a workspace of its own, as each kernel has."""

from pophop_widgets.curriculum.display import card_for
from pophop_widgets.widgets.controls import Line, Lines
from pophop_widgets.widgets.table import Table
from tests.curriculum.pupil import after_restart, answer, opened
from tests.hands import labels, pick, press, type_in, visible, words


def two_windows(number, key):
    first = opened(number, key)
    return first, after_restart(first)


def test_a_key_in_a_stale_box_keeps_both_texts():
    first, second = two_windows(1, "because")
    type_in(first, "MOVE pushes me off.")
    type_in(second, "<x>")
    for card in second, after_restart(first):
        assert visible(card, Lines)[0].value == "MOVE pushes me off."
        assert "<x>" in words(card)
    press(second, "I do not need it")
    assert "<x>" not in words(after_restart(second))


def test_a_window_follows_the_other_and_carries_on_from_it():
    first, second = two_windows(1, "because")
    type_in(first, "MOVE")
    second.workspace.refresh()
    assert visible(second, Lines)[0].value == "MOVE"
    type_in(second, "POP")
    assert after_restart(first).saved == {"text": "POP"}


def test_a_stale_roll_does_not_replace_ten():
    first, second = two_windows(2, "ten")
    for _ in range(10):
        press(first, "Roll")
    press(second, "Roll")
    assert second.saved == first.saved == after_restart(first).saved
    assert "You got" in words(second)


def test_a_stale_move_does_not_replace_a_game():
    first, second = two_windows(1, "game")
    for card, which in (first, 0), (second, -1):
        (table,) = visible(card, Table)
        pick(table.board, table.game.moves()[which])
    assert second.table.record == first.table.record == after_restart(first).table.record


def test_an_answer_typed_in_a_stale_box_follows_the_tries_from_the_other():
    first, second = two_windows(1, "poison")
    answer(first, "1/2")
    answer(second, "1/5")
    assert after_restart(first).saved["tries"] == ["1/2", "1/5"]


def test_a_solved_question_keeps_its_answer_in_the_box():
    first, second = two_windows(1, "poison")
    answer(first, "1/5")
    type_in(second, "7")
    assert visible(second, Line)[0].value == "1/5"


def test_a_locked_guess_cannot_be_changed():
    first = card_for(1, "guess")
    second = after_restart(first)
    press(first, "Likely")
    press(second, "Certain")
    for card in first, second:
        press(card, "Lock in my guess")
        assert "Locked in: Likely" in words(card)
        assert labels(card) == []
