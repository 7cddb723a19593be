"""What every lesson must be. Each lesson's own file checks its answers and its activities."""

import json
import re
from pathlib import Path

import pytest

from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.pictures.markup import plain
from pophop_widgets.publish.notebooks import notebook
from pophop_widgets.teaching.lesson import (
    Because,
    Code,
    Exercise,
    Explanation,
    Part,
    Prediction,
    Question,
    Task,
)
from pophop_widgets.teaching.marking import mark, written
from pophop_widgets.widgets.canvas_panel import CanvasPanel
from tests.curriculum.pupil import after_restart, answer, guess, opened
from tests.hands import labels, press, visible, words

FOLDER = Path(__file__).parents[2] / "lessons"
WORDS = {1: 400, 2: 700, 3: 1200}  # give or take a quarter
HIGHEST_GRADE = {1: 5, 2: 6.5, 3: 9.5}

every_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)


def every(kind):
    pairs = [(lesson, part) for lesson in all_lessons() for part in lesson.each(kind)]
    ids = [f"{lesson.name}-{part.key}" for lesson, part in pairs]
    return pytest.mark.parametrize(("lesson", "part"), pairs, ids=ids)


def blocks(parts):
    """The paragraphs that every pupil reads. Hints and feedback come only when needed."""
    for part in parts:
        texts = [part] if isinstance(part, str) else [] if isinstance(part, Code) else part.words()
        yield from (plain(block) for text in texts for block in text.split("\n\n"))


def words_in(text):
    return re.findall(r"[A-Za-z0-9][\w'’/.,%]*", text)


def reading_grade(lesson):
    """Flesch-Kincaid, over whole sentences, with a syllable to each run of vowels."""
    text = " ".join(block for block in blocks(lesson.parts) if re.search(r"[.?!]\W*$", block))
    found = [word.strip(".,").lower() for word in words_in(text)]
    stems = (
        re.sub(r"(?<=[^aeiouy])(?<![^aeiouy]l)e$|(?<=[^aeiouytdscxh])e[sd]$", "", w) for w in found
    )
    syllables = sum(max(1, len(re.findall("[aeiouy]+", stem))) for stem in stems)
    sentences = len(re.findall(r"[.?!][*”]*(\s|$)", text))
    return 0.39 * len(found) / sentences + 11.8 * syllables / len(found) - 15.59


@pytest.mark.parametrize("lesson", [lesson_numbered(0), *all_lessons()], ids=lambda each: each.name)
def test_the_notebook_is_the_one_that_its_source_makes(lesson):
    """nbval compares the words of what it stores. Pixels may differ from machine to machine."""
    data = (FOLDER / f"{lesson.name}.ipynb").read_bytes()
    shipped = json.loads(data)
    for cell in shipped["cells"]:
        if "outputs" in cell:
            assert cell["execution_count"], "nbval would not compare this cell"
            assert cell["outputs"] or "jupyter" not in cell["metadata"], "A card has no still"
            cell.update(outputs=[], execution_count=None)
    advice = "Run: python -m pophop_widgets.course.notebooks lessons"
    assert shipped == notebook(lesson, stills=False), advice
    assert len(data) < 300_000
    assert b"vnd.jupyter.widget" not in data and b"ph-stand-in" not in data


@every_lesson
def test_it_has_every_step_of_a_lesson(lesson):
    questions, tasks = list(lesson.each(Question)), list(lesson.each(Task))
    assert any(isinstance(part, Prediction) for part in list(lesson.each(Part))[:2])
    assert 6 <= len(questions) <= 8
    assert [question.is_exit for question in questions] == [False] * (len(questions) - 1) + [True]
    assert [because.model != "" for because in lesson.each(Because)] == [True]
    assert any(task.is_stretch for task in tasks)
    assert all(task.paper for task in tasks)  # the plan times each, with computers or without
    assert all(part.after for part in lesson.each(Explanation))
    assert any(part.after for part in lesson.each(Explanation))
    assert any(
        visible(opened(lesson.number, task.key), CanvasPanel) for task in tasks
    )  # board or dice
    assert any(lesson.each(Exercise)) == (lesson.level == 3)
    assert lesson.level > 1 or not any(isinstance(part, Code) for part in lesson.parts)


@every_lesson
def test_the_plan_fills_40_minutes_and_its_cut_25(lesson):
    assert sum(stage.minutes for stage in lesson.plan.stages) == 40
    assert sum(stage.short for stage in lesson.plan.stages) == 25


@every_lesson
def test_its_length_and_reading_grade_suit_its_level(lesson):
    lengths = [len(words_in(block)) for block in blocks(lesson.parts)]
    assert 0.75 <= sum(lengths) / WORDS[lesson.level] <= 1.25, sum(lengths)
    assert max(lengths) <= 80
    assert reading_grade(lesson) <= HIGHEST_GRADE[lesson.level]
    first = next(lesson.each(Part))
    ask = first.intro if isinstance(first, Task) else first.ask
    opening = [lesson.title, lesson.question, *lesson.parts[: lesson.parts.index(first)], ask]
    assert len(words_in(" ".join(blocks(opening)))) <= 60


@every(Question)
def test_a_question_takes_an_unreadable_a_wrong_and_a_right_answer(lesson, part):
    card = opened(lesson.number, part.key)
    if part.options:
        press(card, "Check")
    else:
        answer(card, "dunno")
    assert card.notice.value
    assert not card.saved.get("tries")

    assert part.mistakes
    for mistake in part.mistakes:
        typed = written(part.value_of(mistake.answer))
        assert mark(part, typed) == (False, mistake)
        answer(card, typed)
        assert mistake.reply.replace("**", "").replace("`", "") in words(card)

    assert len(part.hints) == 2
    assert "{answer}" in part.worked or part.options
    for label in ("Hint", "Another hint", "Show me how"):
        assert "How it is done" not in words(card)
        press(card, label)
    assert "How it is done" in words(card)

    answer(card, written(part.right))
    assert "Yes!" in words(card)
    assert words(after_restart(card)) == words(card)


@every(Exercise)
def test_an_exercise_waits_for_work_names_a_bad_input_and_passes_its_solution(lesson, part):
    assert len(part.hints) == 2
    assert "Replace the ..." in words(opened(lesson.number, part.key))
    wrong = opened(lesson.number, part.key, lambda *arguments: "nonsense")
    assert f"{part.solution.__name__}(" in words(wrong)
    assert "Yes!" in words(opened(lesson.number, part.key, part.solution))


@every_lesson
def test_what_would_spoil_a_guess_waits_for_it(lesson):
    waiting = [card_for(lesson, part.key) for part in lesson.each(Part) if part.after]
    assert all("Lock in my guess" in labels(card) for card in waiting)
    for prediction in lesson.each(Prediction):
        guess(card_for(lesson, prediction.key), prediction)
    assert not any("Lock in my guess" in labels(card) for card in waiting)


@every(Explanation)
def test_an_explanation_recalls_the_guess(lesson, part):
    card = opened(lesson.number, part.key)
    press(card, "Show me")
    last_word = lesson.keyed[part.after].ask.split()[-1]
    assert f"{re.sub('[*`]', '', last_word)} Your guess was" in words(card)


def test_only_the_tasks_that_test_a_guess_recall_it():
    def recalling(number):
        keys = [task.key for task in lesson_numbered(number).each(Task)]
        return [key for key in keys if "Your guess was" in words(opened(number, key))]

    assert recalling(7) == ["spring", "replay"]
    assert recalling(8) == ["league"]
