"""In a notebook, a card is one line until the pupil reaches it or presses it."""

from dataclasses import replace

import pytest

from pophop_widgets.course import show
from pophop_widgets.curriculum import (
    display,
    lesson_numbered,
    lessons_without_code,
    read_own_lesson,
)
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.teaching.cards.fold import Fold
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.teaching.lesson import Explanation, Question
from pophop_widgets.widgets.voice import ReadAloud
from tests.curriculum.pupil import answer, guess, sit
from tests.hands import buttons, labels, press, type_in, visible, words

LESSON = read_own_lesson(
    """
```{lesson} mine
:title: Mine
Why?
```
+++ Your guess
```{prediction} guess
How many?
```
+++ Only words
Look at this.
+++ A sum
```{guide}
:done: Well added.
Hop to it.
```
Think of **pairs**.
```{question} sum
:answer: 4
What is 2 + 2?
```
+++ It is seven
```{guide}
Seven, you see.
```
```{explanation} why
:title: What is going on?
:after: guess
It was seven all along.
```
+++ Last
```{question} last
:answer: 6
What is 3 + 3?
```
```{explanation} more
:title: One more thing
Three and three.
```
""",
    "mine.md",
)


@pytest.fixture
def run_all(monkeypatch):
    def run(lesson=LESSON):
        shown = []
        monkeypatch.setattr(display, "display", shown.append)
        for key in lesson.keyed:
            show(lesson, key)
        return dict(zip(lesson.keyed, shown, strict=True))

    monkeypatch.setattr(display, "_opened", {})
    return run


def open_ones(page):
    return [key for key, fold in page.items() if fold.card]


def unfold(fold):
    (line,) = buttons(fold)
    line.click()
    return fold.card


def lock(fold):
    guess(fold, LESSON.keyed["guess"])


@pytest.mark.parametrize("lesson", lessons_without_code(), ids=lambda lesson: lesson.name)
def test_a_new_pupil_meets_one_step_and_is_asked_no_guess_twice(lesson, run_all, workspace):
    page = run_all(lesson)
    first = next(step.cards for step in lesson.steps if step.cards)
    assert open_ones(page) == [part.key for part in first if not part.after]
    assert sum(labels(fold).count("Lock in my guess") for fold in page.values()) <= 1
    work = workspace.journal(lesson.name).entries()
    assert not any(work.get(part.key) for part in lesson.each(Explanation))


def test_each_step_opens_the_next_and_the_guide_reacts(run_all):
    page = run_all()
    assert labels(page["sum"]) == ["Open: Question 1: A sum"]
    lock(page["guess"])
    assert open_ones(page) == ["guess", "sum"]
    assert "Hop to it." in words(page["sum"])
    assert visible(page["sum"], ReadAloud)[0].before == "Think of pairs."
    answer(page["sum"].card, "5")
    assert open_ones(page) == ["guess", "sum"]
    answer(page["sum"].card, "4")
    assert "Well added." in words(page["sum"])
    assert "seven all along" in words(page["why"])
    assert "Show me" in labels(page["more"])  # it waits for the question in its own step
    answer(page["last"].card, "6")
    assert "Three and three." in words(page["more"])


def test_a_card_that_waits_for_the_guess_stays_folded_and_tells_nothing(run_all):
    page = run_all()
    answer(unfold(page["sum"]), "4")
    assert labels(page["why"]) == ["Open: Explain"]
    unfold(page["why"])
    assert "seven" not in words(page["why"]).lower()
    lock(page["why"])
    assert "Seven, you see." in words(page["why"]) and "seven all along" in words(page["why"])


def test_a_guess_is_asked_only_on_the_card_that_was_pressed_last(run_all):
    page = run_all()
    for key in "why", "guess", "why":
        unfold(page[key])
        assert [k for k, fold in page.items() if "Lock in my guess" in labels(fold)] == [key]
    lock(page["why"])
    assert open_ones(page)[:3] == ["guess", "sum", "why"]


def test_after_a_restart_cards_that_hold_work_are_open(run_all):
    page = run_all()
    unfold(page["sum"])
    answer(unfold(page["last"]), "7")
    the_workspace.cache_clear()
    assert open_ones(run_all()) == ["guess", "last"]


def test_what_one_pupil_opened_folds_for_the_next(run_all):
    sit("Ann")
    page = run_all()
    answer(unfold(page["last"]), "7")
    anns = unfold(page["sum"])
    sit("Bo")
    assert open_ones(page) == ["guess"] and anns.comm is None
    sit("Ann")
    assert open_ones(page) == ["guess", "last"]


def test_a_card_on_which_a_pupil_gives_a_name_stays_open(run_all, workspace):
    workspace.give_turn(None)
    card = unfold(run_all()["sum"])
    press(card, "Who is working?")
    type_in(card, "Ann")
    press(card, "That's me")
    assert card.comm and "2 + 2" in words(card)


def test_a_stretch_holds_nobody_up(run_all):
    task = replace(lesson_numbered(2).keyed["ten"], after="", is_stretch=True)
    parts = [LESSON.keyed["guess"], task, Question("new", "What is 1 + 1?", 2)]
    page = run_all(replace(LESSON, parts=parts))
    lock(page["guess"])
    assert open_ones(page) == ["guess", "ten", "new"]


def test_level_3_is_not_folded(run_all):
    assert not [card for card in run_all(replace(LESSON, level=3)).values() if type(card) is Fold]


def test_a_fold_leaves_its_cards_still(run_all):
    fold = run_all()["sum"]
    assert fold.still() == card_for(LESSON, "sum").still()
    assert "2 + 2" in fold._repr_mimebundle_()["text/html"]
