"""A few bytes as a code that survives a chat, a form or a child's typing.

A code is its prefix, the mark ZQ, and then in Crockford's base 32: the version (one character), the
number of bytes (three), the bytes, and a CRC-32 of all that went before (seven). Dashes are only
for the eye. The checksum catches slips, and does nothing against forgery.
"""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from .refusal import Refusal
from .words import quote, whole_number

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
MARK = "ZQ"  # in no word, so that chat is never taken for a broken code
MOST_BYTES = 4_000
LONGEST_TEXT = 2_000_000

_HEAD, _CHECK = 4, 7
_LOOK_ALIKES = str.maketrans("OIL", "011")
_AS_INT_DIGITS = str.maketrans(ALPHABET, "0123456789abcdefghijklmnopqrstuv")
_SYMBOL = re.compile("[0-9A-Za-z]")


@dataclass(frozen=True)
class Found:
    """One code in a text. If it is broken, `version` is 0 and `data` is empty."""

    line: int
    excerpt: str  # the code's start, after what stands before it on the line
    version: int = 0
    data: bytes = b""

    @property
    def broken(self) -> bool:
        return not self.version

    @property
    def where(self) -> str:
        return f"line {self.line:,} ({self.excerpt}…)"


def pack(prefix: str, version: int, data: bytes) -> str:
    """The code for the data. The prefix, such as "BOT", tells one kind of code from another."""
    if len(data) > MOST_BYTES:
        raise Refusal(f"That is too much for one code. The limit is {MOST_BYTES:,} bytes.")
    body = (
        ALPHABET[whole_number("version", version, 1, 31)]
        + _digits(len(data), _HEAD - 1)
        + _digits(int.from_bytes(data), _width(len(data)))
    )
    rest = MARK + body + _checksum(_opening(prefix) + body)
    return "-".join([prefix, *(rest[at : at + 5] for at in range(0, len(rest), 5))])


def find_codes(text: str, prefix: str) -> list[Found]:
    """Every code with this prefix, whole or broken, in the order that they stand.

    Only letters and digits count, so a code may be split or surrounded by anything.
    """
    if not isinstance(text, str):
        raise Refusal(f"Paste the codes as text, in quotes, not {quote(text)}.")
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"That text is too long. The limit is {LONGEST_TEXT:,} characters.")
    places = [symbol.start() for symbol in _SYMBOL.finditer(text)]
    symbols = "".join(_SYMBOL.findall(text)).upper().translate(_LOOK_ALIKES)
    found, line, last = [], 1, 0
    for start, version, data in _scan(symbols, _opening(prefix)):
        place = places[start]
        between, last = text[last:place], place
        line += between.count("\n") + between.count("\r") - between.count("\r\n")
        before = re.split("[\r\n]", text[max(0, place - 30) : place])[-1]
        excerpt = " ".join((before + text[place : place + 20].splitlines()[0]).split())
        found.append(Found(line, excerpt, version, data))
    return found


def _scan(symbols: str, opening: str) -> Iterator[tuple[int, int, bytes]]:
    """Where each code starts, its version and its data."""
    at = 0
    while near := _nearly(opening).search(symbols, at):
        start = near.start()
        at = start + 1
        # The checksum covers the opening, so it can vouch for one that was mistyped.
        for body in range(start + len(opening) - 1, start + len(opening) + 2):
            if whole := _read(symbols, body, opening):
                at, version, data = whole
                yield start, version, data
                break
        else:
            # The mark's last letter may have changed places with the version.
            ending = symbols[start + len(opening) - 1 : start + len(opening) + 1]
            if symbols.startswith(opening[:-1], start) and opening[-1] in ending:
                yield start, 0, b""


def _read(symbols: str, start: int, opening: str) -> tuple[int, int, bytes] | None:
    """The end, version and data of a body that starts here, if its checksum is right."""
    try:
        version, size = (
            _number(symbols[start : start + 1]),
            _number(symbols[start + 1 : start + _HEAD]),
        )
        end = start + _HEAD + _width(size)
        if size > MOST_BYTES or not symbols.startswith(
            _checksum(opening + symbols[start:end]), end
        ):
            return None
        return end + _CHECK, version, _number("0" + symbols[start + _HEAD : end]).to_bytes(size)
    except (ValueError, OverflowError):
        return None


@cache
def _nearly(opening: str) -> re.Pattern[str]:
    """The opening, or else the opening with one character wrong, lost, added or swapped."""
    slips = []
    for at in range(len(opening)):
        before, here, after = opening[:at], opening[at], opening[at + 1 :]
        slips.append(before + after)
        if at:  # a slip before the second character leaves the rest to be found
            slips += [f"{before}.{after}", f"{before}.{here}{after}"]
        slips.append(before + after[:1] + here + after[1:])
    return re.compile("|".join([opening, *slips]))


def _opening(prefix: str) -> str:
    if not re.fullmatch("[A-Z]{3,8}", prefix):
        raise Refusal(f"A prefix is 3 to 8 capital letters, not {quote(prefix)}.")
    return (prefix + MARK).translate(_LOOK_ALIKES)


def _checksum(symbols: str) -> str:
    return _digits(zlib.crc32(symbols.encode()), _CHECK)


def _width(size: int) -> int:
    return (8 * size + 4) // 5


def _digits(number: int, width: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(width)))


def _number(symbols: str) -> int:
    return int(symbols.translate(_AS_INT_DIGITS), 32)
