"""Quick guesses at the chance of winning, from the scores that the ready bots play by."""

import math
from functools import lru_cache

from ..engine.checkers import HoppinCheckers
from ..engine.pophop import PopHop
from .checkers_sense import moves_left
from .count_solver import alike_moves
from .pophop_sense import score

# Fitted to the solved printed board: a lead in lives, and rolling next at a rival in the open.
UNDERRATED_LEAD = 0.2
FIRST_SHOT = 1.25
ROOMY = 60  # free balloons; with fewer, traps take over and those two fade
# What a lead in the race is worth, fitted to games of medium_bot against itself.
STEEPNESS = 13.5
STEEPNESS_WITH_FROGS = 3.0
MOST_TO_LOOK_AHEAD = 9  # a team and the frogs: with more, weighing replies is too slow


def estimate(game: PopHop | HoppinCheckers) -> tuple[float, ...]:
    """Every seat's expected score, if the player whose turn it is moves well."""
    if isinstance(game, PopHop):
        finished = _finish_turn(game)
        return tuple(_survival(finished, seat) for seat in range(game.players))
    own = max((estimate_after(game, move) for move in game.moves()), default=None)
    if own is None:
        own = 0.5 if game.winner is None else float(game.winner == game.player)
    return (1 - own, own) if game.player else (own, 1 - own)


def estimate_after(game: PopHop | HoppinCheckers, move: str) -> float:
    """The mover's expected score after this move."""
    seat = game.player
    if isinstance(game, PopHop):
        return _survival(_finish_turn(game.play(move)), seat)
    after = game.play(move)
    replies = after.moves()
    if not replies:
        return 0.5 if after.winner is None else float(after.winner == seat)
    if len(game.goals(seat)) + len(game.frogs) > MOST_TO_LOOK_AHEAD:
        return _race(after, seat)
    chances = [_race(after.play(reply), seat) for reply in replies]
    return max(chances) if after.player == seat else min(chances)


@lru_cache(maxsize=2_000)
def _finish_turn(game: PopHop) -> PopHop:
    """The position at the next roll, after the picks that score best."""
    if not game.action:
        return game
    afters = [game.play(group[0]) for group in alike_moves(game)]
    if game.action == "place":  # each seat for itself, or eight frogs would take too long
        return _finish_turn(max(afters, key=lambda after: score(after, game.player)))
    return max(map(_finish_turn, afters), key=lambda after: _survival(after, game.player))


@lru_cache(maxsize=2_000)
def _survival(game: PopHop, seat: int) -> float:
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


def _race(game: HoppinCheckers, seat: int) -> float:
    """A lead counts for more as the race gets shorter, since fewer jumps can upset it."""
    if game.winner is not None:
        return float(game.winner == seat)
    own, other = moves_left(game, seat), moves_left(game, 1 - seat)
    lead = other - own + (0.5 if game.player == seat else -0.5)
    steepness = STEEPNESS_WITH_FROGS if game.frogs else STEEPNESS
    return 0.5 + 0.49 * math.tanh(steepness * lead / (own + other + 1))
