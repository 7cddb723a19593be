"""From presses on squares to a move."""

from collections.abc import Sequence

from ..engine.game import Game, refusal_of
from ..pictures.boards import Presses, next_squares
from ..support.refusal import Refusal


def after_press(game: Game, presses: Presses, held: Sequence[str], square: str) -> tuple[str, ...]:
    """The squares that are held once this one is pressed. Pressing a held one puts it down."""
    if square in next_squares(presses, held):
        return *held, square
    if square in held:
        return tuple(held[: held.index(square)])
    if square in next_squares(presses):
        return (square,)
    if not any(presses.values()):
        raise Refusal("Pick one of the buttons.")
    asks_the_game = not hasattr(game, "presses")  # or squares joined by dashes are not its moves
    raise (asks_the_game and refusal_of(game, "-".join([*held, square]))) or Refusal(
        f"{square} cannot be picked now. Pick a glowing square."
    )


def move_made(presses: Presses, held: Sequence[str]) -> str | None:
    return next((move for move, squares in presses.items() if held and squares == held), None)
