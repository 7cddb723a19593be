"""Every shipped lesson can be copied, and every activity can be borrowed alone."""

import pytest

from pophop_widgets.curriculum import all_lessons, read_own_lesson
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.publish.own_copy import copy_of
from pophop_widgets.publish.printing import lesson_pages
from pophop_widgets.teaching.lesson import Code, Task
from tests.hands import labels

every_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)


def shape_of(lesson):
    return [
        part
        if isinstance(part, str | Code)
        else (part.key, part.words(), getattr(part, "options", ()))
        for part in lesson.parts
    ]


@every_lesson
def test_an_unchanged_copy_is_the_same_lesson(lesson):
    copy = read_own_lesson(copy_of(lesson.number, "mine"), "mine.md")
    assert shape_of(copy) == shape_of(lesson)
    assert copy.plan == lesson.plan
    assert not [
        p for p in copy.parts if isinstance(p, Code) and f"show({lesson.number}" in p.source
    ]


@every_lesson
def test_each_activity_opens_alone(lesson):
    for task in lesson.each(Task):
        text = f"```{{lesson}} mine\n:title: Mine\n```\n```{{activity}} {task.key}\n"
        mine = read_own_lesson(f"{text}:from: {lesson.number}\n```", "mine.md")
        card = card_for(mine, task.key)
        assert not card.notice.value, task.key
        assert card._is_open and (labels(card) or card.children[5:]), task.key
        assert lesson_pages(mine)
