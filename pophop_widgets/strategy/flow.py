"""How chance flows through a graph in which each of a node's steps is equally likely."""

from collections.abc import Generator, Iterator
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..support.refusal import Refusal
from .graph import Links, Mask, Nodes, Numbers

Table = NDArray[Any]  # of floats or of Decimals

NEGLIGIBLE = 1e-15
RAREST_EXIT = 1e-200  # or the visits would soon be too many for a float
MOST_ELIMINATED = 4_000  # nodes of one layer, whose matrix then takes 128 MB
MOST_SWEEPS = 200_000
FIRST_CHECK = 5_000  # sweeps, after which a layer must be on course to empty in MOST_SWEEPS


def one_step(links: Links, chances: Numbers) -> Numbers:
    """Where the chance is a step later. What was on a node with no children is dropped."""
    sizes = np.diff(links.starts)
    shares = (chances / np.maximum(sizes, 1)).repeat(sizes)
    return np.bincount(links.nodes, shares, len(chances)).astype(float)


def can_reach(links: Links, goals: Mask) -> Generator[float, None, Mask]:
    parents, reached, last = links.backwards(), goals.copy(), np.flatnonzero(goals)
    while len(last):
        above = parents.of(last)[0]
        last = np.unique(above[~reached[above]])
        reached[last] = True
        yield 0.0
    return reached


class Flow:
    """Chance runs along the links, and comes to rest on a node with no children.

    Every node must be able to reach such a node. `layers` is `graph.layers` of the links.
    """

    def __init__(self, links: Links, layers: list[Nodes]) -> None:
        places = np.full(len(links.starts) - 1, -1)
        self._layers = [_Layer(links, nodes, places) for nodes in reversed(layers)]

    def visits(self, start: Numbers) -> Generator[float, None, Numbers]:
        """How often each node is visited on average, from these chances of starting on each."""
        visits = start.copy()
        for done, layer in enumerate(self._layers):
            for _ in layer.pass_on(visits):
                yield done / len(self._layers)
        return visits


class _Layer:
    """Its steps are inner or outer ones, and start from a node's place in `nodes`."""

    def __init__(self, links: Links, nodes: Nodes, places: Nodes) -> None:
        below, _, sizes = links.of(nodes)
        self.nodes, self.share = nodes, 1 / sizes
        places[nodes] = np.arange(len(nodes))
        sources, inner = places[nodes].repeat(sizes), places[below] >= 0
        self.inner_from, self.inner_to = sources[inner], places[below[inner]]
        self.outer_from, self.outer_to = sources[~inner], below[~inner]
        places[nodes] = -1

    def pass_on(self, visits: Numbers) -> Iterator[int]:
        """Count the visits that follow from all arrivals here, and add those that leave."""
        own = visits[self.nodes]
        if len(self.inner_from) and own.any():
            visits[self.nodes] = own = yield from self._go_round(own)
        np.add.at(visits, self.outer_to, (own * self.share)[self.outer_from])
        yield 0

    def _go_round(self, arrivals: Numbers) -> Generator[int, None, Numbers]:
        """Follow the chance until next to none is left, unless elimination would be quicker."""
        size, total = len(arrivals), arrivals.sum()
        visits, moving = arrivals.copy(), arrivals
        for sweep in count(1):
            leaving = (moving * self.share)[self.inner_from]
            moving = np.bincount(self.inner_to, leaving, size).astype(float, copy=False)
            visits += moving
            left = moving.sum() / total
            if left < NEGLIGIBLE:
                break
            if size <= MOST_ELIMINATED and sweep >= size:
                return (yield from self._eliminate(arrivals))
            if sweep >= FIRST_CHECK and left > NEGLIGIBLE ** (sweep / MOST_SWEEPS):
                raise _too_long()
            yield 0
        return visits

    def _eliminate(self, arrivals: Numbers) -> Generator[int, None, Numbers]:
        size = len(arrivals)
        ways = np.zeros((size, size))
        np.add.at(ways, (self.inner_from, self.inner_to), self.share[self.inner_from])
        exits = np.bincount(self.outer_from, minlength=size) * self.share
        leaving = yield from eliminate(ways, exits, RAREST_EXIT)
        return substitute(ways, leaving, arrivals)


def eliminate(ways: Table, exits: Table, rarest: float = 0) -> Generator[int, None, Table]:
    """Take out one node at a time, join up the `ways` through it, and yield how many those were.

    The result is each node's chance, at that time, of a step to anywhere but itself.
    Nothing is ever subtracted, so even a very rare way out keeps its precision.
    """
    leaving = np.zeros_like(exits)
    for last in reversed(range(len(exits))):
        before, after = np.flatnonzero(ways[:last, last]), np.flatnonzero(ways[last, :last])
        leaving[last] = ways[last, after].sum() + exits[last]
        if leaving[last] < rarest:
            raise _too_long()
        through = ways[before, last] / leaving[last]
        ways[np.ix_(before, after)] += np.outer(through, ways[last, after])
        exits[before] += through * exits[last]
        yield (len(before) + 1) * (len(after) + 1)
    return leaving


def substitute(ways: Table, leaving: Table, arrivals: Table) -> Table:
    """After `eliminate`, the visits to each node. With `ways.T`, gains give each node's worth."""
    visits = arrivals.copy()
    for last in reversed(range(len(visits))):
        after = np.flatnonzero(ways[last, :last])
        visits[after] += ways[last, after] * (visits[last] / leaving[last])
    for node in range(len(visits)):
        before = np.flatnonzero(ways[:node, node])
        visits[node] = (visits[node] + visits[before] @ ways[before, node]) / leaving[node]
    return visits


def _too_long() -> Refusal:
    return Refusal(
        "This game can go on for so long that its chances do not settle. "
        "Try a version that ends sooner, or bots that get on with it."
    )
