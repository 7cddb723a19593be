"""A typed number or chance as a Fraction. The text is matched against patterns, never run."""

import math
import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from ..support.refusal import Refusal
from ..support.words import quote
from .number_words import in_digits

MOST_CHARACTERS = 100

_HOW = "Write one number, such as 3, 1/5, 0.2 or 20%."
_WORK_IT_OUT = "looks like a sum or a range. Work it out first. Write only the result."
_MARKS = {
    "/": "\u2044\u2215\u00f7\\",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2212",
    "'": "\u2018\u2019\u02bc\u066c",
    '"': "\u201c\u201d\u201e",
    ".": "\u00b7\u066b\u3002",
    ",": "\u060c\u3001",
    ":": "\u2236",
    "%": "\u066a",
}
_PLAIN_MARKS = {ord(mark): plain for plain, marks in _MARKS.items() for mark in marks}

_OPENING = re.compile(
    r"^(?:(?:i think|it's|it is|that is|about|around|roughly|nearly|approximately|approx\.?|exactly"
    r"|maybe|just|only|still|(?:the )?(?:chance|probability|answer|mean|score)(?: is|:)?)"
    r"(?![a-z]) ?|(?:[a-z]|p ?\([^()]*\)) ?(?=[=≈])|[~≈=$£€] ?)+"
)
_BETWEEN_FORMS = re.compile(r",? (?:or(?! so)|which is(?: the same as)?) | ?[=≈] ?| \(|, ")
# A list and not any word, since "2 dozen" and "3 squared" are not 2 and 3.
_NOUN = (
    r"(?:(?:move|roll|game|turn|time|throw|step|hop|jump|slide|star|balloon|frog|piece|rock|pad"
    r"|square|position|way|point|win|pupil|poison|pop|blank|chance|trial|face|outcome|total|line"
    r"|look|score|row|bar|player|race)s?|(?:box|class|loss|match)(?:es)?|life|lives|die|dice"
    r"|people|tries|goes|probability)"
)
_UNIT = re.compile(
    rf"(?: ?(?<![a-z])(?:(?:of (?:all )?)?(?:the |their )?{_NOUN}|as many|on average"
    r"|(?:a|per|each) (?:turn|roll|game)|or so|ish)|(?<=\d)(?<!^0) ?[x×])+$"
)
_NOUN_ON_TOP = re.compile(rf"(?<=\d) {_NOUN}(?= (?:in|out|of) )")  # "one roll in five"
_SLASH = re.compile(r" ?(?:/|(?<![a-z])(?:out of|of|in|over)(?: every| the)?(?![a-z])) ?")
_SHARE_OF = re.compile(r"(?:[/.]\d+|%) of \d")  # "2 of 6" is a fraction, but "1/2 of 6" is a sum
_SUM = re.compile(r"[\d)] ?[-+*x×^] ?[\d(]|\d\^")
_ODDS = re.compile(r"(\d+) ?(?::|to) ?(\d+)(?: against| on| odds)?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[ ,.'])\d{3}(?:(?P=mark)\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})"
    r"(?:(?!(?P=mark))[.,](?P<places>\d+))?"
)
_DECIMAL = re.compile(r"(?P<whole>\d*)(?:[.,](?P<places>\d+))?")


class _Reading(NamedTuple):
    value: Fraction
    last_place: Fraction | None = None  # what a decimal's or percentage's last digit is worth
    out_of: Fraction | None = None  # a fraction's bottom, as it was typed


class _Unreadable(Refusal):
    """Says what is wrong, in words that follow the quoted answer."""


def read_answer(text: str) -> Fraction:
    """A typed number or chance, or a Refusal that says how to write it.

    It reads fractions (1/5, 1 in 5, 3 1/5), decimals (0.2, 0,2), percentages, large numbers (15
    000, 15k), English words (two fifths, certain) and any script's digits. Hedges and the course's
    units may stand around the number. Several forms, as in 1/5 or 20%, must agree.
    """
    first, *others = _readings(text)
    # 2.667 is a decimal, as the kit writes them. 2,667 and 10.000 could be thousands.
    if others and not re.search(r"\.\d\d[1-9]", _plain(text)):
        raise Refusal(
            f"{quote(text)} means different numbers in different countries. "
            f"Write {others[0].value} or {float(first.value):g}, whichever you mean."
        )
    return first.value


def matches(text: str, exact: Fraction) -> Literal["exact", "rounded"] | None:
    """Whether an answer is right. None if it is wrong, or if it cannot be read.

    A rounded decimal is right to its last digit, or cut short after three significant digits. It
    has two significant digits or two places, is within a tenth of `exact`, and is not 1 for less.

    The two meanings of "15,000" are a thousand times apart, so here the question settles it.
    """
    readings = _any_readings(text)
    # A teacher's (5/6)**9 is a float, so its fraction is known only to a float's last digits.
    slack = abs(exact) / 10**12 if exact.denominator > 10**12 else 0
    if any(abs(reading.value - exact) <= slack for reading in readings):
        return "exact"
    return "rounded" if readings and _fit(readings[0], exact) == "rounded" else None


def near_miss(text: str, exact: Fraction) -> str:
    """What to do about a decimal that is right as far as it goes, but does not count as rounded."""
    fit = next((_fit(reading, exact) for reading in _any_readings(text)), None)
    return {"cut short": "round it", "coarse": "give more decimal places"}.get(fit or "", "")


def top_and_bottom(text: str) -> tuple[Fraction, Fraction] | None:
    """'60 out of 300' as 60 and 300, which its value alone does not tell."""
    for value, _, bottom in _any_readings(text):
        if bottom and value <= 1:
            return value * bottom, bottom
    return None


def is_readable(text: str) -> bool:
    return bool(_any_readings(text))


def _fit(reading: _Reading, exact: Fraction) -> Literal["rounded", "cut short", "coarse"] | None:
    value, place, _ = reading
    if place is None or abs(value - exact) > abs(exact) / 10:
        return None
    if value == 1 and exact < 1:  # 0.99 must not round to certain
        return None
    digits = len(str(abs(value) // place))
    is_rounded = abs(value - exact) <= place / 2
    if not is_rounded and value != math.trunc(exact / place) * place:
        return None
    if digits < 2 and place > Fraction(1, 100):
        return "coarse"
    return "rounded" if is_rounded or digits >= 3 else "cut short"


def _any_readings(text: str) -> list[_Reading]:
    try:
        return _readings(text)
    except Refusal:
        return []


def _readings(text: str) -> list[_Reading]:
    """What the text can mean: one number, or for the likes of 1,250 the decimal and the whole."""
    if not isinstance(text, str):
        raise Refusal(f'{quote(text)} is not text. Put the answer in quotes, like "1/5".')
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"That is longer than {MOST_CHARACTERS} characters. {_HOW}")
    if not (plain := _plain(text)):
        raise Refusal(f"There is no answer yet. {_HOW}")
    try:
        return _read_forms(plain)
    except _Unreadable as fault:
        raise Refusal(f"{quote(text)} {fault}") from None


def _plain(text: str) -> str:
    """The text in lower case, with ordinary digits, marks and spaces."""
    text = re.sub("[⁰¹²³⁴-⁹]+(?=[/\u2044][₀-₉])", _as_own_word, text)
    text = "".join(map(_plain_character, text)).translate(_PLAIN_MARKS).casefold()
    return " ".join(text.split())


def _as_own_word(found: re.Match[str]) -> str:
    return " " + unicodedata.normalize("NFKC", found[0])


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) in ("Cf", "Cs") or character in "\ufe0f\u20e3":
        return ""
    form = unicodedata.decomposition(character)
    if form.startswith("<super>"):  # flattened, 2² would be 22
        return "^"
    gap = " " if form.startswith("<fraction>") else ""  # and 3½ would be 31/2
    return gap + unicodedata.normalize("NFKC", character)


@lru_cache(4096)  # a live class's answers are all marked again twice a second
def _read_forms(text: str) -> list[_Reading]:
    """One number, which may be written in several ways: '1/5 × 1/3 = 1/15, or about 6.7%'."""
    if re.search(r"[.,]\d\d?(?:\.\.\.|[\u0305\u0307])|recurring|repeating", text):
        raise _Unreadable("goes on for ever. Write a fraction, or round it, like 0.33.")
    text = _OPENING.sub("", text.lstrip("\"'( ").rstrip("\"').,!? "))
    *working, last = _BETWEEN_FORMS.split(text)
    forms = [_read_sum(form) if _SUM.search(form) else _read_phrase(form) for form in working]
    forms.append(_read_phrase(last))
    agreed: dict[Fraction, _Reading] = {}
    for reading in chain(*forms):
        if all(any(_stands_for(other, reading.value) for other in form) for form in forms):
            agreed.setdefault(reading.value, reading)
    if not agreed:
        raise _Unreadable(f"has more than one fraction or number in it, and they differ. {_HOW}")
    return list(agreed.values())


def _stands_for(reading: _Reading, value: Fraction) -> bool:
    return reading.value == value or _fit(reading, value) in ("rounded", "cut short")


def _read_sum(text: str) -> list[_Reading]:
    """Products, added and taken away. It only checks the result that the pupil gave beside it."""
    terms = re.split(r"(?<=[\d%]) ?(?=[-+])", text)
    products = (re.split(" ?[*x×] ?", term) for term in terms)
    total = sum(math.prod(_read_phrase(factor)[-1].value for factor in each) for each in products)
    return [_Reading(Fraction(total))]


def _read_phrase(text: str) -> list[_Reading]:
    text = in_digits(_OPENING.sub("", text.strip(" )")))
    text = _NOUN_ON_TOP.sub("", re.sub(r"^an? (?=\d)", "", text))
    text, has_unit = _UNIT.subn("", text)
    _refuse_odds(text)
    if _SHARE_OF.search(text):
        raise _Unreadable(_WORK_IT_OUT)
    text, percent = re.subn(r"^% ?| ?(?:%|per ?cent)$", "", text, count=1)
    scale = Fraction(-1 if text.startswith("-") else 1, 100 if percent else 1)
    text = re.sub(r"^[-+] ?", "", text)
    if _SLASH.search(text):
        value, bottom = _read_fraction(text)
        return [_Reading(value * scale, out_of=bottom)]

    readings = _read_number(text)
    if len(readings) > 1 and has_unit and not percent and text.endswith("00"):
        del readings[0]  # "10.000 games" is not ten games
    elif len(readings) > 1 and percent and not text.endswith("000"):
        del readings[1]
    whole_place = abs(scale) if percent else None
    return [
        _Reading(value * scale, place * abs(scale) if place else whole_place)
        for value, place, _ in readings
    ]


def _refuse_odds(text: str) -> None:
    if re.fullmatch(r"50[-/: ]+50|evens?", text):
        raise _Unreadable("is a saying. Write an even chance as 1/2 or 50%.")
    if _ODDS.fullmatch(text):
        raise _Unreadable(
            "looks like odds, which set the ways to win against the ways to lose. "
            "A chance sets them against all the ways: odds of 2:7 are a chance of 2/9. "
            "Write one number or fraction."
        )


def _read_fraction(text: str) -> tuple[Fraction, Fraction]:
    """A fraction's value, and its bottom number."""
    top, *bottoms = _SLASH.split(re.sub(r"(?<=\d)(?:th|rd|nd|st)s?$", "", text))
    if len(bottoms) > 1:
        raise _Unreadable(f"has more than one fraction in it. {_HOW}")
    bottom = _read_half(bottoms[0])
    if bottom == 0:
        raise _Unreadable("has 0 on the bottom, and nothing can be shared into 0 parts. " + _HOW)
    mixed = re.fullmatch(r"(\d+) (and )?([1-9]\d*)", top)
    if mixed and int(mixed[3]) < bottom and not _GROUPED.fullmatch(top):
        return int(mixed[1]) + int(mixed[3]) / bottom, bottom
    if mixed and int(mixed[3]) < bottom and " " not in bottoms[0]:
        raise _Unreadable(
            f"can be read in two ways. Write {mixed[1]}{mixed[3]}/{bottom} "
            f"or {mixed[1]} and {mixed[3]}/{bottom}, whichever you mean."
        )
    return _read_half(top) / bottom, bottom


def _read_half(text: str) -> Fraction:
    """The top or bottom of a fraction, where 1,000 is a thousand."""
    readings = _read_number(text)
    if len(readings) > 1 and "." in text and not text.endswith("00"):
        raise _Unreadable("can be read in two ways. Write whole numbers with no dots, like 7/1250.")
    return readings[-1].value


def _read_number(text: str) -> list[_Reading]:
    found = [match for form in (_DECIMAL, _GROUPED) if text and (match := form.fullmatch(text))]
    if not found and _SUM.search(text):
        raise _Unreadable(_WORK_IT_OUT)
    if not found:
        raise _Unreadable(f"is not a number that I can read. {_HOW}")
    readings = []
    for match in found:
        places = match["places"] or ""
        place = Fraction(1, 10 ** len(places))
        value = int(re.sub(r"\D", "", match["whole"]) + places) * place
        readings.append(_Reading(value, place if places else None))
    return readings
