"""Every shipped lesson can be copied, and every activity can be borrowed alone."""

import re

import nbformat
import pytest

from pophop_widgets.cli import main
from pophop_widgets.curriculum import all_lessons, read_own_lesson
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.packing import unpack
from pophop_widgets.publish.printing import lesson_pages
from pophop_widgets.teaching.lesson import Code, Task
from tests.hands import words

every_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)


def shape_of(lesson):
    return [
        part
        if isinstance(part, str | Code)
        else (part.key, part.words(), getattr(part, "options", ()))
        for part in lesson.parts
    ]


@every_lesson
def test_an_unchanged_copy_builds_into_the_same_lesson(lesson, tmp_path, own_home, capsys):
    main(["edit", str(lesson.number), str(tmp_path)])
    (file,) = tmp_path.glob("*.md")
    main(["build", str(file)])
    assert "Warning" not in capsys.readouterr().out
    cells = nbformat.read(file.with_suffix(".ipynb"), 4).cells
    (packed,) = re.findall(r'show\("(\S+)", "begin"', "".join(cell.source for cell in cells))
    copy = unpack(packed)
    assert shape_of(copy) == shape_of(lesson)
    assert copy.plan == lesson.plan
    assert not any(f"show({lesson.number}," in cell.source for cell in cells)


@every_lesson
def test_each_activity_opens_alone(lesson):
    for task in lesson.each(Task):
        text = f"```{{lesson}} mine\n:title: Mine\n```\n```{{activity}} {task.key}\n"
        mine = read_own_lesson(f"{text}:from: {lesson.number}\n```", "mine.md")
        card = card_for(mine, task.key)
        assert not card.notice.value, task.key
        assert not re.search("Lock in your guess|waiting for your", words(card)), task.key
        assert lesson_pages(mine)
