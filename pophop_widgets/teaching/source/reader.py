"""A whole lesson from its text: the order of its parts, its steps, and what it borrows."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ...support.words import quote
from ..lesson import RESERVED_KEYS, Code, Lesson, Part, Question, Step
from .blocks import PROSE, STEP, Block, Passage, Slip, at_line, read_blocks, suggestion
from .own_python import run_python
from .parts import ATTACHED, KINDS, part_from, plan, prose, whole
from .placeholders import Names

ABOUT_THE_LESSON = "lesson", "plan", "python", "guide"  # the blocks that are no part of it


class Source(NamedTuple):
    """A lesson's text, and the names in the Python files beside it."""

    text: str
    names: Mapping[str, Any]


Originals = Callable[[int], Source]  # the course's lessons by number, to borrow from


def read_lesson(source: Source, file: str, originals: Originals) -> Lesson:
    """The lesson, or a Slip that names the file and the line. It runs any {python} blocks."""
    try:
        return _Reader(source, originals).lesson()
    except Slip as slip:
        raise Slip(slip.line, slip.words, file) from None


def blocks_of(text: str) -> list[Block]:
    """The text's blocks, with each {paper} and {starter} attached to the one that it follows."""
    blocks: list[Block] = []
    for block in read_blocks(text):
        if block.kind in ATTACHED:
            _attach(block, next((b for b in reversed(blocks) if b.kind != "guide"), None))
        elif block.kind in (*KINDS, *ABOUT_THE_LESSON, STEP):
            blocks.append(block)
        else:
            known = (f"{{{kind}}}" for kind in (*KINDS, *ATTACHED, *ABOUT_THE_LESSON))
            cure = suggestion(f"{{{block.kind}}}", (k for k in known if k != f"{{{PROSE}}}"))
            raise Slip(block.line, f"There is no kind of block called {{{block.kind}}}. {cure}")
    return blocks


def _attach(block: Block, owner: Block | None) -> None:
    if not owner or owner.kind not in ATTACHED[block.kind] or block.kind in owner.attached:
        words = f"This {{{block.kind}}} has lost the part that it belongs to."
        raise Slip(block.line, f"{words} Put it straight after that part, or remove it.")
    owner.attached[block.kind] = block


def _only(kind: str, blocks: Iterable[Block], where: str = "lesson") -> Block | None:
    found = [block for block in blocks if block.kind == kind]
    if len(found) > 1:
        words = f"This {where} already has a {{{kind}}}, on line {found[0].line}. Keep only one."
        raise Slip(found[1].line, words)
    return found[0] if found else None


class _Reader:
    def __init__(self, source: Source, originals: Originals) -> None:
        self._blocks, self._originals = blocks_of(source.text), originals
        if not (head := _only("lesson", self._blocks)):
            cure = "For one to start from, run: pophop edit 1 FOLDER"
            raise Slip(1, f"A lesson starts with a ```{{lesson}} block, and this has none. {cure}")
        head.allow("title", "level", "from")
        self._head = head
        self._base = self._original(head.one("from")) if head.one("from").text else source
        self._own = run_python([block.body for block in self._blocks if block.kind == "python"])
        self._names = Names(ChainMap(self._own, dict(self._base.names)))

    def lesson(self) -> Lesson:
        head, names = self._head, self._names
        self._check_keys()
        steps = [self._step(blocks) for blocks in self._split_into_steps()]
        level, planned = head.one("level"), _only("plan", self._blocks)
        keys = [part.key for step in steps for part in step.cards]
        with at_line(head.line):
            return Lesson(
                head.key,
                names.words(head.needed("title", "Two coins")),
                names.words(head.body),
                [part for step in steps for part in step.parts],
                whole(level, "level", 1, 3) if level.text else Lesson.level,
                plan(planned, names, keys) if planned else None,
                steps=[step for step in steps if step.parts],
            )

    def _check_keys(self) -> None:
        lines: dict[str, int] = {}
        guesses = [block.key for block in self._blocks if block.kind == "prediction"]
        for block in (block for block in self._blocks if block.kind in KINDS and block.key):
            if block.key in RESERVED_KEYS:
                raise Slip(block.line, f"The key {block.key} is kept for the kit. Pick another.")
            if block.key in lines:
                words = f"The key {quote(block.key)} is used on line {lines[block.key]} too."
                raise Slip(block.line, f"{words} Give the new part a key of its own.")
            lines[block.key] = block.line
            after, line = block.one("after")
            if after and (after not in guesses or after == block.key):
                cure = "Remove this line, or add the {prediction} that it waits for."
                cure = suggestion(after, set(guesses) - {block.key}, cure)
                raise Slip(line, f"There is no guess called {quote(after)} to wait for. {cure}")

    def _split_into_steps(self) -> list[list[Block]]:
        steps: list[list[Block]] = [[]]
        for block in self._blocks:
            if block.kind == STEP:
                steps.append([])
            steps[-1].append(block)
        return steps

    def _step(self, blocks: list[Block]) -> Step:
        mark = next((block.body for block in blocks if block.kind == STEP), self._head.one("title"))
        step = Step(self._names.words(mark), [self._part(b) for b in blocks if b.kind in KINDS])
        if not (guide := _only("guide", blocks, "step")):
            return step
        guide.allow("done")
        when_done = self._names.words(guide.one("done"))
        return replace(step, guide=prose(guide, self._names), guide_when_done=when_done)

    def _part(self, block: Block) -> str | Part | Code:
        where = block.one("from")
        if not where.text:
            return self._part_after(self._base, block, self._names)
        number, _, key = where.text.partition(" ")
        original = self._original(Passage(number, where.line))
        names = Names(ChainMap(self._own, dict(original.names), dict(self._names.defined)))
        block = _borrowed(block, key.strip() or block.key, original.text)
        return self._part_after(original, block, names)

    def _part_after(self, original: Source, block: Block, names: Names) -> str | Part | Code:
        """Which of the original's faces count is known only for the words that it asked."""
        part = part_from(block, names)
        if not isinstance(part, Question) or not (tap := part.tap):
            return part
        if block.one("tap").text.strip("{ }") in self._own or block.body.text in original.text:
            return part
        return replace(part, tap=lambda: tap()._replace(wanted=frozenset()))

    def _original(self, number: Passage) -> Source:
        with at_line(number.line):
            return self._originals(whole(number, "number of a lesson", 1, 99))


def _borrowed(block: Block, key: str, text: str) -> Block:
    """The original's part, with whatever the block says in place of what that said."""
    parts = {each.key: each for each in blocks_of(text) if each.kind == block.kind}
    if key not in parts:
        cure = suggestion(key, parts) if parts else "Pick another lesson."
        words = f"That lesson has no {{{block.kind}}} called {quote(key)}. {cure}"
        raise Slip(block.one("from").line, words)
    original = _moved(parts[key], block.line)
    original.options.pop("after", None)  # its guess is in the other lesson
    return replace(
        block,
        body=block.body if block.body.text else original.body,
        options=original.options | block.options,
        attached=original.attached | block.attached,
    )


def _moved(block: Block, line: int) -> Block:
    """The block as if it all stood on this line, which is where a teacher can mend it."""
    options = {n: [Passage(each.text, line) for each in block.all(n)] for n in block.options}
    attached = {kind: _moved(each, line) for kind, each in block.attached.items()}
    return Block(block.kind, block.key, line, Passage(block.body.text, line), options, attached)
