"""What the bots, the coach and the solver know about Hoppin' Checkers."""

import math
import random
from collections.abc import Generator

from ...engine.referee import bots_seeded
from ...strategy.coach import MOST_POSITIONS
from ...strategy.estimates import Chances, result
from ...strategy.expert import Answers, Expert
from ...support.refusal import Refusal
from . import bots
from .bots import moves_left
from .rules import CheckersPosition
from .size import fewest_positions, most_placings

# What a lead in the race is worth, fitted to games of medium_bot against itself.
STEEPNESS = 13.5
STEEPNESS_WITH_FROGS = 3.0
SUREST = 0.49  # from a half: a race is never certain, since the loser could still block a rock
MOST_TO_LOOK_AHEAD = 9  # a team and the frogs: with more, weighing replies is too slow


class CheckersExpert(Expert):
    random_opening = 2

    easy = staticmethod(bots.easy)
    medium = staticmethod(bots.medium)
    hard = staticmethod(bots.hard)

    def hints(self, game: CheckersPosition) -> list[str]:
        with bots_seeded(random.Random(str(game))):  # so that their order is the same every time
            return bots.sporting_moves(game)

    def estimate_after(self, game: CheckersPosition, move: str) -> Chances:
        """By the lead in the race after the best reply."""
        after = game.play(move)
        replies = after.moves()
        if not replies:
            return result(after)
        if len(after.goals(0)) + len(after.frogs) > MOST_TO_LOOK_AHEAD:
            red = _race(after)
        else:
            red = (min if after.player else max)(_race(after.play(reply)) for reply in replies)
        return red, 1 - red

    def reason(self, game: CheckersPosition, move: str) -> str:
        start, end = move.split("-")
        seat = game.player
        gain = moves_left(game, seat) - moves_left(game.play(move), seat)
        if start in game.frogs:
            if gain > 0:
                return "It moves a frog off your rocks."
            return "A frog can open or block a path."
        if end in game.goals(seat) and start not in game.goals(seat):
            return "It lands a piece on a far rock."
        if gain > 1:
            return f"That jump goes as far as {gain} slides."
        return "It brings your team closer to the far rocks." if gain > 0 else "It waits for a gap."

    def solve(self, game: CheckersPosition, most_positions: int) -> Generator[float, None, Answers]:
        if fewest_positions(game) > most_positions:
            raise Refusal(
                f"This game is too big to solve: it has at least {fewest_positions(game):,} "
                f"positions, and the limit is {most_positions:,}. Try a smaller pond."
            )
        return super().solve(game, most_positions)

    def seconds_to_solve(self, game: CheckersPosition) -> float:
        return 30 if most_placings(game) <= MOST_POSITIONS else 0


def _race(game: CheckersPosition) -> float:
    """Red's chance. A lead counts for more as the race gets shorter: fewer jumps can upset it."""
    if game.winner is not None:
        return 0.5 + SUREST * (1 - 2 * game.winner)
    red, blue = moves_left(game, 0), moves_left(game, 1)
    lead = blue - red + (-0.5 if game.player else 0.5)
    steepness = STEEPNESS_WITH_FROGS if game.frogs else STEEPNESS
    return 0.5 + SUREST * math.tanh(steepness * lead / (red + blue + 1))


EXPERT = CheckersExpert()
