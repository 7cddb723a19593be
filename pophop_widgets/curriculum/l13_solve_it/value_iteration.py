"""Lesson 13: a race that takes one equation, and a duel that takes sweeps."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...engine.dice import ACTION_DIE
from ...pictures.charts import Axis, line_chart, plain
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...teaching.cards.simulation import SimulationActivity
from ...widgets.basics import Column, Row, Text, Widget
from ...widgets.controls import Button
from ...widgets.dice import Dice
from ...widgets.figure import Figure, Plot
from ...widgets.panel import Script
from .model import (
    CHOICES,
    POSITIONS,
    SETTLED,
    Lives,
    Values,
    best_choice,
    biggest_change,
    faces,
    first_wins,
    outcomes,
    sweeps,
    worth,
)
from .pictures import value_grid


class PoisonRace(SimulationActivity):
    noun = "race"
    x_title = "Who won"

    def exact(self) -> Mapping[str, Fraction]:
        first = first_wins(faces("poison"))
        return {"First player": first, "Second player": 1 - first}

    def trial(self) -> str:
        self._rolls = [self.luck.choice(ACTION_DIE.faces)]
        while self._rolls[-1] != "poison":
            self._rolls.append(self.luck.choice(ACTION_DIE.faces))
        return "First player" if len(self._rolls) % 2 else "Second player"

    def scene(self) -> Sequence[Widget]:
        self._die = Dice(ACTION_DIE, on_press=lambda: self.runner.run(1))
        return [self._die]

    def act_out(self, outcome: str) -> str:
        self._die.land_on(["poison"])
        rolls = ", ".join(self._rolls[-8:]).upper()
        return f"Last race: {'…, ' * (len(self._rolls) > 8)}{rolls}. The {outcome.lower()} won."

    def exact_words(self) -> str:
        hit = faces("poison")
        return (
            f"Call your chance **V** when it is your roll. You win at once {hit} of the time. "
            "Otherwise your rival stands just where you stood, with chance V, "
            "so yours is 1\u00a0−\u00a0V."
            f"\n\n**V = {hit} + {1 - hit} × (1 − V)**\n\n"
            f"Collect the Vs: {2 - hit} × V = 1, so **V = {first_wins(hit)}**."
        )


class Sweeping(Activity):
    """Its entry holds the number of `sweeps` made, and the square that is `picked`."""

    to_finish = "sweep until it settles"

    def widgets(self) -> Sequence[Widget]:
        self._grid, self._plot = Figure(self, on_pick=self._pick, scale=1.1), Plot(self, scale=1)
        self._told, self._working = Text(style="live"), Text(style="live")
        self._once = Button(self, "Sweep once", lambda: self._go(self._made + 1), "main repeat")
        self._all = Button(self, "Sweep until it settles", lambda: self.start(self._settling()))
        self._draw()
        buttons = Row(self._once, self._all, Button(self, "Start again", lambda: self._go(0)))
        beside = Row(self._grid, Column(self._working, self._plot), style="beside")
        return [buttons, self._told, beside]

    @property
    def _made(self) -> int:
        return int(self.saved.get("sweeps", 0))

    @property
    def _picked(self) -> Lives:
        mine, theirs = self.saved.get("picked", (1, 1))
        return mine, theirs

    def _go(self, made: int) -> None:
        self.stop()
        self._show_sweep(made)

    def _show_sweep(self, made: int) -> None:
        self.save(sweeps=made, done=made == len(sweeps()) - 1)
        self._draw()

    def _settling(self) -> Script:
        last = len(sweeps()) - 1
        for made in range(self._made + 1, last + 1) if self.animate else [last]:
            self._show_sweep(made)
            yield 0.15

    def _pick(self, spot: str) -> None:
        self.save(picked=[*map(int, spot.split())])
        self._draw()

    def _draw(self) -> None:
        made, tables = self._made, sweeps()
        values, (mine, theirs) = tables[made], self._picked
        settled = self._once.disabled = self._all.disabled = made == len(tables) - 1
        choices = {at: best_choice(tables[made - 1], at) for at in POSITIONS} if made else {}
        sources = (theirs - 1, mine), (theirs, mine - 1), (theirs, mine)
        shown = {at: values[at] for at in POSITIONS}
        self._grid.draw(value_grid(shown, choices, self._picked, sources))
        changes = [(n, biggest_change(*tables[n - 1 : n + 1])) for n in range(1, made + 1)]
        sizes = Axis("Biggest change", 1, SETTLED, _small, log=True)
        self._plot.draw(line_chart({"All squares": changes}, Axis("Sweep", 40, text=plain), sizes))
        self._working.say(self._sums(values))
        if settled:
            words = f"**Settled** after {made} sweeps. Where is it best to be bold, and why?"
        elif made:
            words = f"After {counted(made, 'sweep')}, the biggest change was {changes[-1][1]:.4f}."
        else:
            words = "Every square starts as a guess of 0.5. Which do you expect to change first?"
        self._told.say(words, "good" if settled else "info")

    def _sums(self, values: Values) -> str:
        lines = [
            "**Lives {} against {}**: the next sweep takes the better of".format(*self._picked)
        ]
        for choice in CHOICES:
            terms = outcomes(values, self._picked, choice)
            parts = (f"{chance:.1f} × (1 − {plain(value)})" for chance, value in terms)
            total = " + ".join(part.replace(" ", "\u00a0") for part in parts)  # never split a term
            lines.append(f"{choice}: {total} = **{worth(values, self._picked, choice):.4f}**")
        return "\n\n".join(lines)


def _small(number: float | Fraction) -> str:
    return f"{float(number):.4f}".rstrip("0").rstrip(".")
