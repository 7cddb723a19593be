"""Three scores for Hoppin' Checkers, from blunt to sharp.

Each stands alone, so its source is also a file that can enter a tournament.
"""

from __future__ import annotations

import inspect

from ...strategy.lookahead import Score
from ...strategy.tournament.entrants import PythonEntry
from .rules import CheckersPosition


def pieces_across(game: CheckersPosition, seat: int) -> int:
    def across(side: int) -> int:
        return len(set(game.pieces(side)) & set(game.goals(side)))

    return across(seat) - across(1 - seat)


def rows_ahead(game: CheckersPosition, seat: int) -> int:
    def to_go(side: int) -> int:
        far_row = int(game.goals(side)[0][1:])
        return sum(abs(far_row - int(piece[1:])) for piece in game.pieces(side))

    return to_go(1 - seat) - to_go(seat)


def slides_ahead(game: CheckersPosition, seat: int) -> int:
    """Each piece is given a rock of its own, from left to right, so columns count too."""

    def to_go(side: int) -> int:
        pairs = zip(sorted(game.pieces(side)), sorted(game.goals(side)), strict=True)
        return sum(max(abs(ord(a[0]) - ord(b[0])), abs(int(a[1:]) - int(b[1:]))) for a, b in pairs)

    return to_go(1 - seat) - to_go(seat)


def as_entry(name: str, score: Score) -> PythonEntry:
    return PythonEntry(name, f"from __future__ import annotations\n{inspect.getsource(score)}")
