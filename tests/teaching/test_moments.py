"""A guess's picture, an explanation's moment, and the step at which a stage begins."""

import pytest

from pophop_widgets.course import Explanation, Lesson, Prediction
from pophop_widgets.curriculum import read_own_lesson
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.packing import pack, unpack
from pophop_widgets.pictures.dice import dice_picture
from pophop_widgets.publish.printing.worksheet import key, worksheet
from pophop_widgets.teaching.source.blocks import Slip
from pophop_widgets.teaching.trying import try_out
from pophop_widgets.widgets.figure import Figure
from tests.curriculum.pupil import after_restart, guess
from tests.hands import html, labels, press

TEXT = """\
```{lesson} counting
:title: Counting
```
```{python}
from pophop_widgets.pictures.dice import dice_picture
def six(): return dice_picture([6])
def counting(): return [dice_picture([n]) for n in (1, 2, 3)]
```
```{prediction} guess
:picture: six
How many?
```
```{explanation} why
:title: Why?
:after: guess
:moment: counting
One, two, three.
```
```{plan}
:stage: Look @why | 3 | 2 | Alone | Watch.
:stage: Talk | 3 | 2 | Pairs | Talk.
```
"""


def read(text=TEXT):
    return read_own_lesson(text, "counting.md")


@pytest.fixture
def drawn(monkeypatch):
    seen, draw = [], Figure.draw
    monkeypatch.setattr(Figure, "draw", lambda self, p: (seen.append(p.words), draw(self, p)))
    return seen


def test_a_guess_has_its_picture_on_screen_in_its_still_and_on_paper():
    lesson = read()
    card = card_for(lesson, "guess")
    for page in html(card), html(card_for(lesson, "why")), worksheet(lesson):
        assert 'aria-label="6"' in page
    assert card.preview().pictures == (dice_picture([6]),)
    guess(card, card.part)
    assert 'aria-label="6"' in html(card)


def test_a_moment_waits_for_the_guess_and_plays_over_its_last_frame(drawn):
    lesson = read()
    card = card_for(lesson, "why")
    card.reveal()
    assert not card.saved
    guess(card, lesson.keyed["guess"])
    assert "Show me" in labels(card)
    drawn.clear()
    card.reveal()
    card.reveal()
    assert drawn == ["3", "1", "2"]
    drawn.clear()
    card = after_restart(card)
    press(card, "Watch again")
    assert drawn == ["3", "1", "2"]
    drawn.clear()
    card.animate = False
    press(card, "Watch again")
    assert not drawn
    assert 'aria-label="3"' in key(lesson)


def test_a_stage_begins_at_a_part():
    assert [(s.title, s.starts_at) for s in read().plan.stages] == [("Look", "why"), ("Talk", "")]
    with pytest.raises(Slip, match=r"Line 20 .* Did you mean why\?"):
        read(TEXT.replace("@why", "@whyy"))


@pytest.mark.parametrize("frames", ["[]", "[1, 2]", "six()"])
def test_a_moment_that_is_no_list_of_pictures_is_a_slip(frames):
    text = TEXT.replace("[dice_picture([n]) for n in (1, 2, 3)]", frames)
    with pytest.raises(Slip, match=r"Line 16.* a list of pictures"):
        try_out(read(text).keyed["why"])


def test_pictures_and_moments_are_packed():
    guessed, why = read().keyed.values()
    assert unpack(pack(read(), TEXT)).keyed["why"].frames() == why.frames()
    parts = [Prediction("a", "?", (), six), Explanation("b", "Why?", "So.", None, twice)]
    back = unpack(pack(Lesson("mine", "Mine", "", parts))).keyed
    assert back["b"].frames() == [back["a"].picture()] * 2 == [guessed.picture()] * 2


def six():
    return dice_picture([6])


def twice():
    return [six(), six()]
