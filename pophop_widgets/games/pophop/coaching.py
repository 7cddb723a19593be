"""The coach's estimates and reasons for Pop Hop, from the score that the ready bots play by."""

import math
from functools import lru_cache

from ...strategy.estimates import Chances
from ...support.words import counted
from .bots import alike_moves, score
from .rules import PopHopPosition

# Fitted to the solved printed board: a lead in lives, and rolling next at a rival in the open.
UNDERRATED_LEAD = 0.2
FIRST_SHOT = 1.25
ROOMY = 60  # free balloons; with fewer, traps matter more and these corrections shrink


def estimate(game: PopHopPosition) -> Chances:
    """Every seat's chance, once the turn has been finished in the best way."""
    finished = _finish_turn(game)
    return tuple(_survival(finished, seat) for seat in range(game.players))


def best_pick(game: PopHopPosition) -> str:
    seat, picks = game.player, [group[0] for group in alike_moves(game)]
    if game.action == "place":  # looking on through eight frogs' placings would take too long
        return max(picks, key=lambda pick: score(game.play(pick), seat))
    if game.action == "poison":  # among equal picks, prefer a hit
        picks.sort(key=lambda pick: pick not in game.rivals)
    return max(picks, key=lambda pick: _survival(_finish_turn(game.play(pick)), seat))


@lru_cache(maxsize=2_000)
def _finish_turn(game: PopHopPosition) -> PopHopPosition:
    """The position at the next roll."""
    return _finish_turn(game.play(best_pick(game))) if game.action else game


@lru_cache(maxsize=2_000)
def _survival(game: PopHopPosition, seat: int) -> float:
    """The bots' score before a roll, corrected for two frogs alone on a roomy board."""
    chance = score(game, seat)
    if len(game.rivals) != 1 or not 0 < chance < 1:
        return chance
    log_odds = math.log(chance / (1 - chance))
    correction = UNDERRATED_LEAD * log_odds
    (rival,), rules = game.rivals, game.rules
    if rival not in game.stars and (game.balloons[rival] or not rules.safe_blanks):
        poison = rules.action_faces.count("poison") / len(rules.action_faces)
        first_shot = FIRST_SHOT * poison / game.lives[game.frogs.index(rival)]
        correction += first_shot if seat == game.player else -first_shot
    roomy = min(1, len(game.free) / ROOMY) ** 2
    return 1 / (1 + math.exp(-log_odds - roomy * correction))


def reason(game: PopHopPosition, move: str) -> str:
    if len(alike_moves(game)) == 1:
        return "Every balloon that you can pick is just as good."
    if game.action == "unpop":
        return _lifting(game, move)
    return _popping(game, move) if game.action in ("pop", "poison") else _hopping(game, move)


def _hopping(game: PopHopPosition, balloon: str) -> str:
    number = game.balloons[balloon]
    if not number and _blanks_hide(game):
        return "A frog on a blank cannot be poisoned."
    return f"Sitting there leaves {_free(game.play(balloon), number)} for anyone else."


def _popping(game: PopHopPosition, balloon: str) -> str:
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


def _lifting(game: PopHopPosition, balloon: str) -> str:
    number = game.balloons[balloon]
    if balloon in game.rivals and (number or not game.rules.safe_blanks):
        return "With no star under it, that frog can be poisoned again."
    if balloon in game.frogs:
        return "It gives nobody a new balloon to hop to yet."
    if not number and _blanks_hide(game):
        return "It makes one more blank to hide on."
    return f"It makes {_free(game.play(balloon), number)} to hop to."


def _blanks_hide(game: PopHopPosition) -> bool:
    return game.rules.safe_blanks and "poison" in game.rules.action_faces


def _count(game: PopHopPosition, number: int) -> int:
    return sum(game.balloons[name] == number for name in game.free)


def _free(game: PopHopPosition, number: int) -> str:
    """'2 free blanks', 'no free balloons marked 3'."""
    count = _count(game, number)
    balloons = counted(count, "free balloon" if number else "free blank")
    return (balloons if count else balloons.replace("0", "no")) + f" marked {number}" * bool(number)
