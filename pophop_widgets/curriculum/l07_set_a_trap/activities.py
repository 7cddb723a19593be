"""Lesson 7: a danger meter, a trap sprung many times, choices replayed, and the coach."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...games.pophop.game import PopHop
from ...pictures.charts import Axis, bar_chart, percent
from ...pictures.marks import Marks
from ...strategy.bots import medium_bot
from ...strategy.coach import Coach
from ...strategy.results import Results
from ...support.refusal import Refusal
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...teaching.cards.game_activity import GameActivity
from ...teaching.cards.simulation import SimulationActivity
from ...teaching.marking import both_ways
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.board import Board
from ...widgets.coaching import meter
from ...widgets.controls import Button
from ...widgets.dice import Dice
from ...widgets.figure import Figure, Plot
from ...widgets.panel import Script
from ...widgets.runner import trial_buttons
from ...widgets.table import Table
from ...widgets.umpire import Umpire
from .model import (
    CHOICES,
    CROSSROADS,
    PUZZLES,
    RIVAL_FALLS,
    SENSIBLE,
    START,
    TRAP,
    YOU_FALL,
    after_turn,
    danger,
    falling,
    popped,
    who_falls,
)
from .pictures import meter_for

ENOUGH_GAMES = 1_000


class DangerMeter(Activity):
    to_finish = f"solve all {len(PUZZLES)} puzzles"

    def widgets(self) -> Sequence[Widget]:
        # Older journals may hold a level past the end, from a double press on Next puzzle.
        self._level: int = min(self.saved.get("level", 0), len(PUZZLES) - 1)
        self._picks: list[str] = self.saved.get("picks", [])
        self._board = Board(self._game())
        self._board.layout.width = "320px"
        self._board.on_pick(self.guard(self._pop))
        self._ask, self._told, self._meter = Text(style="ask"), Text(style="live"), Figure(self)
        self._again = Button(self, "Try again", lambda: self._set(self._level, []))
        self._next = Button(self, "Next puzzle", lambda: self._set(self._level + 1, []), "main")
        self._draw()
        beside = Column(self._meter, self._told, Row(self._next, self._again))
        return [self._ask, Row(self._board, beside, style="beside")]

    def _game(self) -> PopHop:
        game = PUZZLES[self._level].game
        for pick in self._picks:
            game = game.play(pick)
        return game

    def _solved(self) -> bool:
        game = self._game()
        return not game.action and danger(game) == PUZZLES[self._level].goal

    def _pop(self, square: str) -> None:
        if not self._game().action:
            raise Refusal("You have no stars left. Press Try again to take them back.")
        self._game().play(square)
        self._set(self._level, [*self._picks, square])

    def _set(self, level: int, picks: list[str]) -> None:
        self._level, self._picks = level, picks
        finished = level == len(PUZZLES) - 1 and self._solved()
        self.save(level=level, picks=picks, done=finished)
        self._draw()

    def _draw(self) -> None:
        puzzle, game, solved = PUZZLES[self._level], self._game(), self._solved()
        more = self._level + 1 < len(PUZZLES)
        aim = (
            "Be kind! Keep the danger as **low**" if puzzle.kind else "Push the danger as **high**"
        )
        self._ask.say(
            f"**Puzzle {self._level + 1} of {len(PUZZLES)}: POP {puzzle.game.number}.** "
            f"{aim} as you can."
        )
        self._board.set_position(game, Marks(recent=tuple(self._picks)))
        self._meter.draw(meter_for(game))
        set_shown(self._next, solved and more)
        self._again.disabled = not self._picks
        now = f"The danger is **{danger(game)}**."
        if game.action:
            self._told.say(f"{now} You have {counted(game.number, 'star')} to place.")
        elif solved:
            self._told.say(f"{now} Nobody could do better!{' All solved.' * (not more)}", "good")
        else:
            self._told.say(f"{now} You can do better. Count what is left of each number.", "warn")


class Springing(SimulationActivity):
    noun = "replay"
    x_title = "After one roll each"

    def exact(self) -> Mapping[str, Fraction]:
        return falling()

    def trial(self) -> str:
        self._rolls = self.luck.choices(TRAP.rolls(), k=2)
        return who_falls(*self._rolls)

    def scene(self) -> Sequence[Widget]:
        self._board = Board(TRAP)
        self._board.layout.width = "180px"
        self._board.marks = Marks(targets=())
        self._dice = [Dice(on_press=lambda: self.runner.run(1)) for _ in range(2)]
        for dice in self._dice:
            dice.layout.width = "130px"
        self._yours = Column(Text("Then you roll", "small"), self._dice[1])
        throws = Column(Text("The rival rolls", "small"), self._dice[0], self._yours)
        return [Row(self._board, throws)]

    def act_out(self, outcome: str) -> str:
        first, second = self._rolls
        for dice, roll in zip(self._dice, self._rolls, strict=True):
            dice.land_on([roll[:-2], int(roll[-1])])
        set_shown(self._yours, outcome != RIVAL_FALLS)
        self._board.game = TRAP
        self._board.game = after_turn(after_turn(TRAP, first), second)
        yours = f" You rolled {second.upper()}." * (outcome != RIVAL_FALLS)
        return f"The rival rolled {first.upper()}.{yours} {outcome}!"

    def exact_words(self) -> str:
        return (
            f"The exact chance that it catches the rival is **{both_ways(falling()[RIVAL_FALLS])}**"
            f". For you it is **{both_ways(falling()[YOU_FALL])}**."
        )


class Coached(Activity):
    """An activity that needs the small board solved. That takes a moment, once."""

    def coach_ready(self, coach: Coach) -> None:
        raise NotImplementedError

    def call_coach(self, waiting: Text) -> None:
        def studying() -> Script:
            coach = Coach(START)
            for done in coach.prepare():
                waiting.show_html(meter("The coach is working it out…", round(done, 1)))
                yield 0
            self.coach_ready(coach)

        self.start(studying())


class ReplayChoices(Coached):
    """Its entry holds each choice's wins and games."""

    to_finish = f"run {ENOUGH_GAMES:,} games or more of each choice"

    def widgets(self) -> Sequence[Widget]:
        self._scores: dict[str, list[int]] = self.saved.get("scores", {})
        self._best_play: dict[str, float] = {}
        self._umpire, self._plot = Umpire(), Plot(self, scale=1.05)
        self._told, self._verdict = Text(style="small live grow"), Text()
        board = Board(CROSSROADS)
        board.layout.width, board.marks = "150px", Marks(targets=())
        self._draw()
        beside = Column(Row(board, self._told), self._verdict, self._umpire)
        buttons = trial_buttons(self, self._run, self._clear)
        return [buttons, Row(self._plot, beside, style="beside")]

    def _run(self, games: int) -> None:
        before = {name: self._scores.get(name, [0, 0]) for name in CHOICES}

        def count(contests: list[Results]) -> None:
            for (name, (wins, played)), results in zip(before.items(), contests, strict=False):
                self._scores[name] = [wins + results.seat_wins[0], played + results.games]
            self.save(scores=self._scores, done=self._enough())
            self._draw()

        fixtures = [(popped(CROSSROADS, pops), [SENSIBLE] * 2) for pops in CHOICES.values()]
        self._umpire.run(fixtures, games, count, self.luck.getrandbits(32))

    def _clear(self) -> None:
        self._umpire.clear()
        self._scores = {}
        self.save(scores={})
        self._draw()

    def _enough(self) -> bool:
        return all(self._scores.get(name, [0, 0])[1] >= ENOUGH_GAMES for name in CHOICES)

    def coach_ready(self, coach: Coach) -> None:
        self._best_play = {
            name: coach.chance(popped(CROSSROADS, pops), 0) for name, pops in CHOICES.items()
        }
        self._draw()

    def _draw(self) -> None:
        scores = {name: self._scores.get(name, [0, 0]) for name in CHOICES}
        shares = {name: wins / max(1, games) for name, (wins, games) in scores.items()}
        exact = self._best_play if self._enough() else {}
        names = "Your replays", "Exact, with best play"
        self._plot.draw(bar_chart(shares, "Your choice", Axis("Games you won"), exact, names))
        lines = (f"**{name}:** won {w:,} of {games:,}" for name, (w, games) in scores.items())
        self._told.say("\n\n".join(lines))
        if not self._enough():
            waiting = f"The exact answer shows here after {ENOUGH_GAMES:,} games of each."
            self._verdict.say(waiting, "info")
        elif exact:
            best, worst = max(exact, key=exact.__getitem__), min(exact.values())
            self._verdict.say(
                f"**{best}** is best. With perfect play it wins **{percent(exact[best])}**, "
                f"against {percent(worst)} with no trap. "
                f"Yet it still loses {percent(1 - exact[best])}.",
                "info",
            )
        elif not self.busy:
            self.call_coach(self._verdict)


class CoachedGame(GameActivity):
    def lay_table(self) -> Table:
        table = Table(START, "You", medium_bot)
        table.coaching.on = True
        return table
