"""Finding the hand-ins in pasted text and in files: chats, form exports, reports, zips of those."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ...reading.sheets.workbook import worksheets
from ...support.codes import LONGEST_TEXT, MARK, Found, find_codes, pack
from ...support.files import decode
from ...support.refusal import Refusal
from ...support.words import counted, listed
from .codebook import Codebook
from .codes import PREFIX, HandIn, read_code
from .report import PACKED, unpacked

LARGEST_UPLOAD = 20_000_000
MOST_FILES = 1_000

_GROUPS = re.compile(r"\b(?:[0-9A-Z]{5}-){3,}")
_UNREADABLE = "That file cannot be read. Use a report, a CSV or xlsx sheet, or plain text."


class Source(NamedTuple):
    name: str  # of the file; "" for pasted text
    text: str
    is_sheet: bool = False  # then each line is a row, and should hold a code
    fault: str = ""  # why there is no text


class Problem(NamedTuple):
    """What could not be used. A name may stand in `source` or `excerpt`, never in `words`."""

    source: str
    words: str
    place: str = ""
    excerpt: str = ""


def sources_in(name: str, data: bytes, may_be_zip: bool = True) -> list[Source]:
    """A file's text, or that of each sheet or file in it."""
    try:
        if data.startswith(b"PK\x03\x04"):
            return _in_zip(name, data, may_be_zip)
        text = decode(data).lstrip("\ufeff").rstrip("\x1a\0")
        if reports := PACKED.findall(text):
            with suppress(Refusal):  # if it is damaged, the codes on its page may be sound
                return [_report(name, reports)]
        if not reports and not find_codes(text, PREFIX):
            is_text = "\0" not in text and not text.startswith("%PDF")
            return [Source(name, "", fault="" if is_text else _UNREADABLE)]
        if name.lower().endswith((".csv", ".tsv")):
            return [_sheet(name, _rows(text))]
        return [Source(name, _limited(text))]
    except Refusal as fault:
        return [Source(name, "", fault=str(fault))]


def _report(name: str, reports: list[str]) -> Source:
    """A report file's packed journals. The rest of the page only repeats them."""
    for report in reports:
        unpacked(report)
    return Source(name, "\n".join(f'data-pophop-report="{report}"' for report in reports))


def _in_zip(name: str, data: bytes, may_be_zip: bool) -> list[Source]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            is_document = "[Content_Types].xml" in names or "mimetype" in names
            files = [] if is_document or not may_be_zip else list(_members(archive))
    except OverflowError:
        raise Refusal(
            f"That zip holds too much. The limit is {MOST_FILES:,} files "
            f"and {LARGEST_UPLOAD:,} bytes."
        ) from None
    except Exception as error:  # zipfile raises all sorts on damaged or locked files
        raise Refusal(_UNREADABLE) from error
    if "xl/workbook.xml" in names:
        sheets = {title: rows for title, rows in worksheets(data).items() if any(map(any, rows))}
        found = [
            _sheet(f"{name}, {title}" if len(sheets) > 1 else name, rows)
            for title, rows in sheets.items()
        ]
        return found or [Source(name, "")]
    if not files:
        raise Refusal(_UNREADABLE)
    return [source for file in files for source in sources_in(*file, may_be_zip=False)]


def _members(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes]]:
    members = archive.infolist()
    if len(members) > MOST_FILES or sum(member.file_size for member in members) > LARGEST_UPLOAD:
        raise OverflowError
    for member in members:
        if not re.search(r"(^|/)(\.[^./]|$)", member.filename):  # a folder, or a Mac's own file
            with archive.open(member) as file:
                yield member.filename, file.read(member.file_size)


def _rows(text: str) -> list[list[str]]:
    separator = max(",;\t|", key=_limited(text).count)
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True))
    except csv.Error:
        return [[line] for line in text.splitlines()]


def _sheet(name: str, rows: list[list[str]]) -> Source:
    lines = (" ".join(" ".join(row).split()) for row in rows)
    return Source(name, _limited("\n".join(lines)), is_sheet=True)


def _limited(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"That text is too long. The limit is {LONGEST_TEXT:,} characters.")
    return text


def find_hand_ins(
    sources: Iterable[Source], codebook: Codebook
) -> tuple[list[HandIn], list[Problem]]:
    found = [each for source in sources for each in _search(source, codebook)]
    return [w for w in found if isinstance(w, HandIn)], [s for s in found if isinstance(s, Problem)]


def _search(source: Source, codebook: Codebook) -> Iterator[HandIn | Problem]:
    reports, whole = PACKED.findall(source.text), set()
    for report in reports:
        try:
            for work in unpacked(report):
                whole.add((work.pupil, work.made))
                yield work
        except Refusal as fault:
            yield Problem(source.name, str(fault))

    unit = "row" if source.is_sheet else "line"
    text = PACKED.sub("", source.text)
    codes = find_codes(text, PREFIX)
    for code in codes:
        try:
            work = read_code(code, codebook)
        except Refusal as fault:
            yield Problem(source.name, str(fault), f"{unit} {code.line:,}", code.excerpt)
        else:
            if (work.pupil, work.made) not in whole:  # or it is a report's own code
                yield work

    if not codes and not reports and (source.name or source.text.strip()):
        nothing = f"There is no hand-in code in that. A code starts with {PREFIX}-ZQ."
        yield Problem(source.name, source.fault or nothing)
    elif source.is_sheet:
        yield from _rows_without(source, {code.line for code in codes})
    else:
        yield from _code_fragments(source.name, text, codes)


def _rows_without(sheet: Source, with_code: set[int]) -> Iterator[Problem]:
    """Report the rows that hold no code. The first row is taken for the headings."""
    filled = [number for number, line in enumerate(sheet.text.split("\n"), 1) if line]
    if bare := [number for number in filled[1:] if number not in with_code]:
        first = listed([*bare[:12], *["more"] * (len(bare) > 12)], "and")
        place = f"row{'s' * (len(bare) > 1)} {first}"
        yield Problem(sheet.name, f"No code was found in {counted(len(bare), 'row')}.", place)


def _code_fragments(name: str, text: str, codes: list[Found]) -> Iterator[Problem]:
    """Lines that look like a code, but neither start one nor carry on a sound one."""
    starts = {code.line for code in codes}
    sound = (pack(PREFIX, code.version, code.data) for code in codes if not code.broken)
    known = {group for code in sound for group in code.split("-")} | {""}
    for number, line in enumerate(re.split("\r\n?|\n", text), 1):
        is_start = number in starts or f"-{MARK}" in line.upper()  # of a bot's code, perhaps
        groups = _GROUPS.search(line.upper())
        if groups and not is_start and not known.issuperset(groups[0].split("-")):
            words = "That is only part of a code. It needs copying again."
            yield Problem(name, words, f"line {number:,}", line[:40])
