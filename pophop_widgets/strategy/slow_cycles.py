"""Best play in a layer that play leaves too slowly for sweeps, by policy iteration.

A move can be better by less than a float can show, and still decide the game if it comes round
often enough. So these sums have as many digits as the rarest way out could need.
"""

from collections.abc import Generator
from decimal import Context, Decimal, localcontext
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..support.refusal import Refusal
from .flow import eliminate, substitute
from .graph import DICE, Graph, Nodes, Numbers

MOST_NODES = 2_000
MOST_WORK = 20_000_000  # multiplications of short numbers


def _unsettled() -> Refusal:
    return Refusal(
        "This game can go on for so long that its values do not settle. "
        "Try a version that ends sooner."
    )


def solve_layer(
    graph: Graph, layer: Nodes, edges: Numbers
) -> Generator[float, None, dict[int, int]]:
    """Correct the layer's `edges`, and give back the best child of each node with a move."""
    if len(layer) > MOST_NODES:
        raise _unsettled()
    below, begins, sizes = graph.children.of(layer)
    movers, options = graph.movers[layer], np.split(below, begins[1:])
    digits = 20 + int(np.log10(sizes[movers == DICE]).sum())
    # With this tiny chance of a draw at each step, play without end needs no rule of its own.
    leak, context = Decimal(f"1e-{digits}"), Context(prec=digits + 30)
    worth = {node: Decimal(edges[node]) for node in {*below.tolist(), *layer.tolist()}}
    # Only the best child so far is followed from a move, and every child from a roll.
    steps = [
        list(own) if mover == DICE else [(min if mover else max)(own, key=worth.__getitem__)]
        for mover, own in zip(movers, options, strict=True)
    ]
    work = 0.0
    while True:
        sums = _follow(layer, steps, worth, leak)
        while True:
            with localcontext(context):  # never across a pause, where others' sums would get it
                products = next(sums, None)
            if products is None:
                break
            work += len(layer) / 20 + products * (1 + digits / 150) ** 2
            if work > MOST_WORK:
                raise _unsettled()
            yield 0.0
        # If both seats changed their minds at once, they could chase each other for ever.
        for seat, best_of in (1, min), (0, max):
            better = {}
            for place in np.flatnonzero(movers == seat).tolist():
                best = best_of(options[place], key=worth.__getitem__)
                gain = context.subtract(worth[best], worth[steps[place][0]])
                if gain.copy_abs() > leak.scaleb(-15, context):
                    better[place] = [best]
            if better:
                break
        else:
            edges[layer] = [float(worth[node]) for node in layer]
            return {layer[place]: steps[place][0] for place in np.flatnonzero(movers != DICE)}
        steps = [better.get(place, old) for place, old in enumerate(steps)]


def _follow(
    layer: Nodes, steps: list[list[int]], worth: dict[int, Decimal], leak: Decimal
) -> Generator[int, None, None]:
    """Update `worth` for play that takes each of a node's `steps` equally often."""
    size, places = len(layer), {node: place for place, node in enumerate(layer)}
    ways: NDArray[Any] = np.zeros((size, size), object)
    exits, gains = np.full(size, leak), np.full(size, Decimal(0))
    for place, children in enumerate(steps):
        share = Decimal(1) / len(children)
        for child in children:
            if child in places:
                ways[place, places[child]] += share
            else:
                exits[place] += share
                gains[place] += share * worth[child]
    leaving = yield from eliminate(ways, exits)
    worth.update(zip(layer, substitute(ways.T, leaving, gains), strict=True))
