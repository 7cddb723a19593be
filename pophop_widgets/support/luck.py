"""Luck that nobody seeded. It is new every time, except while a still is being made."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

_fixed: list[random.Random] = []


def new_luck() -> random.Random:
    return random.Random(_fixed[-1].getrandbits(64) if _fixed else None)


@contextmanager
def fixed_luck() -> Iterator[None]:
    """`new_luck` and the `random` module give the same each time, and then go on as they were."""
    state = random.getstate()
    random.seed(0)
    _fixed.append(random.Random(0))
    try:
        yield
    finally:
        _fixed.pop()
        random.setstate(state)
