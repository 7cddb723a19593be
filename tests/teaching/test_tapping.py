"""A chance that is given by tapping."""

import pytest

from pophop_widgets.curriculum import read_own_lesson, source_of
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.publish.printing.worksheet import worksheet
from pophop_widgets.teaching.lesson import Question
from pophop_widgets.teaching.source.blocks import Slip
from pophop_widgets.widgets.keypad import Keypad
from tests.curriculum.pupil import after_restart, answer
from tests.hands import pick, press, type_in, visible, words

TEXT = """\
```{lesson} twos
:title: Twos
```
```{python}
from pophop_widgets.pictures.cases import cases
from pophop_widgets.pictures.dice import faces_picture
FACES = [1, 1, 2, 2, 3, 3]
twos = cases(faces_picture(FACES), [face == 2 for face in FACES])
```
```{question} two
:tap: twos
:answer: 1/3
:mistake: 1/6 | There is more than one.
What is the chance of a 2?
```
"""


def card_of(text=TEXT):
    return card_for(read_own_lesson(text, "twos.md"), "two")


def tap(card, *faces):
    for face in faces:
        pick(card, str(face))


def spoken(card):
    return visible(card, Keypad)[0].labels["words"]


def test_taps_build_an_unreduced_fraction_that_outlasts_a_restart():
    card = card_of()
    assert "? faces in all" in words(card)
    tap(card, 2)
    press(card, "Check")
    assert "There is more than one." in words(card)
    tap(card, 0, 3, 0)
    card = after_restart(card)
    assert "2 ticked 6 faces in all" in words(card)
    assert spoken(card)[1:3] == ["Face 2: 1", "Face 3: 2, ticked"]
    press(card, "Check")
    assert (card.saved["tries"], card.saved["done"]) == (["1/6", "2/6"], True)
    assert not spoken(card)
    assert "A die with the faces" in worksheet(card.lesson)


def test_the_right_number_of_wrong_faces_is_not_praised_and_costs_no_try():
    card = card_of()
    tap(card, 2, 4)
    press(card, "Check")
    assert "Look at “Face 5: 3”" in words(card)
    assert "tries" not in card.saved


def test_typing_takes_over_from_taps():
    card = card_of()
    tap(card, 0, 1)
    type_in(card, "1/")
    assert not any("ticked" in face for face in spoken(card))
    answer(card, "1/3")
    assert "Yes!" in words(card)


def test_a_copy_with_a_new_answer_is_marked_by_its_number_and_that_may_be_none():
    card = card_of(TEXT.replace("1/3", "1/2"))
    tap(card, 0, 1, 5)
    press(card, "Check")
    assert "Yes!" in words(card)
    card = card_of(TEXT.replace("1/3", "0").replace("} twos", "} none"))
    press(card, "None of them")
    press(card, "Check")
    assert (card.saved["tries"], card.saved["done"]) == (["0/6"], True)


@pytest.mark.parametrize(("face", "is_taken"), [("POISON", False), ("POP", True)])
def test_a_copy_that_asks_about_another_face_takes_a_tap_on_it(face, is_taken):
    text = source_of(1).text.replace("chance of rolling POISON?", f"chance of rolling {face}?")
    lesson = read_own_lesson(text.replace("\n:title:", "\n:from: 1\n:title:", 1), "mine.md")
    (question,) = (each for each in lesson.each(Question) if f"rolling {face}?" in each.ask)
    card = card_for(lesson, question.key)
    tap(card, 1)  # POP
    press(card, "Check")
    assert ("Yes!" in words(card)) == is_taken


def test_taps_do_not_go_with_options():
    with pytest.raises(Slip, match=r"Line 11.*:tap: or options"):
        card_of(TEXT.replace(":answer:", ":option: 1/3\n:answer:"))
