"""Tells a counter from rolls."""

from collections.abc import Iterable
from itertools import pairwise

from .cells import Cell

_LONG = 8  # so many rolls do not fall into a pattern by luck


def strays(line: Iterable[Cell]) -> int:
    """How many whole numbers are not on the die."""
    return sum(cell.face is None and cell.count is not None for cell in line)


def is_run(values: list[Cell], *, strictly: bool = False) -> bool:
    """Counts 1, 2, 3. A long run may start late, start again, repeat itself or have slips."""
    numbers = [cell.count for cell in values if cell.count is not None]
    if len(numbers) < 2 or len(numbers) < len(values) * 0.8:
        return False
    steps = [after - before for before, after in pairwise(numbers)]
    ups = steps.count(1)
    past_faces = strays(values[1:])
    if ups == len(steps):
        return numbers[0] <= 1 or (past_faces > 0 and len(numbers) > 2)
    if strictly:
        return False
    if past_faces > 1 and len(steps) > 3 and ups >= len(steps) * 0.6:
        return True
    if len(numbers) < _LONG or numbers[0] > 1:
        return False
    # 1, 2, 3, 1, 2, 3 numbers each pupil's rolls, and 1, 1, 1, 2, 2, 2 numbers the pupils.
    top = max(numbers)
    if top < 2 or top > len(numbers) / 2:
        return False
    each = -(-len(numbers) // top)
    return numbers in (
        [at % top + 1 for at in range(len(numbers))],
        [at // each + 1 for at in range(len(numbers))],
    )
