"""Any game for one or two, solved by value iteration over all the positions that it can reach.

An edge runs from -1 (seat 1 has won) to 1 (seat 0 has won); play without end is worth 0.
"""

import math
from collections.abc import Generator, Iterator

import numpy as np

from ..engine.game import Game
from .graph import DICE, OVER, Graph, Nodes, Numbers, layers, walk
from .slow_cycles import MOST_NODES, solve_layer

SETTLED = 1e-13
TIE = 1e-9
MOST_SWEEPS = 200_000  # beyond one for each position
FAINT = 1e-11, 1e-5  # the least and the most that a faint roll's results differ by
MOST_DOUBTED = 500  # nodes of a layer in which every tie between moves is looked into

Plan = list[tuple[int, Nodes, Nodes, Nodes, Nodes]]  # a mover, its nodes, and `children.of` them


class GraphAnswers:
    """Values and best moves for every position that can follow the one that was solved."""

    def __init__(
        self, index: dict[Game, int], edges: Numbers, distances: Nodes, choices: dict[int, int]
    ) -> None:
        self._index, self._edges, self._distances = index, edges, distances
        self._choices = choices  # in slow cycles, where edges are too coarse to choose by

    def knows(self, game: Game) -> bool:
        try:
            return game in self._index
        except TypeError:
            return False

    def value(self, game: Game) -> float:
        edge = float(self._edges[self._index[game]])
        return round(edge if game.players == 1 else 0.5 + edge / 2, 11)

    def best_move(self, game: Game) -> str:
        """Of the best moves, the quickest when ahead and the slowest when behind."""
        nodes = {move: self._index[game.play(move)] for move in game.moves()}
        for move, node in nodes.items():
            if node == self._choices.get(self._index[game]):
                return move
        worth = {move: (1 - 2 * game.player) * self._edges[node] for move, node in nodes.items()}
        top = max(worth.values())
        best = [move for move in nodes if worth[move] >= top - TIE]
        return (min if top > 0 else max)(best, key=lambda move: self._distances[nodes[move]])


def solve_graph(game: Game, most_positions: int) -> Generator[float, None, GraphAnswers]:
    # Not operator.methodcaller: Pyodide crashes when it collects one from a traceback.
    graph = yield from walk(game, lambda position: position.moves(), most_positions, "solve")
    ordered = yield from layers(graph.children)
    iteration, size, done = _ValueIteration(graph), sum(map(len, ordered)), 0.0
    while True:
        settled = 0
        for layer in ordered:
            for part in iteration.settle(layer):
                done = max(done, (settled + part * len(layer)) / size)
                yield done
            settled += len(layer)
        distances = yield from _distances(graph, iteration.edges, done)
        # A cycle can keep alive an early, hopeful edge that nobody is able to cash in.
        hopeful = distances < 0
        if not hopeful.any():
            return GraphAnswers(graph.index, iteration.edges, distances, iteration.choices)
        iteration.edges[hopeful] = 0


class _ValueIteration:
    """Seat 0 takes the highest child's edge, seat 1 the lowest, and the dice the mean."""

    def __init__(self, graph: Graph) -> None:
        self.graph, self.movers, self.children = graph, graph.movers, graph.children
        self.parents = graph.children.backwards()
        self.edges: Numbers = (graph.winners == 0) - (graph.winners == 1).astype(float)
        self.inside = np.zeros(len(self.edges), bool)  # the layer in hand
        self.sweeps: dict[int, int] = {}  # so far, by the first node of each layer with a cycle
        self.staying = np.zeros(len(self.edges))  # the chance of being in the layer in hand still
        self.choices: dict[int, int] = {}
        # Where nothing is left to chance an edge changes once. Elsewhere two edges in a cycle could
        # swap for ever, unless each holds on to a little of its old self.
        self.pace = 0.9 if (self.movers == DICE).any() else 1.0

    def settle(self, layer: Nodes) -> Iterator[float]:
        """Work out the layer's edges, and yield roughly how much of that is done."""
        self.inside[layer] = True
        whole = self._plan(layer)
        if not any(self.inside[below].any() for _, _, below, _, _ in whole):
            self._sweep(whole, 1.0)
        elif not (yield from self._converge(layer, whole)):
            self.sweeps[layer[0]] = len(layer) + MOST_SWEEPS  # so it is never swept again
            self.choices |= yield from solve_layer(self.graph, layer, self.edges)
        self.inside[layer] = False
        yield 1.0

    def _converge(self, layer: Nodes, whole: Plan) -> Generator[float, None, bool]:
        """Sweep until no edge moves. False if that is too slow, or its result is in doubt."""
        plan, most = whole, len(layer) + MOST_SWEEPS
        if len(layer) <= MOST_NODES:  # by then it is quicker to solve it exactly
            most = min(most, 1_000 + len(layer) ** 2 // 10)
        for sweeps in range(self.sweeps.get(layer[0], 0) + 1, most):
            self.sweeps[layer[0]] = sweeps
            change = self._sweep(plan, self.pace)
            moved = change > SETTLED
            if np.count_nonzero(moved) > len(layer) // 50:
                plan = whole
            else:  # it is quicker to pick out the few nodes that can move next
                few = np.concatenate([nodes for _, nodes, *_ in plan])[moved]
                stale = np.union1d(few, self.parents.of(few)[0])
                plan = self._plan(stale[self.inside[stale]])
            yield min(1.0, math.log(max(change.max(), SETTLED), SETTLED))
            if not plan:
                if self._has_faint_roll(whole):
                    return (yield from self._is_left_soon(layer, whole, 100 + sweeps))
                return True
        return False

    def _has_faint_roll(self, whole: Plan) -> bool:
        """A rare way out moves no edge by much, but its worth fades through rolls like these."""
        mover, _, below, begins, _ = whole[0]
        results = self.edges[below]
        spread = np.maximum.reduceat(results, begins) - np.minimum.reduceat(results, begins)
        return mover == DICE and bool(((spread > FAINT[0]) & (spread < FAINT[1])).any())

    def _is_left_soon(self, layer: Nodes, whole: Plan, most: int) -> Generator[float, None, bool]:
        """Whether best play mostly leaves the layer in `most` sweeps, so no rare way out counts.

        That must hold however ties are broken, but in a big layer one way will do. Big boards are
        full of harmless ties that linger, and are too much work to solve exactly.
        """
        edges, staying = self.edges, self.staying
        pick, unpicked = (np.maximum, 0) if len(layer) <= MOST_DOUBTED else (np.minimum, 1)
        staying[layer] = np.abs(edges[layer]) < 1 - TIE  # a certain win is in no doubt
        for _ in range(most):
            for mover, nodes, below, begins, sizes in whole:
                if mover == DICE:
                    chances = np.add.reduceat(staying[below], begins) / sizes
                else:
                    best = np.abs(edges[below] - edges[nodes].repeat(sizes)) <= TIE
                    chances = pick.reduceat(np.where(best, staying[below], unpicked), begins)
                staying[nodes] = np.minimum(staying[nodes], chances)
            if soon := bool(staying[layer].max() < 0.5):
                break
            yield 0.0
        staying[layer] = 0
        return soon

    def _plan(self, nodes: Nodes) -> Plan:
        """The nodes of each mover, with their children. Each group sees the last one's news."""
        movers = self.movers[nodes]
        groups = {mover: nodes[movers == mover] for mover in (DICE, 0, 1)}
        return [(mover, own, *self.children.of(own)) for mover, own in groups.items() if len(own)]

    def _sweep(self, plan: Plan, pace: float) -> Numbers:
        """Move each edge towards what its children say, and give back how far."""
        edges, changes = self.edges, []
        for mover, nodes, below, begins, sizes in plan:
            if mover == DICE:
                worth = np.add.reduceat(edges[below], begins) / sizes
            else:
                worth = (np.minimum if mover else np.maximum).reduceat(edges[below], begins)
            old = edges[nodes]
            changes.append(pace * (worth - old))
            edges[nodes] = old + changes[-1]
        return np.abs(np.concatenate(changes))


def _distances(graph: Graph, edges: Numbers, done: float) -> Generator[float, None, Nodes]:
    """In how many steps whoever is ahead can force an end or a roll that matters; -1 if never.

    Both seats keep to their best moves. If every distance exists, the edges are the true ones.
    """
    movers, children = graph.movers, graph.children
    owners, size = children.owners(), len(edges)
    level = np.abs(edges[children.nodes] - edges[owners]) <= TIE
    gamble = (movers == DICE) & (np.bincount(owners[~level], minlength=size) > 0)
    behind = movers == (edges > 0)
    waiting = np.where(behind, np.bincount(owners[level], minlength=size), 1)
    parents = children.backwards(level)
    distances = np.full(size, -1)
    reached = np.flatnonzero((movers == OVER) | gamble | (np.abs(edges) <= TIE))
    distance = 0
    while len(reached):
        distances[reached] = distance
        above, counts = np.unique(parents.of(reached)[0], return_counts=True)
        waiting[above] -= counts
        reached = above[(waiting[above] <= 0) & (distances[above] < 0)]
        distance += 1
        yield done
    return distances
