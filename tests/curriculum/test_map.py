"""The start page's map of the course."""

import re

from pophop_widgets.curriculum import all_lessons, lesson_numbered, lessons_without_code
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.l00_start import course_map
from pophop_widgets.curriculum.l00_start.course_map import MapCard
from pophop_widgets.publish.notebooks import notebook
from pophop_widgets.teaching.lesson import Lesson, Part, Question
from pophop_widgets.teaching.marking import steps_left
from pophop_widgets.widgets.notebook_link import NotebookLink
from tests.curriculum.pupil import answer, put, sit
from tests.hands import html, labels, press, visible, words

OWN = Lesson("mine", "<i>Coins</i>", "Heads *or* tails?", [Question("sum", "2 + 2?", 4)])
FILES = [f"{lesson.name}.ipynb" for lesson in all_lessons()]


def app_map(*own, on_pick=print):
    return MapCard(lesson_numbered(0), Part("progress"), [*lessons_without_code(), *own], on_pick)


def do(workspace, number, steps=None):
    lesson = lesson_numbered(number)
    for part in steps_left(lesson, {})[:steps]:
        put(workspace.journal(lesson.name), part.key, {"done": True, "guess": "1", "text": "So."})
    workspace.refresh()


def up_next(card):
    return [label.split(" · ")[0] for label in labels(card) if "Up next" in label]


def test_it_follows_the_work_and_the_frog_hops_on(workspace):
    card, first = app_map(), lesson_numbered(1)
    assert labels(card)[0] == f"1. {first.title} · {first.question} · Up next"
    do(workspace, 1, 2)
    assert labels(card)[0].endswith(f"Up next · 2 of {len(steps_left(first, {}))}")
    do(workspace, 1)
    assert labels(card)[0].endswith("· Done")
    assert up_next(card) == [f"2. {lesson_numbered(2).title}"]


def test_a_move_in_the_playroom_does_not_draw_it_again(workspace, monkeypatch):
    card, drawn = app_map(), []
    monkeypatch.setattr(course_map, "svg", drawn.append)
    put(workspace.journal(card.lesson.name), "playroom", {"game": "one move on"})
    workspace.refresh()
    assert not drawn
    do(workspace, 1, 1)
    assert drawn


def test_a_pupil_who_began_at_level_2_is_sent_back_only_at_its_end(workspace):
    card = app_map()
    do(workspace, 5)
    assert up_next(card)[0].startswith("6.")
    do(workspace, 9)
    assert up_next(card)[0].startswith("1.")
    for lesson in lessons_without_code():
        do(workspace, lesson.number)
    assert up_next(card) == []


def test_a_teachers_lesson_comes_first_and_a_press_picks_it(workspace):
    picked = []
    do(workspace, 2, 1)
    card = app_map(OWN, on_pick=picked.append)
    assert words(card).startswith("From your teacher")
    assert "<i>" not in html(card)
    press(card, "<i>Coins</i> · Heads or tails? · Up next")
    assert picked == [OWN]
    answer(card_for(OWN, "sum"), "4")
    assert up_next(card)[0].startswith("2.")


def test_it_shows_with_nobody_working_and_shows_only_the_pupils_own_progress(workspace):
    sit("Zoë")
    do(workspace, 1)
    card = card_for(0, "progress")
    assert "Done" in words(card)
    workspace.give_turn(None)
    assert [link.file for link in visible(card, NotebookLink)] == FILES
    assert "Done" not in words(card)


def test_with_no_kernel_the_start_page_links_to_each_lesson_once():
    cells = notebook(lesson_numbered(0))["cells"]
    still = "".join(cells[-1]["outputs"][0]["data"]["text/html"])
    assert re.findall(r'href="([^"]+)"', still) == FILES
    assert still == card_for(0, "progress")._repr_mimebundle_()["text/html"]
    assert not [cell for cell in cells if ".ipynb" in "".join(cell["source"])]
