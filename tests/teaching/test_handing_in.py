"""The Finish card gives the work, and the Begin card takes it back."""

import base64
import json
import random
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from pophop_widgets.classroom.sample import sample_class
from pophop_widgets.classroom.view import ClassView
from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.publish.notebooks import notebook
from pophop_widgets.teaching.journals.folders import new_folder
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.teaching.lesson import Task
from pophop_widgets.widgets.table import Table
from tests.classroom.school import (
    NASTY,
    ONE,
    code_for,
    code_on,
    downloads,
    opened_code,
    report_for,
    tried,
    upload,
    work,
)
from tests.curriculum.pupil import answer, opened, past_the_practice, put
from tests.hands import labels, pick, press, type_in, visible, words


def finish(name="Ann", button="Get my code", number=1):
    card = card_for(number, "end")
    files = downloads(card)
    press(card, button)
    type_in(card, name)
    press(card, "OK")
    return card, files


def bring(code="", report=None, number=1, whose="Yes, it is mine"):
    card = card_for(number, "begin")
    press(card, "Bring my work back")
    if report:
        upload(card, ("report.html", report))
    else:
        type_in(card, code)
        press(card, "Use this code")
    if whose in labels(card):
        press(card, whose)
    return words(card)


def kept(number=1):
    return the_workspace().journal(lesson_numbered(number).name).entries()


def forged(**changes):
    stored = {"format": "pophop report", "version": 1, "name": "Ann", "tag": 1, "made": 1}
    data = json.dumps(stored | {"journals": {ONE.name: {"guess": {"guess": "Likely"}}}} | changes)
    return f'<main data-pophop-report="{base64.b64encode(zlib.compress(data.encode())).decode()}">'


def test_a_name_is_asked_for_once_and_can_be_changed():
    card, _ = finish("  ")
    assert "Type your seat number" in words(card)
    type_in(card, " Ann  B ")
    press(card, "OK")
    first = opened_code(code_on(card)).pupil
    assert first.name == "Ann B"
    assert "can be forged" in words(card)

    other = card_for(4, "end")
    press(other, "Get my code")
    assert opened_code(code_on(other)).pupil == first
    press(other, "Change the name")
    type_in(other, "Annie")
    press(other, "OK")
    assert opened_code(code_on(other)).pupil == first._replace(name="Annie")


def test_a_pupil_with_a_name_is_not_asked_and_the_next_pupil_is(workspace):
    finish("Ann")
    workspace.give_turn(new_folder())
    card = card_for(1, "end")
    press(card, "Get my code")
    assert "OK" in labels(card)
    workspace.sign_in("Bo")
    press(card, "Get my code")
    assert opened_code(code_on(card)).pupil.name == "Bo"


def test_the_code_on_show_follows_the_work():
    card, _ = finish()
    type_in(opened(1, "poison"), "1/")
    assert opened_code(code_on(card)).entries["poison"] == {"draft": "1/"}


def test_a_code_brings_the_cards_back_as_they_were(move_on):
    question = opened(1, "poison")
    for typed in "1/2", "1/4", "20%":
        answer(question, typed)
    press(opened(1, "replay"), "100 times")
    before = [words(card_for(1, key)) for key in ("guess", "poison", "replay", "end")]
    code = code_on(finish()[0])
    move_on()
    cards = [card_for(1, key) for key in ("guess", "poison", "replay", "end")]
    assert "Welcome back, Ann" in bring(f"here: {code.lower()} bye")
    assert [words(card) for card in cards] == before
    press(cards[-1], "Get my code")
    assert opened_code(code_on(cards[-1])).pupil == opened_code(code).pupil


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)
def test_a_tally_that_a_code_brought_back_is_shown_and_carried_on(lesson, workspace):
    (sent,) = sample_class(lesson, random.Random(1), 1)
    bring(code_for(sent))
    for task in lesson.each(Task):
        if tally := sent.entries[task.key].get("tally"):
            card = card_for(lesson, task.key)
            for label in {"Once", "Roll"} & set(labels(card)):
                press(card, label)
            now = card.journal.get(task.key)["tally"]
            assert all(now.get(outcome, 0) >= count for outcome, count in tally.items()), task.key


def test_a_report_is_readable_and_brings_back_every_lesson(workspace, move_on):
    answer(opened(1, "poison"), "1/2")
    type_in(opened(1, "because"), f"Because {NASTY}")
    put(
        workspace.journal(lesson_numbered(4).name), "old", {"source": "a </pre> b", "moves": [1, 2]}
    )
    before = kept(1), kept(4)
    _, files = finish("<b>/Zoë", "Download my report")
    report = files["pophop-report-b-Zoë.html"]
    for shown in "Because &lt;img", "a &lt;/pre&gt; b", "Tried: 1/2", "Could it happen?", "forged":
        assert shown in report
    assert not any(markup in report for markup in ("<img", "<b>/", "<script", "://"))
    move_on()
    bring(report=report)
    assert (kept(1), kept(4)) == before


def test_work_that_is_here_stays_unless_what_comes_carries_it_on(workspace):
    here = {
        "guess": {"guess": "Certain"},
        "poison": tried("1/2", done=False, draft="1/2"),
        "two": tried("1/6", done=False),
        "exit": {"draft": "3/"},
        "because": {"text": "Mine"},
    }
    workspace.journal(ONE.name).change(lambda _: here)
    brought = work(
        "Ann",
        guess={"guess": "Likely"},
        poison=tried("1/2", "1/4", "1/5", draft="1/5"),
        two=tried("1/3"),
        exit=tried("1/5", done=False, draft="1/5"),
        because={"text": "Other"},
        why={"seen": True},
    )
    assert "other work here on 3 parts" in bring(report=report_for([brought], {}))
    assert kept() == here | {
        "poison": brought.entries["poison"],
        "exit": tried("1/5", done=False, draft="3/"),
        "because": {"text": "Mine", "clashed": ["Other"]},
        "why": {"seen": True},
    }


@pytest.mark.parametrize("report_first", [True, False])
def test_a_code_and_a_report_of_the_same_work_give_the_whole_in_either_order(report_first):
    sent = work("Ann", poison=tried("1/2", "1/4", "1/5", draft="1/5"), because={"text": "So."})
    steps = [{"report": report_for([sent], {})}, {"code": code_for(sent)}]
    for step in steps if report_first else steps[::-1]:
        assert "other work" not in bring(**step)
    assert kept() == sent.entries


def test_work_with_no_name_is_not_credited_to_whoever_brings_theirs_back(workspace):
    answer(card_for(1, "poison"), "1/5")
    theirs = kept()
    code = code_for(work("Ann", why={"seen": True}))
    bring(code, whose="")
    assert (kept(), workspace.signed_name()) == (theirs, "")
    assert "Welcome back, Ann" in bring(code, whose="No, put it away")
    assert kept() == {"why": {"seen": True}}
    assert workspace.journal(ONE.name, workspace.others()[0].folder).entries() == theirs


def test_a_task_that_a_code_brought_back_stays_done_when_it_is_played_with():
    task = next(task for task in lesson_numbered(11).each(Task) if task.title == "Build a score")
    bring(code_for(work("Ann", lesson=lesson_numbered(11), **{task.key: {"done": True}})))
    card = opened(11, task.key)
    press(card, next(label for label in labels(card) if label.endswith("more")))
    assert len(card.saved) > 1 and card.saved["done"]


def test_a_report_restores_done_where_other_work_is_kept(workspace):
    put(workspace.journal(ONE.name), "replay", {"tally": {"Pushed off": 3}, "done": False})
    bring(report=report_for([work("Ann", replay={"tally": {"Pushed off": 1}, "done": True})], {}))
    assert kept()["replay"] == {"tally": {"Pushed off": 3}, "done": True}


def test_the_playrooms_game_travels_in_a_report_but_is_no_lesson_in_the_class_view(move_on):
    (table,) = visible(past_the_practice(card_for(0, "playroom")), Table)
    pick(table.board, table.game.moves()[0])
    (report,) = finish(button="Download my report")[1].values()
    move_on()
    bring(report=report)
    assert visible(card_for(0, "playroom"), Table)[0].record == table.record
    view = ClassView()
    upload(view, ("report.html", report))
    assert "00-start" not in words(view) + report


@pytest.mark.parametrize("name", ["علی\u200cنقی", "\u200fדנה", "🧑\u200d🚀"])
def test_a_name_may_hold_joiners_and_direction_marks(workspace, name):
    assert opened_code(code_on(finish(name)[0])).pupil.name == name
    workspace.give_turn(new_folder())
    workspace.sign_in(f"{name} 2")
    assert workspace.signed_name() == f"{name} 2"


def test_another_pupils_work_is_not_mixed_in():
    ann, bo = (
        code_for(work(name, tag, why={"seen": True})) for tag, name in enumerate(["Ann", "Bo"])
    )
    assert "more than one pupil" in bring(f"{ann} {bo}")
    finish("Cy")
    assert "work of Ann, and the work here belongs to Cy" in bring(ann)
    assert not kept()


@pytest.mark.parametrize(
    ("report", "message"),
    [
        (forged(version=2), "Update pophop-widgets"),
        (forged()[:-12] + '">', "damaged"),
        (forged(name=""), "damaged"),
        (forged(name="\ud83d"), "damaged"),
        (forged(tag="x"), "damaged"),
        (forged(made=10**30), "damaged"),
        (forged(journals=[]), "damaged"),
        (forged(journals={}), "damaged"),
        (forged(journals={ONE.name: {"guess": 3}}), "damaged"),
        (forged(padding=" " * 10_000_001), "damaged"),
        (forged(journals={"../outside": {"a": {"done": True}}}), "is not a lesson"),
        (forged(journals={"signature": {"pupil": {"name": 1}}}), "is not a lesson"),
        (b"%PDF-1.7", "cannot be read"),
        ("my homework", "no hand-in code"),
    ],
    ids=range(14),
)
def test_a_bad_report_is_refused_and_nothing_is_written(workspace, report, message):
    assert message in bring(report=report)
    assert not list(workspace.store.root.parent.rglob("*.json"))


def test_fields_of_the_wrong_kind_are_left_out():
    bring(report=forged(journals={ONE.name: {"poison": {"tries": 3, "hints": 1, "draft": []}}}))
    assert kept() == {"poison": {"hints": 1}}


def test_a_missing_or_mistyped_code_is_explained():
    assert "Paste your code first" in bring(" ")
    assert "mistyped or cut short" in bring(code_for(work("Ann"))[:-3])


def test_an_answer_whose_option_was_reworded_is_still_shown():
    bring(code_for(work("Ann", least=tried("An old wording", done=False))))
    assert "An old wording" in words(card_for(1, "least"))


def test_an_old_report_brings_back_a_lesson_of_the_teachers_own(workspace):
    bring(report=(Path(__file__).parents[1] / "samples" / "report-v1.html").read_bytes())
    assert workspace.journal("my-own").entries() == {"sum": tried("4")}
    end = card_for(replace(ONE, name="my-own"), "end")
    press(end, "Get my code")
    assert opened_code(code_on(end)).entries["sum"] == tried("4", draft="4")


def test_on_binder_the_pupil_is_warned_before_any_lesson(monkeypatch):
    assert "forgets your work" not in words(card_for(0, "begin"))
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "somewhere")
    assert "forgets your work" in words(card_for(0, "begin"))
    cells = json.dumps(notebook(lesson_numbered(0))["cells"])
    assert cells.index("begin") < cells.index(ONE.name)
