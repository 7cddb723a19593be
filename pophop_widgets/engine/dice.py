"""Dice, and exact chances by counting."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import islice, product
from typing import Any, Self

from ..support.refusal import Refusal
from ..support.words import counted, quote

MOST_FACES = 1_000
MOST_THROWS = 2_000_000


class Die(tuple[Any, ...]):
    """A die is its equally likely faces. List a face twice to make it twice as likely."""

    __slots__ = ()

    def __new__(cls, faces: Iterable[Any], *strays: object) -> Self:
        hint = "Give a list of faces, such as Die([1, 2, 3, 4, 5, 6])."
        if strays:
            raise Refusal(f"The faces need square brackets around them. {hint}")
        # A mapping would lose its weights without a word.
        if isinstance(faces, str | bytes | Mapping) or not isinstance(faces, Iterable):
            raise Refusal(f"{quote(faces)} is not a die. {hint}")
        die = super().__new__(cls, islice(faces, MOST_FACES + 1))
        if not 1 <= len(die) <= MOST_FACES:
            raise Refusal(f"A die needs from 1 to {MOST_FACES:,} faces. {hint}")
        for face in die:
            try:
                hash(face)
            except TypeError:
                raise Refusal(f"A face is a number or a word, not {quote(face)}. {hint}") from None
        return die

    @property
    def faces(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return f"Die({list(self)!r})"


ACTION_DIE = Die(["move", "pop", "unpop", "poison", "blank"])
NUMBER_DIE = Die([1, 1, 2, 2, 3, 3])


def chance(event: Callable[..., object], *dice: Iterable[Any]) -> Fraction:
    """The exact share of throws for which `event(face, face, ...)` is true."""
    if not callable(event) or not dice:
        raise Refusal(
            "chance takes a question and then the dice, "
            "like this: chance(lambda number: number == 2, NUMBER_DIE)."
        )
    tallies = [Counter(Die(die)) for die in dice]
    if math.prod(map(len, tallies)) > MOST_THROWS:
        raise Refusal(
            f"Those dice can land in more than {MOST_THROWS:,} ways, too many to count. "
            "Use fewer dice."
        )
    _check_takes_faces(event, len(dice))
    hits = sum(
        math.prod(tally[face] for tally, face in zip(tallies, throw, strict=True))
        for throw in product(*tallies)
        if event(*throw)
    )
    return Fraction(hits, math.prod(tally.total() for tally in tallies))


def _check_takes_faces(event: Callable[..., object], dice: int) -> None:
    from inspect import signature  # slow to import, and only needed here

    try:
        signature(event).bind(*range(dice))
    except TypeError:
        raise Refusal(
            f"You gave {counted(dice, 'die', 'dice')}, so your question must take "
            f"{counted(dice, 'face')}: one for each die."
        ) from None
    except ValueError:  # a built-in that does not tell its arguments
        pass
