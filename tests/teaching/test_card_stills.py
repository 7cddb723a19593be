"""A notebook stays on a shared device, so a still holds nothing of any pupil's."""

import random
from dataclasses import replace

import pytest
from comm import get_comm_manager

from pophop_widgets.classroom.sample import sample_class
from pophop_widgets.classroom.view import ClassView
from pophop_widgets.course import tournament
from pophop_widgets.curriculum import all_lessons, lesson_numbered, read_own_lesson
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.games.pophop.bot_codes import bot_code
from pophop_widgets.publish.notebooks import notebook, notebook_text
from pophop_widgets.teaching.cards.previews import preview_of
from pophop_widgets.teaching.lesson import Explanation, Lesson, Prediction, Question, Task
from tests.classroom.school import code_for, work
from tests.curriculum.pupil import answer, opened, put, sit
from tests.hands import pick, press, type_in, words

GUESS = Prediction("guess", "Who wins?", ["red", "blue"], labels={"red": "Rouge"})
WHY = Explanation("why", "Why does red win?", "It starts.", after="guess")


def stored(widget):
    bundle = widget._repr_mimebundle_()
    return bundle["text/plain"], bundle["text/html"]


def previews(lesson):
    return {
        key: preview_of(lesson, part, lambda key=key: card_for(lesson, key))
        for key, part in lesson.keyed.items()
    }


def file_of(*parts):
    return notebook_text(notebook(Lesson("mine", "Mine", "Why?", parts)))


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)
def test_no_still_depends_on_the_dice_the_pupil_or_their_work(lesson, workspace):
    before = previews(lesson)
    assert not workspace.journals()
    sit("Zoë")
    random.random()
    (pupil,) = sample_class(lesson, random.Random(0), 1)
    for key, entry in pupil.entries.items():
        put(workspace.journal(lesson.name), key, entry)
    assert previews(lesson) == before

    for key, part in lesson.keyed.items():
        said = before[key].heading + before[key].words
        secrets = [*getattr(part, "hints", ()), getattr(part, "model", "")]
        secrets += [mistake.reply for mistake in getattr(part, "mistakes", ())]
        secrets += [getattr(part, "worked", ""), getattr(part, "text", "")]
        assert not [each for each in secrets if each and isinstance(each, str) and each in said]
        if not (part.after or part.spoils) and isinstance(part, Prediction | Question | Task):
            assert all(each in said or each in before[key].options for each in part.words())
            assert bool(before[key].pictures) == bool(
                isinstance(part, Task) or getattr(part, "picture", None)
            )


def test_a_live_card_leaves_the_same_still_before_and_after_a_pupils_work():
    keys = ["begin", "game", "poison", "replay", "why", "end"]
    before = [stored(card_for(1, key)) for key in keys]
    sit("Zoë")
    answer(opened(1, "poison"), "1/5")
    pick(opened(1, "game"), "a1")
    press(opened(1, "replay"), "10 times")
    press(opened(1, "why"), "Show me")
    assert [stored(card_for(1, key)) for key in keys] == before


def test_making_a_still_leaves_the_dice_alone_and_tells_no_browser(monkeypatch):
    card, luck = card_for(1, "game"), random.getstate()
    comms = len(get_comm_manager().comms)
    monkeypatch.setattr("comm.create_comm", None)
    assert "base64" in stored(card)[1]
    assert (random.getstate(), len(get_comm_manager().comms)) == (luck, comms)
    monkeypatch.undo()
    assert card.luck.random() != card_for(1, "game").luck.random()


def test_a_still_has_labels_and_mathematics_as_text_and_html_stays_words():
    _, html = stored(
        card_for(
            Lesson("mine", "Mine", "Why?", [replace(GUESS, ask=r"<i>Is</i> it $\frac{1}{5}$?")]),
            "guess",
        )
    )
    assert "<li>Rouge</li><li>blue</li>" in html
    assert "&lt;i&gt;Is&lt;/i&gt; it 1/5?" in html


def test_of_the_parts_that_wait_only_activities_that_lead_to_the_explanation_show():
    task = replace(lesson_numbered(1).keyed["replay"], title="Watch red", intro="Press Once.")
    question = Question("count", "By how much does red win?", 2, after="guess")
    assert "Watch red" in file_of(GUESS, task, WHY)
    for parts in [WHY, task], [task], [question, WHY], [replace(task, spoils=True), WHY]:
        text = file_of(GUESS, *parts)
        assert " red" not in text and "base64" not in text


def test_an_author_may_show_a_part_that_waits_but_never_an_explanations_text():
    source = """
```{lesson} mine
:title: Mine
Why?
```
```{prediction} guess
How many?
```
```{explanation} why
:title: What is going on?
:after: guess
:spoils: no
It starts.
```
"""
    text = notebook_text(notebook(read_own_lesson(source, "mine.md")))
    assert "What is going on?" in text and "It starts" not in text


def test_the_start_pages_playroom_leaves_a_new_board():
    card = card_for(0, "playroom")
    before = stored(card)
    pick(card, "a1")
    assert stored(card) == before
    assert "<img" in before[1]


def test_the_teachers_pages_leave_no_names():
    view, page = ClassView(), tournament()
    before = stored(view), stored(page)
    type_in(view, code_for(work("Zelda", 1)))
    press(view, "Pupils")
    type_in(page, bot_code("Zelda", "poison a rival"))
    assert "Zelda" in words(view) and "Zelda" in words(page)
    assert (stored(view), stored(page)) == before
