"""A right answer is right however it is put, and what is nearly right is no wrong try."""

import re
from fractions import Fraction

import pytest

from pophop_widgets.classroom.findings import beliefs
from pophop_widgets.classroom.roster import PupilRow
from pophop_widgets.course import Lesson, Question
from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.packing import pack, unpack
from pophop_widgets.publish.printing.worksheet import right_answer
from pophop_widgets.teaching.hand_in.codes import HandIn, Pupil
from pophop_widgets.teaching.marking import both_ways, mark, written
from tests.curriculum.pupil import after_restart, answer, opened
from tests.hands import press, words

TYPED = [q for lesson in all_lessons() for q in lesson.each(Question) if not q.options]


def question(number, key):
    return lesson_numbered(number).keyed[key]


@pytest.mark.parametrize(
    ("number", "key", "typed"),
    [
        (2, "expect", "60 out of 300|about 60 of the 300 rolls|60/300|60 POISONs in 300 rolls"),
        (2, "expect", "60 out of 300, or 20%|300/5"),
        (4, "slides", "3 × 4 = 12|12 slides"),
        (8, "again", "35 wins of 70"),
        (8, "halve", "4 times as many|four times as many games"),
        (9, "rocks", "4 out of 5|four of the five rocks"),
        (9, "rare", "4 losses|4 in 10,000"),
        (9, "exit", "1 loss|1 in 1,000"),
        (10, "forward", "P(POISON) = 2/6"),
        (11, "expected", "15 threes|15 out of 45"),
        (12, "skipped", "3 of 9"),
        (13, "games", "n = 15,625"),
    ],
)
def test_a_count_may_come_with_its_whole_and_its_noun(number, key, typed):
    for text in typed.split("|"):
        assert mark(question(number, key), text).right, text


def test_only_a_count_of_the_questions_own_whole_is_taken_as_a_count():
    expect = question(2, "expect")
    assert mark(expect, "150 out of 300") == mark(expect, "150")
    assert mark(expect, "1 in 5") == mark(expect, "70 out of 300") == (False, None)
    with pytest.raises(ValueError, match="Nearly"):
        mark(question(9, "rare"), "4 in 2,500")
    assert mark(question(9, "rare"), "2500/10000") == mark(question(9, "rare"), "1/4")
    assert not mark(Question("q", "What is the chance of 6 or less?", 1), "1 out of 6").right
    assert mark(Question("q", "A fifth of 20 marbles is…", 4), "4 marbles").right


def test_every_form_in_which_a_lesson_prints_an_answer_is_right():
    for each in TYPED:
        forms = [written(each.right), right_answer(each)]
        if each.right < 1:
            forms.append(both_ways(each.right))
        before, after = each.worked.split("{answer}")
        lead = re.search(r"(\b[Vn] = |Just |about |(?<![\d/])[\d/.]+,( or| which is) )?$", before)
        trail = re.match(r"(, or [\w ]*[\d.]*\d%?(?=\.)| (a turn|[a-z]+s)\b)?", after)
        forms.append(lead[0] + written(each.right) + trail[0])
        for form in forms:
            assert mark(each, form).right, form


@pytest.mark.parametrize(
    ("number", "key", "typed", "advice"),
    [
        (3, "and", "6.6%", "Nearly: round it"),
        (5, "exit", "0.55", "Nearly: round it"),
        (1, "two", "0.3", "Nearly: give more"),
        (1, "two", "1/3 or 1/4", "differ"),
    ],
)
def test_a_near_miss_is_no_try_and_is_the_only_message_on_show(number, key, typed, advice):
    card = opened(number, key)
    answer(card, "99")
    answer(card, typed)
    assert advice in words(card)
    assert "not yet" not in words(card)
    assert card.saved["tries"] == ["99"]


def test_a_known_mistake_comes_before_a_near_miss():
    assert mark(question(13, "exit"), "0.5").mistake


def test_a_reply_does_not_assume_that_a_fraction_was_typed():
    """1/2, 2/4, 3/6 and 50% all get the same one."""
    replies = [mistake.reply for each in TYPED for mistake in each.mistakes]
    assert not [reply for reply in replies if re.search(r"\b(bottom|top|below)\b", reply)]


@pytest.mark.parametrize("exact", [Fraction(1, 6) ** 8, 1 - Fraction(5, 6) ** 9])
def test_a_teachers_float_is_the_fraction_that_it_stands_for(exact):
    lesson = Lesson("dice", "Dice", "", [Question("q", "?", float(exact))])
    as_first_packed = Question("q", "?", str(Fraction(str(float(exact)))))
    for each in lesson.keyed["q"], unpack(pack(lesson)).keyed["q"], as_first_packed:
        for typed in str(exact), written(each.right), right_answer(each):
            assert mark(each, typed).right, typed
        assert not mark(each, f"{exact.numerator}/{exact.denominator + 1}").right
    assert Question("q", "?", (1 / 6) ** 8).right == Fraction(1, 1679616)


def test_tries_that_were_stored_as_wrong_still_show_and_can_now_be_right():
    opened(3, "and").save(tries=["6.6%"], draft="6.6%", done=False)
    card = after_restart(card_for(3, "and"))
    assert "6.6%: not yet. Nearly" in words(card)

    entry = {"tries": ["60 out of 300"], "draft": "60 out of 300", "done": False}
    opened(2, "expect").save(**entry)
    card = after_restart(card_for(2, "expect"))
    assert "not yet" not in words(card)
    press(card, "Check")
    assert card.saved == entry | {"done": True}


def test_the_class_view_groups_a_count_with_its_number_and_takes_any_stored_try():
    lesson = lesson_numbered(2)
    entries = [
        {"expect": {"tries": [typed]}, "pooled": {"tries": ["0.2333 or 0.3"]}}
        for typed in ("70", "70 out of 300")
    ]
    works = [HandIn(Pupil(f"P{n}", n), 0, lesson.name, each) for n, each in enumerate(entries)]
    found = beliefs(lesson, [PupilRow(work.pupil.name, [work]) for work in works])
    assert ("70", 2) in [
        (wrong.answer, wrong.pupils) for belief in found for wrong in belief.wrong_answers
    ]
