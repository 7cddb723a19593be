"""The positions that a game can reach, as the numbered graph that `solve` and `markov` work on."""

from array import array
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..engine.game import Game
from ..engine.game_checks import check_position, checked_play
from .graph_checks import (
    STEPS_A_POSITION,
    Moves,
    cannot_remember,
    check_for_an_end,
    check_size,
    check_values,
    too_big,
)

Nodes = NDArray[np.intp]  # in a browser, an index has 32 bits
Numbers = NDArray[np.float64]
Mask = NDArray[np.bool_]

DICE, OVER = -1, -2  # whose step it is, when it is no seat's
NOBODY = -1
SLICE = 1_000  # positions between pauses
SUSPECT = 50_000  # positions, after which it is worth asking whether the rest can be listed


@dataclass(frozen=True)
class Links:
    """A list of nodes for each node, end to end: node n has `nodes[starts[n] : starts[n + 1]]`."""

    starts: Nodes
    nodes: Nodes

    def of(self, owners: Nodes) -> tuple[Nodes, Nodes, Nodes]:
        """The owners' lists joined up, with where each begins and how long it is."""
        sizes = self.starts[owners + 1] - self.starts[owners]
        begins = sizes.cumsum() - sizes
        places = (self.starts[owners] - begins).repeat(sizes) + np.arange(sizes.sum())
        return self.nodes[places], begins, sizes

    def owners(self) -> Nodes:
        return np.arange(len(self.starts) - 1).repeat(np.diff(self.starts))

    def only(self, owners: Mask) -> "Links":
        """The same links, with an empty list for every other node."""
        sizes = np.diff(self.starts)
        return Links(np.append(0, (sizes * owners).cumsum()), self.nodes[owners.repeat(sizes)])

    def backwards(self, keep: Mask | slice = slice(None)) -> "Links":
        nodes = self.nodes[keep]
        sizes = np.bincount(nodes, minlength=len(self.starts) - 1)
        return Links(np.append(0, sizes.cumsum()), self.owners()[keep][nodes.argsort()])


@dataclass(frozen=True)
class Graph:
    """Node 0 is the start, and the rest are numbered as they were met."""

    index: dict[Game, int]
    movers: Nodes  # a seat, DICE or OVER
    winners: Nodes  # a seat or NOBODY
    children: Links  # one for each step, so a roll that is twice as likely is there twice


def walk(start: Game, moves: Moves, most_positions: int, job: str) -> Generator[float, None, Graph]:
    """List all that can follow `start` by any roll and by `moves(position)`, with pauses.

    `job` is the function that was called. The bar of `solve` is for its sums, and that of `markov`
    shows how near the limit is.
    """
    check_values(start)
    seats, results = range(start.players), (None, *range(start.players))
    index, queue = {start: 0}, [start]
    movers, winners, starts, children = array("q"), array("q"), array("q", [0]), array("q")
    checked = False
    for game in queue:
        rolls = game.rolls()
        steps = rolls or moves(game)
        mover = DICE if rolls else game.player if steps else OVER
        winner = None if steps else game.winner
        if (steps and not rolls and mover not in seats) or winner not in results:
            check_position(game)  # which says what is wrong
        movers.append(int(mover))
        winners.append(NOBODY if winner is None else int(winner))
        for step in steps:
            child, new = game.play(step), len(queue)
            try:
                node = index.setdefault(child, new)
            except TypeError:
                raise cannot_remember(child) from None
            children.append(node)
            if node == new:
                queue.append(checked_play(game, step) if child is None else child)
        starts.append(len(children))
        if len(queue) > most_positions or len(children) > STEPS_A_POSITION * most_positions:
            raise too_big(most_positions, job)
        if len(movers) % SLICE == 0:
            yield len(queue) / most_positions if job == "markov" and checked else 0.0
        if len(queue) >= SUSPECT and not checked:
            checked = True
            yield from check_size(start, moves, most_positions, job)
            if OVER not in movers:
                yield from check_for_an_end(start, moves, most_positions)
    links = Links(np.array(starts, np.intp), np.array(children, np.intp))
    return Graph(index, np.array(movers, np.intp), np.array(winners, np.intp), links)


def layers(children: Links) -> Generator[float, None, list[Nodes]]:
    """The nodes that have children, in groups from the end of the game back to its start.

    A step stays in its layer only if it is part of a cycle, and otherwise goes to an earlier one.
    So a layer can be worked out once and for all. This is Tarjan's search for strongly connected
    components, where a component's height is one more than the highest that it leads to.
    """
    starts, nodes = children.starts.data, children.nodes.data  # these give plain ints, quickly
    size = len(starts) - 1
    closed = size + 1
    heights = [0] * size
    # 0 until a node is met, then the lowest place in `waiting` that it reaches, counted from 1.
    lowest = [0] * size
    waiting: list[int] = []
    path: list[tuple[int, int, Iterator[int]]] = [(-1, 0, iter(range(size)))]  # a parent of all
    left = size
    while left:
        node, place, untried = path[-1]
        for child in untried:
            if not lowest[child]:
                waiting.append(child)
                lowest[child] = len(waiting)
                path.append((child, len(waiting), iter(nodes[starts[child] : starts[child + 1]])))
                break
        else:
            path.pop()
            low, height = place, -1
            for child in nodes[starts[node] : starts[node + 1]]:
                if lowest[child] < low:
                    low = lowest[child]
                if heights[child] > height:
                    height = heights[child]
            lowest[node], heights[node] = low, height
            if low == place:
                while len(waiting) >= place:
                    member = waiting.pop()
                    lowest[member], heights[member] = closed, height + 1
            left -= 1
            if left % (10 * SLICE) == 0:
                yield 0.0
    order, ends = np.argsort(heights, kind="stable"), np.bincount(heights).cumsum()
    return [order[begin:end] for begin, end in pairwise(ends.tolist())]
