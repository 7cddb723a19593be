"""Solving the printed board, measured as in `solving`. It checks the value that lessons quote."""

from collections.abc import Iterator

from pophop_widgets.games.pophop.expert import PRINTED_BOARD_VALUE
from tests.benchmark.figures import Figure
from tests.benchmark.solving import solving

SLOW = True


def measure() -> Iterator[Figure]:
    yield from solving(per_kind=25, value=PRINTED_BOARD_VALUE, seconds=600, megabytes=4000)
