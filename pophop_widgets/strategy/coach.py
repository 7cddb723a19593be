"""The coach: the chance of winning, a hint, and what a move gained or cost.

All of it comes from one valuation. A position is worth what its hint leaves, and no other move is
worth more, so a hint never costs anything.
"""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from ..engine.game import Game
from ..engine.record import Record
from ..engine.referee import bots_seeded, moves_due
from ..games.checkers.game import HoppinCheckers
from ..games.pophop.game import PopHop
from ..games.pophop.solver import TIE, alike_moves, counted_positions
from ..support.refusal import Refusal
from ..support.words import quote, whole_number
from .coach_words import points, reason, verdict
from .estimates import estimate, estimate_after, expected_move, fair_moves
from .solving import Solution, solve_in_slices

# Each of these takes a few seconds.
MOST_COUNTED = 3_200_000  # positions times (lives + 2), since more lives need more sweeps too
MOST_WORK = 80_000_000  # positions updated, after which an odd die's long game is given up
SLICE_WORK = 4_000  # what a slice costs, however small
MOST_ON_A_POND = 100_000

Chances = tuple[float, ...]  # one for each seat


@dataclass(frozen=True)
class Review:
    """One move, in the mover's chance of winning: 0.07 is seven in a hundred."""

    chance: float  # what it leaves
    cost: float  # against the hint, so never below 0
    gain: float  # against a move picked at random
    best: str  # the move itself, if none was better
    words: str

    @property
    def points_lost(self) -> int:
        return points(self.chance, self.chance + self.cost)


@dataclass(frozen=True)
class Change:
    """One step of a game, with each seat's chance before it and what it was seen to leave.

    An estimate may see more once the move is made, so the next `before` can differ from `after`.
    """

    step: str
    kind: Literal["luck", "choice"]
    seat: int  # who rolled or moved
    before: Chances
    after: Chances

    def gain(self, seat: int) -> float:
        return self.after[seat] - self.before[seat]


class Coach:
    """Advice for the games that follow `start`. It estimates until `prepare` has solved them."""

    def __init__(self, start: Game) -> None:
        self._start = _known_game(start)
        self._solution: Solution | None = None
        self._to_solve = _looks_quick(self._start)

    @property
    def exact(self) -> bool:
        """Whether the answers come from best play, or are only estimates."""
        return self._solution is not None

    def prepare(self) -> Iterator[float]:
        """Solve the game if that takes only seconds, yielding the fraction done."""
        if not self._to_solve:
            return
        slices = solve_in_slices(self._start, MOST_ON_A_POND)
        try:
            for _ in range(MOST_WORK // _work_a_slice(self._start)):
                yield next(slices)
        except StopIteration as finished:
            self._solution = finished.value
        except Refusal:  # barred frog slides made more positions than it seemed
            pass
        self._to_solve = False

    def chance(self, position: Game, seat: int) -> float:
        """The seat's expected score: its chance of winning, with a draw shared out."""
        chances = self.chances(position)
        return chances[whole_number("seat", seat, 0, len(chances) - 1)]

    def chances(self, position: Game) -> Chances:
        """Every seat's expected score. They add up to 1."""
        if self._solution is None:
            return estimate(_known_game(position))
        value = self._solution.value(position)
        return value, 1 - value

    def is_drawn(self, position: Game) -> bool:
        """Whether best play is known to end in a draw. With no dice, that is what a half means."""
        is_race = isinstance(position, HoppinCheckers)
        return self.exact and is_race and abs(self.chance(position, 0) - 0.5) < TIE

    def hint(self, position: Game) -> tuple[str, str]:
        """The best move, and why."""
        game = _known_game(position)
        move = self._best(game)
        return move, reason(game, move)

    def review(self, position: Game, move: str) -> Review:
        """How the move compares with the others in that position."""
        game = _known_game(position)
        best = self._best(game)
        game.play(move)  # it explains what is wrong with an illegal move
        before = self.chances(game)
        worth: dict[str, float] = {}
        for group in alike_moves(game) if isinstance(game, PopHop) else zip(game.moves()):
            worth |= dict.fromkeys(group, self._left_by(game, group[0], before)[game.player])
        chance = worth[move]
        if chance > worth[best] - TIE:
            best = move
        words = verdict(game, move, best, worth, self.exact)
        return Review(chance, worth[best] - chance, chance - fmean(worth.values()), best, words)

    def changes(self, record: Record) -> Iterator[Change]:
        """What each step did to the chances: a roll is luck, and a move is a choice."""
        for game, step in zip(record.positions(), record.steps, strict=False):
            before = self.chances(game)
            if game.rolls():
                yield Change(step, "luck", game.player, before, self.chances(game.play(step)))
            else:
                after = self._left_by(_known_game(game), step, before)
                yield Change(step, "choice", game.player, before, after)

    def _left_by(self, game: PopHop | HoppinCheckers, move: str, before: Chances) -> Chances:
        """The chances after a move. An estimate gives blocking no more credit than the hint."""
        after = self.chances(game.play(move)) if self.exact else estimate_after(game, move)
        return before if after[game.player] > before[game.player] else after

    def _best(self, game: PopHop | HoppinCheckers) -> str:
        moves = moves_due(game)
        if self._solution is None:
            return expected_move(game)
        if isinstance(game, HoppinCheckers) and self.is_drawn(game):
            # Camping would hold the draw too. Race as far as is safe.
            fair = fair_moves(game)
            safe = [move for move in [*fair, *moves] if self.is_drawn(game.play(move))]
            return max(safe, key=lambda m: (m in fair, estimate_after(game, m)[game.player]))
        with bots_seeded(random.Random(str(game))):  # so the same position gets the same hint
            return self._solution.bot(game)


def _known_game(game: Game) -> PopHop | HoppinCheckers:
    if not isinstance(game, PopHop | HoppinCheckers):
        raise Refusal(
            f"The coach knows Pop Hop and Hoppin' Checkers, not {quote(game)}. "
            "For a game of your own, try solve."
        )
    return game


def _looks_quick(game: PopHop | HoppinCheckers) -> bool:
    if isinstance(game, PopHop):
        size = counted_positions(game.rules) * (game.rules.lives + 2)
        return game.players == 2 and size <= MOST_COUNTED
    room = sum(ground in ("rock", "pad") for ground in game.squares.values())
    ways = 2
    for team in (game.pieces(0), game.pieces(1), game.frogs):
        ways *= math.comb(room, len(team))
        room -= len(team)
    return ways <= MOST_ON_A_POND


def _work_a_slice(game: PopHop | HoppinCheckers) -> int:
    if isinstance(game, PopHop):
        return SLICE_WORK + counted_positions(game.rules) // len(game.balloons)
    return SLICE_WORK
