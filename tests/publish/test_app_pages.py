import re
from types import SimpleNamespace

import nbformat
import pytest

from pophop_widgets.cli import main
from pophop_widgets.curriculum import all_lessons
from pophop_widgets.publish.app.pages import pages, write_pages
from pophop_widgets.publish.app.settings import COOKIE, give_browser_key
from pophop_widgets.publish.copies import START_NOTEBOOK
from pophop_widgets.teaching.journals.workspace import work_folder
from pophop_widgets.teaching.lesson import Part

PAGES = pages()
LESSONS = {f"{lesson.name}.ipynb": lesson for lesson in all_lessons() if lesson.level in (1, 2)}
NOTEBOOK_TALK = r"\b(Python|cells?|Run All|notebook|the code|Press \W*Start)\b"


def sources(name, kind):
    return ["".join(cell["source"]) for cell in PAGES[name]["cells"] if cell["cell_type"] == kind]


def links(name):
    return set(re.findall(r'href="(.*?)"', " ".join(sources(name, "markdown"))))


def test_the_start_page_leads_to_levels_1_and_2_and_there_is_nothing_else():
    assert links(START_NOTEBOOK) == set(LESSONS) == set(PAGES) - {START_NOTEBOOK}
    assert "Level 3" not in " ".join(sources(START_NOTEBOOK, "markdown"))


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_links_to_the_start_and_the_next_one_in_the_app(name):
    following = [other for other in LESSONS if other > name][:1]
    assert links(name) == {START_NOTEBOOK, *following}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_keeps_every_card_and_no_other_code(name):
    shown = [re.search(r'show\(\d+, "(.*)"\)$', source)[1] for source in sources(name, "code")]
    assert shown == ["begin", *LESSONS[name].keyed, "end"]


@pytest.mark.parametrize("name", PAGES)
def test_no_words_speak_of_code_or_of_a_start_button(name):
    parts = LESSONS[name].each(Part) if name in LESSONS else []
    words = [*sources(name, "markdown"), *(text for part in parts for text in part.words())]
    assert not [text for text in words if re.search(NOTEBOOK_TALK, text)]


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
