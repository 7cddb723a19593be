"""Quick guesses at the chance of winning, from the scores that the ready bots play by."""

import math
import random
from functools import lru_cache

from ..engine.referee import bots_seeded
from ..games.checkers.bots import moves_left, sporting_moves
from ..games.checkers.game import HoppinCheckers
from ..games.pophop.bots import score
from ..games.pophop.game import PopHop
from ..games.pophop.solver import alike_moves

# Fitted to the solved printed board: a lead in lives, and rolling next at a rival in the open.
UNDERRATED_LEAD = 0.2
FIRST_SHOT = 1.25
ROOMY = 60  # free balloons; with fewer, traps take over and those two fade
# What a lead in the race is worth, fitted to games of medium_bot against itself.
STEEPNESS = 13.5
STEEPNESS_WITH_FROGS = 3.0
SUREST = 0.49  # from even: a race is never certain, since a poor sport might still block it
MOST_TO_LOOK_AHEAD = 9  # a team and the frogs: with more, weighing replies is too slow


def estimate(game: PopHop | HoppinCheckers) -> tuple[float, ...]:
    """Every seat's expected score. With a move due, it is what `expected_move` leaves."""
    if isinstance(game, PopHop):
        finished = _finish_turn(game)
        return tuple(_survival(finished, seat) for seat in range(game.players))
    if game.moves():
        return estimate_after(game, expected_move(game))
    return (0.5, 0.5) if game.winner is None else (1.0 - game.winner, float(game.winner))


def estimate_after(game: PopHop | HoppinCheckers, move: str) -> tuple[float, ...]:
    """Every seat's expected score after this move, as far ahead as can be seen from here."""
    after = game.play(move)
    replies = after.moves()
    if isinstance(after, PopHop) or not replies:
        return estimate(after)
    if len(after.goals(0)) + len(after.frogs) > MOST_TO_LOOK_AHEAD:
        red = _race(after)
    else:
        red = (min if after.player else max)(_race(after.play(reply)) for reply in replies)
    return red, 1 - red


def expected_move(game: PopHop | HoppinCheckers) -> str:
    """The move that the estimate counts on. The same position always gives the same one."""
    if isinstance(game, PopHop):
        return _best_pick(game)
    return max(fair_moves(game), key=lambda move: estimate_after(game, move)[game.player])


def fair_moves(game: HoppinCheckers) -> list[str]:
    """A good sport's moves, in the same order every time."""
    with bots_seeded(random.Random(str(game))):
        return sporting_moves(game)


def _best_pick(game: PopHop) -> str:
    seat, picks = game.player, [group[0] for group in alike_moves(game)]
    if game.action == "place":  # each seat for itself, or eight frogs would take too long
        return max(picks, key=lambda pick: score(game.play(pick), seat))
    if game.action == "poison":  # among equals the hit comes first, and so does a hit that wins
        picks.sort(key=lambda pick: pick not in game.rivals)
    return max(picks, key=lambda pick: _survival(_finish_turn(game.play(pick)), seat))


@lru_cache(maxsize=2_000)
def _finish_turn(game: PopHop) -> PopHop:
    """The position at the next roll."""
    return _finish_turn(game.play(_best_pick(game))) if game.action else game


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


def _race(game: HoppinCheckers) -> float:
    """Red's chance. A lead counts for more as the race gets shorter: fewer jumps can upset it."""
    if game.winner is not None:
        return 0.5 + SUREST * (1 - 2 * game.winner)
    red, blue = moves_left(game, 0), moves_left(game, 1)
    lead = blue - red + (-0.5 if game.player else 0.5)
    steepness = STEEPNESS_WITH_FROGS if game.frogs else STEEPNESS
    return 0.5 + SUREST * math.tanh(steepness * lead / (red + blue + 1))
