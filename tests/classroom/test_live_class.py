"""A teacher and pupils at one app, with no browser."""

import shutil
import time
from pathlib import Path

import pytest

from pophop_widgets.classroom.projector import Projector
from pophop_widgets.classroom.steering import step_titles
from pophop_widgets.classroom.view import ClassView
from pophop_widgets.curriculum import lesson_numbered, lessons_without_code
from pophop_widgets.teaching.hand_in.finding import Source
from pophop_widgets.teaching.hand_in.report import heading
from pophop_widgets.teaching.journals.journal import entries_in
from pophop_widgets.teaching.journals.store import FolderStore
from pophop_widgets.teaching.lesson import START_PAGE, without_code
from pophop_widgets.teaching.room import ROOM, Room
from pophop_widgets.teaching.steps import place_of, stage_at, steps_of
from pophop_widgets.widgets.controls import Menu
from tests.classroom.school import NASTY, code_for, find_hand_ins, tried, work
from tests.curriculum.devices import Window, pupil_at
from tests.hands import buttons, html, visible

TWO = lesson_numbered(2)
FIRST = steps_of(TWO)[0].key
GUESS = TWO.keyed["guess"].options[2]


class School:
    def __init__(self, root):
        self.root = root

    @property
    def room(self):
        return Room(FolderStore(self.root))

    def teacher(self):
        return Window(self.root, lambda: ClassView(room=self.room, addresses=["http://pond:8866/"]))

    def projector(self):
        return Window(
            self.root / "class/projector", lambda: Projector(lessons_without_code(), self.room)
        )

    def page(self, browser, page=TWO.name):
        return pupil_at(self.root, browser, page)

    def pupil(self, name, page=TWO.name):
        return self.page(name, page).join(name)


@pytest.fixture
def school(tmp_path):
    return School(tmp_path)


@pytest.fixture
def teacher(school):
    return school.teacher()


def choose(window, label, value):
    (menu,) = [each for each in window.do(visible, Menu) if each.description == label]
    window.do(lambda _: setattr(menu, "value", value))


def order(teacher, button, key, lesson=TWO):
    lesson = without_code(lesson)
    choose(teacher, "Lesson", heading(lesson))
    choose(teacher, "Step", step_titles(lesson)[place_of(lesson, key)])
    teacher.press(button)


def on_step(teacher, key):
    """The table's row for the step, as HTML."""
    title = step_titles(TWO)[place_of(TWO, key)].partition(" ")[0]
    return teacher.do(html).partition(f'<th scope="row">{title} ')[2].partition("</tr>")[0]


def test_nobody_is_asked_for_a_name_until_a_teacher_looks_and_then_their_work_is_kept(school):
    mia = school.page("tablet")
    mia.go("share")
    mia.answer("1/5")
    assert "teacher sees" not in mia.words
    teacher = school.teacher()
    assert (mia.at, "teacher sees" in mia.words, "0 pupils" in teacher.words) == (None, True, True)
    mia.join("  ")
    assert mia.at is None
    mia.join("Mia").press("Yes, that was me")
    assert (mia.at, "1/5: not yet" in mia.words) == ((2, "share"), True)
    assert "Mia" in on_step(teacher, "share")


def test_the_teacher_sees_steps_guesses_rolls_and_the_commonest_mistake(school, teacher):
    pupils = [school.pupil(name) for name in ("Mia", "Bo", "Cy")]
    for pupil, wrong in zip(pupils, ["3/7", "3/7", "1/5"], strict=True):
        pupil.press(GUESS, "Lock in my guess")
        pupil.go("ten")
        pupil.press("Roll", "Roll")
        pupil.go("share")
        pupil.answer(wrong)
    pupils[2].answer("3/10")
    pupils[1].go("least")
    assert ("Mia" in on_step(teacher, "share"), "Bo" in on_step(teacher, "least")) == (True, True)
    assert 'aria-label="done"' in on_step(teacher, "share")
    (odds,) = [each for each in TWO.keyed["share"].mistakes if each.answer == "3/7"]
    for seen in (
        f"{GUESS} 3",
        "6 rolls from 3 pupils",
        "1/5 = 20%",
        f"2 of 3 made this mistake: {odds.idea.title}",
    ):
        assert seen in teacher.words


def test_stuck_means_two_wrong_tries_or_a_long_wait_that_is_not_the_teachers(
    school, teacher, monkeypatch
):
    mia, bo, cy = (school.pupil(name) for name in ("Mia", "Bo", "Cy"))
    cy.press(GUESS, "Lock in my guess")
    mia.go("share")
    mia.answer("1/5")
    assert "May be stuck" not in teacher.words
    mia.answer("3/7")
    assert "May be stuck: Mia (2 wrong tries) 1." in teacher.words
    mia.answer("3/10")
    later = time.time() + 250
    monkeypatch.setattr(time, "time", lambda: later)
    assert "May be stuck: Bo (4 minutes on one step) 1." in teacher.words
    for _ in "paused", "resumed":
        teacher.press("Pause screens")
        assert "May be stuck" not in teacher.words
    assert bo.at == (2, FIRST)


def test_a_name_stays_text_and_hidden_names_are_on_no_page(school, teacher):
    pupil = school.page("tablet").join(NASTY)
    pupil.go("share")
    for wrong in "1/5", "3/7":
        pupil.answer(wrong)
    assert (NASTY in teacher.words, "<img" in teacher.do(html)) == (True, False)
    teacher.press("Hide names")
    assert "May be stuck: Pupil A" in teacher.words
    for page in "Now", "Guesses", "Rolls", "Mistakes", "Pupils", "Reasons":
        teacher.press(page)
        assert "onerror" not in teacher.do(html)


def test_a_live_page_keeps_its_buttons_and_its_open_folds_as_work_comes_in(school, teacher):
    mia = school.pupil("Mia")
    teacher.press("Guesses", "Show the answer")
    before, shown = teacher.do(buttons), teacher.words
    mia.press(GUESS, "Lock in my guess")
    assert teacher.do(buttons) == before
    assert teacher.words == shown.replace(f"{GUESS} 0", f"{GUESS} 1").replace(" No guess 1", "")


def test_codes_and_live_pupils_are_one_class(school, teacher):
    school.pupil("Mia")
    teacher.press("Codes and sample")
    teacher.type(code_for(work("Ann", lesson=TWO, share=tried("3/10"))), "Paste")
    teacher.press("Pupils")
    assert all(seen in teacher.words for seen in ("2 pupils", "Ann ✓", "Mia –"))


def test_everyone_is_brought_once_from_anywhere_even_after_a_reload_or_coming_late(school, teacher):
    mia, bo = school.pupil("Mia", START_PAGE), school.pupil("Bo", lesson_numbered(3).name)
    other_tab = school.page("Mia")
    order(teacher, "Bring everyone here", "least")
    late = school.pupil("Cy", START_PAGE)
    assert mia.at == other_tab.at == bo.at == late.at == (2, "least")
    mia.press("Next")
    assert school.page("Mia").at == school.page("Mia", START_PAGE).at == mia.at != bo.at
    teacher.press("Bring everyone here")
    assert school.page("Mia").at == (2, "least")


def test_a_hold_stops_everyone_at_its_step_and_loses_no_work(school, teacher):
    ahead, behind = school.pupil("Mia"), school.pupil("Bo")
    ahead.go("because")
    ahead.type("Too few")
    order(teacher, "Hold them here", "share")
    assert (ahead.at, behind.at) == ((2, "share"), (2, FIRST))
    assert not {"Next", "Map"} & set(ahead.labels)
    assert sum(label.startswith("Step") for label in behind.labels) == place_of(TWO, "share") + 1
    assert school.page("Mia", lesson_numbered(5).name).at == (2, "share")
    order(teacher, "Bring everyone here", "least")  # the hold goes along
    assert (behind.at, "Next" in behind.labels) == ((2, "least"), False)
    school.teacher().press("Let go")
    ahead.go("because")
    assert ahead.card.saved["text"] == "Too few"


def test_a_press_that_was_on_its_way_does_not_get_past_a_hold(school, teacher):
    mia = school.pupil("Mia")
    (button,) = [each for each in mia.do(buttons) if each.description == "Next"]
    order(teacher, "Hold them here", FIRST)
    button.click()
    assert mia.at == (2, FIRST)


def test_a_pause_covers_every_page_and_leaves_even_an_unlocked_guess_as_it_was(school, teacher):
    mia = school.pupil("Mia")
    mia.press(GUESS)
    teacher.press("Pause screens")
    for page in mia, school.page("Mia"), school.pupil("Late", START_PAGE):
        assert (page.labels, "paused" in page.words) == ([], True)
    teacher.press("Pause screens")
    mia.press("Lock in my guess")
    assert mia.card.saved == {"guess": GUESS}


def test_a_restart_lets_everyone_go_and_the_same_class_goes_on(school, teacher):
    school.pupil("Mia")
    order(teacher, "Hold them here", FIRST)
    teacher.press("Pause screens")
    school.room.close()
    assert "Next" in school.page("Mia").labels
    assert "Mia" in school.teacher().words
    assert "Next" in school.page("Mia").labels


def test_the_next_class_starts_clean_at_the_same_seats_and_nothing_is_deleted(school, teacher):
    seat = school.pupil("7")
    seat.go("share")
    seat.answer("3/7")
    journals = {path: path.read_bytes() for path in school.root.rglob(f"{TWO.name}.json")}
    teacher.press("Pause screens", "Next class", "Start the next class")
    assert "0 pupils" in teacher.words
    seat.join("7").press("No, not me")
    assert (seat.at, "1 pupil" in teacher.words, "3/7" in teacher.words) == (
        (2, FIRST),
        True,
        False,
    )
    assert journals
    assert journals == {path: path.read_bytes() for path in journals}
    (put_away,) = school.root.glob("class/hand-ins.put-away-*")
    (fields,) = entries_in(put_away.read_bytes())["files"]["sources"]
    (kept,), _ = find_hand_ins([Source(*fields)])
    assert (kept.pupil.name, kept.get("share")["tries"]) == ("7", ["3/7"])

    teacher.press("Next class", "Start the next class")
    seat.join("7").press("Yes, that was me")
    assert "1 said 3/7" in teacher.words


def test_pupils_of_two_classes_who_share_a_seat_each_find_their_own_work(school, teacher):
    seat = school.pupil("5")
    seat.go("share")
    seat.answer("3/7")
    teacher.press("Next class", "Start the next class")
    seat.join("5").press("No, not me")
    seat.go("share")
    seat.answer("1/2")
    teacher.press("Next class", "Start the next class")

    def join_as(place):
        seat.join("5")
        offers = [b for b in seat.do(buttons) if b.description == "Yes, that was me"]
        assert len(offers) == seat.words.count("last on") == 2
        seat.do(lambda _: offers[place].click())

    join_as(0)  # by mistake, the other class's
    assert "1/2: not yet" in seat.words
    seat.press("5", "Not you?", "Start afresh")
    join_as(1)
    assert "3/7: not yet" in seat.words


def test_a_pupil_who_joins_twice_stays_on_their_step_in_the_view(school, teacher):
    mia = school.pupil("Mia")
    mia.go("share")
    mia.press("Mia", "Not you?", "Start afresh")
    mia.join("Mia")
    assert "Mia" in on_step(teacher, "share")


@pytest.mark.parametrize("button", ["Hold them here", "Bring everyone here"])
def test_a_teacher_who_reloads_finds_the_step_that_they_chose(school, teacher, button):
    mia = school.pupil("Mia")
    order(teacher, button, "least")
    school.teacher().press("Bring everyone here")
    assert mia.at == (2, "least")


def test_two_pupils_at_one_device_take_turns_without_losing_their_work(school, teacher):
    device = school.pupil("Mia")
    device.press(GUESS, "Lock in my guess", "Mia", "Not you?", "Start afresh")
    device.join("Bo")
    assert "Lock in my guess" in device.labels
    device.press("Bo", "Not you?", "Mia")
    assert (device.card.saved, "2 pupils" in teacher.words) == ({"guess": GUESS}, True)


def test_a_damaged_journal_is_left_to_its_pupil(school, teacher):
    school.pupil("Mia").press(GUESS, "Lock in my guess")
    (journal,) = school.root.rglob(f"{TWO.name}.json")
    journal.write_text("{")
    assert ("Mia" in teacher.words, journal.read_text()) == (True, "{")


def test_an_order_that_cannot_be_written_is_not_shown_as_given(school, teacher, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(FolderStore, "write", full)
    teacher.press("Pause screens")
    (pause,) = [each for each in teacher.do(buttons) if each.description == "Pause screens"]
    assert ("not told" in teacher.words, pause.on) == (True, False)


def test_a_room_of_version_1_opens(school):
    (school.root / "class").mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples" / "room-v1.json", school.root / ROOM)
    mia = school.pupil("Mia", START_PAGE)
    assert (mia.at, "Next" in mia.labels) == ((2, "least"), False)


@pytest.mark.parametrize("lesson", lessons_without_code(), ids=lambda lesson: lesson.name)
def test_every_step_has_a_stage_of_the_plan_and_every_stage_a_step_in_order(lesson):
    lesson = without_code(lesson)
    stages = [stage_at(lesson, place) for place in range(len(steps_of(lesson)))]
    assert list(dict.fromkeys(stages)) == list(lesson.plan.stages)


def test_a_new_projector_opens_on_the_lesson_that_the_class_is_held_in(school, teacher):
    order(teacher, "Hold them here", "share")
    assert school.projector().at == (2, FIRST)


def test_the_projector_shows_any_step_with_its_plan_and_is_no_pupil(school, teacher):
    mia, projector = school.pupil("Mia"), school.projector()
    order(teacher, "Bring everyone here", "ten")
    script = stage_at(TWO, place_of(TWO, "ten")).script
    assert (projector.at, script in projector.words) == ((2, "ten"), False)
    projector.press("Plan", "Roll")  # with no guess locked
    assert script in projector.words
    projector.go("least")
    assert (school.projector().at, mia.at) == ((2, "least"), (2, "ten"))
    projector.press("Lesson and class", "Bring everyone here")
    assert (mia.at, "1 pupil)" in teacher.words) == ((2, "least"), True)

    teacher.press("Next class", "Start the next class")
    order(teacher, "Bring everyone here", "ten")
    assert projector.card.saved == {}
