"""Why a checkers move was refused, in a child's words. The rules decide; this only explains."""

from ...engine.squares import square_name, square_place
from ...support.words import listed, quote
from .rules import CheckersPosition
from .text import COLOURS


def why_not(game: CheckersPosition, step: object) -> str:
    moves = game.moves()
    if not moves:
        return f"The game is over, so {quote(step)} cannot be played. Start a new game."
    squares = step.split("-", 2) if isinstance(step, str) else []
    if len(squares) == 1 and step in game.squares:
        return f"{_why_not_alone(game, squares[0])} Try {listed(moves[:3])}."
    if len(squares) != 2 or not all(square in game.squares for square in squares):
        return f"{quote(step)} is not two squares with a dash between. Try {listed(moves[:3])}."
    start, end = squares
    near = [move for move in moves if move.startswith(f"{start}-")]
    reason = _why_not_lift(game, start) or _why_not_land(game, start, end)
    return f"{reason} Try {listed((near or moves)[:3])}."


def _why_not_alone(game: CheckersPosition, square: str) -> str:
    if any(move.startswith(f"{square}-") for move in game.moves()):
        return f"{quote(square)} is not two squares with a dash between."
    return _why_not_lift(game, square) or f"The one on {square} has nowhere to go."


def _why_not_lift(game: CheckersPosition, square: str) -> str | None:
    """Why the player cannot pick up what is on a square; None if it is theirs to move."""
    if square in game.pieces(1 - game.player):
        return f"The piece on {square} is not yours: you are {COLOURS[game.player]}."
    if square not in game.pieces(game.player) + game.frogs:
        return f"There is no piece on {square}."
    return None


def _why_not_land(game: CheckersPosition, start: str, end: str) -> str:
    pieces = game.pieces(0) + game.pieces(1)
    if game.squares[end] in ("river", "beach"):
        return f"{end} is {game.squares[end]}. You can only land on a rock or a pad."
    if end in pieces or end in game.frogs:
        return f"{end} is taken."
    (x, y), (to_x, to_y) = square_place(start), square_place(end)
    if abs(to_x - x) != abs(to_y - y):
        return f"{start} to {end} is not a diagonal."
    if f"{start}-{end}" == game.barred:
        return f"That frog has just left {end}, and cannot go straight back."
    if start in game.frogs:
        return "A frog slides one space, and never jumps."
    if abs(to_x - x) > 2:
        return f"{end} is too far. Slide one space, or jump one piece."
    over = square_name((x + to_x) // 2, (y + to_y) // 2)
    if over in game.frogs:
        return f"You cannot jump the frog on {over}."
    return f"There is no piece on {over} to jump."
