"""Random play against python-chess.

Each side plays whole games from its start by listing the legal steps, picking one with
`random.choice` and playing it. A roll is a step. A game stops when it is over or at 300 steps
(5,000 in Pop Hop). python-chess uses `list(board.legal_moves)` and `board.push`, and is spared
its checks for draws. The figure is the best of five rounds, taken in turns, in CPU time.
"""

import random

import chess

from pophop_widgets import HoppinCheckers, PopHop
from pophop_widgets.engine.referee import step_limit
from tests.benchmark.figures import Figure, best_rates


def play_ours(start, games):
    choice, limit, steps = random.Random(1).choice, step_limit(start), 0
    for _ in range(games):
        game = start
        for _ in range(limit):
            if not (legal := game.rolls() or game.moves()):
                break
            game = game.play(choice(legal))
            steps += 1
    return steps


def play_chess(games):
    choice, steps = random.Random(1).choice, 0
    for _ in range(games):
        board = chess.Board()
        for _ in range(300):
            if not (legal := list(board.legal_moves)):
                break
            board.push(choice(legal))
            steps += 1
    return steps


def measure():
    peer, pophop, checkers = best_rates(
        lambda: play_chess(30),
        lambda: play_ours(PopHop(), 300),
        lambda: play_ours(HoppinCheckers(), 300),
    )
    for name, rate, times in ("Pop Hop", pophop, 8), ("checkers", checkers, 5):
        yield Figure(
            f"Random {name}, steps a second",
            f"{rate:,.0f} ({rate / peer:.1f} times)",
            f"python-chess {peer:,.0f}",
            f"{times} times",
            rate >= times * peer,
        )
