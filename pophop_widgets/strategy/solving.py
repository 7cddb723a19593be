"""Best play for one player or two."""

from collections.abc import Generator

from ..engine.game import Bot, Game, check_game
from ..engine.game_checks import explaining, try_out
from ..engine.referee import moves_due
from ..support.progress import finish_with_bar
from ..support.refusal import Refusal
from ..support.watch import watched
from ..support.words import counted, quote, whole_number
from .expert import Answers, expert_of

MOST_POSITIONS = 1_000_000


class Solution:
    """What `solve` found: `.value(position)`, `.move_values(position)` and a perfect `.bot`."""

    def __init__(self, start: Game, answers: Answers) -> None:
        self._start, self._answers = start, answers

        def perfect_bot(game: Game) -> str:
            self._check(game)
            moves_due(game)
            return answers.best_move(game)

        self.bot: Bot = perfect_bot

    def value(self, position: Game) -> float:
        """Seat 0's expected score with best play: a win is 1, a draw 1/2 and a loss 0.

        In a game for one, it is the chance of winning.
        """
        self._check(position)
        return self._answers.value(position)

    def move_values(self, position: Game) -> dict[str, float]:
        """The mover's expected score after each legal move. Empty when no move is due."""
        self._check(position)
        moves = [] if position.rolls() else position.moves()
        values = {move: self.value(position.play(move)) for move in moves}
        return {move: round(1 - v if position.player else v, 11) for move, v in values.items()}

    def _check(self, position: Game) -> None:
        check_game(position)
        if self._answers.knows(position):
            return
        ours, theirs = type(self._start), type(position)
        if ours is not theirs and ours.__name__ == theirs.__name__:
            problem = f"is from before {ours.__name__} was defined again"
        elif ours is not theirs:
            problem = f"is for {ours.__name__}, not {theirs.__name__}"
        else:
            problem = f"is for other house rules, or a game that never reaches {quote(position)}"
        raise Refusal(f"This solution {problem}. Give that position to solve first.")

    def __repr__(self) -> str:
        what = "the chance of winning is" if self._start.players == 1 else "seat 0 expects to score"
        return f"<Solution: with best play, {what} {self.value(self._start):.6f}>"


def solve(game: Game, *, most_positions: int = MOST_POSITIONS) -> Solution:
    """Work out best play for a game of one or two players. A long solve shows a progress bar.

    A game with more than `most_positions` is refused, unless its expert has a solver and a
    limit of its own.

    Pop Hop's limit is 125,000,000 positions, reckoned as (per_kind + 1)**4 * 64 / 6 * lives**2. A
    very lopsided action die may not settle in 5,000 sweeps, and the games still going then count as
    draws.

    In any other game, positions must hash and compare by value, and moves within about 1e-9 count
    as equal. A cycle that play leaves only rarely is solved with as many digits as it needs, or
    refused if it has over 2,000 positions or takes too much work. In a cycle of over 500 positions,
    the value can miss a plan that turns down a quick end to retry a tiny chance billions of times.
    """
    with watched():
        return finish_with_bar(solve_in_slices(game, most_positions), "Solving")


def solve_in_slices(
    game: Game, most_positions: int = MOST_POSITIONS
) -> Generator[float, None, Solution]:
    """Like `solve`, but pause often to yield the fraction done, so that a widget stays alive."""
    try_out(game)
    most_positions = whole_number("most_positions", most_positions, 1)
    if game.players not in (1, 2):
        raise Refusal(
            "solve needs a game for 1 or 2 players, and this one has "
            f"{counted(game.players, 'seat')}. Compare bots for it with contest or markov instead."
        )
    with explaining(game):
        return Solution(game, (yield from expert_of(game).solve(game, most_positions)))
