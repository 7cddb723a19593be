"""The rules of Hoppin' Checkers."""

from collections.abc import Mapping
from typing import Self

from ...support.words import true_or_false
from ..position import Position
from .pond import RIVER_MAP, Pond, pond_for, team_names

_NO_PATH = (0, 0, 0)


class CheckersPosition(Position):
    """The rules alone. `game.HoppinCheckers` adds the text, the picture, the words and the bots."""

    __slots__ = ("_barred", "_empty", "_frogs", "_no_camping", "_pieces", "_pond")
    _pond: Pond
    _no_camping: bool
    _pieces: tuple[int, int]
    _frogs: int
    _empty: int
    _barred: str | None

    def __new__(
        cls, board: str = RIVER_MAP, *, frogs: bool = False, no_camping: bool = False
    ) -> Self:
        blank = object.__new__(cls)
        pond = blank._pond = pond_for(board)
        on_pads = pond.marked("F") if true_or_false("frogs", frogs) else 0
        return blank._after(true_or_false("no_camping", no_camping), pond.homes, on_pads, 1, None)

    @property
    def players(self) -> int:
        return 2

    def rolls(self) -> tuple[str, ...]:
        return ()

    def moves(self) -> list[str]:
        if self._winner is not None:
            return []
        pond, pieces, frogs, empty = self._pond, self._pieces, self._frogs, self._empty
        moves = pond.moves(pieces[self._player], pieces[0] | pieces[1], empty)
        if frogs:
            moves += pond.moves(frogs, 0, empty)
            if self._barred:
                moves.remove(self._barred)
        return moves

    def play(self, step: str) -> Self:
        pond, player, frogs = self._pond, self._player, self._frogs
        start, over, end = pond.paths.get(step, _NO_PATH) if isinstance(step, str) else _NO_PATH
        pieces = self._pieces
        if self._winner is None and end & self._empty:
            own, theirs = pieces[player], pieces[1 - player]
            if start & own and (not over or over & (own | theirs)):
                change = start | end
                pieces = (theirs, own ^ change) if player else (own ^ change, theirs)
                empty = self._empty ^ change
                open_banks = empty & pond.homes[0] and empty & pond.homes[1]
                if not (open_banks and (theirs >> pond.width | theirs << pond.width) & empty):
                    return self._after(self._no_camping, pieces, frogs, player, None)
                # Nobody can have won and nobody must pass: the usual case, kept quick for searches.
                game = object.__new__(type(self))
                game._pond, game._no_camping, game._pieces = pond, self._no_camping, pieces
                game._frogs, game._empty, game._player = frogs, empty, 1 - player
                game._barred = game._winner = None
                return game
            if start & frogs and not over and step != self._barred:
                back = f"{pond.name[end]}-{pond.name[start]}"
                return self._after(self._no_camping, pieces, frogs ^ start ^ end, player, back)
        raise self._refusal(step)

    @property
    def board(self) -> str:
        """The text map."""
        return self._pond.text

    @property
    def no_camping(self) -> bool:
        return self._no_camping

    @property
    def squares(self) -> Mapping[str, str]:
        """Every square's ground by its name: "rock", "pad", "river" or "beach"."""
        return self._pond.ground

    def pieces(self, seat: int) -> list[str]:
        """The squares that a seat's pieces stand on."""
        return [*team_names(self._pond, self._pieces[seat])]

    def goals(self, seat: int) -> list[str]:
        """The far rocks that a seat must fill."""
        return self._pond.listing(self._pond.homes[1 - seat])

    @property
    def frogs(self) -> list[str]:
        """The squares that the frogs sit on."""
        return self._pond.listing(self._frogs)

    @property
    def barred(self) -> str | None:
        """The frog slide that is forbidden now, because it would undo the last move."""
        return self._barred

    def alone(self) -> Self:
        """Red's pieces with the pond to themselves: a solitaire, since blue can only pass."""
        return self._after(False, (self._pieces[0], 0), 0, 1, None)

    def _key(self) -> tuple[object, ...]:
        state = self._pieces, self._frogs, self._player, self._barred
        return self._pond.text, self._no_camping, state

    def _after(
        self, no_camping: bool, pieces: tuple[int, int], frogs: int, mover: int, barred: str | None
    ) -> Self:
        """The position once the mover has moved: won, or the turn of whoever can move."""
        pond, game = self._pond, object.__new__(type(self))
        game._pond, game._no_camping, game._pieces = pond, no_camping, pieces
        game._frogs, game._barred, game._winner = frogs, barred, None
        other = game._player = 1 - mover
        homes = pond.homes
        both = pieces[0] | pieces[1]
        game._empty = pond.dry ^ both ^ frogs
        if both & homes[0] == homes[0] or both & homes[1] == homes[1]:
            for seat in (mover, other):
                own, goal = pieces[seat], homes[1 - seat]
                if own == goal or (no_camping and both & goal == goal and own & goal):
                    game._player, game._winner, game._barred = seat, seat, None
                    return game
        if not pond.can_slide(pieces[other], game._empty) and not game.moves():
            game._player, game._barred = mover, None
            if not game.moves():
                game._player = 0  # a draw is one position, whoever moved last
        return game
