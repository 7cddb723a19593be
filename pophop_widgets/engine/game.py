"""What a game is: one immutable position with six members."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, Self, runtime_checkable

from ..support.refusal import Refusal
from ..support.words import quote

MEMBERS = ("players", "player", "winner", "rolls", "moves", "play")


class IllegalMove(Refusal):
    """A roll or move that the rules do not allow here."""


@runtime_checkable
class Game(Protocol):
    """A position. With no rolls and no moves, the game is over."""

    @property
    def players(self) -> int:
        """How many seats."""

    @property
    def player(self) -> int:
        """The seat to roll or move, from 0. Turns need not alternate."""

    @property
    def winner(self) -> int | None:
        """The seat that has won, if any."""

    def rolls(self) -> Sequence[str]:
        """The equally likely rolls if dice are due, else empty."""

    def moves(self) -> list[str]:
        """The legal moves in a fixed order; empty if dice are due."""

    def play(self, step: str) -> Self:
        """The position after a roll or a move. Raises IllegalMove."""


Bot = Callable[[Any], str]  # Any, because a bot may know one kind of game only


def is_over(game: Game) -> bool:
    return not game.rolls() and not game.moves()


def check_game(game: object) -> None:
    """Refuse anything that lacks the six members."""
    if isinstance(game, type):
        raise Refusal(f"Put brackets after the game's name, like this: {game.__name__}().")
    missing = [name for name in MEMBERS if not hasattr(game, name)]
    if missing:
        raise Refusal(
            f"{quote(game)} is not a game: it has no {', '.join(missing)}. "
            "Try PopHop() or HoppinCheckers()."
        )
