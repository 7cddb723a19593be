"""Numbers and words in few bits. Codes that pupils already hold depend on every line of this."""

from collections.abc import Collection, Sequence

from ...support.files import NewerVersion
from ...support.refusal import Refusal

NUMERALS = "0123456789/.,% -"  # most typed answers, at four bits a character
NEWER = "That code comes from a newer pophop-widgets. Update this one to open it."


class Writer:
    def __init__(self) -> None:
        self._bits = ""

    def data(self) -> bytes:
        size = (len(self._bits) + 7) // 8
        return int(self._bits.ljust(8 * size, "0"), 2).to_bytes(size)

    def fixed(self, value: int, width: int) -> None:
        self._bits += f"{value:0{width}b}" if width else ""

    def number(self, value: int, usual_width: int = 0) -> None:
        """Exponential Golomb: any size fits, and small is short."""
        high, low = divmod(value, 1 << usual_width)
        self.fixed(high + 1, 2 * (high + 1).bit_length() - 1)
        self.fixed(low, usual_width)

    def text(self, text: str) -> None:
        is_numeral = all(character in NUMERALS for character in text)
        units = list(map(NUMERALS.index, text) if is_numeral else text.encode(errors="replace"))
        self.fixed(is_numeral, 1)
        self.number(len(units), 2)
        for unit in units:
            self.fixed(unit, 4 if is_numeral else 8)

    def word(self, word: str, known: Sequence[str]) -> None:
        """Its place among the known words, or else spelt out."""
        self.number(known.index(word) + 1 if word in known else 0, 1)
        if word not in known:
            self.text(word)

    def words(self, words: Collection[str], known: Sequence[str]) -> list[str]:
        """A set of words. Gives them in the order in which they will be read."""
        places = [place for place, word in enumerate(known) if word in words]
        others = [word for word in words if word not in known]
        self.number(len(places), 2)
        for before, place in zip([-1, *places], places, strict=False):
            self.number(place - before - 1)
        self.number(len(others))
        for word in others:
            self.text(word)
        return [known[place] for place in places] + others


class Reader:
    """Reads what a Writer wrote. Anything else gives a ValueError."""

    def __init__(self, data: bytes) -> None:
        self._bits = f"{int.from_bytes(data):0{8 * len(data)}b}"
        self._at = 0

    def fixed(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._bits):
            raise Refusal("The bits end too soon.")
        return int(self._bits[start : self._at] or "0", 2)

    def number(self, usual_width: int = 0) -> int:
        noughts = self._bits.index("1", self._at, self._at + 48) - self._at
        return (self.fixed(2 * noughts + 1) - 1) << usual_width | self.fixed(usual_width)

    def text(self) -> str:
        is_numeral = self.fixed(1)
        units = [self.fixed(4 if is_numeral else 8) for _ in range(self.number(2))]
        return "".join(NUMERALS[unit] for unit in units) if is_numeral else bytes(units).decode()

    def word(self, known: Sequence[str]) -> str:
        place = self.number(1)
        return _known_word(known, place - 1) if place else self.text()

    def words(self, known: Sequence[str]) -> list[str]:
        place, words = -1, []
        for _ in range(self.number(2)):
            place += self.number() + 1
            words.append(_known_word(known, place))
        return words + [self.text() for _ in range(self.number())]


def _known_word(known: Sequence[str], place: int) -> str:
    if place >= len(known):
        raise NewerVersion(NEWER)
    return known[place]
