"""How far a team in Hoppin' Checkers still has to go, on any map."""

from collections.abc import Sequence
from functools import lru_cache

from ..engine.checkers import HoppinCheckers
from ..engine.pond import Pond, pond_for

LARGEST_EXACT_TEAM = 13


def slides_left(game: HoppinCheckers, seat: int) -> int:
    """The slides that take each piece to a far rock of its own, were nobody in the way."""
    return _slides(game.board, seat, tuple(game.pieces(seat)))


@lru_cache(maxsize=20_000)
def _slides(board: str, seat: int, pieces: tuple[str, ...]) -> int:
    far = _distances(board, seat)
    away = [piece for piece in pieces if piece not in far]
    if not away:
        return 0
    costs = [[far[rock][piece] for piece in away] for rock in far if rock not in pieces]
    return _cheapest_pairing(costs) if len(pieces) <= LARGEST_EXACT_TEAM else sum(map(min, costs))


@lru_cache(maxsize=8)
def _distances(board: str, seat: int) -> dict[str, dict[str, int]]:
    pond = pond_for(board)
    return {rock: _spread(pond, pond.bit[rock]) for rock in pond.listing(pond.homes[1 - seat])}


def _spread(pond: Pond, edge: int) -> dict[str, int]:
    far = dict.fromkeys(pond.bit, len(pond.bit))
    unseen, slides = pond.dry, 0
    while edge:
        far.update(dict.fromkeys(pond.listing(edge), slides))
        unseen ^= edge
        edge, slides = pond.can_slide(edge, unseen), slides + 1
    return far


def _cheapest_pairing(costs: Sequence[Sequence[int]]) -> int:
    """The least total of one cost from each row and column, by the Hungarian method."""
    size = len(costs)
    price = [0] * size
    owner: list[int | None] = [None] * size
    for row, own in enumerate(costs):
        reach = [cost - paid for cost, paid in zip(own, price, strict=True)]
        via: list[int | None] = [None] * size
        unseen, seen = list(range(size)), []
        while (rival := owner[column := min(unseen, key=reach.__getitem__)]) is not None:
            unseen.remove(column)
            seen.append(column)
            base = reach[column] - costs[rival][column] + price[column]
            for other in unseen:
                if (detour := base + costs[rival][other] - price[other]) < reach[other]:
                    reach[other], via[other] = detour, column
        for other in seen:
            price[other] += reach[other] - reach[column]
        while (before := via[column]) is not None:
            owner[column], column = owner[before], before
        owner[column] = row
    return sum(costs[row][column] for column, row in enumerate(owner) if row is not None)
