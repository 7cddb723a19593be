"""Lesson 15: keeping averages by hand, and three frogs that learn."""

from collections.abc import Sequence
from dataclasses import asdict
from fractions import Fraction
from typing import NamedTuple

from ...pictures.board_picture import BoardPicture
from ...pictures.charts import Axis, line_chart, percent, plain
from ...pictures.frogs import frog
from ...pictures.markup import table
from ...pictures.ready_boards import grid
from ...reading.answers import MOST_CHARACTERS
from ...support.refusal import Refusal
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...teaching.lesson import Question
from ...teaching.marking import mark
from ...widgets.basics import Column, Row, Text, Widget, set_class, set_shown
from ...widgets.board import Board
from ...widgets.controls import Button, Choice, Line
from ...widgets.figure import Figure, Plot
from ...widgets.panel import Script
from ...widgets.runner import trial_buttons
from ..shared.checklist import Checklist as Checklist  # for lesson.md
from .model import BEST, BEST_PATH, CURIOUS, FIRST_PADS, HOPS, SIDES, TRIES, Learner, greedy_lucky
from .pictures import SPLASH, table_picture


class ThreePads(NamedTuple):
    """Just enough of a game for a board to show the latest hop."""

    pad: str = ""
    has_held: bool = True
    players: int = 1
    player: int = 0
    winner: int | None = None

    def rolls(self) -> list[str]:
        return []

    def moves(self) -> list[str]:
        return list(FIRST_PADS)

    def play(self, step: str) -> "ThreePads":
        return self._replace(pad=step)

    def picture(self) -> BoardPicture:
        pond = grid(len(FIRST_PADS), 1)
        if self.pad:
            pond.put(frog(0) if self.has_held else SPLASH, self.pad, "frog")
        return pond


class Averages(Activity):
    """Its entry holds the `hops`, each a pad and its result, and the averages `typed`."""

    to_finish = f"hop {HOPS} times, and fill in the averages"

    def widgets(self) -> Sequence[Widget]:
        self._hops: list[tuple[str, int]] = list(self.saved.get("hops", []))
        self._board = Board(ThreePads())
        self._board.on_pick(self.guard(self._hop))
        typed = self.saved.get("typed", {})
        self._lines = {
            pad: Line(self, f"Average for {pad}", self._check, typed.get(pad, ""))
            for pad in FIRST_PADS
        }
        for line in self._lines.values():
            set_class(line, "short", True)
            line.observe(self.guard(lambda _: self._keep()), "value")
        self._form = Row(*self._lines.values(), Button(self, "Check", self._check, "main"))
        self._told, self._table = Text(style="live"), Text(style="scroll")
        self._draw()
        return [Row(self._board, self._table, style="beside"), self._told, self._form]

    def _results(self, pad: str) -> list[int]:
        return [result for hopped, result in self._hops if hopped == pad]

    def _hop(self, pad: str) -> None:
        if len(self._hops) == HOPS:
            raise Refusal(f"That was your last hop. You had {HOPS}.")
        self._hops.append((pad, int(self.luck.randint(1, SIDES) <= FIRST_PADS[pad])))
        self.save(hops=self._hops)
        self._draw()

    def _keep(self) -> None:
        self.save(typed={pad: line.value[:MOST_CHARACTERS] for pad, line in self._lines.items()})

    def _average(self, pad: str) -> Fraction:
        return Fraction(sum(self._results(pad)), len(self._results(pad)) or 1)

    def _check(self) -> None:
        for pad, line in self._lines.items():
            question = Question("average", "What is the average?", self._average(pad))
            if not line.value.strip() or not mark(question, line.value).right:
                how = "Add up its results, and divide by the number of hops on that pad."
                untried = "A pad that you never tried counts as 0."
                raise Refusal(f"Look again at {pad}. {how if self._results(pad) else untried}")
        self.save(done=True)
        self._draw()

    def _draw(self) -> None:
        left, done = HOPS - len(self._hops), self.saved.get("done")
        pad, result = self._hops[-1] if self._hops else ("", 1)
        self._board.game = ThreePads(pad, bool(result))
        rows = [["Pad", "Results", *["Average", "True chance"] * bool(done)]]
        for name, strength in FIRST_PADS.items():
            found = [plain(self._average(name)), plain(strength / SIDES)]
            rows.append([name, " ".join(map(str, self._results(name))), *found * bool(done)])
        self._table.show_html(table(rows))
        set_shown(self._form, not left and not done)
        if done:
            self._told.say("**Yes!** Did your averages point to the strongest pad?", "good")
        else:
            latest = (f"{pad} held! " if result else f"Splash! {pad} sank. ") * bool(pad)
            ask = f"{counted(left, 'hop')} to go." if left else "Now fill in the averages."
            self._told.say(latest + ask, "info")


EXPLORES = {"Greedy": 0, "Curious": float(CURIOUS), "Restless": 1}
CHART_POINTS = sorted({round(TRIES ** (n / 24)) for n in range(25)})  # even on its log scale
FRAMES = (10, 100, 1_000)  # the tries at which a long run is drawn


class ThreeFrogs(Activity):
    """Its entry holds the `tries` so far, the `frogs`, their `curves`, and the table `shown`."""

    to_finish = f"run {TRIES:,} tries"

    def widgets(self) -> Sequence[Widget]:
        self._plot, self._pond = Plot(self, scale=1), Figure(self, scale=0.58)
        self._whose = Choice(
            self,
            "",
            {name: name for name in EXPLORES},
            self._show,
            self.saved.get("shown", "Greedy"),
        )
        self._told = Text(style="live")
        self._load()
        buttons = trial_buttons(self, lambda size: self.start(self._practising(size)), self._clear)
        beside = Column(self._whose, self._pond, self._told)
        return [buttons, Row(self._plot, beside, style="beside")]

    def _load(self) -> None:
        kept = self.saved.get("frogs") or {name: {"explore": n} for name, n in EXPLORES.items()}
        self._frogs = {name: Learner(**kept[name]) for name in EXPLORES}
        self._tries = self.saved.get("tries", 0)
        self._curves = self.saved.get("curves") or {name: [] for name in EXPLORES}
        self._draw()

    def _clear(self) -> None:
        self.stop()
        self.save(tries=0, frogs={}, curves={})
        self._load()

    def _show(self, name: str) -> None:
        self.save(shown=name)
        self._draw()

    def _practising(self, size: int) -> Script:
        if self._tries == TRIES:
            raise Refusal(f"They have had their {TRIES:,} tries. Start again for three new frogs.")
        end = min(self._tries + size, TRIES)
        for stop in [*(point for point in CHART_POINTS if self._tries < point < end), end]:
            for name, learner in self._frogs.items():
                for _ in range(stop - self._tries):
                    learner.practise(self.luck)
                self._curves[name].append([stop, learner.chance()])
            self._tries = stop
            if stop not in (end, *FRAMES):
                continue
            frogs = {name: asdict(learner) for name, learner in self._frogs.items()}
            self.save(tries=stop, frogs=frogs, curves=self._curves, done=stop == TRIES)
            self._draw()
            yield 0.05 * self.animate

    def _draw(self) -> None:
        lines = {**self._curves, "Best": [(1, BEST), (TRIES, BEST)]}
        tries = Axis("Tries so far", TRIES, 1, plain, log=True)
        self._plot.draw(line_chart(lines, tries, Axis("Chance of crossing", 0.8)))
        self._pond.draw(table_picture(self._frogs[self._whose.value or "Greedy"]))
        chances = ", ".join(f"{name} **{percent(f.chance())}**" for name, f in self._frogs.items())
        words = f"Tries: {self._tries:,}. Chance of crossing: {chances}."
        if self._frogs["Greedy"].favourites() == [[pad] for pad in BEST_PATH]:
            words += f" Only {greedy_lucky} of Greedy frogs are this lucky. Press Start again!"
        self._told.say(words)
