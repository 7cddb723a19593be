"""The coach's estimates: how long they take, and how well they foretell medium_bot's games."""

import time
from collections.abc import Iterator
from statistics import fmean

from pophop_widgets import HoppinCheckers, PopHop, Solution, medium_bot, run
from pophop_widgets.strategy.coach import Coach
from tests.benchmark.figures import Figure

GAMES = {
    "PopHop()": PopHop(),
    "PopHop(4)": PopHop(4),
    "PopHop(8)": PopHop(8),
    "PopHop(4, per_kind=4)": PopHop(4, per_kind=4),
    "HoppinCheckers()": HoppinCheckers(),
    "HoppinCheckers(frogs=True)": HoppinCheckers(frogs=True),
}


def measure() -> Iterator[Figure]:
    for name, start in GAMES.items():
        coach, slowest = Coach(start), 0.0
        record = run(start, *[medium_bot] * start.players, seed=0)
        for game, step in zip(record.positions(), record.steps, strict=False):
            if game.moves():
                began = time.process_time()
                coach.review(game, step)
                slowest = max(slowest, time.process_time() - began)
        miss = 100 * miscalibration(start, games=600)
        ours = f"slowest review {1000 * slowest:.0f} ms, {miss:.1f} points from the results"
        yield Figure(f"Coach({name})", ours, "", "100 ms, 5 points", slowest < 0.1 and miss < 5)


def miscalibration(start: PopHop | HoppinCheckers, games: int) -> float:
    """Sort estimates into ten bands; the mean gap between a band and its real share of wins."""
    coach, bands = Coach(start), [[] for _ in range(10)]
    for seed in range(games):
        record = run(start, *[medium_bot] * start.players, seed=seed)
        winner = record.end.winner
        for game in record.positions()[seed % 9 : -1 : 9]:
            for seat, chance in enumerate(coach.chances(game)):
                result = 1 / start.players if winner is None else seat == winner
                if 0 < chance < 1:
                    bands[int(10 * chance)].append(chance - result)
    return sum(abs(sum(band)) for band in bands) / sum(map(len, bands))


def gaps(start: PopHop, solution: Solution, games: int) -> list[float]:
    """How far the estimate is from the exact value, all through games of best play and medium."""
    coach, bots = Coach(start), [solution.bot, medium_bot]
    records = (run(start, bots[n % 2], bots[1 - n % 2], seed=n) for n in range(games))
    positions = (game for record in records for game in record.positions()[:-1])
    return sorted(abs(coach.chance(game, 0) - solution.value(game)) for game in positions)


def against_exact(start: PopHop, solution: Solution) -> Figure:
    found = gaps(start, solution, games=200)
    mean, high = 100 * fmean(found), 100 * found[len(found) * 95 // 100]
    ours = f"mean {mean:.1f} points, p95 {high:.1f}"
    work = f"The coach's estimate against the exact value, per_kind={start.rules.per_kind}"
    return Figure(work, ours, "", "mean 3 points", mean <= 3)
