"""How chance flows through a graph in which each of a node's steps is equally likely."""

from collections.abc import Generator, Iterator
from itertools import count

import numpy as np

from ..support.refusal import Refusal
from .graph import Links, Mask, Nodes, Numbers

NEGLIGIBLE = 1e-15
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

    def pass_on(self, visits: Numbers) -> Iterator[None]:
        """Count the visits that follow from all arrivals here, and add those that leave."""
        own = visits[self.nodes]
        if len(self.inner_from) and own.any():
            visits[self.nodes] = own = yield from self._go_round(own)
        np.add.at(visits, self.outer_to, (own * self.share)[self.outer_from])
        yield

    def _go_round(self, arrivals: Numbers) -> Generator[None, None, Numbers]:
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
            yield
        return visits

    def _eliminate(self, arrivals: Numbers) -> Generator[None, None, Numbers]:
        """Take out one node at a time, and join up the ways through it.

        Nothing is ever subtracted, so even a very rare way out keeps its precision.
        """
        size, visits = len(arrivals), arrivals.copy()
        ways = np.zeros((size, size))
        np.add.at(ways, (self.inner_from, self.inner_to), self.share[self.inner_from])
        exits = np.bincount(self.outer_from, minlength=size) * self.share
        leaving = np.zeros(size)  # the chance of a step to anywhere but itself
        for last in reversed(range(size)):
            leaving[last] = ways[last, :last].sum() + exits[last]
            if leaving[last] < 1e-200:  # the visits would soon be too many for a float
                raise _too_long()
            onward, before = ways[last, :last] / leaving[last], np.flatnonzero(ways[:last, last])
            ways[before, :last] += np.outer(ways[before, last], onward)
            exits[before] += ways[before, last] * (exits[last] / leaving[last])
            visits[:last] += visits[last] * onward
            yield
        for node in range(size):
            visits[node] = (visits[node] + visits[:node] @ ways[:node, node]) / leaving[node]
        return visits


def _too_long() -> Refusal:
    return Refusal(
        "This game can go on for so long that its chances do not settle. "
        "Try a version that ends sooner, or bots that get on with it."
    )
