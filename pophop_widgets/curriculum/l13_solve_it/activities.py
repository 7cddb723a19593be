"""Lesson 13: solving Pop Hop live, playing the result, and finding a rule to remember."""

import math
import random
from collections.abc import Generator, Mapping, Sequence
from functools import partial
from statistics import fmean, stdev
from typing import Any, NamedTuple

from ...engine.game import Bot
from ...engine.referee import run
from ...games.pophop.cards import CARDS, card_bot
from ...games.pophop.expert import PRINTED_BOARD_VALUE
from ...games.pophop.game import PopHop
from ...pictures.marks import Marks
from ...pictures.markup import table
from ...strategy.solving import Solution, solve_in_slices
from ...support.refusal import Refusal
from ...teaching.cards.card import Activity
from ...teaching.cards.game_activity import GameActivity
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.board import Board
from ...widgets.coaching import meter
from ...widgets.controls import Button, Toggle
from ...widgets.figure import Figure
from ...widgets.panel import Script
from ...widgets.table import Table
from .pictures import edge_picture

SOLVED_LIVE = PopHop(per_kind=7)


def solving(game: PopHop, bar: Text) -> Generator[float, None, Solution]:
    """Solve between clicks, with a meter. A game that has been solved before takes no time."""
    slices = solve_in_slices(game)
    try:
        while True:
            bar.show_html(meter("Sweeping through every position…", round(next(slices), 2)))
            yield 0
    except StopIteration as finished:
        bar.say("")
        solution: Solution = finished.value
        return solution


class Solving(Activity):
    """Its entry holds the first player's chance in each game that was `solved`."""

    games: Mapping[str, PopHop] = {
        "4 balloons": PopHop(per_kind=1),
        "16 balloons": PopHop(per_kind=4),
        "28 balloons": SOLVED_LIVE,
    }
    reach = 0.01
    to_finish = f"solve “{list(games)[-1]}”"

    def widgets(self) -> Sequence[Widget]:
        self._bar, self._told, self._picture = Text(), Text(style="live"), Figure(self, scale=1.2)
        buttons = [
            Button(self, f"Solve: {name}", partial(self._solve, name)) for name in self.games
        ]
        self._draw()
        return [Row(*buttons), self._bar, self._told, self._picture]

    def stored(self) -> dict[str, float]:
        return {"100 balloons (stored)": PRINTED_BOARD_VALUE} if self.saved.get("done") else {}

    def _solve(self, name: str) -> None:
        self.start(self._solving(name))

    def _solving(self, name: str) -> Script:
        self._told.say("")
        game = self.games[name]
        value = (yield from solving(game, self._bar)).value(game)
        solved = self.saved.get("solved", {}) | {name: value}
        self.save(solved=solved, done=list(self.games)[-1] in solved)
        words = f"Solved. With best play the first player wins **{value:.2%}** of games."
        if self.stored():
            words += " The printed board takes minutes to solve, so its figure is a stored one."
        self._told.say(words, "good")
        self._draw()

    def _draw(self) -> None:
        solved = self.saved.get("solved", {})
        chances = {name: solved[name] for name in self.games if name in solved} | self.stored()
        set_shown(self._picture, bool(chances))
        self._picture.draw(edge_picture(chances, self.reach))


class SolvingHouseRules(Solving):
    games: Mapping[str, PopHop] = {
        "Usual rules": PopHop(per_kind=4),
        "One life": PopHop(per_kind=4, lives=1),
        "No safe blanks": PopHop(per_kind=4, safe_blanks=False),
        "Both changes": PopHop(per_kind=4, lives=1, safe_blanks=False),
    }
    reach = 0.06
    to_finish = f"solve “{list(games)[-1]}”"

    def stored(self) -> dict[str, float]:
        return {}


class PerfectGame(GameActivity):
    """The table appears only after a press, because its bot has to wait for the solver."""

    def widgets(self) -> Sequence[Widget]:
        self._bar = Text()
        label = "Carry on with my game" if "game" in self.saved else "Sit down to play"
        sit = Button(self, label, lambda: self.start(self._sitting_down()), "main")
        self._place = Column(Row(sit), self._bar)
        return [self._place]

    def _sitting_down(self) -> Script:
        self._solution = yield from solving(SOLVED_LIVE, self._bar)
        self._place.fill(*super().widgets())

    def lay_table(self) -> Table:
        def perfect(game: Any) -> str:
            return self._solution.bot(game)

        perfect.__name__ = "Perfect bot"
        table = Table(SOLVED_LIVE, "You", perfect)
        table.coaching.on = True
        return table


MOST_CARDS = 3
GAMES = 100
RULES_KEPT = 12


class Blunder(NamedTuple):
    cost: float
    position: PopHop
    move: str


def blunders(solution: Solution, bot: Bot, seat: int, luck: random.Random) -> list[Blunder]:
    """What each of the bot's moves gave away, in one game against best play."""
    bots = [solution.bot, bot] if seat else [bot, solution.bot]
    record = run(SOLVED_LIVE, *bots, seed=luck.getrandbits(32))
    positions, sign = record.positions(), -1 if seat else 1
    return [
        Blunder(sign * (solution.value(game) - solution.value(after)), game, move)
        for game, move, after in zip(positions, record.steps, positions[1:], strict=False)
        if isinstance(game, PopHop) and game.player == seat and game.action
    ]


class RuleFinder(Activity):
    """Its entry holds the `cards`, each rule `tried`, and the `latest` with its worst slip."""

    to_finish = "measure a rule"

    def widgets(self) -> Sequence[Widget]:
        self._cards: list[str] = list(self.saved.get("cards", []))
        self._toggles = {
            name: Toggle(self, name, partial(self._flip, name), name in self._cards)
            for name in CARDS
        }
        self._rule, self._told = Text(style="live"), Text(style="live")
        self._bar, self._tried, self._worst = Text(), Text(style="scroll"), Column()
        self._describe()
        self._list()
        self._show_latest()
        test = Button(self, "Measure my rule", lambda: self.start(self._measuring()), "main")
        results = Row(Column(self._told, self._tried), self._worst, style="beside")
        return [Row(*self._toggles.values()), self._rule, Row(test), self._bar, results]

    def _flip(self, name: str, on: bool) -> None:
        if on and len(self._cards) == MOST_CARDS:
            self._toggles[name].on = False
            raise Refusal(f"A rule to remember has {MOST_CARDS} cards at most. Take one off.")
        self._cards = [*self._cards, name] if on else [c for c in self._cards if c != name]
        self.save(cards=self._cards, latest=[])
        self._show_latest()
        self._describe()

    def _describe(self) -> None:
        steps = [f"**{n}.** {CARDS[name].explanation}" for n, name in enumerate(self._cards, 1)]
        last = "Otherwise pick at random." if steps else "With no cards, it picks at random."
        self._rule.say("\n\n".join([*steps, last]), "info")

    def _measuring(self) -> Script:
        bot = card_bot(*self._cards)
        solution = yield from solving(SOLVED_LIVE, self._bar)
        games = []
        for number in range(GAMES):
            games.append(blunders(solution, bot, number % 2, self.luck))
            self._bar.show_html(meter("Playing the perfect bot…", round(number / GAMES, 1)))
            yield 0
        self._bar.say("")
        lost = [sum(blunder.cost for blunder in game) for game in games]
        chance, margin = 0.5 - fmean(lost), 1.96 * stdev(lost) / math.sqrt(GAMES)
        tried = self.saved.get("tried", {}) | {bot.__name__: [chance, margin]}
        ranked = sorted(tried.items(), key=lambda item: -item[1][0])
        cost, position, move = max(
            (blunder for game in games for blunder in game), key=lambda s: s.cost
        )
        latest = [bot.__name__, fmean(lost), cost, str(position), move, solution.bot(position)]
        self.save(tried=dict(ranked[:RULES_KEPT]), latest=latest, done=True)
        self._list()
        self._show_latest()

    def _list(self) -> None:
        tried = sorted(self.saved.get("tried", {}).items(), key=lambda item: -item[1][0])
        rows = [[name, f"{chance:.1%}", f"±{margin:.1%}"] for name, (chance, margin) in tried]
        self._tried.show_html(table([["Rule", "Wins", "95% margin"], *rows]) if rows else "")

    def _show_latest(self) -> None:
        if not self.saved.get("latest"):
            self._told.say("")
            self._worst.fill()
            return
        rule, lost, cost, position, move, best = self.saved["latest"]
        self._told.say(
            f"In {GAMES} games, “{rule}” gave away {100 * lost:.1f} points a game. "
            f"So it wins about **{0.5 - lost:.0%}** against perfect play.",
            "good",
        )
        game = PopHop.parse(position)
        board = Board(game)
        board.set_position(game, Marks((), notes={move: "rule", best: "best"}))
        board.layout.width = "340px"
        roll = f"{game.action} {game.number or ''}".strip().upper()
        words = (
            f"**Its worst slip.** Its frog was on {game.frogs[game.player] or 'no balloon yet'}, "
            f"with {roll} to play. It picked {move}, not {best}, and gave away "
            f"{100 * cost:.0f} points. Would another card mend that?"
        )
        self._worst.fill(Text(words), board)
