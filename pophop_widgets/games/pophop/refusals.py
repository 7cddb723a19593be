"""Why a step of Pop Hop was refused, in a child's words. The rules decide; this only explains."""

from ...support.words import counted, listed, quote
from .rules import PopHopPosition


def why_not(game: PopHopPosition, step: object) -> str:
    if game.winner is not None:
        return f"The game is over, so {quote(step)} cannot be played. Start a new game."
    if game.rolls():
        rolls = listed(repr(roll) for roll in list(dict.fromkeys(game.rolls()))[:3])
        return f"It is time to roll, and {quote(step)} is not a roll of these dice. Try {rolls}."
    return f"{_reason(game, step)} {advice(game)}"


def advice(game: PopHopPosition) -> str:
    """What would work now."""
    some = listed(game.moves()[:3])
    if game.action == "move":
        return f"You rolled MOVE {game.number}, so try {some}."
    if game.action in ("pop", "poison"):
        stars = counted(game.number, f"{game.action.upper()} star")
        return f"You have {stars} to place, so try {some}."
    return f"Try {some}."


def _reason(game: PopHopPosition, step: object) -> str:
    if not isinstance(step, str) or step not in game.balloons:
        return f"{quote(step)} is not the name of a balloon."
    if game.action == "unpop":
        return f"There is no star on {step} to lift."
    hopping = game.action not in ("pop", "poison")
    if step == game.frogs[game.player]:
        return f"You are on {step}, and " + ("must hop away." if hopping else "cannot pop it.")
    if step in game.stars:
        return f"{step} is already popped."
    if step in game.rivals:
        if game.action == "poison":
            return f"The frog on {step} is safe, because it sits on a blank."
        return f"A frog is on {step}." + ("" if hopping else " Only POISON can reach a frog.")
    number = game.balloons[step]
    return f"{step} is {f'a {number}' if number else 'blank'}, not a {game.number}."
