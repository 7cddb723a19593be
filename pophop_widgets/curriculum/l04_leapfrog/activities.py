"""Lesson 4: crossings against par, two plans side by side, luck, and a search that spreads."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...engine.record import replay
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
from ...widgets.figure import Figure, illustrated
from ...widgets.table import Table
from ..shared.ponds import POND
from .model import (
    BANDS,
    PLANS,
    PUDDLE,
    SLOW,
    band,
    lucky_crossings,
    par,
    puddle_ways,
    rings,
    solitaire,
)
from .pictures import puddle, spread_picture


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
        return [
            Row(*[self._choice] * (len(self.ponds) > 1), self._score, style="row score"),
            *table,
        ]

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


class LuckyDip(SimulationActivity):
    noun = "crossing"
    x_title = "Moves needed"

    def exact(self) -> Mapping[str, Fraction]:
        return lucky_crossings()

    def trial(self) -> str:
        ways, random = puddle_ways(), self.luck.random
        onward = ways[0]
        for moves in range(1, max(BANDS.values()) + 1):
            onward = ways[onward[int(random() * len(onward))]]
            if not onward:
                return band(moves)
        return SLOW

    def scene(self) -> Sequence[Widget]:
        return [Figure(self, puddle())]

    def act_out(self, outcome: str) -> str:
        took = "made par" if outcome == "Par" else f"took {outcome.lower()} moves"
        return f"The last one {took}."

    def exact_words(self) -> str:
        lucky = self._chances["Par"]
        return f"Luck makes par **{percent(lucky)}** of the time: about 1 in {round(1 / lucky)}."


class Search(Activity):
    to_finish = "look further until the search gets across"

    def widgets(self) -> Sequence[Widget]:
        self._picture, self._told = Figure(self), Text(style="live")
        self._more = Button(self, "Look one move further", self._look, "main repeat")
        self._draw()
        again = Button(self, "Start again", lambda: self._look(again=True))
        return [illustrated(self._picture, Row(self._more, again), self._told)]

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
