"""Two games that we did not design, written as a pupil might, to try the general tools on."""

from dataclasses import dataclass

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@dataclass(frozen=True)
class TicTacToe:
    """A move is a cell, "0" to "8". Seat 0 is X."""

    cells: str = "........."
    players = 2

    @property
    def player(self):
        return 1 - self.cells.count(".") % 2

    @property
    def winner(self):
        for a, b, c in LINES:
            if self.cells[a] == self.cells[b] == self.cells[c] != ".":
                return "XO".index(self.cells[a])
        return None

    def rolls(self):
        return []

    def moves(self):
        if self.winner is not None:
            return []
        return [str(cell) for cell, mark in enumerate(self.cells) if mark == "."]

    def play(self, step):
        if step not in self.moves():
            raise ValueError(f"{step!r} is not an empty cell.")
        cell = int(step)
        return TicTacToe(self.cells[:cell] + "XO"[self.player] + self.cells[cell + 1 :])


@dataclass(frozen=True)
class Pig:
    """Choose "roll" or "hold"; a 1 loses the turn's points. Holding on nothing is allowed."""

    goal: int = 100
    scores: tuple[int, int] = (0, 0)
    points: int = 0
    player: int = 0
    rolling: bool = False
    players = 2

    @property
    def winner(self):
        return self.player if self.scores[self.player] + self.points >= self.goal else None

    def rolls(self):
        return list("123456") if self.rolling else []

    def moves(self):
        return [] if self.rolling or self.winner is not None else ["roll", "hold"]

    def play(self, step):
        if step not in (self.rolls() or self.moves()):
            raise ValueError(f"{step!r} cannot be played now.")
        if step == "roll":
            return Pig(self.goal, self.scores, self.points, self.player, rolling=True)
        if step not in ("hold", "1"):
            return Pig(self.goal, self.scores, self.points + int(step), self.player)
        scores = list(self.scores)
        if step == "hold":
            scores[self.player] += self.points
        return Pig(self.goal, tuple(scores), 0, 1 - self.player)
