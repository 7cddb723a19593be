"""`solve` and `markov`.

Each Pop Hop board is solved in a fresh process, by the clock, with that process's peak memory.
Pig has a fresh process too, where a plain walk first lists its positions in a set. Both are timed
in CPU time, as are `markov` and the refusals.
"""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import psutil

from pophop_widgets import Game, HoppinCheckers, PopHop, markov, solve
from tests.benchmark.coaching import against_exact
from tests.benchmark.figures import Figure
from tests.other_games import Pig
from tests.strategy.small_games import Counter, Race


def measure() -> Iterator[Figure]:
    yield from solving(per_kind=4, value=0.498138, seconds=1, megabytes=500)
    yield from solving(per_kind=7, value=0.495359, seconds=5, megabytes=500)
    yield solving_pig(goal=50, value=0.5462)
    yield _race()
    yield _refusal(solve, HoppinCheckers(), seconds=2)
    for game in HoppinCheckers(), PopHop(), Counter():
        yield _refusal(markov, game, seconds=5)


def solving(per_kind: int, value: float, seconds: int, megabytes: int) -> list[Figure]:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(_solve, per_kind, value, seconds, megabytes).result()


def _solve(per_kind: int, value: float, seconds: int, megabytes: int) -> list[Figure]:
    game = PopHop(per_kind=per_kind)
    start = time.perf_counter()
    solution = solve(game)
    took, peak, found = time.perf_counter() - start, _peak_bytes() / 1e6, solution.value(game)
    figure = Figure(
        f"solve(PopHop(per_kind={per_kind}))",
        f"{took:.2f} s, {peak:,.0f} MB, value {found:.6f}",
        "",
        f"{seconds} s, {megabytes:,} MB, value {value:.6f}",
        met=took <= seconds and peak <= megabytes and round(found, 6) == value,
    )
    # The coach solves smaller boards for itself, and estimates this one.
    return [figure, against_exact(game, solution)] if game == PopHop() else [figure]


def solving_pig(goal: int, value: float) -> Figure:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(_solve_pig, goal, value).result()


def _solve_pig(goal: int, value: float) -> Figure:
    game, start = Pig(goal), time.process_time()
    positions = _plain_walk(game)
    walked = time.process_time() - start
    solution = solve(game, most_positions=3_000_000)
    took = time.process_time() - start - walked
    peak, found = _peak_bytes() / 1e6, solution.value(game)
    return Figure(
        f"solve(Pig({goal}))",
        f"{took:.1f} s: {took / walked:.1f} times, {peak:,.0f} MB, value {found:.4f}",
        f"a plain walk of {positions:,} positions {walked:.1f} s",
        f"4 times, 2,000 MB, value {value:.4f}",
        met=took <= 4 * walked and peak <= 2000 and round(found, 4) == value,
    )


def _plain_walk(start: Game) -> int:
    seen, queue = {start}, [start]
    for game in queue:
        for step in game.rolls() or game.moves():
            child = game.play(step)
            if child not in seen:
                seen.add(child)
                queue.append(child)
    return len(queue)


def _race() -> Figure:
    start = time.process_time()
    chain = markov(Race())
    repr(chain), chain._repr_html_()  # as a notebook does
    took = time.process_time() - start
    ours = f"{took:.2f} s, {len(chain.positions):,} positions"
    return Figure("markov on a race for two over 100 squares, shown", ours, "", "3 s", took <= 3)


def _refusal(work_out: Callable[[Game], object], game: Game, seconds: int) -> Figure:
    start, refused = time.process_time(), False
    try:
        work_out(game)
    except ValueError:
        refused = True
    took, work = time.process_time() - start, f"{work_out.__name__}({type(game).__name__}())"
    met = refused and took <= seconds
    return Figure(f"Refusing {work}", f"{took:.2f} s", "", f"{seconds} s", met)


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    if sys.platform == "linux":  # where getrusage would count the parent's peak too
        return 1024 * int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
