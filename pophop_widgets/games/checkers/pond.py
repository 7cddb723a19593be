"""The board of Hoppin' Checkers: a text map, and the slides and jumps that it allows."""

from functools import lru_cache
from itertools import product
from types import MappingProxyType

from ...engine.squares import square_name, square_place
from ...support.refusal import Refusal
from ...support.words import counted, quote

# A reconstruction: the rule sheet names these kinds of space, but its picture is lost.
RIVER_MAP = """\
B.B.B.B.B
~o~o~o~o~
o~o~o~o~o
~F~F~F~F~
o~o~o~o~o
~o~o~o~o~
R.R.R.R.R"""
GROUND = {"R": "rock", "B": "rock", "o": "pad", "F": "pad", "~": "river", ".": "beach"}
LEGEND = "Use R and B for rocks, o for a pad, F for a frog's pad, ~ for river and . for beach."
LONGEST_SIDE = 26
LONGEST_MAP = 10_000


def pond_for(board: object) -> "Pond":
    if not isinstance(board, str):
        raise Refusal(f"A map is text, a row to a line, not {quote(board)}. {LEGEND}")
    if len(board) > LONGEST_MAP:
        raise Refusal(f"That map is too long. A map is {LONGEST_SIDE} squares a side at most.")
    rows = tuple(filter(None, map(str.strip, board.lstrip("\ufeff").splitlines())))
    for number, row in enumerate(rows, 1):
        for mark in row:
            if mark not in GROUND:
                raise Refusal(f"Line {number} of the map has {quote(mark)}. {LEGEND}")
        if len(row) != len(rows[0]):
            raise Refusal(
                f"Line {number} of the map has {counted(len(row), 'square')}, but line 1 has "
                f"{len(rows[0])}. Make every line the same length."
            )
    if rows and max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise Refusal(
            f"The map is {len(rows[0])} wide and {len(rows)} high. "
            f"It can have {LONGEST_SIDE} columns and {LONGEST_SIDE} rows at most."
        )
    red, blue = board.count("R"), board.count("B")
    if red != blue or not red:
        raise Refusal(f"The map has {red} R and {blue} B. It needs as many of each, 1 or more.")
    return _cached_pond(rows)


class Pond:
    """Look-up tables for one map. A set of squares is an int with a bit to each square."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.text = "\n".join(rows)
        self.width, self.height = len(rows[0]), len(rows)
        self.marks = {
            square_name(x, y): mark
            for y, row in enumerate(reversed(rows))
            for x, mark in enumerate(row)
        }
        self.ground = MappingProxyType({name: GROUND[mark] for name, mark in self.marks.items()})
        places = {square_place(name): name for name in self.marks if self.marks[name] in "RBoF"}
        # A spare column keeps a shifted set from wrapping round the edge.
        self.bit = {name: 1 << y * (self.width + 1) + x for (x, y), name in places.items()}
        self.name = {bit: name for name, bit in self.bit.items()}
        self.dry = sum(self.name)
        self.homes = self.marked("R"), self.marked("B")
        # Each move's (start, jumped square or 0, end).
        self.paths: dict[str, tuple[int, int, int]] = {}
        # For each square and direction: (neighbour, slide, square behind it or 0, jump).
        self.ways: dict[int, list[tuple[int, str, int, str]]] = {bit: [] for bit in self.name}
        for ((x, y), name), dy, dx in product(places.items(), (1, -1), (-1, 1)):
            near, far = places.get((x + dx, y + dy)), places.get((x + 2 * dx, y + 2 * dy), "")
            if near:
                start, over, end = self.bit[name], self.bit[near], self.bit.get(far, 0)
                slide, jump = f"{name}-{near}", f"{name}-{far}"
                self.ways[start].append((over, slide, end, jump))
                self.paths[slide] = start, 0, over
                if end:
                    self.paths[jump] = start, over, end

    def marked(self, mark: str) -> int:
        return sum(bit for name, bit in self.bit.items() if self.marks[name] == mark)

    def listing(self, squares: int) -> list[str]:
        names = []
        while squares:
            square = squares & -squares
            squares ^= square
            names.append(self.name[square])
        return names

    def moves(self, movers: int, jumpable: int, empty: int) -> list[str]:
        """Every slide to an empty square, and every jump over one piece to an empty square."""
        moves = []
        ways = self.ways
        while movers:
            square = movers & -movers
            movers ^= square
            for near, slide, far, jump in ways[square]:
                if near & empty:
                    moves.append(slide)
                elif near & jumpable and far & empty:
                    moves.append(jump)
        return moves

    def can_slide(self, movers: int, empty: int) -> int:
        left, right = self.width, self.width + 2
        return (movers << left | movers << right | movers >> left | movers >> right) & empty


_cached_pond = lru_cache(maxsize=64)(Pond)
# A search meets the same few teams over and over. The lists are shared, so copy before changing.
team_names = lru_cache(maxsize=4096)(Pond.listing)
