"""The fewest moves across an empty pond, by breadth-first search from both banks."""

from itertools import pairwise

from ...support.refusal import Refusal
from ...support.words import quote
from .pond import Pond, pond_for
from .rules import CheckersPosition

MOST_POSITIONS = 1_000_000

Trail = dict[int, int]  # each placing of red's pieces, and the one that it was reached from


def shortest_crossing(game: CheckersPosition) -> list[str]:
    """The fewest moves that take red, from where it stands, across an otherwise empty board."""
    if not isinstance(game, CheckersPosition):
        raise Refusal(f"shortest_crossing needs HoppinCheckers(), not {quote(game)}.")
    pond = pond_for(game.board)
    start, goal = sum(pond.bit[square] for square in game.pieces(0)), pond.homes[1]
    # Every slide and jump can be taken back, so the search from the goal uses the same moves.
    trails: tuple[Trail, Trail] = {start: 0}, {goal: 0}
    edges = [[start], [goal]]
    meeting = start if start == goal else 0
    while not meeting:
        side = len(edges[1]) < len(edges[0])
        edges[side] = _spread(pond, edges[side], trails[side])
        if not edges[side]:
            raise Refusal("Red cannot cross this pond. Add lily pads to join the banks.")
        meeting = next((pieces for pieces in edges[side] if pieces in trails[not side]), 0)
    route = _way_back(trails[0], meeting)[::-1] + _way_back(trails[1], meeting)[1:]
    return [
        f"{pond.name[before & ~after]}-{pond.name[after & ~before]}"
        for before, after in pairwise(route)
    ]


def _spread(pond: Pond, edge: list[int], trail: Trail) -> list[int]:
    reached = []
    for pieces in edge:
        for move in pond.moves(pieces, pieces, pond.dry ^ pieces):
            start, _, end = pond.paths[move]
            after = pieces ^ start ^ end
            if after not in trail:
                trail[after] = pieces
                reached.append(after)
        if len(trail) > MOST_POSITIONS // 2:
            raise Refusal(
                f"This pond is too big to search: the limit is {MOST_POSITIONS:,} positions. "
                "Try fewer pieces or a smaller map."
            )
    return reached


def _way_back(trail: Trail, pieces: int) -> list[int]:
    way = []
    while pieces:
        way.append(pieces)
        pieces = trail[pieces]
    return way
