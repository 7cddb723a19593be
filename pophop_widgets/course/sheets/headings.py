"""What a heading says about the row or column that it heads."""

import re
from enum import Enum, auto
from functools import lru_cache


class Role(Enum):
    SUMMARY = auto()  # Mean, Expected
    TOTAL = auto()  # a summary too, unless a table has no other counts
    EXTREME = auto()  # Max and Min, who may be pupils
    COUNT = auto()  # Frequency
    TALLY = auto()
    LABEL = auto()  # Name, Seat number, Guess
    COUNTER = auto()  # Roll, Trial: numbers the rolls if it runs 1, 2, 3, and else holds them
    NUMBER = auto()  # could head anything
    FACE = auto()
    RESULT = auto()  # Outcome
    NTH_ROLL = auto()  # Roll 2, Second throw


def _any_word(words: str) -> str:
    return rf".*\b(?:{'|'.join(words.split())})\b.*"


def _only(words: str, beside: str) -> str:
    """At least one of `words`, and nothing else but those in `beside`."""
    return rf"(?={_any_word(words)})(?:(?:{'|'.join((words + ' ' + beside).split())})\b ?)+"


_ROLL = "rolls? throws? trials? turns? try go attempt toss round wurf lancer tirada worp"
_NUMBER = "number no nr num"
_ORDINAL = r"first second third fourth fifth sixth seventh eighth ninth tenth \d+(?:st|nd|rd|th)"
_SMALL_TALK = "what which who is are was your you my the in of first last full how"

# The first that fits decides.
_PATTERNS = {
    Role.SUMMARY: _any_word(
        "means? averages? avg median mode range sd std stdev deviation variance expected "
        "theoretical relative rel cumulative running percent percentage proportion probability "
        "example eg fraction share difference squared? maximum minimum highest lowest fx "
        "mittelwert durchschnitt moyenne media promedio gemiddelde"
    )
    + r"|.*\b(?:x|times) (?:f|freq|frequency)|f x|e g",
    Role.TOTAL: _any_word("(?:sub)?totals? sum altogether overall summe gesamt somme suma totaal")
    + "|all|everyone|whole class|combined",
    Role.EXTREME: "max|min",
    Role.COUNT: _any_word(
        "frequency frequencies freq counts? times observed occurrences häufigkeit anzahl "
        "effectifs? fréquence frecuencia aantal"
    )
    + rf"|.*how many.*|(?:number|no) of (?:{'|'.join(_ROLL.split())})",
    Role.TALLY: _any_word("tally tallies strichliste"),
    Role.LABEL: _only(
        "names? surname nickname pupils? students? child person player groups? teams? pair "
        "class table seat id age old year grade period date day time timestamp email teacher "
        "notes? comments? sample obs observation index row guess prediction predicted "
        "nom nombre naam schüler",
        f"{_NUMBER} {_SMALL_TALK} address start completion",
    )
    + "|(?:die|dice) (?:id|no|nr)",
    Role.NTH_ROLL: rf"(?={_any_word(_ROLL + ' die dice result')}).*(?:\d+|\b[a-f]$).*"
    + rf"|(?={_any_word(_ROLL + ' die dice')}){_any_word(_ORDINAL)}|[rt] ?\d+|"
    + "|".join(_ORDINAL.split()),
    Role.FACE: _only("faces? sides?", f"die dice {_NUMBER}"),
    Role.RESULT: _any_word("result outcome score value rolled thrown ergebnis résultat resultado")
    + "|what (?:number )?did you (?:roll|get|throw)",
    Role.COUNTER: _only(_ROLL, _NUMBER),
    Role.NUMBER: _only(_NUMBER, ""),
}
_ROLES = {role: re.compile(pattern) for role, pattern in _PATTERNS.items()}
_MOST_WORDS = 8


def role_of(heading: str) -> Role | None:
    """Takes lower case. None for a pupil's name, a title, or a word that we do not know."""
    heading = re.sub("['’]s\\b", "", heading)
    heading = heading.replace("%", " percent ").replace("#", " number ")
    words = re.findall(r"0(?:st|nd|rd|th)?|[^\W\d_]+", re.sub(r"\d+", "0", heading))
    return _role(" ".join(words)) if len(words) <= _MOST_WORDS else None


@lru_cache(maxsize=1_000)  # Pupil 1 to Pupil 100,000 are one heading
def _role(spaced: str) -> Role | None:
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(spaced)), None)
