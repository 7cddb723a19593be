import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pophop_widgets.course import Mistake, Question
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.teaching.journals.journal import Journal
from pophop_widgets.teaching.journals.store import LARGEST_FILE, FolderStore
from pophop_widgets.teaching.lesson import Lesson
from pophop_widgets.widgets.controls import Lines
from pophop_widgets.widgets.table import Table
from tests.curriculum.pupil import after_restart, answer, opened, past_the_practice, put
from tests.hands import html, pick, press, type_in, visible, words

LESSON = "01-could-it-happen"


def file_of(workspace):
    workspace.store.root.mkdir(exist_ok=True)
    return workspace.store.root / f"{LESSON}.json"


def test_a_version_1_journal_still_opens_whole(workspace):
    shutil.copy(Path(__file__).parents[1] / "samples" / "journal-v1.json", file_of(workspace))
    assert "Locked in: Likely" in words(card_for(1, "guess"))
    assert card_for(1, "poison").saved["tries"] == ["1/2", "20%"]
    assert "100 turns so far" in words(card_for(1, "replay"))
    assert card_for(1, "game").table.game.frogs[0] == "a1"
    assert visible(card_for(1, "because"), Lines)[0].value == "Because MOVE pushes me off."
    assert "4 of 11 tasks" in words(card_for(1, "end"))


def test_half_typed_words_come_back_and_stay_text():
    for key in ("because", "poison"):
        card = opened(1, key)
        type_in(card, "<img src=x>")
        assert "<img src=x>" in after_restart(card).saved.values()
    press(card, "Check")
    assert "<img src=x>" in words(card)
    assert "<img" not in html(card)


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
def test_a_damaged_journal_is_set_aside_with_a_message(workspace, damage):
    file_of(workspace).write_bytes(damage)
    card = card_for(1, "poison")
    assert "damaged" in words(card)
    assert [aside.read_bytes() for aside in workspace.store.root.glob("*.damaged-*")] == [damage]
    answer(card, "1/5")
    assert "Yes!" in words(after_restart(card))


@pytest.mark.handler_fails
def test_an_entry_that_cannot_be_shown_moves_aside_only_by_a_press(workspace):
    journal = workspace.journal(LESSON)
    put(journal, "poison", {"tries": 7})
    card = card_for(1, "poison")
    assert journal.entries() == {"poison": {"tries": 7}}
    press(card, "Start this part again")
    answer(card, "1/5")
    assert "Yes!" in words(card)
    assert {"tries": 7} in journal.entries().values()


@pytest.mark.handler_fails
def test_a_fault_of_ours_leaves_the_work_where_it_is(workspace, monkeypatch):
    answer(card_for(1, "poison"), "1/5")
    work = file_of(workspace).read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("pophop_widgets.teaching.cards.question.worked_answer", None)
        card = after_restart(card_for(1, "poison"))
    assert [type(error) for error in card.errors] == [TypeError]
    assert file_of(workspace).read_bytes() == work
    press(card, "Try again")
    assert "Yes!" in words(card)


def test_an_entry_that_the_first_release_moved_aside_comes_back_by_a_press(workspace):
    put(workspace.journal(LESSON), "poison (damaged)", {"tries": ["1/5"], "done": True})
    card = card_for(1, "poison")
    press(card, "Swap with the work that is kept aside")
    assert "Yes!" in words(after_restart(card))


def test_a_journal_from_a_later_release_is_left_alone(workspace):
    later = json.dumps({"format": "pophop journal", "version": 2})
    file_of(workspace).write_text(later)
    card = card_for(1, "poison")
    answer(card, "1/5")
    assert "Yes!" in words(card)
    assert "newer" in words(card)
    assert file_of(workspace).read_text() == later


def test_with_no_folder_to_write_in_the_lesson_works_warns_and_saves_when_it_can(workspace):
    workspace.store.root.write_text("a file where the folder should be")
    card = opened(1, "replay")
    press(card, "10 times")
    assert "10 turns so far" in words(card_for(1, "replay"))
    assert "not being saved" in words(card)
    workspace.store.root.unlink()
    press(card, "Once")
    assert "11 turns so far" in words(after_restart(card))


def test_too_much_is_refused_and_the_rest_is_kept(workspace):
    journal = workspace.journal(LESSON)
    put(journal, "a", {"n": 1})
    with pytest.raises(ValueError, match="too much"):
        put(journal, "b", {"text": "x" * LARGEST_FILE})
    assert journal.entries() == {"a": {"n": 1}}


def test_held_work_is_written_with_no_further_press_and_the_warning_goes(workspace):
    workspace.store.root.write_text("a file where the folder should be")
    card, begin = card_for(1, "poison"), card_for(1, "begin")
    answer(card, "1/5")
    assert "not being saved" in words(card) and "saved as you go" not in words(begin)
    workspace.store.root.unlink()
    workspace.refresh()
    assert "not being saved" not in words(card)
    assert "Yes!" in words(after_restart(card))


def test_a_save_that_a_virus_scanner_refuses_once_is_tried_again(monkeypatch):
    card, refusals, replace = card_for(1, "because"), [PermissionError(13, "held")], Path.replace

    def scanned(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", scanned)
    type_in(card, "So.")
    assert not refusals and not card.notice.value
    assert after_restart(card).saved == {"text": "So."}


def test_work_stays_on_show_while_its_file_cannot_be_read(workspace, monkeypatch):
    card = card_for(1, "poison")
    answer(card, "1/2")

    def locked(name):
        raise PermissionError(13, "held")

    with monkeypatch.context() as patch:
        patch.setattr(workspace.store, "read", locked)
        answer(card, "1/5")
        assert "Yes!" in words(card)
    workspace.refresh()
    assert after_restart(card).saved["tries"] == ["1/2", "1/5"]


def test_drafts_that_a_killed_kernel_left_are_cleared(workspace):
    draft, notes = (
        file_of(workspace).with_name(".0123456789ab.tmp"),
        workspace.store.root / ".notes.tmp",
    )
    for file in draft, notes:
        file.write_text("half")
    answer(card_for(1, "poison"), "1/5")
    assert (draft.exists(), notes.exists()) == (False, True)


def test_processes_that_save_at_once_keep_each_others_entries(tmp_path):
    script = """
import pathlib, sys
from pophop_widgets.teaching.journals.journal import Journal
from pophop_widgets.teaching.journals.store import FolderStore
journal = Journal(FolderStore(pathlib.Path(sys.argv[1])), "one.json")
journal.change(lambda _: {"ready": {}})
print(flush=True)
input()
for number in range(50):
    journal.change(lambda _: {f"{sys.argv[2]}{number}": {"done": True}})
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    both = [subprocess.Popen([sys.executable, "-c", script, tmp_path, n], **pipes) for n in "ab"]
    for process in both:
        process.stdout.readline()
    for process in both:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in both:
        process.communicate()
    assert sum(map(bool, Journal(FolderStore(tmp_path), "one.json").entries().values())) == 100


def test_done_stays_done():
    card = opened(1, "replay")
    card.save(done=True)
    card.save(done=False)
    assert after_restart(card).saved["done"]


def test_a_notebook_that_was_moved_down_says_where_its_work_is(workspace, monkeypatch):
    answer(card_for(1, "poison"), "1/5")
    assert "moved" not in words(card_for(1, "begin"))
    home = workspace.store.root.parent
    monkeypatch.setenv("POPHOP_WORK", str(home / "week 1" / "my-work"))
    assert home.name in words(after_restart(card_for(1, "begin")))
    assert home.name not in words(card_for(2, "begin"))


def test_the_playrooms_game_comes_back():
    card = past_the_practice(card_for(0, "playroom"))
    (table,) = visible(card, Table)
    pick(table.board, table.game.moves()[0])
    press(table, "Roll")
    (back,) = visible(after_restart(card), Table)
    assert back.record == table.record
    assert len(back.record.steps) > 2
