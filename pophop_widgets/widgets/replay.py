"""A finished game, step by step, with a chart that tells luck from choices."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from ..engine.narration import last_turns, turn_words
from ..engine.record import Record
from ..pictures.boards import as_pressed
from ..pictures.charts import Axis, line_chart, plain
from ..pictures.marks import Marks
from ..strategy.coach import Change, Coach
from ..strategy.coach_words import points
from .basics import Column, Row, Text
from .board import Board
from .coaching import basis, explained, meter
from .controls import Button, Slider
from .figure import Plot
from .panel import Panel, Script

MOST_POINTS = 300
STEP_SECONDS = 0.5


class Replay(Panel):
    def __init__(
        self,
        record: Record,
        names: Sequence[str],
        seat: int = 0,
        frogs: tuple[int, ...] = Marks.frogs,
        on_close: Callable[[], None] | None = None,
    ) -> None:
        """The chart follows the chances of `seat`."""
        super().__init__("table replay")
        self._record, self._names, self._seat, self._frogs = record, names, seat, frogs
        self._positions = record.positions()
        self._changes: list[Change] = []
        self._meter: list[float] = []  # the seat's chance at the start, and after each step
        self._board = Board(self._positions[0], buttons=False)
        self._board.on_pick(lambda _: self.notice.say("This is a replay: use the slider.", "info"))
        self._slider = Slider(self, "Step of the game", len(record.steps), lambda _: self._show())
        self._plot = Plot(self, scale=0.85)
        self._summary = Text(style="small")
        self._told = Text(style="live small told")
        buttons = [
            Button(self, "◀", partial(self._step, -1), "repeat", "One step back"),
            Button(self, "▶", partial(self._step, 1), "repeat", "One step on"),
            *([Button(self, "Back to the table", on_close)] if on_close else []),
        ]
        parts = self._slider, Row(*buttons), self._told, self.notice, self._summary, self._plot
        self.hold(Row(self._board, Column(*parts, style="side"), style="seating"), notice=False)
        self.start(explained(record.start, self._study()))

    def playing(self) -> Script:
        """Step on to the end; from the start, if it is there already."""
        if self._slider.value == self._slider.max:
            self._slider.value = 0
        while self._slider.value < self._slider.max:
            yield STEP_SECONDS
            self._step(1)

    def _step(self, way: int) -> None:
        self._slider.value += way

    def _study(self) -> Script:
        self._show()
        coach = Coach(self._record.start)
        for done in coach.prepare():
            self._summary.show_html(meter("Working out the chances…", round(done, 2)))
            yield 0
        changes = []
        for change in coach.changes(self._record):
            changes.append(change)
            yield 0
        self._changes = changes
        seat = self._seat
        reached = [*(change.before for change in changes), coach.chances(self._record.end)]
        self._meter = (
            [reached[0][seat]]
            + [
                (change.after if change.seat == seat else then)[seat]  # as the table's meter does
                for change, then in zip(changes, reached[1:], strict=True)
            ]
        )
        self._summary.quote(f"{self._story()} These chances are {basis(coach)}.")
        self._show()

    def _story(self) -> str:
        seat = self._seat
        causes = {"the dice": 0.0, "own choices": 0.0, "others’ choices": 0.0}
        for change in self._changes:
            cause = 0 if change.kind == "luck" else 1 if change.seat == seat else 2
            causes[list(causes)[cause]] += change.gain(seat)
        if not self._has_dice():
            del causes["the dice"]
        if len(self._names) == 1:
            del causes["others’ choices"]
        unforeseen = self._meter[-1] - self._meter[0] - sum(causes.values())
        if points(0, unforeseen):
            causes["what the coach did not foresee"] = unforeseen
        parts = ", ".join(f"{cause} {_signed(points(0, gain))}" for cause, gain in causes.items())
        return f"Step by step, {self._names[seat]} gained or lost these points: {parts}."

    def _has_dice(self) -> bool:
        return any(change.kind == "luck" for change in self._changes)

    def _show(self) -> None:
        at, steps = self._slider.value, self._record.steps
        before = self._positions[at - 1]
        moved = (as_pressed(before, steps[at - 1]),) if at and not before.rolls() else ()
        self._board.set_position(self._positions[at], Marks((), recent=moved, frogs=self._frogs))
        turns = last_turns(self._positions[: at + 1], 1)
        words = turn_words(self._positions, steps, turns[0], self._names) if turns else "The start."
        if self._changes:
            self._draw_chart(at)
            if at:
                words += f" {self._score(at)}"
        self._told.quote(words)

    def _score(self, at: int) -> str:
        """What the step that led here did to the chance."""
        change, seat = self._changes[at - 1], self._seat
        gain = points(change.before[seat], change.after[seat])
        words = f"{change.kind.capitalize()}: {_signed(gain)}."
        if rest := points(self._meter[at - 1] + change.gain(seat), self._meter[at]):
            words += f" Seeing further, the coach changed its guess by {_signed(rest)}."
        return words

    def _draw_chart(self, at: int) -> None:
        def alone(kind: str) -> list[float]:
            gains = (c.gain(self._seat) * (c.kind == kind) for c in self._changes)
            return list(accumulate(gains, initial=self._meter[0]))

        chances = {"Chance": self._meter}
        if self._has_dice():
            chances |= {"Luck alone": alone("luck"), "Choices alone": alone("choice")}
        last = len(self._changes)
        drawn = [*range(0, last, 1 + last // MOST_POINTS), last]
        lines = {name: [(step, line[step]) for step in drawn] for name, line in chances.items()}
        steps = Axis("Step", max(5, len(self._changes)), text=plain)
        self._plot.draw(line_chart(lines, steps, Axis("Chance of winning"), cursor=at))


def _signed(gain: int) -> str:
    return f"{gain:+}".replace("-", "−") if gain else "0"
