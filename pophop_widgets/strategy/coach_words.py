"""What the coach says. The numbers decide; this only explains."""

from collections.abc import Mapping

from ..games.checkers.bots import moves_left
from ..games.checkers.game import HoppinCheckers
from ..games.pophop.game import PopHop
from ..games.pophop.solver import TIE, alike_moves
from ..support.words import counted


def percent(chance: float) -> str:
    """A whole percentage that says 0% or 100% only of what is certain."""
    whole = round(100 * chance)
    if whole == 0 and chance > TIE:
        return "under 1%"
    return "over 99%" if whole == 100 and chance < 1 - TIE else f"{whole}%"


def points(before: float, after: float) -> int:
    """How far a percentage on show moves. A hair that only tips the rounding counts as none."""
    return round(100 * after) - round(100 * before) if abs(after - before) >= 0.005 else 0


def verdict(
    game: PopHop | HoppinCheckers, move: str, best: str, worth: Mapping[str, float], exact: bool
) -> str:
    """How a move did, given the mover's chance after each move that there was.

    It stays on show while the game goes on, so it leaves the chance itself to the meter.
    """
    if game.play(move).winner == game.player:
        return f"{move} won the game!"
    if len(worth) == 1:
        return f"{move} was the only move."
    if isinstance(game, PopHop) and len(alike_moves(game)) == 1:
        return f"{move} was just as good as any other pick."
    if cost := points(worth[move], worth[best]):
        words = f"{move} cost {_in_100(cost)}. Better: {best}. {reason(game, best)}"
    elif move != best:
        words = f"{move} was nearly as good as the best move, {best}."
    elif risk := points(min(worth.values()), worth[move]):
        words = f"Best move! {move} cost nothing. The worst would have cost {_in_100(risk)}."
    else:
        words = f"{move} was a fine move. The others were about as good."
    return words if exact else f"My guess: {words}"


def _in_100(lost: int) -> str:
    return f"{counted(lost, 'point')} out of 100"


def reason(game: PopHop | HoppinCheckers, move: str) -> str:
    """What is good about a move."""
    if game.play(move).winner == game.player:
        return "It wins the game!"
    if len(game.moves()) == 1:
        return "It is the only move."
    if isinstance(game, HoppinCheckers):
        return _on_the_pond(game, move)
    if len(alike_moves(game)) == 1:
        return "Every balloon that you can pick is just as good."
    if game.action == "unpop":
        return _lifting(game, move)
    return _popping(game, move) if game.action in ("pop", "poison") else _hopping(game, move)


def _hopping(game: PopHop, balloon: str) -> str:
    number = game.balloons[balloon]
    if not number and _blanks_hide(game):
        return "A frog on a blank cannot be poisoned."
    return f"Sitting there leaves {_free(game.play(balloon), number)} for anyone else."


def _popping(game: PopHop, balloon: str) -> str:
    after, number = game.play(balloon), game.balloons[balloon]
    if balloon in game.rivals:
        lives = after.lives[game.frogs.index(balloon)]
        left = f"has {counted(lives, 'life', 'lives')} left" if lives else "is out"
        return f"It poisons that frog, which then {left}."
    if not number:
        purpose = "hide on" if _blanks_hide(game) else "hop to"
        return f"It leaves {_free(after, 0)} to {purpose}, and keeps the numbers free."
    if _count(after, number) or "move" not in game.rules.action_faces:
        return f"It leaves {_free(after, number)} to hop to."
    return f"It sets a trap: with no free {number}, a frog that rolls MOVE {number} is out."


def _lifting(game: PopHop, balloon: str) -> str:
    number = game.balloons[balloon]
    if balloon in game.rivals and (number or not game.rules.safe_blanks):
        return "With no star under it, that frog can be poisoned again."
    if balloon in game.frogs:
        return "It gives nobody a new balloon to hop to yet."
    if not number and _blanks_hide(game):
        return "It makes one more blank to hide on."
    return f"It makes {_free(game.play(balloon), number)} to hop to."


def _on_the_pond(game: HoppinCheckers, move: str) -> str:
    start, end = move.split("-")
    seat = game.player
    gain = moves_left(game, seat) - moves_left(game.play(move), seat)
    if start in game.frogs:
        return "It moves a frog off your rocks." if gain > 0 else "A frog can open or block a path."
    if end in game.goals(seat) and start not in game.goals(seat):
        return "It lands a piece on a far rock."
    if gain > 1:
        return f"That jump goes as far as {gain} slides."
    return "It brings your team closer to the far rocks." if gain > 0 else "It waits for a gap."


def _blanks_hide(game: PopHop) -> bool:
    return game.rules.safe_blanks and "poison" in game.rules.action_faces


def _count(game: PopHop, number: int) -> int:
    return sum(game.balloons[name] == number for name in game.free)


def _free(game: PopHop, number: int) -> str:
    """'2 free blanks', 'no free balloons marked 3'."""
    count = _count(game, number)
    balloons = counted(count, "free balloon" if number else "free blank")
    return (balloons if count else balloons.replace("0", "no")) + f" marked {number}" * bool(number)
