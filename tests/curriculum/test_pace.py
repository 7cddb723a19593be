"""How the lessons of levels 1 and 2 feel, one step at a time."""

import re
from fractions import Fraction

import pytest

from pophop_widgets.curriculum import lesson_numbered, lessons_without_code
from pophop_widgets.teaching.lesson import Because, Explanation, Part, Prediction, Question, Task
from tests.curriculum.pupil import opened
from tests.hands import pick, press, words

every_lesson = pytest.mark.parametrize("lesson", lessons_without_code(), ids=lambda each: each.name)


def is_typed(part):
    if isinstance(part, Prediction | Question):
        return not part.options and not getattr(part, "tap", None)
    return isinstance(part, Because)


@every_lesson
def test_there_are_never_more_than_two_typed_answers_in_a_row(lesson):
    run = []
    for part in lesson.each(Part):
        run = [*run, part.key] if is_typed(part) else []
        assert len(run) <= 2, run


@every_lesson
def test_it_opens_on_a_picture_or_play_and_its_surprise_is_a_moment(lesson):
    first = lesson.steps[0].cards[0]
    assert isinstance(first, Task) or first.picture().shapes
    moments = [part.frames() for part in lesson.each(Explanation) if part.moment]
    assert moments
    for frames in moments:
        assert frames[0].shapes != frames[-1].shapes and frames[-1].words
        assert len({(frame.width, frame.height) for frame in frames}) == 1, "The page would jump"


@every_lesson
def test_the_stages_of_its_plan_follow_its_steps(lesson):
    steps = {part.key: n for n, step in enumerate(lesson.steps) for part in step.cards}
    starts = [steps[stage.starts_at] for stage in lesson.plan.stages]
    assert starts[0] == 0 and starts == sorted(set(starts))


@pytest.mark.parametrize("number", [1, 2, 3])
def test_every_chance_in_level_1_can_be_tapped(number):
    chances = [q for q in lesson_numbered(number).each(Question) if not q.options and q.right <= 1]
    assert chances
    for question in chances:
        card, (picture, wanted, _) = opened(number, question.key), question.tap()
        assert Fraction(len(wanted), len(picture.spots)) == question.right
        press(card, "None of them")
        for spot in wanted:
            pick(card, spot)
        press(card, "Check")
        assert "Yes!" in words(card)


@pytest.mark.parametrize(
    ("number", "seen"),
    [
        (1, "4 of the 5 stay"),
        (2, "8 of 30 get exactly two"),
        (3, "Green has 5 boxes, Orange has 4"),
        (4, "12 moves.* 8 moves"),
    ],
)
def test_a_moment_ends_on_the_surprise(number, seen):
    assert re.search(seen, lesson_numbered(number).keyed["why"].frames()[-1].words)
