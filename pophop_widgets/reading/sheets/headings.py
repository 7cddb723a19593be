"""What a heading or a label says about its column or row."""

import re
from enum import Enum
from functools import lru_cache


class Role(Enum):
    """What a heading can mean. Each value lists its words, and the first role that matches wins."""

    EXAMPLE = "example eg"
    OTHER = """expected theoretical relative rel cumulative running percent percentage proportion
        probability fraction share squared? fx sd std stdev deviation variance guess prediction
        predicted predict expect estimated? theory should think ideal rating points notes? comments?
        feedback"""
    SUMMARY = """means? averages? avg median mode range difference maximum minimum highest lowest
        mittelwert durchschnitt moyenne media promedio gemiddelde"""
    TOTAL = "(sub)?totals? sum altogether overall everyone combined summe gesamt somme suma totaal"
    COUNT = """frequency frequencies freq counts? times observed occurrences häufigkeit anzahl
        effectifs? fréquence frecuencia aantal"""
    TALLY = "tally tallies strichliste"
    RESULT = "result outcome rolled thrown ergebnis résultat resultado"
    SCORE = "score value"  # the roll, or something worked out from it
    LABEL = """names? surname nickname pupils? students? child person player groups? teams? pair
        class table seat id age old year grade period date day time timestamp email sample obs
        observation index row step task question nom nombre naam schüler"""
    FACE = "faces? sides?"
    DIE = "die dice"
    COUNTER = "rolls? throws? trials? turns? try go attempt toss round wurf lancer tirada worp"
    NUMBER = "number no nr num"
    NTH_ROLL = ""  # Roll 2, Second throw, Die B


NEVER_ROLLS = (Role.EXAMPLE, Role.OTHER, Role.SUMMARY, Role.TOTAL)
COUNTING = (Role.COUNT, Role.TALLY)
ROLLING = (Role.NTH_ROLL, Role.RESULT, Role.SCORE)
NUMBERING = (Role.COUNTER, Role.NUMBER)

_ORDINAL = "first second third fourth fifth sixth seventh eighth ninth tenth 0(st|nd|rd|th)"
_KNOWN = f"""what which who how is are was did you your my our the in of it came up so far last
    full address start completion grand standard marks f 0 {_ORDINAL}"""
_KNOWN += " " + " ".join(role.value for role in Role)
_A_ROLL = "|".join(f"{Role.COUNTER.value} {Role.DIE.value} result".split())
_NTH = "|".join(_ORDINAL.split())
_NTH_ROLL = rf"\b(({_A_ROLL})( number| no| nr| num)? (0|[a-f]$)|({_NTH}) (\w+ )?({_A_ROLL}))\b"
SCALE = re.compile(r"\b[01] ?(?:-|to) ?\d+\b")  # as in "How fair is it? (1-5)"
_PHRASES = {  # that would be misread word by word; 0 stands for any number
    r".*\b(x|times) (f|freq|frequency)|f x": Role.OTHER,
    "all|all together|whole class": Role.TOTAL,
    "(number|no) of (rolls|throws)|.*how many.*": Role.COUNT,
    "(die|dice) (id|no|nr)|first names?": Role.LABEL,
    "what (number )?did you (roll|get|throw)": Role.RESULT,
    f"[rt] 0|{_NTH}": Role.NTH_ROLL,
}


def roles_of(heading: str) -> tuple[Role | None, Role | None]:
    """What a lower-case heading says, if we know every word of it, and what it hints at."""
    heading = SCALE.sub("", re.sub("['’]s\\b", "", heading)).replace("e.g", "eg")
    heading = heading.replace("%", " percent ").replace("#", " number ")
    return _roles(*re.findall(r"0(?:st|nd|rd|th)?|[^\W\d_]+", re.sub(r"\d+", "0", heading)))


@lru_cache(maxsize=1_000)  # Pupil 1 to Pupil 100,000 are one heading
def _roles(*words: str) -> tuple[Role | None, Role | None]:
    def among(known: str) -> list[bool]:
        return [re.fullmatch("|".join(known.split()), word) is not None for word in words]

    for phrase, meaning in _PHRASES.items():
        if re.fullmatch(phrase, " ".join(words)):
            return meaning, meaning
    if words in (("max",), ("min",)):  # either may be a pupil's name
        return None, Role.SUMMARY
    hint = next((role for role in Role if any(among(role.value))), None)
    is_numbered = any(among(f"0 {_ORDINAL}")) or any(among("[a-f]")[-1:])
    if is_numbered and hint not in (*NEVER_ROLLS, *COUNTING):
        if re.search(_NTH_ROLL, " ".join(words)):
            hint = Role.NTH_ROLL
        elif hint not in ROLLING:  # "Table 2" names a group, unlike the heading "Table"
            return None, None
    return hint if all(among(f"{_KNOWN} [a-f]")) else None, hint
