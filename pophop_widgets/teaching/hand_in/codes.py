"""One pupil's work in one lesson at one moment, and the short code that carries its gist.

A code holds a name, a random tag that tells namesakes apart, the time, the lesson and its entries.
support/codes.py adds the version and the checksum.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...support.codes import Found, pack
from ...support.files import NewerVersion
from ...support.refusal import Refusal
from ..journals.journal import Entry
from ..journals.merging import CLASHED
from ..journals.names import tidy_name
from .bits import NEWER, Reader, Writer
from .codebook import Codebook
from .real_rolls import KEY as SHEET
from .real_rolls import with_tally

PREFIX = "HOP"
VERSION = 1
TAG_BITS = 20
EPOCH = 1_735_689_600  # the start of 2025
LAST_MOMENT = 2**34


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**40


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _are_texts(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


# The fields of a journal entry that a code carries, each with its test. The order is in the format.
FIELDS: dict[str, Callable[[Any], bool]] = {
    "guess": _is_text,
    "tries": _are_texts,
    "draft": _is_text,
    "hints": _is_count,
    "tally": lambda tally: isinstance(tally, dict) and all(map(_is_count, tally.values())),
    "done": lambda done: done in (True, False, None),
    "first": lambda passed: passed in (True, False),
    "seen": lambda seen: seen in (True, False),
}
# Too long for a code: only a report has these.
WRITING = {"text": _is_text, "source": _is_text, "cell": _is_text, CLASHED: _are_texts}

# Which fields an entry has: the usual sets first, where their numbers are short, and then all sets.
_USUAL = ["tries done", "done", "guess", "tally done", "seen", "tries hints done", "tries"]
_SHAPES = [
    *(shape.split() for shape in _USUAL),
    *([name for bit, name in enumerate(FIELDS) if mask >> bit & 1] for mask in range(256)),
]


class Pupil(NamedTuple):
    name: str
    tag: int  # random, to tell two pupils of one name from one who hands in twice


@dataclass(frozen=True)
class HandIn:
    pupil: Pupil
    made: int  # in seconds, as by time.time
    lesson: str
    entries: Mapping[str, Entry]
    is_whole: bool = False  # from a report, where a code has only the gist

    def __post_init__(self) -> None:
        name, tag = self.pupil
        if not (_is_text(name) and name == tidy_name(name) and _is_count(tag)):
            raise Refusal("A hand-in needs a pupil.")
        if tag >> TAG_BITS or not _is_count(self.made) or self.made > LAST_MOMENT:
            raise Refusal("A hand-in's tag or time is out of range.")

    def get(self, key: str) -> Entry:
        """What is sound in an entry, of the fields that every lesson shares."""
        return valid_fields(with_tally(self.entries.get(key, {})))


def valid_fields(entry: Entry) -> Entry:
    tests = FIELDS | WRITING
    return {
        name: entry[name] for name, test in tests.items() if name in entry and test(entry[name])
    }


def gist(entries: Mapping[str, Entry]) -> dict[str, Entry]:
    """What a code keeps. A pasted sheet may name classmates, so only its counts go in."""
    if SHEET in entries and "tries" not in entries[SHEET]:
        entries = {**entries, SHEET: with_tally(entries[SHEET]) | {"draft": ""}}
    return _shortened(entries)


def _shortened(entries: Mapping[str, Entry]) -> dict[str, Entry]:
    """The entries cut down for a code: the first and latest tries, and tallies with totals."""
    kept = {}
    for key, entry in entries.items():
        short = {
            name: value
            for name, value in valid_fields(entry).items()
            if name in FIELDS and (value or name == "first")
        }
        if tries := short.get("tries"):
            short["tries"] = [tries[0], *tries[1:][-1:]]
            if short.get("draft", tries[-1]) == tries[-1] or "done" in short:
                short["draft"] = tries[-1]
        if "tally" in short:
            short |= _totals(entry)
        if short:
            kept[key] = short
    return kept


def _totals(entry: Entry) -> dict[str, int]:
    return {n: v for n, v in entry.items() if _is_count(v) and n not in FIELDS | WRITING}


def code_for(work: HandIn, codebook: Codebook) -> str:
    bits = Writer()
    bits.text(work.pupil.name)
    bits.fixed(work.pupil.tag, TAG_BITS)
    bits.number(max(0, work.made - EPOCH), 29)
    bits.word(work.lesson, list(codebook))
    book, entries = codebook.get(work.lesson, {}), gist(work.entries)
    for key in bits.words(entries, list(book)):
        _write_entry(bits, entries[key], book.get(key, []))
    return pack(PREFIX, VERSION, bits.data())


def read_code(code: Found, codebook: Codebook) -> HandIn:
    if code.version > VERSION:
        raise NewerVersion(NEWER)
    try:
        bits = Reader(code.data)
        pupil = Pupil(bits.text(), bits.fixed(TAG_BITS))
        made, lesson = bits.number(29) + EPOCH, bits.word(list(codebook))
        book = codebook.get(lesson, {})
        entries = {key: _read_entry(bits, book.get(key, [])) for key in bits.words(list(book))}
        return HandIn(pupil, made, lesson, _shortened(entries))
    except NewerVersion:
        raise
    except (ValueError, IndexError):
        raise Refusal("That code is mistyped or cut short. It needs copying again.") from None


def _write_entry(bits: Writer, entry: Entry, known: list[str]) -> None:
    shape = [name for name in FIELDS if name in entry]
    if "tries" in entry and entry["draft"] == entry["tries"][-1]:
        shape.remove("draft")  # `gist` puts it back
    bits.number(_SHAPES.index(shape))
    for name in shape:
        value = entry[name]
        if name in ("guess", "draft"):
            bits.word(value, known)
        elif name == "tries":
            bits.fixed(len(value) - 1, 1)
            for answer in value:
                bits.word(answer, known)
        elif name == "tally":
            width = (sum(value.values()) // len(value)).bit_length()
            bits.number(width, 2)
            for outcome in bits.words(value, known):
                bits.number(value[outcome], width)
            for total in bits.words(_totals(entry), known):
                bits.number(entry[total], 6)
        elif name in ("hints", "first"):
            bits.number(int(value), 1)


def _read_entry(bits: Reader, known: list[str]) -> Entry:
    entry: Entry = {}
    for name in _SHAPES[bits.number()]:
        if name in ("guess", "draft"):
            entry[name] = bits.word(known)
        elif name == "tries":
            entry[name] = [bits.word(known) for _ in range(bits.fixed(1) + 1)]
        elif name == "tally":
            width = bits.number(2)
            entry[name] = {outcome: bits.number(min(width, 64)) for outcome in bits.words(known)}
            entry |= {total: bits.number(6) for total in bits.words(known)}
        elif name == "hints":
            entry[name] = bits.number(1)
        else:
            entry[name] = name != "first" or bool(bits.number(1))
    return entry
