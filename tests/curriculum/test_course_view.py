"""The course one step at a time, with no teacher."""

import json
import shutil
from pathlib import Path

import ipywidgets
import pytest

from pophop_widgets.curriculum import lesson_numbered, lessons_without_code
from pophop_widgets.curriculum.l00_start.course_map import MapCard
from pophop_widgets.teaching.cards.card import Card
from pophop_widgets.teaching.cards.guide import Guide
from pophop_widgets.teaching.journals.places import PLACES
from pophop_widgets.teaching.lesson import Code, Lesson, Prediction, Question, without_code
from pophop_widgets.teaching.steps import is_step_done, steps_of
from tests.curriculum.devices import pupil_at
from tests.curriculum.pupil import put
from tests.hands import buttons, html, visible, words

SAMPLES = Path(__file__).parents[1] / "samples"
TWO = lesson_numbered(2)
KEYS = [step.key for step in steps_of(TWO)]


@pytest.fixture
def visit(tmp_path):
    return lambda page=TWO.name, own=(): pupil_at(tmp_path, "one", page, own)


def frog(window):
    (guide,) = window.do(visible, Guide)
    return words(guide), html(guide)


def dots_done(window):
    return [
        KEYS[n] for n, dot in enumerate(x for x in window.labels if "Step" in x) if ", done" in dot
    ]


@pytest.mark.parametrize("lesson", lessons_without_code(), ids=lambda lesson: lesson.name)
def test_the_steps_without_code_hold_every_card_once_and_none_is_empty(lesson):
    steps = steps_of(without_code(lesson))
    assert [part.key for step in steps for part in step.cards] == [*lesson.keyed, "end"]
    assert len({step.key for step in steps}) == len(steps)
    assert all(step.parts for step in steps)
    assert not [part for step in steps for part in step.parts if isinstance(part, Code)]


def test_next_skips_through_every_step_one_card_at_a_time_and_on_to_the_next_lesson(visit):
    pupil = visit()
    assert "Back" not in pupil.labels
    for key in KEYS:
        assert pupil.at == (2, key)
        assert [card.part.key for card in pupil.do(visible, Card)] == [key]
        pupil.press("Next lesson" if key == "end" else "Next")
    assert pupil.at[0] == 3
    assert not pupil.workspace.journals()  # a place is not work, and nothing was given away


def test_a_skipped_step_is_come_back_to_and_each_lesson_reopens_in_its_own_place(visit):
    pupil = visit()
    pupil.go("share")
    pupil.press("Next", "Back")
    pupil.answer("3/10")
    pupil.go("least")
    assert dots_done(pupil) == ["share"]
    visit(lesson_numbered(3).name).go("four")
    assert visit().at == (2, "least")
    assert visit(lesson_numbered(3).name).at == (3, "four")


def test_a_second_tap_on_the_same_next_button_moves_no_further(visit):
    pupil = visit()
    (button,) = [each for each in pupil.do(buttons) if each.description == "Next"]
    for _ in range(2):
        pupil.do(lambda _: button.click())
    assert pupil.at == (2, KEYS[1])


def test_keys_that_arrive_after_their_step_has_gone_are_saved(visit):
    pupil = visit()
    pupil.go("because")
    (box,) = pupil.do(visible, ipywidgets.Textarea)
    pupil.press("Next")
    pupil.do(lambda _: setattr(box, "value", "Too few rolls"))
    pupil.press("Back")
    assert [each.value for each in pupil.do(visible, ipywidgets.Textarea)] == ["Too few rolls"]


def test_leaving_steps_and_lessons_leaves_no_widgets_behind(visit):
    pupil, counts = visit(), []
    for _ in range(3):
        pupil.press("Next", "Next", "Back", "Back")
        for lesson in lesson_numbered(3), TWO:
            pupil.do(lambda course, name=lesson.name: course.turn_to(name))
        counts.append(len(ipywidgets.widgets.widget._instances))
    assert counts[1] == counts[2]


def test_the_frog_answers_each_try_in_words_and_by_its_face(visit):
    pupil = visit()
    pupil.go("expect")
    seen = [frog(pupil)]
    for answer in "50", "75", "60":
        pupil.answer(answer)
        seen.append(frog(pupil))
    assert len({said for said, _ in seen}) == 4
    assert len({drawn.partition("</svg>")[0] for _, drawn in seen}) == 3


def test_the_surprise_shows_with_no_press_but_not_before_the_guess(visit):
    pupil, told = visit(), TWO.keyed["why"].title
    pupil.go("why")
    assert told not in pupil.words
    pupil.press(TWO.keyed["guess"].options[0], "Lock in my guess")
    assert "Show me" not in pupil.labels
    assert dots_done(pupil) == ["guess", "why"]


def test_the_next_pupil_has_a_place_of_their_own_and_two_tabs_do_not_fight(visit, tmp_path):
    first, second = visit(), visit()
    first.go("least")
    assert second.at == (2, KEYS[0])
    first.press("My work", "Not you?")
    first.type("Bo", "name")
    first.press("That's me")
    assert first.at == second.at == (2, KEYS[0])
    first.go("exit")
    stored = (tmp_path / "browsers" / "one" / PLACES).read_bytes()
    assert (second.at, first.at) == ((2, KEYS[0]), (2, "exit"))
    assert (tmp_path / "browsers" / "one" / PLACES).read_bytes() == stored
    first.do(lambda _: first.workspace.give_turn(""))
    assert first.at == (2, "least")


def test_a_released_journal_shows_its_work_as_done_and_opens_after_it(visit, tmp_path):
    stored = json.loads((SAMPLES / "journal-v1.json").read_bytes())
    (folder := tmp_path / "browsers" / "one").mkdir(parents=True)
    shutil.copy(SAMPLES / "journal-v1.json", folder / f"{stored['lesson']}.json")
    (lesson,) = [each for each in lessons_without_code() if each.name == stored["lesson"]]
    steps, entries = steps_of(without_code(lesson)), stored["entries"]
    done = [n for n, step in enumerate(steps) if is_step_done(lesson, step, entries)]
    assert {key for key, entry in entries.items() if entry.get("done")} <= {
        steps[n].key for n in done
    }
    assert visit(lesson.name).at == (lesson.number, steps[done[-1] + 1].key)


def test_a_stored_place_of_version_1_opens(visit, tmp_path):
    (file := tmp_path / "browsers" / "one" / PLACES).parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "places-v1.json", file)
    assert visit().at == (2, "least")


@pytest.mark.parametrize("entry", [{"steps": {TWO.name: "gone"}}, {"steps": 3, "since": "noon"}])
def test_a_place_that_is_damaged_or_has_gone_gives_way_to_the_work(visit, entry):
    workspace = visit().workspace
    put(workspace.journal(TWO.name), "share", {"tries": ["3/10"], "done": True})
    put(workspace.journal("places", "device/"), "", entry)
    assert visit().at == (2, KEYS[KEYS.index("share") + 1])


def test_a_lesson_with_no_steps_gets_one_for_each_card_and_leads_back_to_the_map(visit):
    parts = ["Hello.", Prediction("g", "Heads?"), Question("q", "1 + 1?", 2), "Goodbye."]
    pupil = visit("mine", [Lesson("mine", "Mine", "", parts)])
    assert ("Hello." in pupil.words, "1 + 1" in pupil.words) == (True, False)
    pupil.press("Next", "Next")
    assert "Goodbye." in pupil.words
    pupil.press("Next", "To the map")
    assert pupil.do(visible, Card)[0] in pupil.do(visible, MapCard)
