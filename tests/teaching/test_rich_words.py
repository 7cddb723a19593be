"""Pictures and mathematics show wherever HTML does. Everywhere else they turn into words."""

import json

import pytest

from pophop_widgets.classroom.grid import grid_csv
from pophop_widgets.classroom.pieces import Slide
from pophop_widgets.classroom.roster import PupilRow
from pophop_widgets.classroom.slides import SLIDES
from pophop_widgets.curriculum import read_own_lesson
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.own_lessons import own_lesson
from pophop_widgets.publish.jupyter_markdown import for_jupyter
from pophop_widgets.teaching.hand_in import report
from pophop_widgets.teaching.hand_in.codes import HandIn, Pupil
from pophop_widgets.teaching.lesson import Prediction, Question
from pophop_widgets.teaching.marking import as_meant
from pophop_widgets.teaching.source.blocks import Slip
from pophop_widgets.widgets.panel import Panel
from pophop_widgets.widgets.stills import still_of
from tests.curriculum.pupil import answer
from tests.hands import html, press
from tests.worded_lesson import write_file

HEAD = "```{lesson} a\n:title: A\nA?\n```\n```{python}\nn = 3\n```\n"
PICTURE = "![dice](data:image/png;base64,A999)"


@pytest.fixture
def lesson(tmp_path):
    return own_lesson(write_file(tmp_path)).lesson


@pytest.fixture
def work(lesson, workspace):
    guess, question = card_for(lesson, "guess"), card_for(lesson, "gain")
    press(guess, "a green frog")
    press(guess, "Lock in my guess")
    answer(question, "1/2")
    assert "<img" in html(guess) and "<mfrac" in html(question)
    return HandIn(Pupil("Jo", 1), 0, lesson.name, workspace.journal(lesson.name).entries())


def test_what_holds_only_text_has_words_for_them(lesson, work):
    csv = grid_csv(lesson, [PupilRow("Jo", [work])]).decode()
    assert "guessed a green frog" in csv and "not solved: 1/2" in csv
    still = str(still_of(card_for(lesson, "gain")))
    assert "a red die" in still and "P(X = 2" in still
    assert "base64" not in csv + still + json.dumps(work.entries)


def test_the_class_view_shows_them(lesson, work):
    for name in "Guesses", "Mistakes":
        slide = Slide(Panel())
        slide.show(SLIDES[name][0](lesson, [PupilRow("Jo", [work])]))
        assert ("<img" in html(slide) and "<math" in html(slide)) == (name == "Mistakes")
        assert "![" not in html(slide) and r"\frac" not in html(slide)


def test_a_report_shows_them_unless_it_would_be_too_big(lesson, work, monkeypatch):
    page = report.report_for([work], {lesson.name: lesson}, {})
    assert "<img" in page and "<math" in page and "img-src data:" in page
    monkeypatch.setattr(report, "LARGEST_WITH_PICTURES", 100)
    page = report.report_for([work], {lesson.name: lesson}, {})
    assert "<img" not in page and "a red die" in page


def test_a_picture_is_no_part_of_the_question_for_marking_or_recalling():
    assert as_meant(Question("q", f"How many of 300? {PICTURE}", 60), "60 out of 300") == "60"
    assert Prediction("p", f"Look. Is $3! = 6$? {PICTURE}").last_sentence == "Is 3! = 6?"


def test_what_a_pupil_types_is_never_markdown():
    question = Question("q", "?", 1)
    assert question.label("*a* $x$") == "*a* $x$"
    assert question.marked_label("*a*") == r"\*a\*"


def test_placeholders_fill_prices_and_leave_mathematics_and_code_alone():
    lesson = read_own_lesson(HEAD + r"${n}-${n}, $\sqrt{n}$ and `{n}`", "a.md")
    assert list(lesson.parts) == [r"$3-$3, $\sqrt{n}$ and `{n}`"]


def test_a_picture_cannot_be_an_id_since_journals_would_store_it():
    with pytest.raises(Slip, match="short name"):
        read_own_lesson(HEAD + f"```{{prediction}} p\n:option: {PICTURE}\nWhich?\n```", "a.md")


@pytest.mark.parametrize(
    ("typed", "source"),
    [
        ("2*3*4, ___ and *this*", r"2\*3\*4, \_\_\_ and *this*"),
        (
            "<b> `<b>` $a<b$ <https://a.org> <a@b.org>",
            "&lt;b> `<b>` $a<b$ <https://a.org> <a@b.org>",
        ),
        (r"$50% + 5\%$", r"$50\% + 5\%$"),
    ],
)
def test_jupyter_is_told_what_is_only_text(typed, source):
    assert for_jupyter(typed) == source
