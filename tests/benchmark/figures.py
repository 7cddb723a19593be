"""One row of the benchmark's table, and the timing that sections share."""

import time
from collections.abc import Callable
from typing import NamedTuple

MB = 10**6


class Figure(NamedTuple):
    work: str
    ours: str
    peer: str
    target: str
    met: bool


def fact(work: str, ours: str) -> Figure:
    return Figure(work, ours, "", "none", True)


def best_rates(*jobs: Callable[[], int], rounds: int = 5) -> list[float]:
    """For each job, which gives back how much it did, the most that it did a CPU second.

    The jobs take turns, so that a busy spell on the machine slows all of them alike.
    """
    rates = [0.0] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            start = time.process_time()
            done = job()
            rates[index] = max(rates[index], done / (time.process_time() - start))
    return rates
