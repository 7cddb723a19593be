"""How many positions can follow one of Hoppin' Checkers, reckoned without listing them."""

import math

from .distance import route_for
from .pond import Pond
from .rules import CheckersPosition


def most_placings(game: CheckersPosition) -> int:
    """The ways to place the pieces and frogs, with either side to move."""
    room = sum(ground in ("rock", "pad") for ground in game.squares.values())
    ways = 2
    for team in (game.pieces(0), game.pieces(1), game.frogs):
        ways *= math.comb(room, len(team))
        room -= len(team)
    return ways


def fewest_positions(game: CheckersPosition) -> int:
    """A number of positions that can surely be reached, so that no solvable game is refused.

    The empty squares are shared out between the teams, and the frogs sit still. Within one patch
    of its own, a team can slide into every placing, whatever the other team does.
    """
    if not game.moves():
        return 1
    routes = [route_for(game.board, seat) for seat in (0, 1)]
    pond = routes[0].pond
    teams = [routes[0].mask(game.pieces(seat)) for seat in (0, 1)]
    empty = pond.dry ^ teams[0] ^ teams[1] ^ routes[0].mask(game.frogs)
    for route in routes:
        rocks = route.goal & empty
        empty ^= rocks & -rocks  # one far rock stays empty, so that nobody wins on the way
    lands = list(teams)
    while pond.can_slide(lands[0] | lands[1], empty):
        for seat in (0, 1):
            reached = pond.can_slide(lands[seat], empty)
            lands[seat] |= reached
            empty ^= reached
    red, blue = (_placings(pond, team, land) for team, land in zip(teams, lands, strict=True))
    # A team waits by sliding to and fro. Without room for that, nothing is sure.
    return red * blue if min(red, blue) > 1 else 1


def _placings(pond: Pond, team: int, land: int) -> int:
    ways = 1
    while land:
        patch = land & -land
        while more := pond.can_slide(patch, land ^ patch):
            patch |= more
        ways *= math.comb(patch.bit_count(), (patch & team).bit_count())
        land ^= patch
    return ways
