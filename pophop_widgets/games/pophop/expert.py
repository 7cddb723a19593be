"""What the bots, the coach, the solver and contests know about Pop Hop.

The solver and the batch player are imported late, since they load NumPy.
"""

from collections.abc import Generator, Sequence
from functools import partial

from ...engine.game import MEMBERS, Bot
from ...engine.referee import random_bot
from ...strategy.estimates import Chances
from ...strategy.expert import Answers, BatchPlayer, Expert
from . import bots, coaching
from .cards import CardBot
from .rules import PopHopPosition

# solve(PopHop()).value(PopHop()), which takes minutes. The benchmark checks it.
PRINTED_BOARD_VALUE = 0.491976

QUICK_TO_SOLVE = 3_200_000  # positions times (lives + 2), since more lives need more sweeps too


class PopHopExpert(Expert):
    easy = staticmethod(bots.easy)
    medium = staticmethod(bots.medium)
    hard = staticmethod(bots.hard)
    move_kinds = staticmethod(bots.move_kinds)
    estimate = staticmethod(coaching.estimate)
    reason = staticmethod(coaching.reason)

    def hints(self, game: PopHopPosition) -> list[str]:
        return [coaching.best_pick(game)]

    def estimate_after(self, game: PopHopPosition, move: str) -> Chances:
        return coaching.estimate(game.play(move))

    def solve(self, game: PopHopPosition, most_positions: int) -> Generator[float, None, Answers]:
        """Over counts of balloons, which has a limit of its own."""
        if _rules_are_changed(game):
            return super().solve(game, most_positions)
        from .solver import solve_counts

        return solve_counts(game.rules)

    def seconds_to_solve(self, game: PopHopPosition) -> float:
        """A few would do. The rest is for a slow machine, and an odd die can use them all up."""
        from .solver import counted_positions

        size = counted_positions(game.rules) * (game.rules.lives + 2)
        return 15 if size <= QUICK_TO_SOLVE else 0

    def batch_player(self, game: PopHopPosition, bots: Sequence[Bot]) -> BatchPlayer | None:
        if _rules_are_changed(game) or not all(
            type(bot) is CardBot or bot is random_bot for bot in bots
        ):
            return None
        from .batch import play_batch

        decks = [bot.cards if isinstance(bot, CardBot) else () for bot in bots]
        return partial(play_batch, game, decks)


def _rules_are_changed(game: PopHopPosition) -> bool:
    """By a subclass. The solver and the batch player have the rules built in, and would not see."""
    return any(getattr(type(game), name) is not getattr(PopHopPosition, name) for name in MEMBERS)


EXPERT = PopHopExpert()
