"""Lesson 12: games against a search, a whole search being pruned, and score against depth."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ...engine.game import Bot
from ...games.checkers.game import HoppinCheckers
from ...games.checkers.simple_scores import slides_ahead
from ...pictures.charts import percent
from ...pictures.marks import Marks
from ...pictures.markup import table
from ...strategy.contest import contest_slices
from ...strategy.lookahead import Lookahead, Score
from ...strategy.search import alpha_beta
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...teaching.cards.game_activity import GameActivity
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.board import Board
from ...widgets.coaching import meter
from ...widgets.controls import Button, Choice, Stepper
from ...widgets.figure import Figure
from ...widgets.panel import Script
from ...widgets.table import Table
from ..shared.ponds import POND
from .model import DEEP, GAMES, LIMIT, RIVER, SCORES, SHARP
from .pictures import Twig, fan_picture

DUELS_KEPT = 8


def searcher(name: str, score: Score, depth: int) -> Bot:
    bot = alpha_beta(score, depth)
    bot.__name__ = name
    return bot


class BeatTheSearch(GameActivity):
    def lay_table(self) -> Table:
        pond = HoppinCheckers(POND, no_camping=True)
        return Table(pond, "You", searcher("2-move bot", slides_ahead, 2))


class BeatTheDeepSearch(GameActivity):
    def lay_table(self) -> Table:
        return Table(RIVER, "You", searcher("4-move bot", slides_ahead, 4))


ORDERS = {"Worst first": -1, "Shuffled": 0, "Best first": 1}
SEARCHES = 2  # it takes two to compare


class TracedPosition:
    """A position with its whole tree laid out, which records the parts that a search visits."""

    def __init__(self, game: HoppinCheckers, depth: int, order: int, luck: random.Random) -> None:
        self.player, self.winner, self.seen = game.player, game.winner, False
        moves = game.moves() if depth else []
        luck.shuffle(moves)
        below = {move: TracedPosition(game.play(move), depth - 1, order, luck) for move in moves}
        liking = 1 if game.player == 0 else -1
        self.below = dict(sorted(below.items(), key=lambda item: -order * liking * item[1].value))
        values = [line.value for line in below.values()]
        self.value: int = (min if game.player else max)(values) if values else slides_ahead(game, 0)

    def moves(self) -> list[str]:
        return list(self.below)

    def play(self, move: str) -> "TracedPosition":
        self.below[move].seen = True
        return self.below[move]

    def twig(self) -> Twig:
        return Twig(self.seen, [line.twig() for line in self.below.values()])

    def ends(self) -> list["TracedPosition"]:
        return [end for line in self.below.values() for end in line.ends()] or [self]


def searched(depth: int, order: int, luck: random.Random) -> TracedPosition:
    """The tree of the opening position, after alpha-beta has been through it."""
    root: Any = TracedPosition(RIVER, depth, order, luck)
    Lookahead(lambda line, seat: line.value, 0).best(root, root.moves(), depth)
    return root  # type: ignore[no-any-return]


class WholeTree(Activity):
    to_finish = f"try {SEARCHES} different searches"

    def widgets(self) -> Sequence[Widget]:
        depths = {f"{depth} moves": depth for depth in (3, 4)}
        self._depth = Choice(self, "Look ahead", depths, self._search, self.saved.get("depth", 3))
        self._order = Choice(self, "Try the moves", ORDERS, self._search, self.saved.get("order"))
        self._fan, self._found = Figure(self), Text(style="scroll")
        self._told = Text("Pick an order, and the search runs.", "live")
        if self._order.value is not None:
            self._search()
        controls = Column(self._depth, self._order, self._told, self._found)
        return [Row(controls, self._fan, style="beside")]

    def _search(self, _: object = None) -> None:
        depth, order = self._depth.value or 3, self._order.value or 0
        self._order.value = order
        # The same shuffle every time, so that the table can be compared with a neighbour's.
        root = searched(depth, order, random.Random(depth))
        ends = root.ends()
        scored = sum(end.seen for end in ends)
        found = self.saved.get("found", {}) | {f"{depth} {order}": f"{scored:,} of {len(ends):,}"}
        self.save(depth=depth, order=order, found=found, done=len(found) >= SEARCHES)
        words = (
            f"It scored {scored:,} of {len(ends):,} positions, "
            f"and pruned {percent(1 - scored / len(ends))}."
        )
        self._told.say(words, "info")
        self._fan.draw(fan_picture(root.twig(), depth, words))
        rows = [[name, *(found.get(f"{d} {o}", "?") for d in (3, 4))] for name, o in ORDERS.items()]
        self._found.show_html(table([["Scored", "3 moves", "4 moves"], *rows]))


class Duel(Activity):
    """Its entry holds both `sides` as a score and a depth, and the latest `duels` as table rows."""

    to_finish = f"let the bots play {GAMES} games"

    def widgets(self) -> Sequence[Widget]:
        self._sides = [
            (
                Choice(self, f"Bot {n}: score", {s: s for s in SCORES}, self._change, score),
                Stepper(self, f"Bot {n}: moves ahead", range(1, 5), depth, self._change),
            )
            for n, (score, depth) in enumerate(self.saved.get("sides", [SHARP, DEEP]), 1)
        ]
        self._meter, self._told = Text(style="meter"), Text(style="live")
        self._progress = Row(self._meter, Button(self, "Stop", self._halt), style="row hidden")
        self._results, self._duels = Text(), Text(style="scroll")
        self._board = Board(RIVER)
        self._board.layout.width = "400px"
        self._board.set_position(RIVER, Marks(()))
        self._list_duels()
        buttons = Row(
            Button(self, "Watch one game", lambda: self.start(self._watching()), "main"),
            Button(self, f"Play {GAMES} games", lambda: self.start(self._duelling())),
        )
        sides = Column(*(Row(*side, style="row spaced") for side in self._sides), self._told)
        stage = Row(sides, self._board, style="beside")
        return [buttons, self._progress, stage, self._results, self._duels]

    def _settings(self) -> list[tuple[str, int]]:
        return [(str(score.value), depth.value) for score, depth in self._sides]

    def _change(self, _: object) -> None:
        self.save(sides=self._settings())
        if not self.busy:
            self._clear_result()

    def _clear_result(self) -> None:
        self._told.say("")
        self._results.say("")

    def _halt(self) -> None:
        self.stop()
        set_shown(self._progress, False)

    def _bots(self) -> list[Bot]:
        """The two bots, which count the positions that they score and the moves that they make."""
        self._scored: Counter[int] = Counter()
        self._moved: Counter[int] = Counter()

        def bot_for(side: int, score: str, depth: int) -> Bot:
            def counting(game: HoppinCheckers, seat: int) -> float:
                self._scored[side] += 1
                return SCORES[score](game, seat)

            search = alpha_beta(counting, depth)

            def bot(game: Any) -> str:
                self._moved[side] += 1
                return search(game)

            bot.__name__ = f"{score}, depth {depth}"
            return bot

        return [bot_for(side, *setting) for side, setting in enumerate(self._settings())]

    def _watching(self) -> Script:
        set_shown(self._progress, False)
        self._clear_result()
        bots, game, moves = self._bots(), RIVER, 0
        self._told.say(f"**{bots[0].__name__}** is red. **{bots[1].__name__}** is blue.", "info")
        while game.moves() and moves < LIMIT:
            move = bots[game.player](game)
            game, moves = game.play(move), moves + 1
            self._board.set_position(game, Marks((), recent=(move,)))
            yield 0.35 * self.animate
        winner = "Nobody" if game.winner is None else f"**{bots[game.winner].__name__}**"
        self._told.say(f"{winner} won, after {counted(moves, 'move')}. Was that luck?", "info")

    def _duelling(self) -> Script:
        bots, shown = self._bots(), None
        set_shown(self._progress)
        self._clear_result()
        seed = self.luck.getrandbits(32)
        for results in contest_slices(RIVER, *bots, games=GAMES, seed=seed, limit=LIMIT):
            if results is not shown:
                shown = results
                done = f"{results.games} of {GAMES} games"
                self._meter.show_html(meter(done, results.games / GAMES))
                self._results.show_html(results._repr_html_())
            yield 0
        set_shown(self._progress, False)
        work = [f"{self._scored[side] / self._moved[side]:,.0f}" for side in (0, 1)]
        row = [*results.names, "{} to {}".format(*results.wins), " and ".join(work)]
        self.save(duels=[row, *self.saved.get("duels", [])][:DUELS_KEPT], done=True)
        self._told.say(
            f"{row[0]} against {row[1]}: **{row[2]}**. "
            f"For each move, they scored about {row[3]} positions.",
            "good",
        )
        self._list_duels()

    def _list_duels(self) -> None:
        if duels := self.saved.get("duels"):
            headings = ["Bot 1", "Bot 2", "Wins", "Positions a move"]
            self._duels.show_html(table([headings, *duels]))
