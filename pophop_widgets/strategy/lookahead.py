"""The searches behind the bots: alpha-beta and random playouts."""

import math
import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from numbers import Real
from typing import Any

from ..engine.game import Game, check_game
from ..engine.referee import bot_name, moves_due
from ..support.refusal import Refusal
from ..support.words import quote

HUGE = 1e300  # stands in for an infinite score, which could not be averaged
_PLAIN = (int, float)

Score = Callable[[Any, int], float]
# The result (1 for a win, -1 for a loss), then the score. Pairs compare from the left,
# so no score, however large, outweighs a win.
Worth = tuple[float, float]
WORST: Worth = (-math.inf, 0.0)
BEST: Worth = (math.inf, 0.0)


def no_score(game: Game, seat: int) -> float:
    """Only wins and losses count."""
    return 0.0


def shuffled_moves(game: Game) -> list[str]:
    """The legal moves in a random order, so that the first of the best is a fair pick."""
    check_game(game)
    moves = list(moves_due(game))
    random.shuffle(moves)
    return moves


def different_moves(game: Game, kinds: Mapping[str, Hashable]) -> list[str]:
    """One move of each kind, picked at random."""
    moves = list(game.moves())
    random.shuffle(moves)
    return list({kinds[move]: move for move in moves}.values())


class Lookahead:
    """Alpha-beta search on behalf of one seat."""

    def __init__(self, score: Score, seat: int) -> None:
        self.score, self.seat = score, seat

    def moves(self, game: Any) -> Sequence[str]:
        """The moves worth trying. A bot that knows the game can narrow and order them."""
        moves: Sequence[str] = game.moves()
        return moves

    def best(self, game: Game, moves: Sequence[str], depth: int) -> str:
        """The first of the best moves."""
        choice, floor = moves[0], WORST
        if len(moves) > 1:
            for move in moves:
                worth = self.worth(game.play(move), depth - 1, floor)
                if worth > floor:
                    choice, floor = move, worth
        return choice

    def worth(self, game: Game, depth: int, floor: Worth = WORST, ceiling: Worth = BEST) -> Worth:
        """Exact between floor and ceiling. Beyond either, one side has a better move earlier."""
        seat, score, play = self.seat, self.score, game.play
        if not depth or game.winner is not None:
            return _judge(game, seat, score, depth)
        moves = self.moves(game)
        if not moves:
            tally = [(self.worth(play(roll), depth - 1), n) for roll, n in _tally(game.rolls())]
            return _mean(tally) if tally else _judge(game, seat, score, depth)
        ours = game.player == seat
        for move in moves:
            after = play(move)
            if depth > 1 or after.winner is not None:
                worth = self.worth(after, depth - 1, floor, ceiling)
            elif type(points := score(after, seat)) in _PLAIN and -HUGE < points < HUGE:
                worth = 0.0, points  # most positions end here, so _judge is inlined
            else:
                worth = 0.0, as_number(points, score)
            if ours:
                if worth > floor:
                    floor = worth
                    if floor >= ceiling:
                        break
            elif worth < ceiling:
                ceiling = worth
                if floor >= ceiling:
                    break
        return floor if ours else ceiling


class _OutOfWork(Exception):
    pass


class Deepening(Lookahead):
    """Searches deeper and deeper until a fixed amount of work is spent.

    A clock would spoil seeded runs. A subclass calls `spend` to say what things cost.
    """

    def __init__(self, score: Score, seat: int, work: float) -> None:
        super().__init__(score, seat)
        self.work = work

    def spend(self, work: float) -> None:
        self.work -= work
        if self.work < 0:
            raise _OutOfWork

    def deepen(self, game: Game, moves: Sequence[str], depths: Sequence[int]) -> str:
        """The best move at the last depth that was finished."""
        moves = list(moves)
        with suppress(_OutOfWork):
            for depth in depths:
                choice = self.best(game, moves, depth)
                moves.remove(choice)
                moves.insert(0, choice)  # tried first, it prunes most and wins a tie
        return moves[0]


def best_by_playouts(
    game: Game, moves: Sequence[str], playouts: int, score: Score, depth: int
) -> str:
    """The first of the moves whose random continuations end best."""

    def worth(move: str) -> Worth:
        start = game.play(move)
        ends = (_playout(start, depth - 1) for _ in range(playouts))
        return _mean(list(Counter(_judge(end, game.player, score, 0) for end in ends).items()))

    return max(moves, key=worth) if len(moves) > 1 else moves[0]


def _playout(game: Game, depth: int) -> Game:
    for _ in range(depth):
        steps = game.rolls() or game.moves()
        if not steps:
            break
        game = game.play(random.choice(steps))
    return game


def _tally(rolls: Sequence[str]) -> Iterable[tuple[str, int]]:
    try:
        return Counter(rolls).items()
    except TypeError:  # a student's roll may be a list
        return [(roll, 1) for roll in rolls]


def _judge(game: Game, seat: int, score: Score, steps_to_spare: int) -> Worth:
    winner = game.winner
    if winner is not None:
        result = 1 + steps_to_spare * 1e-6  # win soon, lose late
        return (result if winner == seat else -result), 0.0
    points = score(game, seat)
    if type(points) in _PLAIN and -HUGE < points < HUGE:
        return 0.0, points
    return 0.0, as_number(points, score)


def as_number(points: Any, score: Score) -> float:
    is_number = isinstance(points, Real) or getattr(points, "shape", None) == ()  # NumPy's bool
    if not is_number or points != points:
        hint = 'Did you forget "return"?' if points is None else "It must give back one number."
        raise Refusal(f"The score function {score_name(score)} gave back {quote(points)}. {hint}")
    try:
        return max(-HUGE, min(HUGE, float(points)))
    except OverflowError:
        return HUGE if points > 0 else -HUGE


def _mean(tally: Sequence[tuple[Worth, int]]) -> Worth:
    total = sum(n for _, n in tally)
    result = math.fsum(worth[0] * n for worth, n in tally) / total
    points = math.fsum(worth[1] * n for worth, n in tally) / total
    return round(result, 12), points  # or rounding noise in the result would outrank the score


def score_name(score: Any) -> str:
    return bot_name(score).removeprefix("your ")
