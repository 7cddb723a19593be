"""A simulation in a lesson: the buttons and bars of `simulate`, with its tally in the journal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...pictures.charts import Axis, Chart, share_chart
from ...pictures.shapes import Picture
from ...support.words import counted
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.figure import Figure, Plot
from ...widgets.runner import Runner
from ...widgets.simulation import Simulator
from ..simulation import ENOUGH, MOST_RESULTS, Simulation, read_tally, stored_tally
from .card import Activity

__all__ = ["ENOUGH", "SimulationActivity", "TrialCard"]


class _InALesson(Simulator):
    exact_after, room = ENOUGH, MOST_RESULTS
    x_title = "What happened"  # pupils never see the trial's name


class TrialCard(Activity):
    """For a `Simulation`, whose trial is a teacher's and may give anything."""

    part: Simulation
    to_finish = Simulation.to_finish

    def widgets(self) -> Sequence[Widget]:
        def keep(_: object) -> None:
            self.save(tally=stored_tally(simulator.tally), done=simulator.tally.total() >= ENOUGH)

        simulator = _InALesson(self.part.trial, self.part.exact)
        simulator.tally = read_tally(self.saved.get("tally", {}))
        simulator.observe(self.guard(keep), "tally")
        return [simulator]


class SimulationActivity(Activity):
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
        return f"Last {self.noun}: {self.part.label(outcome)}."

    def overlay(self, chart: Chart) -> Chart:
        """The chart, with anything else that its bars are to be compared with."""
        return chart

    def widgets(self) -> Sequence[Widget]:
        self.tally: Counter[str] = Counter(self.saved.get("tally", {}))
        self.runner = Runner(self, self.trial, self._keep, self.clear, settles=True)
        self._chances = self.exact()
        self._plot, self._count = Plot(self), Text(style="live")
        self._exact_words, self._boxes = Text(), Figure(self)
        scene = self.scene()
        self.draw()
        beside = Column(*scene, self._exact_words, self._boxes)
        return [self.runner, self._count, Row(self._plot, beside, style="beside")]

    def clear(self) -> None:
        self.tally = Counter()
        self.save(tally={})
        self.draw()

    def _keep(self, outcomes: list[str]) -> None:
        self.tally.update(outcomes)
        self.save(tally=self.tally, done=self.tally.total() >= ENOUGH)
        self.draw("" if self.runner.to_go else self.act_out(outcomes[-1]))

    def draw(self, latest: str = "") -> None:
        total = self.tally.total()
        label = self.part.label
        counts = {label(name): self.tally[name] for name in self._chances}
        exact = (
            {label(n): chance for n, chance in self._chances.items()} if total >= ENOUGH else None
        )
        chart = share_chart(counts, self.x_title, Axis(f"Share of {self.noun}s", self.top), exact)
        self._plot.draw(self.overlay(chart))
        self._count.quote(f"{counted(total, self.noun)} so far. {latest}")
        waiting = f"The exact answer shows here after {counted(ENOUGH, self.noun)}."
        self._exact_words.say(self.exact_words() if exact else waiting, "info")
        picture = self.exact_picture() if exact else None
        set_shown(self._boxes, picture is not None)
        if picture:
            self._boxes.draw(picture)
