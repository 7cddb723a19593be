"""Games whose sums can be done another way, for the solver and `markov`."""

from dataclasses import dataclass, field, replace

from tests.other_games import Pig


@dataclass(frozen=True)
class Maze:
    """A game drawn as a graph: each spot is (0, 1 or "dice", the spots that it leads to)."""

    spot: str
    spots: dict = field(compare=False)
    players = 2

    @property
    def player(self):
        return int(self.spots.get(self.spot, [0])[0] == 1)

    @property
    def winner(self):
        return {"win": 0, "loss": 1}.get(self.spot)

    def rolls(self):
        who, ways = self.spots.get(self.spot, (0, []))
        return ways if who == "dice" else []

    def moves(self):
        who, ways = self.spots.get(self.spot, (0, []))
        return [] if who == "dice" else ways

    def play(self, step):
        return replace(self, spot=step)


@dataclass(frozen=True)
class Counter(Pig):
    """A game without end, in which no position comes twice."""

    def play(self, step):
        return Counter(goal=self.goal + 1)


SNAKES_AND_LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
SNAKES_AND_LADDERS |= {
    16: 6,
    47: 26,
    49: 11,
    56: 53,
    62: 19,
    64: 60,
    87: 24,
    93: 73,
    95: 75,
    98: 78,
}


@dataclass(frozen=True)
class Race:
    """Snakes and ladders. A roll that would pass the goal is lost."""

    squares: tuple[int, ...] = (0, 0)
    goal: int = 100
    player: int = 0

    @property
    def players(self):
        return len(self.squares)

    @property
    def winner(self):
        return self.squares.index(self.goal) if self.goal in self.squares else None

    def rolls(self):
        return list("123456") if self.winner is None else []

    def moves(self):
        return []

    def play(self, step):
        squares = list(self.squares)
        square = squares[self.player] + int(step)
        if SNAKES_AND_LADDERS.get(square, square) <= self.goal:
            square = SNAKES_AND_LADDERS.get(square, square)
        if square <= self.goal:
            squares[self.player] = square
        return Race(tuple(squares), self.goal, (self.player + 1) % self.players)
