"""Solving Pig to 100, measured as in `solving`."""

from collections.abc import Iterator

from tests.benchmark.figures import Figure
from tests.benchmark.solving import solving_pig

SLOW = True


def measure() -> Iterator[Figure]:
    yield solving_pig(goal=100, value=0.5306)
