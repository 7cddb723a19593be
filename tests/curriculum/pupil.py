"""What the tests of every lesson share."""

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.teaching.lesson import Prediction, Question
from tests.hands import labels, press, type_in


def guess(card, prediction):
    if prediction.options:
        press(card, prediction.options[0])
    else:
        type_in(card, "3")
    press(card, "Lock in my guess")


def opened(number, key, work=None):
    """A part's card, for a pupil who has locked in every guess."""
    lesson = lesson_numbered(number)
    for prediction in lesson.each(Prediction):
        if "guess" not in the_workspace().journal(lesson.name).get(prediction.key):
            guess(card_for(lesson, prediction.key), prediction)
    return card_for(lesson, key, work)


def after_restart(card):
    the_workspace.cache_clear()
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


def answers(number):
    """Every question's right answer by its key, to compare with a second way of working."""
    return {question.key: question.right for question in lesson_numbered(number).each(Question)}


def put(journal, key, entry):
    journal.change(lambda _: {key: entry})
