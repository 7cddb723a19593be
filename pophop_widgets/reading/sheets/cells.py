"""What one cell holds, and what it says if it is a heading."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from ...engine.dice import Die
from ...support.refusal import Refusal
from ..number_words import NUMBERS
from .headings import Role, roles_of


class Kind(Enum):
    """What sort of thing a cell holds. A kind whose value is a pattern is found by that pattern."""

    EMPTY, WORDS, FACE, SEVERAL = range(4)
    DATE = r"\d{1,4}([-/.])\w{1,3}\1\d{2,4}\b.*|\d\d?:\d\d.*"
    FORMULA = "=.*"
    ABSENT = (
        r"(abs|absent|away|ill|sick|off sick|missing|missed|lost|forgot|cocked|n/?a|nan|null|none)"
        r"[.!]*|#[a-z/0]+[!?]?|[-–—?.*_]+"
    )
    TALLY = r"[|/\\卌正│]+[|/\\卌正│ ]*|i[i ]*|l[l ]*"
    NUMBER = r"[\d.,]+ ?%|[\d.]+ ?/ ?\d+|\d+"  # one that is not on the die


@dataclass(slots=True, eq=False)
class Cell:
    text: str
    kind: Kind
    is_data: bool = True  # could stand where a roll or a count belongs
    face: int | None = None  # its place on the die, read as a roll
    number: float | None = None
    count: int | None = None
    heads: int | None = None  # the face that it stands for as a heading: 3, "Three" or "3s"
    role: Role | None = None  # what it says as a heading: "Class mean"
    hint: Role | None = None  # what one word of it suggests: "Mean Machines"

    @property
    def spells_a_face(self) -> bool:
        return self.heads is not None and self.number is None

    @property
    def is_stray(self) -> bool:
        return self.kind is Kind.NUMBER


EMPTY = Cell("", Kind.EMPTY, is_data=False)

_LOOKS = {kind: re.compile(kind.value) for kind in Kind if isinstance(kind.value, str)}
_NUMBER = re.compile(r"[-+]?(?:\d{1,15}(?:[.,]\d*)?|\.\d+)(?:e[-+]?\d\d?)?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[, '’]\d{3}){1,4}|[1-9]\d{0,2}(?:\.\d{3}){2,4}")
_AROUND_A_FACE = re.compile(
    r"\b(?:how many|(?:number|no|count|total|frequency|tally)(?: of)?|times|did you (?:roll|get"
    r"|throw)|rolled|face|side|spots?|dots?|a|n)\b"
)
_LAST_WORD = re.compile(r"(.{0,80}?\w)\W+(\w+)")
_DIE_PICTURES = {0x2680 + spots: str(spots + 1) for spots in range(6)}
_LONGEST_MEANING = 200


class Cells(dict[str, Cell]):
    """Each text's Cell for one die, worked out once."""

    def __init__(self, die: Die) -> None:
        super().__init__({"": EMPTY})
        self.die, self.faces = die, list(dict.fromkeys(die))
        self._places = {_key(_plain(str(face))): place for place, face in enumerate(self.faces)}
        if len(self._places) < len(self.faces):
            raise Refusal("Two faces of that die look the same in a sheet. Rename one of them.")
        self.numbered = any(isinstance(key, float) for key in self._places)

    def __missing__(self, text: str) -> Cell:
        cell = self[text] = self._read(text.strip())
        return cell

    def _read(self, text: str) -> Cell:
        if text.isascii() and text.isdigit() and len(text) <= 15:  # quick: there may be a million
            return self._number(text, int(text), int(text))
        if not (plain := _plain(text[:_LONGEST_MEANING])):
            return EMPTY
        key = _key(plain)
        if _THOUSANDS.fullmatch(plain):
            count = int(re.sub(r"\D", "", plain))
            return self._number(text, key if key in self._places else count, count)
        if isinstance(key, float):
            unclear = re.fullmatch(r"[1-9]\d{0,2}\.000", plain)  # three, or three thousand?
            whole = key >= 0 and key.is_integer() and not unclear
            return self._number(text, key, int(key) if whole else None)
        if (face := self._places.get(key, self._places.get(NUMBERS.get(plain, "")))) is not None:
            return Cell(text, Kind.FACE, face=face, heads=face)
        for kind, look in _LOOKS.items():
            if look.fullmatch(plain):
                return Cell(text, kind, is_data=kind is not Kind.DATE)
        parts = re.split(r"(?: and | - |[ ,;:=])+", plain)
        if len(parts) > 1 and all(part.isdigit() or _key(part) in self._places for part in parts):
            return Cell(text, Kind.SEVERAL)
        role, hint = roles_of(plain)
        if hint not in (Role.OTHER, Role.SUMMARY) and (face := self._headed(plain)) is not None:
            return Cell(text, Kind.WORDS, is_data=False, heads=face)
        return Cell(text, Kind.WORDS, is_data=False, role=role, hint=hint)

    def _number(self, text: str, number: Any, count: int | None) -> Cell:
        face = self._places.get(number)
        kind = Kind.NUMBER if face is None else Kind.FACE
        return Cell(text, kind, True, face, number, count, heads=face)

    def _headed(self, plain: str) -> int | None:
        """The face that a heading names: "Face 6" or "Final sixes", but not "No. 6" or "Year 6"."""
        if re.fullmatch(r"(?:number|no\W*)? ?[#(\[]* ?\d+[)\]]*", plain):
            return None
        name = re.sub(r"[\W_]+", " ", re.sub(r"['’]s\b", "s", plain))
        name = _AROUND_A_FACE.sub("", name).strip()
        words = [word for word in name.split() if not self.numbered or word.endswith("s")]
        for names in [name], words:
            stems = (n.removesuffix(ending) for n in names for ending in ("", "s", "es"))
            faces = {self._places.get(NUMBERS.get(stem, _key(stem))) for stem in stems} - {None}
            if len(faces) == 1:
                return faces.pop()
        return None


def with_hidden_rolls(names: Sequence[Cell], cells: Cells) -> Iterator[int]:
    """The places of names that may hold a roll, such as "Ida 3". "Table 3" holds none."""
    ends = [_LAST_WORD.fullmatch(name.text) for name in names]
    stems = [end[1] if end and cells[end[2]].is_data else "" for end in ends]
    is_series = len({*stems} - {""}) * 2 <= sum(map(bool, stems))  # Desk 1, Desk 2
    for at, (name, stem) in enumerate(zip(names, stems, strict=True)):
        is_numbered = is_series or cells[stem].role is Role.LABEL
        has_roll = stem and (re.match("I |We |.*:", name.text) or not is_numbered)
        if (has_roll and name.kind is Kind.WORDS) or name.kind in (Kind.FACE, Kind.SEVERAL):
            yield at


def _plain(text: str) -> str:
    """Lower case, with ordinary spaces, and no quotes or unseen characters."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_DIE_PICTURES))
        text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    plain = " ".join(text.casefold().split()).strip("'\"‘’“” ")
    return plain.removeprefix('="')


def _key(plain: str) -> float | str:
    """What two spellings of one face have in common: 3 and 3.0, or "Un-pop!" and "unpop"."""
    if _NUMBER.fullmatch(plain):
        return float(plain.replace(",", "."))
    return re.sub(r"(?<=[^\W\d])[-‐‑–_ ]+(?=[^\W\d])|(?<=[^\W\d])[.!]+$", "", plain)  # noqa: RUF001
