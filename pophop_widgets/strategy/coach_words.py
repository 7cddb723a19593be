"""What the coach says. The numbers decide; this only explains."""

from ..engine.game import Game
from ..support.words import counted
from .expert import expert_of

TIE = 1e-8  # chances closer than this are the same


def percent(chance: float) -> str:
    """A whole percentage that says 0% or 100% only of what is certain."""
    whole = round(100 * chance)
    if whole == 0 and chance > TIE:
        return "under 1%"
    return "over 99%" if whole == 100 and chance < 1 - TIE else f"{whole}%"


def points(before: float, after: float) -> int:
    """How far a percentage on show moves. Under half a point counts as none."""
    return round(100 * after) - round(100 * before) if abs(after - before) >= 0.005 else 0


def verdict(
    game: Game, move: str, best: str, worth: tuple[float, float, float], exact: bool
) -> str:
    """How a move did, given the mover's chance after the worst move, this one and the best.

    It stays on show while the game goes on, so it leaves the chance itself to the meter.
    """
    worst, chance, top = worth
    if game.play(move).winner == game.player:
        return f"{move} won the game!"
    if len(game.moves()) == 1:
        return f"{move} was the only move."
    kinds = expert_of(game).move_kinds(game)
    if kinds and len({kinds[other] for other in game.moves()}) == 1:
        return f"{move} was just as good as any other pick."
    if cost := points(chance, top):
        words = f"{move} cost {_in_100(cost)}. Better: {best}. {reason(game, best)}"
    elif move != best:
        words = f"{move} was nearly as good as the best move, {best}."
    elif risk := points(worst, chance):
        words = f"Best move! {move} cost nothing. The worst would have cost {_in_100(risk)}."
    else:
        words = f"{move} was a fine move. The others were about as good."
    return words if exact else f"My guess: {words}"


def _in_100(lost: int) -> str:
    return f"{counted(lost, 'point')} out of 100"


def reason(game: Game, move: str) -> str:
    """What is good about a move."""
    if game.play(move).winner == game.player:
        return "It wins the game!"
    if len(game.moves()) == 1:
        return "It is the only move."
    return expert_of(game).reason(game, move)
