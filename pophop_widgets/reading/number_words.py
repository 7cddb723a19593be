"""English numbers in words, rewritten in digits."""

import re

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = """third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""

NUMBERS = {word: number for number, word in enumerate(_SMALL.split())}
NUMBERS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_SCALES = {"hundred": 100, "thousand": 1_000, "million": 1_000_000}
_BOTTOMS = {"half": 2, "halve": 2, "quarter": 4, "hundredth": 100, "thousandth": 1_000}
_BOTTOMS |= {word: number for number, word in enumerate(_PARTS.split(), 3)}

_UNIT = "|".join(_SMALL.split()[1:10])
_TO_99 = rf"(?:(?:{_TENS.replace(' ', '|')})(?: (?:{_UNIT}))?|{'|'.join(_SMALL.split())})\b"
_TO_999 = rf"(?:(?:(?:{_UNIT}|a) )?hundred\b(?: (?:and )?{_TO_99})?|{_TO_99})"
_WHOLE = re.compile(
    rf"\b(?:(?:(?:{_TO_999}|a) )?(?:thousand|million)\b(?: (?:and )?{_TO_999})?|{_TO_999})"
)
# "Twenty fifths" could be 20/5 or 25ths, so a top of 20, 30 and so on stays unread.
_PART = re.compile(rf"\b(a|an|\d*[1-9]|10) ({'|'.join(_BOTTOMS)})s?\b")


def in_digits(text: str) -> str:
    """'two fifths' as '2/5'. Takes lower case with single spaces, and leaves other words alone."""
    text = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", text)
    text = re.sub(r"\b(?:nought|nil|none|impossible|no chance)\b", "zero", text)
    text = re.sub(r"\bcertain\b", "one", text)
    text = re.sub(r"^(?:an )?even chance$", "a half", text)
    text = re.sub(
        r"^([1-9]\d*) ?(k|hundred|thousand|million)\b",
        lambda found: str(int(found[1]) * _SCALES.get(found[2], 1_000)),
        text,
    )
    text = _WHOLE.sub(lambda found: str(_add_up(found[0].split())), text)
    text = re.sub(r" ?\bpoint((?: \d)+)\b", lambda found: "." + found[1].replace(" ", ""), text)
    text = re.sub(r"^half\b", "a half", text)
    return _PART.sub(
        lambda found: f"{found[1] if found[1].isdigit() else 1}/{_BOTTOMS[found[2]]}", text
    )


def _add_up(words: list[str]) -> int:
    done = open_part = 0
    for word in words:
        if word == "hundred":
            open_part = max(open_part, 1) * 100
        elif word in _SCALES:
            done, open_part = max(open_part, 1) * _SCALES[word], 0
        else:
            open_part += NUMBERS.get(word, 0)
    return done + open_part
