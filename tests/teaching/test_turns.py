"""Pupils who take turns at one device."""

import shutil
from pathlib import Path

import pytest

from pophop_widgets.curriculum.display import card_for
from pophop_widgets.teaching.journals.workspace import BROWSER_KEY, TURNS, the_workspace
from tests.curriculum.pupil import after_restart, answer, sit
from tests.hands import labels, press, type_in, words

SAMPLES = Path(__file__).parents[1] / "samples"
LESSON = "01-could-it-happen"


def start_afresh():
    begin = card_for(1, "begin")
    for label in "Not you?", "Start afresh", "Start without a name":
        press(begin, label)


def press_put_away_work():
    begin = card_for(1, "begin")
    press(begin, "Not you?")
    (label,) = (label for label in labels(begin) if label.startswith("No name"))
    press(begin, label)
    return label


def test_pupils_with_names_are_asked_and_kept_apart(workspace):
    assert "Who is working?" not in labels(card_for(1, "poison"))
    sit("Zoë")
    card = card_for(1, "poison")
    answer(card, "1/5")
    for name, sees_it in (("../Sam", False), (" ZOË\u200e ", True), ("Zoe", False)):
        card = after_restart(card)
        assert labels(card) == ["Who is working?"]
        sit(name)
        assert ("Yes!" in words(card)) == sees_it
    names = workspace.store.root.rglob("name.txt")
    assert {path.parent.parent for path in names} == {workspace.store.root / "pupils"}


@pytest.mark.parametrize("name", [" ", "\u200b", "x" * 25, "a\0b"])
def test_a_name_that_cannot_be_used_changes_nothing(workspace, name):
    assert sit(name).notice.value
    assert workspace.folder == ""


@pytest.mark.parametrize("is_app", [False, True])
def test_work_that_was_put_away_comes_back_by_a_press(monkeypatch, is_app):
    if is_app:
        monkeypatch.setenv(BROWSER_KEY, "key")
    card = after_restart(card_for(1, "poison"))
    answer(card, "1/5")
    start_afresh()
    assert "Check" in labels(card) and "Check" in labels(after_restart(card))
    assert "lesson 1" in press_put_away_work()
    assert "Yes!" in words(after_restart(card))


def test_work_put_away_in_one_minute_has_buttons_that_differ():
    for _ in range(2):
        answer(card_for(1, "poison"), "1/5")
        start_afresh()
    begin = card_for(1, "begin")
    press(begin, "Not you?")
    assert len({label for label in labels(begin) if label.startswith("No name")}) == 2


def test_the_app_remembers_a_name_from_page_to_page(monkeypatch):
    monkeypatch.setenv(BROWSER_KEY, "key")
    the_workspace.cache_clear()
    assert "Ida’s work" in words(after_restart(sit("Ida")))


def test_every_open_page_follows_the_change_of_pupil():
    old = card_for(1, "because")
    type_in(old, "Ann wrote this")
    idle = after_restart(old)
    the_workspace.cache_clear()
    sit("Bo")
    type_in(old, "Bo wrote this")
    idle.workspace.refresh()
    assert old.saved == idle.saved == {}
    assert old.workspace.signed_name() == idle.workspace.signed_name() == "Bo"
    press_put_away_work()
    assert card_for(1, "because").saved == {"text": "Ann wrote this"}


def test_a_change_of_pupil_in_the_middle_of_a_save_is_seen(workspace, monkeypatch):
    card, write = card_for(1, "because"), workspace.store.write

    def overtaken(*arguments):
        the_workspace.cache_clear()
        the_workspace().sign_in("Bo")
        return write(*arguments)

    monkeypatch.setattr(workspace.store, "write", overtaken)
    type_in(card, "Whose?")
    assert not list(workspace.store.root.rglob(f"{LESSON}.json"))


def test_a_name_given_only_to_hand_in_finds_the_work_again():
    answer(card_for(1, "poison"), "1/5")
    end = card_for(1, "end")
    press(end, "Get my code")
    type_in(end, "Ann")
    press(end, "OK")
    start_afresh()
    sit("ann")
    assert "Yes!" in words(card_for(1, "poison"))


def test_a_name_given_to_hand_in_shows_at_the_top_and_another_pupil_need_not_rename_it(workspace):
    begin, end = card_for(1, "begin"), card_for(1, "end")
    press(end, "Get my code")
    type_in(end, "Ann")
    press(end, "OK")
    assert "Ann’s work" in words(begin)
    press(end, "Change the name")
    press(end, "I am someone else")
    sit("Bo")
    assert (workspace.signed_name(), workspace.signed_name("")) == ("Bo", "Ann")


def test_a_name_given_while_the_disk_is_full_is_not_forgotten(workspace):
    workspace.store.root.write_text("a file where the folder should be")
    sit("Ida")
    workspace.store.root.unlink()
    answer(card_for(1, "poison"), "1/5")
    begin = after_restart(card_for(1, "begin"))
    assert "Who is working?" in words(begin)
    press(begin, "Ida")
    assert "Yes!" in words(card_for(1, "poison"))


@pytest.mark.parametrize(
    "record", ["{", (SAMPLES / "turns-v1.json").read_text().replace("unnamed-0a1b2c3d", "..")]
)
def test_with_the_record_of_turns_damaged_it_asks_and_the_work_is_there(workspace, record):
    start_afresh()
    answer(card_for(1, "poison"), "1/5")
    (workspace.store.root / TURNS).write_text(record)
    begin = after_restart(card_for(1, "begin"))
    press(begin, next(label for label in labels(begin) if label.startswith("No name")))
    assert "Yes!" in words(card_for(1, "poison"))


def lay_out(workspace, files):
    for name, sample in files.items():
        (workspace.store.root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SAMPLES / sample, workspace.store.root / name)
    the_workspace.cache_clear()


def test_version_1_of_the_record_of_turns_opens(workspace):
    lay_out(
        workspace, {TURNS: "turns-v1.json", f"unnamed-0a1b2c3d/{LESSON}.json": "journal-v1.json"}
    )
    assert "Yes!" in words(card_for(1, "poison"))


def test_work_that_the_first_release_put_away_comes_back(workspace):
    lay_out(workspace, {f"put-away-2026-03-09-101500/{LESSON}.json": "journal-v1.json"})
    card = card_for(1, "poison")
    assert "Yes!" not in words(card)
    assert "9 Mar at 10:15" in press_put_away_work()
    assert "Yes!" in words(card)


def test_a_named_folder_of_the_first_release_opens(workspace):
    lay_out(workspace, {f"pupils/zo-2752b886/{LESSON}.json": "journal-v1.json"})
    sit("Zoë")
    assert "Yes!" in words(card_for(1, "poison"))
