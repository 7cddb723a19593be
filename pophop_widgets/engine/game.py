"""What a game is: one immutable position with six members."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, Self, runtime_checkable

from ..support.refusal import Refusal
from ..support.words import listed, quote
from .dice import Die

MEMBERS = ("players", "player", "winner", "rolls", "moves", "play")
USUAL_LIMIT = 5_000  # steps, after which a game is called a draw


class IllegalMove(Refusal):
    """A roll or move that the rules do not allow here."""

    advice = ""  # what would work, where the game can put it better than a list of moves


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
    # The class first: hasattr would take an AttributeError inside a property for a missing one.
    missing = [name for name in MEMBERS if not (hasattr(type(game), name) or hasattr(game, name))]
    if 0 < len(missing) < len(MEMBERS) - 1:
        raise Refusal(
            f"{type(game).__name__} is not a game yet: it has no {listed(missing)}. Add that, or "
            f"check its spelling. A game needs {listed(MEMBERS, 'and')}."
        )
    if missing:
        raise Refusal(
            f"{quote(game)} is not a game: it has no {', '.join(missing)}. "
            "Try PopHop() or HoppinCheckers()."
        )


def refusal_of(game: Game, step: Any) -> IllegalMove | None:
    """The game's own "no" to a step that is not legal, if it has one."""
    try:
        game.play(step)
    except IllegalMove as refusal:
        return refusal
    except Exception:  # a game need not check its steps
        pass
    return None


def dice_of(game: Game) -> tuple[Die, ...]:
    """The optional member `dice`: one Die or several. A field that holds other things is not it."""
    dice = getattr(game, "dice", ())
    dice = (dice,) if isinstance(dice, Die) else dice
    is_dice = isinstance(dice, list | tuple) and all(isinstance(die, Die) for die in dice)
    return tuple(dice) if is_dice else ()
