"""A tally reaches the class view, its CSV and the report's page, and comes back."""

import csv
import io
import random
import re
from html import unescape

import pytest

from pophop_widgets.classroom.view import ClassView
from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.teaching.hand_in.finding import Source
from pophop_widgets.teaching.hand_in.transfer import hand_ins
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.teaching.lesson import Task
from pophop_widgets.teaching.tallies import chances_of
from pophop_widgets.widgets.keypad import Keypad
from tests.classroom.school import (
    bring_back,
    code_for,
    downloads,
    opened_code,
    report_for,
    upload,
    work,
)
from tests.curriculum.pupil import opened, sit
from tests.hands import labels, pick, press, spots, type_in, visible, words

ELEVEN = lesson_numbered(11)
USE = "That is right: use these"
CLASS_SHEET = "Name,Roll 1,Roll 2\n" + "".join(f"Zebedee {n},3,1\n" for n in range(200))
# As version 0.1.0 kept it.
RELEASED = {"die": "Number die", "counts": [200, 0, 200], "source": "the box", "done": True}
RELEASED["draft"] = CLASS_SHEET
TASKS = [
    pytest.param(lesson, task, id=f"{lesson.number}-{task.key}")
    for lesson in all_lessons()
    for task in lesson.each(Task)
    if chances_of(task)
]


def viewed(*texts):
    """The Rolls page's words, and the CSV's rows."""
    view = ClassView()
    upload(view, *((f"{n}.txt", text) for n, text in enumerate(texts)))
    files = downloads(view)
    press(view, "Download CSV")
    press(view, "Rolls")
    (data,) = files.values()
    return words(view), list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def play_until_it_has_a_tally(card):
    luck = random.Random(1)
    for _ in range(500):
        if any(card.saved.get("tally", {}).values()):
            return
        onward = [label for label in labels(card) if re.match("That is|10 times|Lock", label)]
        rolls = [label for label in labels(card) if not re.search("die$|box|again", label)]
        if onward or rolls:
            press(card, (onward or rolls)[0])
        else:
            pick(card, luck.choice([s for s in spots(visible(card, Keypad)[0]) if "+" in s]))


@pytest.mark.parametrize(("lesson", "task"), TASKS)
def test_every_tally_is_handed_in_pooled_and_brought_back(lesson, task, move_on):
    sit("Ann")
    card = opened(lesson.number, task.key)
    play_until_it_has_a_tally(card)
    tally = {name: count for name, count in card.saved["tally"].items() if count}
    assert tally.keys() <= chances_of(task).keys()

    (sent,) = hand_ins(the_workspace(), [lesson.name])
    report = report_for([sent], {lesson.name: lesson})
    for name, count in tally.items():
        assert re.search(rf">{re.escape(name)}<.*<td>{count}</td>", unescape(report))
    for text in code_for(sent), report:
        workspace = move_on()
        page, (row,) = viewed(text)
        assert re.search(rf"{re.escape(task.title)}[^:]*: {sum(tally.values())} ", page)
        assert {name: int(row[f"{task.title}: {name}"]) for name in tally} == tally
        bring_back(workspace, [Source("", text)])
        assert opened(lesson.number, task.key).saved["tally"].items() >= tally.items()


def test_real_rolls_of_different_dice_are_pooled_apart():
    codes = []
    for name, die in ("Ann", "Number die"), ("Bo", "Plain die"), ("Cy", "Number die"):
        sit(name)
        card = opened(11, "sheet")
        press(card, die)
        type_in(card, "3 3 1 2 2 3 1")
        press(card, "Read the box")
        press(card, USE)
        codes += map(code_for, hand_ins(the_workspace(), [ELEVEN.name]))
    number, plain = viewed(*codes)[0].split("(plain die)")
    assert "(number die): 14 rolls from 2 pupils" in number
    assert "7 rolls from 1 pupil" in plain
    assert ("1/3" in number, "1/6" in number, "1/6" in plain) == (True, False, True)


@pytest.mark.parametrize("is_accepted", [True, False])
def test_a_code_holds_only_the_counts_of_a_pasted_sheet(is_accepted):
    sit("Ann")
    card = opened(11, "sheet")
    type_in(card, CLASS_SHEET)
    press(card, "Read the box")
    if is_accepted:
        press(card, USE)
    code = code_for(*hand_ins(the_workspace(), [ELEVEN.name]))
    assert len(code) < 80
    assert opened_code(code).get("sheet").keys() == ({"tally", "done"} if is_accepted else set())


def test_rolls_that_the_first_release_kept_are_handed_in_and_shown(move_on):
    sent = work("Ann", lesson=ELEVEN, sheet=RELEASED)
    code, report = code_for(sent), report_for([sent], {ELEVEN.name: ELEVEN})
    assert len(code) < 80
    assert "<td>200</td>" in report
    for text in code, report:
        workspace = move_on()
        assert "400 rolls from 1 pupil" in viewed(text)[0]
        bring_back(workspace, [Source("", text)])
        assert "Kept: 400 rolls of the number die" in words(opened(11, "sheet"))


@pytest.mark.parametrize(("counts", "is_other"), [([200, 0, 200], False), ([9, 9, 9], True)])
def test_the_same_rolls_in_either_format_are_not_called_other_work(counts, is_other, move_on):
    old = work("Ann", lesson=ELEVEN, sheet=RELEASED)
    tally = {f"Number die: {face}": count for face, count in enumerate(counts, 1)}
    new = {"tally": tally, "origin": "the box", "done": True}
    for here, text in [
        (RELEASED, code_for(work("Ann", lesson=ELEVEN, sheet=new))),
        (new, report_for([old], {ELEVEN.name: ELEVEN})),
    ]:
        workspace = move_on()
        workspace.save(workspace.journal(ELEVEN.name), lambda _, here=here: {"sheet": here})
        assert ("other work" in bring_back(workspace, [Source("", text)])) == is_other
        rolls = sum(counts) if here is new else 400
        assert f"Kept: {rolls} rolls" in words(opened(11, "sheet"))


def test_a_released_code_has_no_counts_so_the_card_asks_to_read_the_box_again():
    opened(11, "sheet").save(done=True, draft="3 3 1 2 2 3 1")
    card = opened(11, "sheet")
    assert "did not hold your counts" in words(card)
    press(card, "Read the box")
    press(card, USE)
    assert "Kept: 7 rolls" in words(card)
    assert "did not hold" not in words(card)
