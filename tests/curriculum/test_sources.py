"""Every lesson.md is plain MyST, is cut into steps, and keeps the names that copies use."""

from importlib import import_module
from pathlib import Path

import mistune
import pytest
from mistune.directives import DirectivePlugin, FencedDirective

from pophop_widgets.curriculum import all_lessons, source_of
from pophop_widgets.teaching.lesson import Part
from pophop_widgets.teaching.source.blocks import PROSE, STEP, read_blocks
from pophop_widgets.teaching.source.placeholders import Names
from pophop_widgets.teaching.source.reader import read_lesson

PINS = Path(__file__).parents[1] / "samples" / "lesson-names.txt"
PINNED = {tuple(line.split()) for line in PINS.read_text("utf-8").splitlines()}

every_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)


@every_lesson
def test_a_markdown_parser_finds_the_same_blocks(lesson):
    text, found = source_of(lesson.number).text, []
    blocks = [block for block in read_blocks(text) if block.kind not in (PROSE, STEP)]

    class Listener(DirectivePlugin):
        def parse(self, block, match, state):
            options = sorted(name for name, _ in self.parse_options(match))
            found.append((self.parse_type(match), self.parse_title(match).strip(), options))
            return {"type": "blank_line"}

        def __call__(self, directive, markdown):
            for block in blocks:
                directive.register(block.kind, self.parse)

    mistune.create_markdown(renderer=None, plugins=[FencedDirective([Listener()])])(text)
    assert found == [
        (block.kind, block.key, sorted(name for name in block.options for _ in block.all(name)))
        for block in blocks
    ]


@every_lesson
def test_its_names_are_pinned_and_its_placeholders_are_the_models(lesson, monkeypatch):
    used, placeholders, find = set(), set(), Names.thing

    def noting(names, passage, what, fits):
        (placeholders if what == "a number or words" else used).add(passage.text.strip("{}"))
        return find(names, passage, what, fits)

    monkeypatch.setattr(Names, "thing", noting)
    source = source_of(lesson.number)
    read_lesson(source, lesson.name, source_of)
    model = import_module(source.names["__name__"])
    assert model.__name__.endswith(".model")
    assert placeholders <= vars(model).keys()

    pinned = {name for number, name in PINNED if number == str(lesson.number)}
    assert pinned <= source.names.keys(), "Teachers' copies use these names, so they must stay."
    new = [f"{lesson.number} {name}" for name in sorted((used | placeholders) - pinned)]
    assert not new, "\n".join([f"Add these lines to {PINS.name}:", *new])


@every_lesson
def test_a_step_has_one_thing_to_do_and_most_have_a_short_line_from_the_guide(lesson):
    assert [part for step in lesson.steps for part in step.parts] == list(lesson.parts)
    assert len({step.title for step in lesson.steps}) == len(lesson.steps)
    for step in lesson.steps:
        assert sum(isinstance(part, Part) for part in step.parts) <= 2, step.title
        assert max(len(step.guide.split()), len(step.guide_when_done.split())) <= 20, step.title
    assert sum(bool(step.guide) for step in lesson.steps) > len(lesson.steps) / 2
