"""Solving Pop Hop: each board in a fresh process, by the clock, with that process's peak memory."""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import psutil

from pophop_widgets import PopHop, solve
from tests.benchmark.coaching import against_exact
from tests.benchmark.figures import Figure


def measure() -> Iterator[Figure]:
    yield from solving(per_kind=4, value=0.498138, seconds=1, megabytes=500)
    yield from solving(per_kind=7, value=0.495359, seconds=5, megabytes=500)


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


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    if sys.platform == "linux":  # where getrusage would count the parent's peak too
        return 1024 * int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
