"""The exact twin of `contest`: every way that a game between given bots can go."""

import pickle
import random
from collections.abc import Generator, Sequence

import numpy as np

from ..engine.game import Bot, Game
from ..engine.game_checks import explaining, try_out
from ..engine.referee import ask, bot_name, check_seats, random_bot, who_is_asked
from ..support.progress import finish_with_bar
from ..support.refusal import Refusal
from ..support.watch import watched
from ..support.words import quote, whole_number
from .chain import Chain
from .graph import Graph, walk
from .solving import MOST_POSITIONS

LAST_CHECK = 2_000  # questions to each bot, about; so in a small game each is put many times
MOST_REPEATS = 50


def markov(game: Game, *bots: Bot, most_positions: int = MOST_POSITIONS) -> Chain:
    """Work out each seat's exact chance, and how long the game lasts. The seats are not rotated.

    A bot is `random_bot`, or always gives the same move in the same position. With no bots,
    every move is random.

    Each bot is asked again to check that, but one that strays very rarely can pass. Positions must
    hash and compare by value. A slow cycle of over 4,000 positions is refused if it would need over
    200,000 sweeps.
    """
    try_out(game)
    bots = bots or (random_bot,) * game.players
    check_seats(game, bots)
    most_positions = whole_number("most_positions", most_positions, 1)
    with watched("", who_is_asked), explaining(game):
        graph = finish_with_bar(_walk(game, bots, most_positions), "Listing positions")
        return Chain(graph, [bot_name(bot) for bot in bots])


def _walk(game: Game, bots: Sequence[Bot], most_positions: int) -> Generator[float, None, Graph]:
    steady = {seat: _SteadyBot(bot) for seat, bot in enumerate(bots) if bot is not random_bot}

    def moves(position: Game) -> Sequence[str]:
        legal = position.moves()
        if legal and position.player in steady:
            return [steady[position.player].choose(position, forced=len(legal) == 1)]
        return legal

    graph = yield from walk(game, moves, most_positions, "markov")
    for bot in steady.values():
        bot.last_check()
    return graph


class _SteadyBot:
    """A bot that is held to its answers: each question is put again later, in another order."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.answers: list[tuple[Game, str]] = []
        self.checked = 0

    def choose(self, game: Game, forced: bool) -> str:
        move = ask(self.bot, game)
        if not forced:
            self.answers.append((game, move))
            if len(self.answers) > min(2 * self.checked, self.checked + LAST_CHECK):
                self._ask_again(self.answers[self.checked :])
                self.checked = len(self.answers)
        return move

    def last_check(self) -> None:
        self._ask_again(self.answers[self.checked :])
        if self.answers:
            self._ask_again(self.answers * min(MOST_REPEATS, LAST_CHECK // len(self.answers)))

    def _ask_again(self, answers: list[tuple[Game, str]]) -> None:
        before = _shared_luck()
        changes = ((game, old, ask(self.bot, game)) for game, old in reversed(answers))
        change = next(((old, new) for _, old, new in changes if old != new), None)
        if _shared_luck() != before:
            reason = "uses chance to choose its moves, if only to pick among equally good ones"
        elif change:
            reason = (
                f"chose {quote(change[0])} and later {quote(change[1])} in the same position, "
                "so it uses chance or remembers earlier moves"
            )
        else:
            return
        raise Refusal(
            f"{bot_name(self.bot)} {reason}. markov needs random_bot, or a bot that always gives "
            "the same move in the same position. Try this one with contest instead."
        )


def _shared_luck() -> object:
    """The state of the generators behind `random` and `numpy.random`. Any draw changes it."""
    return random.getstate(), pickle.dumps(np.random.get_state(legacy=False))
