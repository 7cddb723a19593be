"""Best play for two players."""

from collections.abc import Generator

from ..engine.game import Bot, Game, check_game
from ..engine.referee import moves_due
from ..support.progress import progress_bar
from ..support.refusal import Refusal
from ..support.watch import watched
from ..support.words import counted, quote, whole_number
from .expert import Answers, expert_of

MOST_POSITIONS = 1_000_000


class Solution:
    """What `solve` found: `.value(position)`, and a `.bot` that plays perfectly."""

    def __init__(self, start: Game, answers: Answers) -> None:
        self._start, self._answers = start, answers

        def perfect_bot(game: Game) -> str:
            self._check(game)
            moves_due(game)
            return answers.best_move(game)

        self.bot: Bot = perfect_bot

    def value(self, position: Game) -> float:
        """Seat 0's expected score with best play: a win is 1, a draw 1/2 and a loss 0."""
        self._check(position)
        return self._answers.value(position)

    def _check(self, position: Game) -> None:
        check_game(position)
        if self._answers.knows(position):
            return
        if type(position) is not type(self._start):
            problem = f"is for {type(self._start).__name__}, not {type(position).__name__}"
        else:
            problem = f"is for other house rules, or a game that never reaches {quote(position)}"
        raise Refusal(f"This solution {problem}. Give that position to solve first.")

    def __repr__(self) -> str:
        return f"<Solution: with best play, seat 0 expects to score {self.value(self._start):.6f}>"


def solve(game: Game, *, most_positions: int = MOST_POSITIONS) -> Solution:
    """Work out best play for a game of two players. A long solve shows a progress bar.

    A game with more than `most_positions` is refused, unless its expert has a solver and a
    limit of its own.
    """
    slices = solve_in_slices(game, most_positions)
    layout = "Solving: {percentage:3.0f}%|{bar}| {elapsed}"
    with watched(), progress_bar(1.0, bar_format=layout) as show:
        while True:
            try:
                show(next(slices))
            except StopIteration as finished:
                solution: Solution = finished.value
                return solution


def solve_in_slices(
    game: Game, most_positions: int = MOST_POSITIONS
) -> Generator[float, None, Solution]:
    """Like `solve`, but pause often to yield the fraction done, so that a widget stays alive."""
    check_game(game)
    most_positions = whole_number("most_positions", most_positions, 1)
    if game.players != 2:
        raise Refusal(
            f"solve needs a game for 2 players, and this one has {counted(game.players, 'seat')}. "
            "Compare bots for it with contest instead."
        )
    return Solution(game, (yield from expert_of(game).solve(game, most_positions)))
