"""Lesson 4's sums: the fewest moves across, and how a search can be sure of it."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial

from ...engine.squares import square_place
from ...games.checkers.crossing import shortest_crossing
from ...games.checkers.game import HoppinCheckers
from ...games.checkers.pond import RIVER_MAP
from ...pictures.charts import percent
from ..shared.ponds import POND

PUDDLE = "B.B\n~o~\no~o\n~o~\nR.R"
LONG_POND = "B.B\n~o~\no~o\n~o~\no~o\n~o~\nR.R"
BANDS = {"Par": 6, "7 to 20": 20, "21 to 50": 50}  # each with its longest crossing
SLOW = "Over 50"


def solitaire(board: str) -> HoppinCheckers:
    return HoppinCheckers(board).alone()


@cache
def par(board: str) -> int:
    return len(shortest_crossing(HoppinCheckers(board)))


def rows_to_cross(board: str) -> int:
    """Rows for all the pieces together, which is the number of moves if none is a jump."""
    game = solitaire(board)
    return sum(map(row_of, game.goals(0))) - sum(map(row_of, game.pieces(0)))


def row_of(square: str) -> int:
    return square_place(square)[1]


def one_at_a_time(board: str) -> list[str]:
    """Each piece in turn goes as fast as it can to the rock opposite."""
    game, moves = solitaire(board), []
    for square, goal in zip(game.pieces(0), game.goals(0), strict=True):
        while square != goal:
            ends = [move.split("-")[1] for move in game.moves() if move.startswith(f"{square}-")]
            end = min(ends, key=lambda end: (-row_of(end), abs(ord(end[0]) - ord(goal[0]))))
            moves.append(f"{square}-{end}")
            game, square = game.play(moves[-1]), end
    return moves


PLANS: dict[str, Callable[[str], list[str]]] = {
    "One at a time": one_at_a_time,
    "Keep together": lambda board: shortest_crossing(HoppinCheckers(board)),
}


@cache
def rings() -> list[list[HoppinCheckers]]:
    """The puddle's positions, grouped by the fewest moves that reach them."""
    found = [[solitaire(PUDDLE)]]
    seen = set(found[0])
    while True:
        reached = (game.play(move) for game in found[-1] for move in game.moves())
        ring = [game for game in dict.fromkeys(reached) if game not in seen]
        if not ring:
            return found
        seen.update(ring)
        found.append(ring)


@cache
def puddle_ways() -> list[list[int]]:
    """The puddle as a graph: for each position, the numbers of those one move away."""
    places = [game for ring in rings() for game in ring]
    return [[places.index(game.play(move)) for move in game.moves()] for game in places]


def band(moves: int) -> str:
    return next(name for name, longest in BANDS.items() if moves <= longest)


def lucky_crossings() -> dict[str, Fraction]:
    """The chance that random moves cross the puddle, for each band of lengths."""
    ways = puddle_ways()
    chances = dict.fromkeys([*BANDS, SLOW], Fraction(0))
    spread = {0: Fraction(1)}
    for moves in range(1, max(BANDS.values()) + 1):
        after: dict[int, Fraction] = Counter()  # type: ignore[assignment]
        for place, share in spread.items():
            for onward in ways[place]:
                after[onward] += share / len(ways[place])
        chances[band(moves)] += sum(share for place, share in after.items() if not ways[place])
        spread = after
    return chances | {SLOW: 1 - sum(chances.values(), Fraction(0))}


def lucky_par() -> str:
    return percent(lucky_crossings()["Par"])


def first_rings() -> str:
    return " ".join(
        f"After {moves}: {'; '.join(' and '.join(game.pieces(0)) for game in ring)}."
        for moves, ring in enumerate(rings()[1:3], 1)
    )


_BOARDS = PUDDLE, POND, LONG_POND, RIVER_MAP
puddle_par, pond_par, long_pond_par, river_par = (partial(par, board) for board in _BOARDS)
puddle_slides, pond_slides, long_pond_slides, river_slides = map(rows_to_cross, _BOARDS)
longest_move = max(
    "a1 to c3", "b2 to c3", "e1 to d2", key=lambda move: row_of(move[-2:]) - row_of(move[:2])
)
