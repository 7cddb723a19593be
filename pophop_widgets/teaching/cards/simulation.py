"""Once, 10, 100, 10,000 times: the same buttons and the same chart in every lesson."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial

from ...pictures.charts import Axis, Chart, bar_chart
from ...pictures.shapes import Picture
from ...support.words import counted
from ...widgets.basics import Column, Row, Text, Widget, show
from ...widgets.controls import Button
from ...widgets.figure import Figure, Plot
from ...widgets.panel import Panel, Script
from .card import Activity

SIZES = {"Once": 1, "10 times": 10, "100 times": 100, "10,000 times": 10_000}
FRAMES = 8  # a run arrives in this many helpings, so that the bars are seen to settle
ENOUGH = 100  # play comes before theory: the exact answer waits for this many trials


def trial_buttons(panel: Panel, run: Callable[[int], object], clear: Callable[[], object]) -> Row:
    buttons = [
        Button(panel, label, partial(run, size), "main repeat" if size == 1 else "")
        for label, size in SIZES.items()
    ]
    return Row(*buttons, Button(panel, "Start again", clear))


class Simulation(Activity):
    """A subclass says what one trial is, and what its exact chances are."""

    noun = "roll"
    x_title = "What happened"
    top = 1.0  # of the chart
    to_finish = f"run it {ENOUGH} times"

    def exact(self) -> Mapping[str, Fraction]:
        """Every outcome, in the chart's order, with its chance."""
        raise NotImplementedError

    def trial(self) -> str:
        """One outcome, by `self.luck`. It must be quick: 10,000 have to appear within a second."""
        raise NotImplementedError

    def exact_words(self) -> str:
        raise NotImplementedError

    def exact_picture(self) -> Picture | None:
        """The exact answer as boxes to count."""
        return None

    def scene(self) -> Sequence[Widget]:
        """A board or dice on which `act_out` shows the latest trial."""
        return []

    def act_out(self, outcome: str) -> str:
        """Show the latest trial, and put it in words."""
        return f"Last {self.noun}: {outcome}."

    def overlay(self, chart: Chart) -> Chart:
        """The chart, with anything else that its bars are to be compared with."""
        return chart

    def widgets(self) -> Sequence[Widget]:
        self.tally: Counter[str] = Counter(self.saved.get("tally", {}))
        self._owed = 0
        self._chances = self.exact()
        self._plot, self._count = Plot(self), Text(style="live")
        self._exact_words, self._boxes = Text(), Figure(self)
        scene = self.scene()
        self.draw()
        beside = Column(*scene, self._exact_words, self._boxes)
        buttons = trial_buttons(self, self.run, self.clear)
        return [buttons, self._count, Row(self._plot, beside, style="beside")]

    def run(self, trials: int) -> None:
        self._owed += trials  # a press in mid-run adds to that run
        self.start(self._running())

    def clear(self) -> None:
        self.stop()
        self.tally, self._owed = Counter(), 0
        self.save(tally={})
        self.draw()

    def _running(self) -> Script:
        helping = -(-self._owed // (FRAMES if self.animate else 1))
        while self._owed:
            outcomes = [self.trial() for _ in range(min(helping, self._owed))]
            self._owed -= len(outcomes)
            self.tally.update(outcomes)
            self.save(tally=self.tally, done=self.tally.total() >= ENOUGH)
            self.draw("" if self._owed else self.act_out(outcomes[-1]))
            yield 0.04

    def draw(self, latest: str = "") -> None:
        total = self.tally.total()
        shares = {name: self.tally[name] / max(1, total) for name in self._chances}
        exact = self._chances if total >= ENOUGH else None
        share_axis = Axis(f"Share of {self.noun}s", self.top)
        chart = bar_chart(shares, self.x_title, share_axis, exact)
        for row, count in zip(chart.table, ["Count", *map(self.tally.get, shares)], strict=True):
            row.insert(1, str(count or 0))
        self._plot.draw(self.overlay(chart))
        self._count.quote(f"{counted(total, self.noun)} so far. {latest}")
        waiting = f"The exact answer shows here after {counted(ENOUGH, self.noun)}."
        self._exact_words.say(self.exact_words() if exact else waiting, "info")
        picture = self.exact_picture() if exact else None
        show(self._boxes, picture is not None)
        if picture:
            self._boxes.draw(picture)
