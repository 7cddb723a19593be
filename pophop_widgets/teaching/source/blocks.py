"""A lesson's text as blocks that know their lines.

The fences are MyST's directives. Markdown parsers keep no line numbers, and take a fence that is
left open or an option that is mistyped for more words, where a teacher needs to be told.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from ...support.refusal import Refusal
from ...support.words import listed, quote

PROSE, STEP = "words", "step"  # the two kinds of block that have no fence
CODE_KINDS = ("code-cell", "python", "starter")

_FENCE = re.compile(r"\s*(?P<fence>`{3,}|~{3,})(?P<rest>[^`]*)")
_KIND = re.compile(r"\s*\{\s*(?P<kind>[\w-]+)\s*\}(?P<key>.*)")
_BROKEN_FENCE = re.compile(r"\s*[`'‘’\"“”]{2,}\s*\{[\w-]+\}[^`]*")
_OPTION = re.compile(r"\s*:\s?(?P<name>[a-zA-Z][\w-]*)\s?:(?P<text>.*)")
_COMMENT = re.compile(r"%(\s|$)")


class Slip(Refusal):
    """A mistake in a lesson's file, with its cure."""

    def __init__(self, line: int, words: str, file: str = "") -> None:
        super().__init__(f"Line {line}{f' of {file}' if file else ''}: {words}")
        self.line, self.words = line, words


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Give this line to any refusal that has none."""
    try:
        yield
    except Slip:
        raise
    except Refusal as refusal:
        raise Slip(line, str(refusal)) from None


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    choices = list(known)
    if close := get_close_matches(word[:100], choices, n=1, cutoff=0.7):
        return f"Did you mean {close[0]}?"
    return otherwise or f"Try {listed(choices)}."


class Passage(NamedTuple):
    text: str
    line: int  # where it starts, from 1

    def line_at(self, place: int) -> int:
        return self.line + self.text.count("\n", 0, place)

    def fields(self, most: int = 0) -> list[Passage]:
        """Split at each bar. The last of `most` fields keeps any bars in it."""
        pieces = re.split(r"(?<!\\)\|", self.text, maxsplit=max(0, most - 1))
        return [Passage(piece.strip().replace(r"\|", "|"), self.line) for piece in pieces]


@dataclass
class Block:
    kind: str
    key: str
    line: int
    body: Passage
    options: dict[str, list[Passage]] = field(default_factory=dict)
    attached: dict[str, Block] = field(default_factory=dict)  # such as its {paper}

    def all(self, name: str) -> list[Passage]:
        return self.options.get(name, [])

    def one(self, name: str) -> Passage:
        """The option; with no text if it is left out."""
        first, *more = self.all(name) or [Passage("", self.line)]
        if more:
            raise Slip(more[0].line, f":{name}: is on line {first.line} too. Keep only one.")
        return first

    def needed(self, name: str, example: str) -> Passage:
        if not self.one(name).text:
            cure = f"Add a line such as  :{name}: {example}  under its first line."
            raise Slip(self.one(name).line, f"This {{{self.kind}}} needs its {name}. {cure}")
        return self.one(name)

    def is_on(self, name: str) -> bool:
        text, line = self.one(name)
        if text.lower() not in ("", "yes", "no", "true", "false"):
            raise Slip(line, f"After :{name}: write yes or no, not {quote(text)}.")
        return name in self.options and text.lower() not in ("no", "false")

    def allow(self, *names: str) -> None:
        """Refuse any other option, and one of these that has been mistyped into the words."""
        for name, (first, *_) in self.options.items():
            if name not in names:
                cure = suggestion(f":{name}:", (f":{n}:" for n in names)) if names else "Remove it."
                raise Slip(first.line, f"A {{{self.kind}}} has no option :{name}:. {cure}")
        if self.kind in CODE_KINDS:
            return
        for index, text in enumerate(self.body.text.split("\n")):
            found = re.match(r"\s*(?:[:;]\s?([a-zA-Z]+)\b|([a-z]+):)", text)
            name = (found[1] or found[2]).lower() if found else ""
            if not (found and name in names and (found[1] or not index)):
                continue
            if not _OPTION.fullmatch(text):
                raise Slip(self.body.line + index, f"Write  :{name}:  with a colon on each side.")
            raise Slip(
                self.body.line,
                "If this line carries on the option above it, start it with two spaces. "
                f"If not, move :{name}: up from line {self.body.line + index}: options come first.",
            )


def lines_of(text: str) -> list[str]:
    return re.split(r"\r\n|[\r\n\v\u2028\u2029]", text.removeprefix("\ufeff"))


def read_blocks(text: str) -> Iterator[Block]:
    lines = enumerate(lines_of(text), 1)
    prose: list[Passage] = []
    for number, line in lines:
        fence = _FENCE.fullmatch(line)
        opening = _KIND.fullmatch(fence["rest"]) if fence else None
        if fence and opening:
            yield from _prose(prose)
            inside = _inside(fence["fence"], number, lines)[:-1]
            yield _fenced(opening["kind"].lower(), opening["key"].strip(), number, inside)
        elif fence:
            prose += [Passage(line, number), *_inside(fence["fence"], number, lines)]
        elif line.startswith("+++"):
            yield from _prose(prose)
            yield Block(STEP, "", number, Passage(line.lstrip("+").strip(), number))
        elif _BROKEN_FENCE.fullmatch(line):
            raise Slip(number, "A block starts with three backticks, ```. Copy them from another.")
        elif option := re.match(r":([a-z]+):\s", line):
            raise Slip(number, f":{option[1]}: is outside any block. Move it in, or remove it.")
        elif not _COMMENT.match(line):
            prose.append(Passage(line, number))
    yield from _prose(prose)


def _prose(lines: list[Passage]) -> Iterator[Block]:
    """The lines gathered so far as a block, unless they are blank. It empties the list."""
    body = _joined(lines, 0)
    lines.clear()
    if body.text:
        yield Block(PROSE, "", body.line, body)


def _inside(fence: str, start: int, lines: Iterator[tuple[int, str]]) -> list[Passage]:
    """The lines up to the closing fence, and that one."""
    inside, before = [], "the end of the file"
    for number, line in lines:
        inside.append(Passage(line, number))
        found = _FENCE.fullmatch(line)
        if found and found["fence"].startswith(fence):
            if not found["rest"].strip():
                return inside
            before = f"line {number}"
            break
    raise Slip(
        start,
        f"This {fence} opens a block that is still open at {before}. End the block with a line "
        f"that holds only {fence}, or remove this one if it is left over.",
    )


def _fenced(kind: str, key: str, line: int, inside: list[Passage]) -> Block:
    is_code = kind in CODE_KINDS
    inside = [Passage(t.rstrip(), n) for t, n in inside if is_code or not _COMMENT.match(t)]
    options: dict[str, list[Passage]] = {}
    latest: list[Passage] = []
    words: list[Passage] = []
    for index, (text, number) in enumerate(inside):
        if option := _OPTION.fullmatch(text):
            latest = options.setdefault(option["name"].lower(), [])
            latest.append(Passage(option["text"].strip(), number))
        elif latest and not is_code and text[:1].isspace():
            latest[-1] = Passage(f"{latest[-1].text} {text.strip()}".strip(), latest[-1].line)
        elif text:
            words = inside[index:]
            break
        else:
            latest = []
    return Block(kind, key, line, _joined(words, line), options)


def _joined(lines: list[Passage], otherwise: int) -> Passage:
    start = next((index for index, each in enumerate(lines) if each.text.strip()), None)
    if start is None:
        return Passage("", otherwise)
    return Passage("\n".join(each.text for each in lines[start:]).rstrip(), lines[start].line)
