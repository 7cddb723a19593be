import os
import re
from types import SimpleNamespace

import nbformat
import pytest

from pophop_widgets.cli import main
from pophop_widgets.curriculum import all_lessons
from pophop_widgets.curriculum.l00_start.course_map import MapCard
from pophop_widgets.curriculum.stepping.lesson_view import LessonView
from pophop_widgets.publish.app.pages import TEACHERS_PAGES, pages, write_pages
from pophop_widgets.publish.app.server import PAGES_FOLDER, App
from pophop_widgets.publish.app.settings import COOKIE, give_browser_key
from pophop_widgets.publish.copies import START_NOTEBOOK
from pophop_widgets.teaching.cards.card import Card
from pophop_widgets.teaching.journals.workspace import work_folder
from pophop_widgets.teaching.lesson import Exercise
from pophop_widgets.teaching.steps import FINISH
from pophop_widgets.widgets.heading import Heading
from tests.app_page import opened
from tests.hands import labels, press, visible, words

PAGES = pages()
LESSONS = {f"{lesson.name}.ipynb": lesson for lesson in all_lessons() if lesson.level in (1, 2)}
NOTEBOOK_TALK = r"\b(Python|cells?|Run All|(?<!detective's )notebook|the code|Press \W*Start)\b"


def on_show(view):
    (heading,) = visible(view, Heading)
    return f"{heading.page}.ipynb"


def go_to_finish(view):
    press(view, next(label for label in labels(view) if label.endswith(f": {FINISH.title}")))


def test_the_start_page_leads_to_levels_1_and_2_and_there_is_nothing_else():
    view = opened(PAGES[START_NOTEBOOK])
    (lessons,) = visible(view, MapCard)
    assert "Level 3" not in words(view)
    assert not re.search(NOTEBOOK_TALK, " ".join([words(view), *labels(view)]))
    assert [label.split(" · ")[0] for label in labels(lessons)] == [
        f"{lesson.number}. {lesson.title}" for lesson in LESSONS.values()
    ]
    assert set(PAGES) == {START_NOTEBOOK, *LESSONS}
    press(lessons, labels(lessons)[-1])
    assert on_show(view) == max(LESSONS)
    press(view, "Map")
    assert on_show(view) == START_NOTEBOOK


def test_each_lesson_leads_to_the_next_and_the_last_to_the_start():
    view = opened(PAGES[min(LESSONS)])
    for name in LESSONS:
        assert on_show(view) == name
        go_to_finish(view)
        press(view, "To the map" if name == max(LESSONS) else "Next lesson")
    assert on_show(view) == START_NOTEBOOK


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_shows_every_card_and_no_step_speaks_of_code_or_of_a_start_button(name):
    view, shown, said = opened(PAGES[name]), [], []
    assert on_show(view) == name
    (lesson,) = visible(view, LessonView)
    for step in lesson.steps:
        cards = [card.part for card in visible(view, Card)]
        shown += [part.key for part in cards]
        said += [words(view), *labels(view), step.guide, step.guide_when_done]
        said += [text for part in cards for text in part.words()]  # hints and answers too
        if step is not FINISH:
            press(view, "Next")
    parts = LESSONS[name].keyed
    assert shown == [*(key for key in parts if not isinstance(parts[key], Exercise)), "end"]
    assert not [text for text in said if re.search(NOTEBOOK_TALK, text)]


def test_the_teachers_pages_are_not_among_the_pupils(tmp_path, monkeypatch):
    served = []
    monkeypatch.setattr("os.environ", dict(os.environ))
    monkeypatch.setattr(App, "launch_instance", lambda _, config: served.extend(config.App.pages))
    main(["app", str(tmp_path)])
    written = {path.name for path in (tmp_path / PAGES_FOLDER).iterdir()}
    assert written - set(served) == set(TEACHERS_PAGES.values())
    assert served == write_pages(tmp_path / "binder") == list(PAGES)


def test_the_written_pages_are_valid_notebooks(tmp_path):
    for name in write_pages(tmp_path / "new"):
        nbformat.validate(nbformat.read(tmp_path / "new" / name, 4))


def test_a_folder_that_cannot_be_used_is_refused_in_words(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(SystemExit, match="Name another folder"):
        main(["app", str(tmp_path / "taken")])


@pytest.fixture
def visit(monkeypatch):
    """Load a page with these cookies, and give the folder that its kernel would save to."""

    def visit(cookies):
        monkeypatch.setattr("os.environ", {})
        request = SimpleNamespace(
            base_url="/",
            xsrf_token=b"",
            get_cookie=cookies.get,
            set_cookie=lambda name, value, **_: cookies.update({name: value}),
        )
        book = nbformat.v4.new_notebook()
        give_browser_key(request, book, "")
        exec(book.cells[0].source)
        return work_folder()

    return visit


def test_a_browser_has_a_folder_of_its_own_from_its_first_page(visit):
    mia, ben = {}, {}
    assert visit(mia) == visit(mia) != visit(ben) == visit(ben)
    assert mia[COOKIE] not in str(visit(mia))


@pytest.mark.parametrize("key", ["", "abc", "../x", "'; 1/0 #", "a" * 32 + "\n", "a" * 5000])
def test_browsers_with_the_same_damaged_key_are_given_different_new_ones(visit, key):
    assert visit({COOKIE: key}) != visit({COOKIE: key})
