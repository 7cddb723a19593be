"""What the tests of every lesson share."""

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.teaching.lesson import Exercise, Prediction, Question
from pophop_widgets.widgets.clipboard import CopyBox
from tests.hands import labels, press, type_in, visible

SKIP = "Skip the practice"


def guess(card, prediction):
    if prediction.options:
        press(card, prediction.options[0])
    else:
        type_in(card, "3")
    press(card, "Lock in my guess")


def opened(number, key, work=None):
    """A part's card, for a pupil who has locked in every guess, and written what it needs."""
    lesson = lesson_numbered(number)
    for prediction in lesson.each(Prediction):
        if "guess" not in the_workspace().journal(lesson.name).get(prediction.key):
            guess(card_for(lesson, prediction.key), prediction)
    write_what_it_needs(lesson, key)
    return past_the_practice(card_for(lesson, key, work))


def past_the_practice(card):
    if SKIP in labels(card):
        press(card, SKIP)
    return card


def write_what_it_needs(lesson, key):
    for exercise in lesson.each(Exercise):
        if exercise.solution.__name__ in getattr(lesson.keyed.get(key), "needs", ()):
            card_for(lesson, exercise.key, exercise.solution)


def after_restart(card):
    the_workspace.cache_clear()
    write_what_it_needs(card.lesson, card.part.key)
    return card_for(card.lesson, card.part.key)


def sit(name):
    """Give a name on the first card, and give that card."""
    begin = card_for(1, "begin")
    if "Not you?" in labels(begin):
        press(begin, "Not you?")
    type_in(begin, name, "name")
    press(begin, "That's me")
    return begin


def answer(card, text):
    if card.part.options:
        press(card, text)
    else:
        type_in(card, text)
    press(card, "Check")


def handed_in(lesson, name):
    """The code from the last card. The name is given if it is asked for."""
    end = card_for(lesson, "end")
    press(end, "Get my code")
    if "OK" in labels(end):
        type_in(end, name)
        press(end, "OK")
    return visible(end, CopyBox)[0].text


def answers(number):
    """Every question's right answer by its key, to compare with a second way of working."""
    return {question.key: question.right for question in lesson_numbered(number).each(Question)}


def put(journal, key, entry):
    journal.change(lambda _: {key: entry})
