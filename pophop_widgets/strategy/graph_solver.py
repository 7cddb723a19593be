"""Any two-player game, solved by value iteration over all the positions that it can reach.

An edge runs from -1 (seat 1 has won) to 1 (seat 0 has won); play without end is worth 0.
"""

import math
from array import array
from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..engine.game import Game
from ..support.refusal import Refusal
from ..support.words import quote

Nodes = NDArray[np.int64]
Edges = NDArray[np.float64]

DICE, OVER = 2, 3  # whose step it is, when it is no seat's
STEPS_A_POSITION = 20  # on average, at the limit: steps take memory too
SETTLED = 1e-13
TIE = 1e-9
MOST_SWEEPS = 200_000  # beyond one for each position
BY_VALUE = "Put @dataclass(frozen=True) above its class, and keep tuples in it, not lists."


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

    def backwards(self, keep: NDArray[np.bool_] | slice = slice(None)) -> "Links":
        nodes = self.nodes[keep]
        sizes = np.bincount(nodes, minlength=len(self.starts) - 1)
        return Links(np.append(0, sizes.cumsum()), self.owners()[keep][nodes.argsort()])


class GraphAnswers:
    """Values and best moves for every position that can follow the one that was solved."""

    def __init__(self, index: dict[Game, int], edges: Edges, distances: Nodes) -> None:
        self._index, self._edges, self._distances = index, edges, distances

    def knows(self, game: Game) -> bool:
        try:
            return game in self._index
        except TypeError:
            return False

    def value(self, game: Game) -> float:
        return round(0.5 + float(self._edges[self._index[game]]) / 2, 11)

    def best_move(self, game: Game) -> str:
        """Of the best moves, the quickest when ahead and the slowest when behind."""
        nodes = {move: self._index[game.play(move)] for move in game.moves()}
        worth = {move: (1 - 2 * game.player) * self._edges[node] for move, node in nodes.items()}
        top = max(worth.values())
        best = [move for move in nodes if worth[move] >= top - TIE]
        return (min if top > 0 else max)(best, key=lambda move: self._distances[nodes[move]])


def solve_graph(game: Game, most_positions: int) -> Generator[float, None, GraphAnswers]:
    index, turns, edges, children = yield from _explore(game, most_positions)
    parents = children.backwards()
    # Where nothing is left to chance an edge changes once. Elsewhere two edges in a cycle could
    # swap for ever, unless each holds on to a little of its old self.
    pace = 0.9 if (turns == DICE).any() else 1.0
    stale = np.flatnonzero(turns != OVER)
    done = 0.0
    for _ in range(len(index) + MOST_SWEEPS):
        if len(stale):
            change = pace * (_backed_up(stale, turns, edges, children) - edges[stale])
            edges[stale] += change
            moved = stale[np.abs(change) > SETTLED]
            done = max(done, math.log(max(np.abs(change).max(), SETTLED), SETTLED))
            yield min(done, 1.0)
        else:
            distances = _distances(turns, edges, children)
            # A cycle can keep alive an early, hopeful edge that nobody is able to cash in.
            moved = np.flatnonzero(distances < 0)
            if not len(moved):
                return GraphAnswers(index, edges, distances)
            edges[moved] = 0
        stale = _distinct(np.append(moved, parents.of(moved)[0]), len(edges))
    raise Refusal(
        "This game can go on for so long that its values do not settle. "
        "Try a version that ends sooner."
    )


def _explore(
    start: Game, most_positions: int
) -> Generator[float, None, tuple[dict[Game, int], Nodes, Edges, Links]]:
    """Number every position; list whose step it is, what it is worth if over, and its children."""
    _check_values(start)
    index, queue = {start: 0}, [start]
    turns, edges, starts, children = array("q"), array("d"), array("q", [0]), array("q")
    for game in queue:
        rolls = game.rolls()
        steps = rolls or game.moves()
        turns.append(DICE if rolls else _seat(game.player, "player") if steps else OVER)
        edges.append(0 if steps or game.winner is None else 1 - 2 * _seat(game.winner, "winner"))
        for step in steps:
            child = game.play(step)
            try:
                children.append(index.setdefault(child, len(queue)))
            except TypeError:
                raise Refusal(f"solve cannot remember {quote(child)}. {BY_VALUE}") from None
            if len(index) > len(queue):
                queue.append(child)
        starts.append(len(children))
        if len(queue) > most_positions or len(children) > STEPS_A_POSITION * most_positions:
            raise Refusal(
                f"This game is too big to solve: the limit is {most_positions:,} positions, with "
                f"{STEPS_A_POSITION * most_positions:,} steps between them. Try a smaller board, "
                "or a position nearer the end."
            )
        if len(turns) % 1000 == 0:
            yield 0.0
    return index, np.array(turns), np.array(edges), Links(np.array(starts), np.array(children))


def _check_values(game: Game) -> None:
    try:
        before = hash(game)
    except TypeError:
        raise Refusal(f"solve cannot remember this game's positions. {BY_VALUE}") from None
    for step in (game.rolls() or game.moves())[:1]:
        once = game.play(step)
        if once is None or hash(game) != before:
            raise Refusal("play must give back a new position, and leave the old one as it was.")
        again = game.play(step)
        if once != again or (once.__hash__ is not None and not _hash_alike(once, again)):
            raise Refusal(
                f"Playing {quote(step)} twice gave two positions that do not count as the same. "
                f"{BY_VALUE} Leave all chance to rolls()."
            )


def _hash_alike(one: Game, other: Game) -> bool:
    try:
        return hash(one) == hash(other)
    except TypeError:
        raise Refusal(f"solve cannot remember {quote(one)}. {BY_VALUE}") from None


def _seat(seat: int, name: str) -> int:
    if seat not in (0, 1):
        raise Refusal(f"A game's {name} must be seat 0 or seat 1, not {quote(seat)}.")
    return int(seat)


def _backed_up(nodes: Nodes, turns: Nodes, edges: Edges, children: Links) -> Edges:
    """Seat 0 takes the highest child, seat 1 the lowest, and the dice the mean."""
    below, begins, sizes = children.of(nodes)
    turn = turns[nodes]
    sign = np.where(turn == 1, -1, 1)
    worth = edges[below] * sign.repeat(sizes)
    best = sign * np.maximum.reduceat(worth, begins)
    return np.where(turn == DICE, np.add.reduceat(worth, begins) / sizes, best)


def _distances(turns: Nodes, edges: Edges, children: Links) -> Nodes:
    """In how many steps whoever is ahead can force an end or a roll that matters; -1 if never.

    Both seats keep to their best moves. If every distance exists, the edges are the true ones.
    """
    owners, size = children.owners(), len(edges)
    level = np.abs(edges[children.nodes] - edges[owners]) <= TIE
    gamble = (turns == DICE) & (np.bincount(owners[~level], minlength=size) > 0)
    behind = turns == (edges > 0)
    waiting = np.where(behind, np.bincount(owners[level], minlength=size), 1)
    parents = children.backwards(level)
    distances = np.full(size, -1)
    reached = np.flatnonzero((turns == OVER) | gamble | (np.abs(edges) <= TIE))
    distance = 0
    while len(reached):
        distances[reached] = distance
        above, counts = np.unique(parents.of(reached)[0], return_counts=True)
        waiting[above] -= counts
        reached = above[(waiting[above] <= 0) & (distances[above] < 0)]
        distance += 1
    return distances


def _distinct(nodes: Nodes, size: int) -> Nodes:
    """Sorting is quicker for a few nodes, and counting for many."""
    return np.unique(nodes) if len(nodes) < size // 50 else np.flatnonzero(np.bincount(nodes))
