"""Pasted text or a text file, as rows of cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby

from ...support.refusal import Refusal
from .cells import Cells, Kind, with_hidden_rolls
from .results import MOST_CELLS, NOT_A_SHEET, Rows, check_limits

_SAMPLE = 20_000
_DASH = r"(?m)^([^\n\t:,;|]{1,40}?)(?: [-–—] | ?= ?)"  # as in "Ida - 1 3"
_BETWEEN_ROLLS = r"(?<=[^\W\d]):|:(?=\s)|(?<=^\d) - (?=\d+$)|\b(?:and|then)\b|^I (?=[a-z]{3})"
_NAME = r"(?m)^ *([^\W\d][^\n\t:,;|]{0,40})(?:: |(?<!\d):) *"  # as in "Seat 2: 1 3"


def text_rows(text: str, cells: Cells) -> Rows:
    """The text as rows, split at whichever separator gives the most numbers and faces."""
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028]", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))
    if re.search("[\0-\x08]", text) or re.match(r"\s*(%PDF|\{|<[?!a-zA-Z]\w*[ >])", text):
        raise Refusal(NOT_A_SHEET)
    check_limits(0, text.count("\n"), sum(map(text.count, "\n\t;,|")))
    if declared := re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text, re.IGNORECASE):
        return _split(text[declared.end() :], declared[1])
    text = re.sub(r"(?m)^(?:\w+ = )?\[(.*)\]$", r"\1", text)  # a list copied from Python
    with_colons, dashes = re.subn(_DASH, r"\1: ", text)
    text = with_colons if dashes * 2 > len(re.findall(r"(?m)^.", text)) else text
    sample = text.lstrip()[:_SAMPLE]
    bars = "|" if "||" not in sample or not re.search("[\t;,]|\\|{3}", sample) else ""
    kinds = {
        mark: Counter(cells[cell].kind for cell in chain.from_iterable(_split(sample, mark)))
        for mark in [mark for mark in "\t;," + bars if mark in sample] or ","
    }
    mark = max(kinds, key=lambda mark: kinds[mark][Kind.FACE] + kinds[mark][Kind.NUMBER])
    several, found = kinds[mark][Kind.SEVERAL], kinds[mark][Kind.FACE] + kinds[mark][Kind.NUMBER]
    is_spaced = several >= found and (several or kinds[mark][Kind.TALLY] < 2)
    if is_spaced or (re.search("[,;] |:", sample) and _is_typed(_split(sample, mark), cells)):
        return _split_at_spaces(text, cells)
    return _split(text, mark)


def _is_typed(rows: Rows, cells: Cells) -> bool:
    """Whether rolls share cells, as in "Ida 3, 1 and 2", and no name has a cell to itself."""
    widest = max(map(len, rows))
    firsts = [cells[row[0]] for row in rows if len(row) * 2 > widest]  # titles are narrower
    names = [first for first in firsts if not first.is_data]
    several = any(cells[text].kind is Kind.SEVERAL for text in chain(*rows))
    return len([*with_hidden_rolls(names, cells)]) == len(names) if names else several


def _split(text: str, mark: str) -> Rows:
    text = re.sub(r"(?m)^[|: ]*+---[-|: ]*$", "", text)  # the rule in a Markdown table
    file = io.StringIO(re.sub(r'" +(?=[,;\t\n])', '"', text))
    try:
        return list(csv.reader(file, delimiter=mark, skipinitialspace=mark != " ", strict=True))
    except csv.Error:  # a stray quote must not swallow the rest of the sheet
        return [line.split(mark) for line in text.split("\n")]


def _split_at_spaces(text: str, cells: Cells) -> Rows:
    """A name or a title has spaces too, so words stay together unless they fit as headings."""
    check_limits(cells=len(text.split(maxsplit=MOST_CELLS)))
    rows: Rows = []
    width = 0
    text = re.sub(r"(?<=\d)[,;] *(?=\w+(?: ?= ?|: | - )\d)", "\n", text)  # 1 = 8, 2 = 13
    for line in reversed(re.sub(r"(?i)\bun pop", "unpop", text).split("\n")):
        row = list(_pieces(line, cells))
        if any(cells[piece].is_data for piece in row):
            width = len(row)
        elif row:
            splits = (re.split(gap, line.strip()) for gap in (r"\s\s+|[,;\t]", r"\s+"))
            row = next((split for split in splits if len(split) == width), [line])
        rows.append(row)
    return rows[::-1]


def _pieces(line: str, cells: Cells) -> Iterator[str]:
    if name := re.match(_NAME, line):
        yield name[1]
        line = line[name.end() :]
    pieces = re.findall(r'[^\s,;"=]+', re.sub(_BETWEEN_ROLLS, " ", line))
    words = [at for at, piece in enumerate(pieces) if cells[piece].kind is Kind.WORDS]
    if len(words) >= len(pieces) / 2 and words and words[0] == 0 and words[-1] >= len(words):
        yield line  # "Year 3 dice rolls" holds no roll
        return
    for kind, run in groupby(pieces, lambda piece: cells[piece].kind):
        alike = list(run)
        yield from [" ".join(alike)] if kind in (Kind.WORDS, Kind.TALLY, Kind.DATE) else alike
