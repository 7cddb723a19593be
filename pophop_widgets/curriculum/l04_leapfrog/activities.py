"""Lesson 4: crossings against par, two plans side by side, luck, and a search that spreads."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache

from ...engine.record import replay
from ...engine.squares import square_place
from ...games.checkers.crossing import shortest_crossing
from ...games.checkers.game import HoppinCheckers
from ...games.checkers.pond import RIVER_MAP
from ...pictures.charts import percent
from ...pictures.marks import Marks
from ...strategy.bots import easy_bot
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...teaching.cards.game_activity import GameActivity
from ...teaching.cards.simulation import SimulationActivity
from ...widgets.basics import Column, Row, Text, Widget
from ...widgets.board import Board
from ...widgets.controls import Button, Choice
from ...widgets.figure import Figure
from ...widgets.table import Table
from ..shared.ponds import POND
from .pictures import spread_picture

PUDDLE = "B.B\n~o~\no~o\n~o~\nR.R"
LONG_POND = "B.B\n~o~\no~o\n~o~\no~o\n~o~\nR.R"


def solitaire(board: str) -> HoppinCheckers:
    return HoppinCheckers(board).alone()


@cache
def par(board: str) -> int:
    return len(shortest_crossing(HoppinCheckers(board)))


def rows_to_cross(board: str) -> int:
    """Rows for all the pieces together, which is the number of moves if none is a jump."""
    game = solitaire(board)
    return sum(map(_row, game.goals(0))) - sum(map(_row, game.pieces(0)))


def _row(square: str) -> int:
    return square_place(square)[1]


class Crossings(GameActivity):
    ponds: Mapping[str, str] = {"Puddle": PUDDLE, "Pond": POND}
    to_finish = "get every piece across"

    def lay_table(self) -> Table:
        return Table(solitaire(next(iter(self.ponds.values()))), "You")

    def widgets(self) -> Sequence[Widget]:
        table = super().widgets()
        self._score = Text(style="live")
        self._choice = Choice(self, "", self.ponds, self._go_to, self.table.game.board)
        self._tell()
        return [*([Row(self._choice)] if len(self.ponds) > 1 else []), self._score, *table]

    def _go_to(self, board: str) -> None:
        self.table.game = solitaire(board)

    def game_changed(self) -> None:
        game, best = self.table.game, self.saved.get("best", {})
        for name, board in self.ponds.items():
            if game.winner == 0 and self.table.record.start == solitaire(board):
                moves = len(self.table.record.steps)
                self.save(best=best | {name: min(moves, best.get(name, moves))})
        self._choice.value = getattr(game, "board", None)
        self._tell()

    def _tell(self) -> None:
        words = f"**Moves: {len(self.table.record.steps)}.** "
        name = next((n for n, board in self.ponds.items() if board == self._choice.value), "")
        best = self.saved.get("best", {}).get(name)
        if best is None:
            self._score.say(words + "Get across once, and you will see par.", "info")
        elif best > (fewest := par(self.ponds[name])):
            self._score.say(words + f"Your best is {best}. Par is {fewest}. Try again?", "info")
        else:
            self._score.say(
                words + f"Your best is {best}. That is par: nobody can beat it!", "good"
            )


class TheRiver(Crossings):
    ponds: Mapping[str, str] = {"River": RIVER_MAP}


def one_at_a_time(board: str) -> list[str]:
    """Each piece in turn goes as fast as it can to the rock opposite."""
    game, moves = solitaire(board), []
    for square, goal in zip(game.pieces(0), game.goals(0), strict=True):
        while square != goal:
            ends = [move.split("-")[1] for move in game.moves() if move.startswith(f"{square}-")]
            end = min(ends, key=lambda end: (-_row(end), abs(ord(end[0]) - ord(goal[0]))))
            moves.append(f"{square}-{end}")
            game, square = game.play(moves[-1]), end
    return moves


PLANS: dict[str, Callable[[str], list[str]]] = {
    "One at a time": one_at_a_time,
    "Keep together": lambda board: shortest_crossing(HoppinCheckers(board)),
}


class TwoPlans(Activity):
    to_finish = "move on until both teams are across"

    def widgets(self) -> Sequence[Widget]:
        self._lanes = [
            (name, replay(solitaire(POND), plan(POND)), Board(solitaire(POND)), Text(style="live"))
            for name, plan in PLANS.items()
        ]
        for _, _, board, _ in self._lanes:
            board.layout.width = "270px"
        self._next = Button(self, "Next move", lambda: self._go(1), "main repeat")
        self._draw()
        buttons = Row(self._next, Button(self, "Start again", lambda: self._go(0)))
        lanes = (Column(words, board) for _, _, board, words in self._lanes)
        return [buttons, Row(*lanes, style="beside")]

    def _go(self, on: int) -> None:
        at = self.saved.get("at", 0) + 1 if on else 0
        finished = all(at >= len(record.steps) for _, record, _, _ in self._lanes)
        self.save(at=at, done=finished)
        self._draw()

    def _draw(self) -> None:
        for name, record, board, words in self._lanes:
            at = min(self.saved.get("at", 0), len(record.steps))
            game = record.positions()[at]
            board.set_position(game, Marks((), recent=record.steps[:at][-1:]))
            state = "All across!" if game.winner == 0 else "".join(record.steps[:at][-1:])
            words.say(f"**{name}:** {counted(at, 'move')}. {state}")
        self._next.disabled = all(board.game.winner == 0 for _, _, board, _ in self._lanes)


@cache
def _puddle_ways() -> list[list[int]]:
    """The puddle as a graph: for each position, the numbers of those one move away."""
    places = [game for ring in rings() for game in ring]
    return [[places.index(game.play(move)) for move in game.moves()] for game in places]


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


BANDS = {"Par": 6, "7 to 20": 20, "21 to 50": 50}  # each with its longest crossing
SLOW = "Over 50"


class LuckyDip(SimulationActivity):
    noun = "crossing"
    x_title = "Moves needed"

    @staticmethod
    def exact() -> Mapping[str, Fraction]:
        ways = _puddle_ways()
        chances = dict.fromkeys([*BANDS, SLOW], Fraction(0))
        spread = {0: Fraction(1)}
        for moves in range(1, max(BANDS.values()) + 1):
            after: dict[int, Fraction] = Counter()  # type: ignore[assignment]
            for place, share in spread.items():
                for onward in ways[place]:
                    after[onward] += share / len(ways[place])
            chances[_band(moves)] += sum(share for place, share in after.items() if not ways[place])
            spread = after
        return chances | {SLOW: 1 - sum(chances.values(), Fraction(0))}

    def trial(self) -> str:
        ways, random = _puddle_ways(), self.luck.random
        onward = ways[0]
        for moves in range(1, max(BANDS.values()) + 1):
            onward = ways[onward[int(random() * len(onward))]]
            if not onward:
                return _band(moves)
        return SLOW

    def act_out(self, outcome: str) -> str:
        took = "made par" if outcome == "Par" else f"took {outcome.lower()} moves"
        return f"The last one {took}."

    def exact_words(self) -> str:
        lucky = self._chances["Par"]
        return f"Luck makes par **{percent(lucky)}** of the time: about 1 in {round(1 / lucky)}."


def _band(moves: int) -> str:
    return next(name for name, longest in BANDS.items() if moves <= longest)


class Search(Activity):
    to_finish = "look further until the search gets across"

    def widgets(self) -> Sequence[Widget]:
        self._picture, self._told = Figure(self), Text(style="live")
        self._more = Button(self, "Look one move further", self._look, "main repeat")
        self._draw()
        again = Button(self, "Start again", lambda: self._look(again=True))
        return [Row(self._more, again), self._told, self._picture]

    def _look(self, again: bool = False) -> None:
        depth = 0 if again else self.saved.get("depth", 0) + 1
        self.save(depth=depth, done=depth >= par(PUDDLE))
        self._draw()

    def _draw(self) -> None:
        depth = self.saved.get("depth", 0)
        seen = rings()[: depth + 1]
        across = self._more.disabled = any(game.winner == 0 for game in seen[-1])
        start = solitaire(PUDDLE)
        route = replay(start, shortest_crossing(start)).positions() if across else []
        widest = max(map(len, rings()))
        on_route = [game for ring in seen for game in ring if game in route]
        self._picture.draw(spread_picture(seen, len(seen) + (not across), widest, on_route))
        if across:
            self._told.say(
                "**Across!** No lower row has both pieces on the far rocks. "
                "The framed pictures show a shortest way, from the bottom up.",
                "good",
            )
        else:
            found = f"{counted(len(seen[-1]), 'new place')}. None is across yet."
            self._told.say(
                found if depth else "Each little picture is one place the pieces can be.", "info"
            )


class Race(GameActivity):
    def lay_table(self) -> Table:
        return Table(HoppinCheckers(), "You", easy_bot)
