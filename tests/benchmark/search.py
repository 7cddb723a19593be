"""Alpha-beta against easyAI's Negamax with undo, on beginner checkers.

Both call the same score function, which adds up the rows of the pieces, and search five steps
deep from the same eight positions, with no transposition table. A node is a position reached by
playing a move, counted in a run that is not timed. The trees differ a little because `alpha_beta`
shuffles its first moves. The figure is the best of nine rounds, taken in turns, in CPU time.

easyAI is measured twice. For the target it searches the very same `HoppinCheckers`, and undoes a
move by dropping the last position from a stack, so only the searches differ. Then it gets a game
rewritten for it, with our bit masks and move tables, that changes one board in place and neither
checks a move nor looks for passes. That row shows what checked, immutable positions cost.
"""

import random
from unittest.mock import patch

from easyAI import Negamax, TwoPlayerGame

from pophop_widgets import HoppinCheckers, alpha_beta, medium_bot, run
from pophop_widgets.games.checkers.pond import pond_for, team_names
from tests.benchmark.figures import Figure, best_rates

DEPTH = 5
POND = pond_for(HoppinCheckers().board)
ROW = {square: int(square[1:]) for square in POND.bit}


def rows_ahead(game, seat):
    lead = sum(map(ROW.get, game.pieces(0))) + sum(map(ROW.get, game.pieces(1))) - 40
    return -lead if seat else lead


class SameGame(TwoPlayerGame):
    def __init__(self, game):
        self.game, self.earlier, self.current_player = game, [], game.player + 1

    def possible_moves(self):
        return self.game.moves()

    def make_move(self, move):
        self.earlier.append(self.game)
        self.game = self.game.play(move)

    def unmake_move(self, move):
        self.game = self.earlier.pop()

    def is_over(self):
        return self.game.winner is not None

    def scoring(self):
        return rows_ahead(self.game, self.current_player - 1)


class InPlace(TwoPlayerGame):
    def __init__(self, game):
        self.teams = [sum(map(POND.bit.get, game.pieces(seat))) for seat in (0, 1)]
        self.current_player = game.player + 1

    def pieces(self, seat):
        return [*team_names(POND, self.teams[seat])]

    def possible_moves(self):
        both = self.teams[0] | self.teams[1]
        return POND.moves(self.teams[self.current_player - 1], both, POND.dry ^ both)

    def make_move(self, move):
        start, _, end = POND.paths[move]
        self.teams[self.current_player - 1] ^= start | end

    unmake_move = make_move

    def is_over(self):
        return self.teams[0] == POND.homes[1] or self.teams[1] == POND.homes[0]

    def scoring(self):
        return rows_ahead(self, self.current_player - 1)


def counting(job, kind, method):
    """The job, made to give back how often it calls the method."""
    original, calls = getattr(kind, method), 0

    def counted(*arguments):
        nonlocal calls
        calls += 1
        return original(*arguments)

    with patch.object(kind, method, counted):
        job()
    return lambda: job() or calls


def measure():
    positions = run(HoppinCheckers(), medium_bot, medium_bot, seed=1).positions()[:24:3]

    def ours():
        random.seed(1)
        for game in positions:
            alpha_beta(rows_ahead, DEPTH)(game)

    def theirs(kind):
        def search():
            for game in positions:
                Negamax(DEPTH)(kind(game))

        return counting(search, kind, "make_move")

    rate, same, in_place = best_rates(
        counting(ours, HoppinCheckers, "play"), theirs(SameGame), theirs(InPlace), rounds=9
    )
    yield Figure(
        "Alpha-beta nodes a second, same game and score",
        f"{rate:,.0f} ({rate / same:.2f} times)",
        f"easyAI with undo {same:,.0f}",
        "level or better",
        rate >= same,
    )
    yield Figure(
        "Alpha-beta nodes a second, against an unchecked game that changes in place",
        f"{rate:,.0f} ({rate / in_place:.2f} times)",
        f"easyAI with undo {in_place:,.0f}",
        "none",
        met=True,
    )
