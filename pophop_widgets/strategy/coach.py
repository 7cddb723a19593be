"""The coach: the chance of winning, a hint, and what a move gained or cost.

All of it comes from one valuation. A position is worth what its hint leaves, and no other move is
worth more, so a hint never costs anything.
"""

import random
import time
from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean
from typing import Literal

from ..engine.game import Game, IllegalMove, check_game
from ..engine.record import Record
from ..engine.referee import bots_seeded, moves_due
from ..support.refusal import is_refusal
from ..support.words import listed, quote, whole_number
from .coach_words import TIE, points, reason, verdict
from .estimates import Chances, result
from .expert import expert_of
from .solving import Solution, solve_in_slices

MOST_POSITIONS = 100_000  # for the general solver, which then takes a few seconds
STEPS_TO_SEE_DICE = 100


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
        check_game(start)
        self._start = start
        self._solution: Solution | None = None
        self._seconds = expert_of(start).seconds_to_solve(start)
        self._recent: deque[_Valuation] = deque(maxlen=4)

    @property
    def exact(self) -> bool:
        """Whether the answers come from best play, or are only estimates."""
        return self._solution is not None

    def prepare(self) -> Iterator[float]:
        """Solve the game if that takes only seconds, yielding the fraction done."""
        slices, left = solve_in_slices(self._start, MOST_POSITIONS), self._seconds
        try:
            while left > 0:
                began = time.process_time()  # not the clock, so a busy machine changes little
                done = next(slices)
                left -= time.process_time() - began
                yield done
        except StopIteration as finished:
            self._solution = finished.value
            self._recent.clear()
        except ValueError as error:  # the game is too big, or its positions cannot be hashed
            if not is_refusal(error):
                raise
        self._seconds = 0

    def chance(self, position: Game, seat: int) -> float:
        """The seat's expected score: its chance of winning, with a draw shared out."""
        chances = self.chances(position)
        return chances[whole_number("seat", seat, 0, len(chances) - 1)]

    def chances(self, position: Game) -> Chances:
        """Every seat's expected score. With two seats or more, they add up to 1."""
        return self._valued(position).chances

    def is_drawn(self, position: Game) -> bool:
        """Whether best play is known to end in a draw."""
        return self._valued(position).is_drawn

    def hint(self, position: Game) -> tuple[str, str]:
        """The best move, and why."""
        move = self._valued(position).best
        return move, reason(position, move)

    def review(self, position: Game, move: str) -> Review:
        """How the move compares with the others in that position."""
        valued, seat = self._valued(position), position.player
        best, chance = valued.best, valued.left_by(move)[seat]
        top, worth = valued.left_by(best)[seat], [valued.left_by(m)[seat] for m in valued.moves]
        if chance > top - TIE:
            best, top = move, chance
        words = verdict(position, move, best, (min(worth), chance, top), self.exact)
        return Review(chance, top - chance, chance - fmean(worth), best, words)

    def changes(self, record: Record) -> Iterator[Change]:
        """What each step did to the chances: a roll is luck, and a move is a choice."""
        for (game, after), step in zip(pairwise(record.positions()), record.steps, strict=True):
            valued = self._valued(game)
            if game.rolls():
                yield Change(step, "luck", game.player, valued.chances, self.chances(after))
            else:
                yield Change(step, "choice", game.player, valued.chances, valued.left_by(step))

    def _valued(self, game: Game) -> "_Valuation":
        """The meter, the hint and the review ask about the same few positions, so keep those."""
        for valued in self._recent:
            if valued.game is game:  # a student's positions need not hash or compare
                return valued
        check_game(game)
        self._recent.append(_Valuation(game, self._solution))
        return self._recent[-1]


class _Valuation:
    """One position, as the solution or the game's expert sees it."""

    def __init__(self, game: Game, solution: Solution | None) -> None:
        self.game, self.moves = game, game.moves()
        self._solution, self._expert = solution, expert_of(game)
        self._kinds = self._expert.move_kinds(game)
        self._known: dict[Hashable, Chances] = {}

    @cached_property
    def chances(self) -> Chances:
        if self._solution:
            return _exactly(self._solution, self.game)
        if self.moves:
            return self._after(self.best)
        return self._expert.estimate(self.game) if self.game.rolls() else result(self.game)

    @cached_property
    def best(self) -> str:
        game, expert = self.game, self._expert
        moves_due(game)
        if self._solution is None:
            return max(expert.hints(game), key=lambda move: self._after(move)[game.player])
        if self.is_drawn:
            # Many moves hold the draw, and some only stall. Take the one that tries to win.
            safe = [move for move in self.moves if _is_even(self._after(move))]
            hints = [move for move in expert.hints(game) if move in safe]
            return max(hints or safe, key=lambda m: expert.estimate_after(game, m)[game.player])
        with bots_seeded(random.Random(str(game))):  # so the same position gets the same hint
            return self._solution.bot(game)

    @cached_property
    def is_drawn(self) -> bool:
        """An even chance is a draw, unless best play leads to dice."""
        if self._solution is None or not _is_even(self.chances):
            return False
        game = self.game
        with bots_seeded(random.Random(0)):
            for _ in range(STEPS_TO_SEE_DICE):
                if not game.moves():
                    break
                game = game.play(self._solution.bot(game))
        return not game.rolls()

    def left_by(self, move: str) -> Chances:
        """The chances after a move. An estimate rates no move above the hint."""
        after, seat = self._after(move), self.game.player
        return self.chances if after[seat] > self.chances[seat] else after

    def _after(self, move: str) -> Chances:
        game = self.game
        if move not in self.moves:
            game.play(move)  # a game may explain it better
            raise IllegalMove(f"{quote(move)} is not a move here. Try {listed(self.moves[:3])}.")
        kind = self._kinds[move] if self._kinds else self.moves.index(move)
        if kind not in self._known:
            self._known[kind] = (
                _exactly(self._solution, game.play(move))
                if self._solution
                else self._expert.estimate_after(game, move)
            )
        return self._known[kind]


def _exactly(solution: Solution, game: Game) -> Chances:
    value = solution.value(game)
    return (value, 1 - value)[: game.players]


def _is_even(chances: Chances) -> bool:
    return len(chances) == 2 and abs(chances[0] - 0.5) < TIE
