"""What a board's `highlights`, `arrows`, `heat` and `notes` may be set to."""

import math
from collections.abc import Iterable, Mapping
from numbers import Rational, Real
from typing import Any

from ..pictures.board_picture import BoardPicture
from ..pictures.boards import Presses
from ..support.refusal import Refusal
from ..support.words import listed, quote

LONGEST_NOTE = 12
ARROWS = '[("a1", "b2")]'


class TraitChecks:
    """One method for each trait, which gives its value with every square's name as text."""

    def __init__(self, picture: BoardPicture | None, presses: Presses) -> None:
        self._picture, self._presses = picture, presses

    def highlights(self, value: object) -> list[str]:
        return [*map(self._place, _as_list("highlights", value, '["a1", "b2"]'))]

    def arrows(self, value: object) -> list[tuple[str, ...]]:
        arrows = [_as_list("arrows", each, ARROWS) for each in _as_list("arrows", value, ARROWS)]
        if not all(len(ends) == 2 and ends[0] != ends[1] for ends in arrows):
            raise Refusal(f"An arrow joins two different squares, like this: {ARROWS}.")
        if self._picture:
            return [tuple(map(self._picture.square, ends)) for ends in arrows]
        if arrows:
            raise Refusal("Arrows need squares. Give the game a picture() first.")
        return []

    def heat(self, value: object) -> dict[str, Any]:
        heat = self._by_place("heat", value, '{"a1": 0.5}')
        for square, number in heat.items():
            if not _is_finite(number):
                raise Refusal(f"The heat of {square} must be a number, not {quote(number)}.")
        return heat

    def notes(self, value: object) -> dict[str, str]:
        notes = self._by_place("notes", value, '{"a1": "best"}')
        texts = {s: f"{v:.3g}" if _is_decimal(v) else str(v) for s, v in notes.items()}
        if long := [text for text in texts.values() if len(text) > LONGEST_NOTE]:
            raise Refusal(f"{quote(long[0])} does not fit. A note has {LONGEST_NOTE} letters.")
        return texts

    def _by_place(self, name: str, value: object, example: str) -> dict[str, Any]:
        if not isinstance(value, Mapping):
            raise Refusal(f"{name} must be a dict such as {example}, not {quote(value)}.")
        return {self._place(place): each for place, each in value.items()}

    def _place(self, name: object) -> str:
        """A square; or a move, which stands for its squares or its button."""
        if self._picture and str(name) in self._picture.layout.centres:
            return str(name)
        for move, squares in self._presses.items():
            if str(name) == str(move) or (squares and name == "-".join(squares)):
                return "-".join(squares) or str(move)
        if self._picture:
            return self._picture.square(name)
        moves = f"Try {listed([*self._presses][:3])}." if self._presses else "No move is due."
        raise Refusal(f"This board has no square or button {quote(name)}. {moves}")


def _is_decimal(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, Rational)


def _is_finite(number: object) -> bool:
    try:
        return isinstance(number, Real) and math.isfinite(number)
    except OverflowError:
        return False


def _as_list(name: str, value: object, example: str) -> list[Any]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise Refusal(f"{name} must be a list such as {example}, not {quote(value)}.")
    return list(value)
