"""How far a team in Hoppin' Checkers still has to go, on any map."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from .pond import pond_for

LARGEST_EXACT_TEAM = 13  # one on every other square of the widest bank


class Route:
    """One seat's way across one map. A team is a set of squares, as the pond stores them."""

    def __init__(self, board: str, seat: int) -> None:
        self.pond = pond_for(board)
        self.home, self.goal = self.pond.homes[seat], self.pond.homes[1 - seat]
        self.never = len(self.pond.bit)  # further than any way that exists

    def mask(self, squares: Sequence[str]) -> int:
        return sum(map(self.pond.bit.__getitem__, squares))

    def ripples(self, edge: int) -> Iterator[int]:
        """These squares, then those one slide away, then two, and so on."""
        unseen = self.pond.dry
        while edge:
            yield edge
            unseen ^= edge
            edge = self.pond.can_slide(edge, unseen)


route_for = lru_cache(maxsize=16)(Route)


@lru_cache(maxsize=20_000)
def slides_left(route: Route, team: int) -> int:
    """The slides that take each piece to a far rock of its own, were nobody in the way."""
    away, rocks = team & ~route.goal, route.goal & ~team
    if not away:
        return 0
    if route.goal.bit_count() > LARGEST_EXACT_TEAM:
        # Matching so many pieces to rocks is too slow.
        # Each heads for the nearest rock, and arriving counts most.
        ripples = enumerate(route.ripples(rocks))
        return sum((n + route.never) * (away & ripple).bit_count() for n, ripple in ripples)
    pieces = route.pond.listing(away)
    tables = [_slides_to(route, rock) for rock in route.pond.listing(rocks)]
    return cheapest_pairing([[slides[piece] for piece in pieces] for slides in tables])


@lru_cache(maxsize=16 * LARGEST_EXACT_TEAM)
def _slides_to(route: Route, rock: str) -> dict[str, int]:
    slides = dict.fromkeys(route.pond.bit, route.never)
    for n, ripple in enumerate(route.ripples(route.pond.bit[rock])):
        slides |= dict.fromkeys(route.pond.listing(ripple), n)
    return slides


def cheapest_pairing(costs: Sequence[Sequence[int]]) -> int:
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
