import json
import shutil
from pathlib import Path

import pytest

from pophop_widgets.course import Mistake, Question
from pophop_widgets.course.cards.dealer import card_for
from pophop_widgets.course.desk import Desk, the_desk
from pophop_widgets.course.journal import LARGEST_FILE, Journal
from pophop_widgets.course.lesson import Lesson
from pophop_widgets.widgets.controls import Lines
from tests.hands import html, labels, press, type_in, visible, words
from tests.lessons.pupil import after_restart, answer, opened

LESSON = "01-could-it-happen"


def file_of(desk):
    desk.root.mkdir(exist_ok=True)
    return desk.root / f"{LESSON}.json"


def test_a_version_1_journal_still_opens_whole(desk):
    shutil.copy(Path(__file__).parents[1] / "samples" / "journal-v1.json", file_of(desk))
    assert "Locked in: Likely" in words(card_for(1, "guess"))
    assert card_for(1, "poison").saved["tries"] == ["1/2", "20%"]
    assert "100 turns so far" in words(card_for(1, "replay"))
    assert card_for(1, "game").table.game.frogs[0] == "a1"
    assert visible(card_for(1, "because"), Lines)[0].value == "Because MOVE pushes me off."
    assert "4 of 11 steps" in words(card_for(1, "end"))


def test_half_typed_words_come_back_and_stay_text():
    for key in ("because", "poison"):
        card = opened(1, key)
        type_in(card, "<img src=x>")
        assert "<img src=x>" in after_restart(card).saved.values()
    press(card, "Check")
    assert "<img src=x>" in words(card)
    assert "<img" not in html(card)


def test_a_locked_guess_cannot_be_changed_from_another_window():
    first = card_for(1, "guess")
    the_desk.cache_clear()
    second = card_for(1, "guess")
    for card, option in ((first, "Likely"), (second, "Certain")):
        press(card, option)
        press(card, "Lock in my guess")
        assert "Locked in: Likely" in words(card)
        assert labels(card) == []


def test_two_windows_on_one_journal_keep_each_others_answers(tmp_path):
    first, second = (Journal(tmp_path / "one.json", "") for _ in range(2))
    first.put("a", {"n": 1})
    second.put("b", {"n": 2})
    first.put("c", {"n": 3})
    assert list(second.entries()) == ["a", "b", "c"]


def test_a_rounded_decimal_is_right_and_is_shown_the_fraction():
    card = opened(1, "two")
    answer(card, "0,33")
    assert "Yes! Exactly, it is 1/3." in words(card)


def test_a_double_check_is_one_try_and_the_worked_answer_needs_a_try():
    card = opened(1, "two")
    for label in ("Hint", "Another hint", "Show me how"):
        press(card, label)
    assert "Have a try first" in words(card)
    answer(card, "33")
    press(card, "Check")
    assert card.saved["tries"] == ["33"]
    assert "never more than 1" in words(card)


def test_a_question_of_ones_own_takes_decimals_and_typed_fractions():
    coin = Question("coin", "Two heads?", 0.25, [Mistake("1/3", "HT and TH differ.")])
    card = card_for(Lesson("coins", "Coins", "", [coin]), "coin")
    answer(card, "0.33")
    assert "HT and TH differ" in words(card)
    answer(card, "1 in 4")
    assert "Yes!" in words(card)


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"format": "pophop journal", "vers', b"\xff\xfe\x00", b"[" * 9999, b" " * 2_000_001,
     b'{"format": "pophop journal", "version": 1, "entries": {"a": 3}}'],
    ids=range(6),
)  # fmt: skip
def test_a_damaged_journal_is_set_aside_with_a_message(desk, damage):
    file_of(desk).write_bytes(damage)
    card = card_for(1, "poison")
    assert "damaged" in words(card)
    assert [aside.read_bytes() for aside in desk.root.glob("*.damaged-*")] == [damage]
    answer(card, "1/5")
    assert "Yes!" in words(after_restart(card))


@pytest.mark.handler_fails
def test_a_damaged_entry_is_set_aside_and_the_part_still_works(desk):
    desk.journal(LESSON).put("poison", {"tries": 7})
    card = card_for(1, "poison")
    assert "put aside" in words(card)
    answer(card, "1/5")
    assert "Yes!" in words(card)
    assert {"tries": 7} in desk.journal(LESSON).entries().values()


def test_a_journal_from_a_later_release_is_left_alone(desk):
    later = json.dumps({"format": "pophop journal", "version": 2})
    file_of(desk).write_text(later)
    card = card_for(1, "poison")
    answer(card, "1/5")
    assert "Yes!" in words(card)
    assert "newer" in words(card)
    assert file_of(desk).read_text() == later


def test_with_no_folder_to_write_in_the_lesson_works_warns_and_saves_when_it_can(desk):
    desk.root.write_text("a file where the folder should be")
    card = opened(1, "replay")
    press(card, "10 times")
    assert "10 turns so far" in words(card_for(1, "replay"))
    assert "not being saved" in words(card)
    desk.root.unlink()
    press(card, "Once")
    assert "11 turns so far" in words(after_restart(card))


def test_too_much_is_refused_and_the_rest_is_kept(desk):
    journal = desk.journal(LESSON)
    journal.put("a", {"n": 1})
    with pytest.raises(ValueError, match="too much"):
        journal.put("b", {"text": "x" * LARGEST_FILE})
    assert journal.entries() == {"a": {"n": 1}}


def sit(card, name):
    type_in(card, name, "name")
    press(card, "That's me")


def test_pupils_who_share_a_folder_are_asked_and_kept_apart(desk):
    assert "Who is working?" not in words(card_for(1, "poison"))
    desk.sit("Zoë")
    card = card_for(1, "poison")
    answer(card, "1/5")
    for name, sees_it in (("../Sam", False), (" ZOË ", True), ("Zoe", False)):
        card = after_restart(card)
        assert "Who is working?" in words(card)
        sit(card, name)
        assert ("Yes!" in words(card)) == sees_it
    assert {path.parent.parent for path in desk.root.rglob("name.txt")} == {desk.root / "pupils"}


def test_start_afresh_clears_the_cards_and_deletes_nothing(desk):
    card, begin = card_for(1, "poison"), card_for(1, "begin")
    answer(card, "1/5")
    work = file_of(desk).read_bytes()
    press(begin, "Not you?")
    press(begin, "Start afresh")
    assert "Yes!" not in words(card) + words(after_restart(card))
    assert [path.read_bytes() for path in desk.root.rglob("*.json")] == [work]


def test_a_lesson_left_open_does_not_hand_old_work_to_the_next_pupil(desk):
    card = opened(1, "replay")
    press(card, "100 times")
    Desk(desk.root).start_afresh()  # in another notebook's kernel
    press(card, "Once")
    assert "Lock in my guess" in labels(card)
    assert desk.journal(LESSON).entries() == {}


def test_the_start_page_shows_progress():
    answer(card_for(1, "poison"), "1/5")
    assert "1. Could it happen? (1 of 11)" in words(card_for(0, "progress"))
