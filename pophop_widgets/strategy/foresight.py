"""Looking as far ahead as a fixed amount of work allows. A clock would spoil seeded runs."""

from collections.abc import Sequence
from contextlib import suppress

from ..engine.game import Game
from .search import Lookahead, Score


class _Tired(Exception):
    pass


class Foresight(Lookahead):
    """A search that deepens until its work is spent. A subclass says what things cost."""

    def __init__(self, score: Score, seat: int, work: float) -> None:
        super().__init__(score, seat)
        self.work = work

    def spend(self, work: float) -> None:
        self.work -= work
        if self.work < 0:
            raise _Tired

    def deepen(self, game: Game, moves: Sequence[str], depths: Sequence[int]) -> str:
        """The best move at the last depth that it had the strength to finish."""
        moves = list(moves)
        with suppress(_Tired):
            for depth in depths:
                choice = self.best(game, moves, depth)
                moves.remove(choice)
                moves.insert(0, choice)  # it prunes most, and it stands if all else ties
        return moves[0]
