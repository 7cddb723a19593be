"""A copy of a shipped lesson, for a teacher to change."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from ..curriculum import lesson_numbered, source_of
from ..curriculum.own_lessons import as_own
from ..support.refusal import Refusal
from ..teaching.lesson import Lesson, Question, Task
from ..teaching.marking import written
from ..teaching.source.blocks import Block
from ..teaching.source.reader import blocks_of
from ..teaching.tallies import chances_of
from .copies import check_away_from_pupils

ADVICE = """\
% Your own copy of lesson {number}. Pupils never see a line that starts like this one.
% Reword anything, and move or delete whole blocks. Save the file as plain text, and run:
%     pophop build {name}.md
% Pupils' work is saved under the name after each {{kind}}, and under the words before the bar in
% an :option: or a :label:. Leave those as they are, and change the words after the bar.
% A name in braces is a value from lesson {number}. It does not follow your changes: if you change
% a question's numbers, write its new :answer:, and look over its mistakes, hints and worked answer.
% If you move or delete a part, look over the {{plan}} at the end, which names parts by number.

"""


def write_copy(number: int, folder: Path) -> Path:
    """A new file, under a name that nothing in the folder has."""
    first = as_own(lesson_numbered(number)).name
    check_away_from_pupils(folder, "a lesson's file shows the answers")
    names = (f"{first}-{copy}" if copy > 1 else first for copy in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = {file.name.partition(".")[0].casefold() for file in folder.iterdir()}
        name = next(name for name in names if name not in taken)
        text, path = copy_of(number, name), folder / f"{name}.md"
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise Refusal(
            f"The copy cannot be written to {folder}: {error.strerror}. Name another folder."
        ) from error
    return path


def copy_of(number: int, name: str) -> str:
    lesson, text = lesson_numbered(number), source_of(number).text
    lines = dict(enumerate(text.split("\n"), 1))
    for block in blocks_of(text):
        if block.kind == "lesson":
            lines[block.line] = f"{lines[block.line].replace(block.key, name)}\n:from: {number}"
        for option in block.all("option"):
            if len(option.fields(2)) == 1:
                lines[option.line] = f":option: {option.text} | {option.text}"
        if block.key in lesson.keyed:
            for line, extra in _extra_lines(block, lesson):
                lines[line] += f"\n{extra}"
    return ADVICE.format(number=number, name=name) + "\n".join(lines.values())


def _extra_lines(block: Block, lesson: Lesson) -> Iterator[tuple[int, str]]:
    """What an answer's placeholder is worth, and the labels on a simulation's chart."""
    part, answer = lesson.keyed[block.key], block.one("answer")
    if isinstance(part, Question) and answer.text.startswith("{"):
        yield answer.line, f"% That is {written(part.right)}"
    if isinstance(part, Task) and hasattr(part.activity, "trial") and not part.labels:
        for outcome in chances_of(part):
            if any(map(str.isalpha, outcome)):
                yield block.one("use").line, f":label: {outcome} | {outcome}"
