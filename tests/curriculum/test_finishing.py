"""Each task says what completes it, and Finish names what is left."""

import re

import pytest

from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.teaching.lesson import Task
from pophop_widgets.teaching.marking import steps_left
from pophop_widgets.widgets.runner import SIZES
from tests.curriculum.pupil import after_restart, opened
from tests.hands import press, words

RUNS = [
    pytest.param(lesson.number, task, id=f"{lesson.number}-{task.key}")
    for lesson in all_lessons()
    for task in lesson.each(Task)
    if task.activity.to_finish.startswith("run ")
]


@pytest.mark.parametrize(("number", "task"), RUNS)
def test_a_run_of_the_size_that_the_card_names_completes_it_and_a_smaller_one_does_not(
    number, task
):
    card = opened(number, task.key)
    named = int(re.search(r"\d[\d,]*", task.activity.to_finish)[0].replace(",", ""))
    press(card, [label for label, size in SIZES.items() if size < named][-1])
    assert f"To finish: {task.activity.to_finish}" in words(card)
    assert not card.saved.get("done")
    press(card, next(label for label, size in SIZES.items() if size >= named))
    assert card.saved["done"]
    assert f"✓ Done: {task.activity.to_finish}" in words(card)


def test_finish_names_the_one_step_that_is_left_until_it_is_done(workspace):
    lesson = lesson_numbered(2)
    long_run = opened(2, "long")
    for part in steps_left(lesson, workspace.journal(lesson.name).entries()):
        if part.key not in ("long", "ten"):
            card_for(lesson, part.key).save(done=True, text="Because.")
    ten, end = opened(2, "ten"), card_for(2, "end")
    for _ in range(10):
        assert ten.part.title in words(end)
        press(ten, "Roll")
    press(long_run, "10 times")
    assert words(end).count("☐") == 1
    assert f"{long_run.part.title}: {long_run.to_finish}" in words(end)
    press(long_run, "100 times")
    assert "☐" not in words(end)
    assert "✓ Done" in words(after_restart(long_run))


def test_finish_lists_the_first_steps_of_a_long_list_and_counts_the_rest():
    left, shown = steps_left(lesson_numbered(5), {}), words(card_for(5, "end"))
    assert left[0].last_sentence in shown
    assert f"{len(left) - shown.count('☐')} more" in shown
