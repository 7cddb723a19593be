"""What the ready bots know about Hoppin' Checkers.

They are good sports because they choose only among `sporting_moves`: left to itself, a search
finds that keeping a piece at home never loses.
"""

import random

from ...strategy.lookahead import Deepening
from .distance import route_for, slides_left
from .rules import CheckersPosition

WIDEST = 12  # moves weighed in any one position


def score(game: CheckersPosition, seat: int) -> float:
    """How many moves the seat is ahead in the race, if nobody were to jump."""
    return moves_left(game, 1 - seat) - moves_left(game, seat)


def moves_left(game: CheckersPosition, seat: int) -> int:
    """The slides that the seat still needs, and one for each frog that sits on its far rocks."""
    route = route_for(game.board, seat)
    slides = slides_left(route, route.mask(game.pieces(seat)))
    frogs = game.frogs
    return slides + (route.mask(frogs) & route.goal).bit_count() if frogs else slides


def easy(game: CheckersPosition) -> str:
    """Go forward, and overlook most jumps."""
    moves = sporting_moves(game)
    paths = route_for(game.board, game.player).pond.paths
    slides = [move for move in moves if not paths[move][1]]
    return random.choice(slides if slides and random.random() < 0.75 else moves)


def medium(game: CheckersPosition) -> str:
    """Weigh each move against the best reply, but lapse now and then, so that a child can win."""
    if random.random() < 0.25:
        return easy(game)
    return _look_ahead(game, [1, 2], work=1_000)


def hard(game: CheckersPosition) -> str:
    """Plan up to three moves of its own."""
    return _look_ahead(game, [1, 2, 4, 6], work=5_000)


def sporting_moves(game: CheckersPosition) -> list[str]:
    """The moves that a good sport chooses among, in a random order."""
    seat, moves = game.player, game.moves()
    random.shuffle(moves)
    route, other = route_for(game.board, seat), route_for(game.board, 1 - seat)
    paths = route.pond.paths
    if wins := [m for m in moves if paths[m][2] & route.goal and game.play(m).winner == seat]:
        return wins
    team, frogs = route.mask(game.pieces(seat)), route.mask(game.frogs)
    gains = _gains(game, moves)
    forward = [move for move in moves if gains[move] > 0]
    if team & route.goal or other.mask(game.pieces(1 - seat)) & other.goal:
        # The first piece is across, so those rocks will soon be wanted.
        forward = [move for move in forward if paths[move][0] & route.home] or forward
    if forward:
        # Frogs come off the rocks first, before a piece can shut one in.
        return [move for move in forward if paths[move][0] & frogs] or forward
    rocks = route.home | route.goal
    in_the_way = route.pond.can_slide(team & ~route.goal, frogs)
    fair = [move for move in moves if not (paths[move][0] & frogs and paths[move][2] & rocks)]
    return [move for move in fair if paths[move][0] & in_the_way] or fair or moves


def _gains(game: CheckersPosition, moves: list[str]) -> dict[str, int]:
    """How much each move takes off the mover's `moves_left`."""
    route = route_for(game.board, game.player)
    team, paths, goal = route.mask(game.pieces(game.player)), route.pond.paths, route.goal
    now = slides_left(route, team)
    gains = {}
    for move in moves:
        start, _, end = paths[move]
        if start & team:
            gains[move] = now - slides_left(route, team ^ start ^ end)
        else:
            gains[move] = bool(start & goal) - bool(end & goal)
    return gains


class _Race(Deepening):
    def moves(self, game: CheckersPosition) -> list[str]:
        """Both sides are taken to race, the biggest gain first."""
        moves = game.moves()
        team = route_for(game.board, game.player).goal.bit_count()
        self.spend(len(moves) * max(1, team / 5) ** 2)
        gains = _gains(game, moves)
        moves.sort(key=gains.__getitem__, reverse=True)
        return ([move for move in moves if gains[move] > 0] or moves)[:WIDEST]


def _look_ahead(game: CheckersPosition, depths: list[int], work: int) -> str:
    moves = sporting_moves(game)
    gains = _gains(game, moves)
    if max(gains.values()) <= 0 and random.random() < 0.5:
        return moves[0]  # in a jam, always waiting in the best way would repeat for ever
    moves.sort(key=gains.__getitem__, reverse=True)
    return _Race(score, game.player, work).deepen(game, moves[:WIDEST], depths)
