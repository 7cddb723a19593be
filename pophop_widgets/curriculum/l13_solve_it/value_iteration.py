"""Lesson 13: a race that takes one equation, and a duel that takes sweeps."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...engine.dice import ACTION_DIE
from ...pictures.charts import Axis, line_chart, plain
from ...support.refusal import Refusal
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
    FIRST_GUESS,
    LIVES,
    POSITIONS,
    SETTLED,
    Lives,
    Values,
    best_choice,
    biggest_change,
    faces,
    first_wins,
    outcomes,
    swept,
    worth,
)
from .pictures import value_grid

MOST_SWEEPS = 40  # a right update settles in fewer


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
    """Its entry holds the number of `sweeps` made, and the square that is `picked`.

    The tables are not kept: the student's own `update` makes them again.
    """

    to_finish = "sweep until it settles"

    def widgets(self) -> Sequence[Widget]:
        self._grid, self._plot = Figure(self, on_pick=self._pick, scale=1.1), Plot(self, scale=1)
        self._told, self._working = Text(style="live"), Text(style="live")
        self._once = Button(self, "Sweep once", self._sweep_once, "main repeat")
        self._all = Button(self, "Sweep until it settles", lambda: self.start(self._settling()))
        self._tables: list[Values] = [FIRST_GUESS]
        with self.reporting():
            while self._made < self.saved.get("sweeps", 0) and not self._is_settled:
                self._sweep()
        self._draw()
        buttons = Row(self._once, self._all, Button(self, "Start again", self._start_again))
        beside = Row(self._grid, Column(self._working, self._plot), style="beside")
        return [buttons, self._told, beside]

    @property
    def _made(self) -> int:
        return len(self._tables) - 1

    @property
    def _is_settled(self) -> bool:
        return self._made > 0 and biggest_change(*self._tables[-2:]) < SETTLED

    @property
    def _picked(self) -> Lives:
        mine, theirs = self.saved.get("picked", (1, 1))
        return mine, theirs

    def _sweep(self) -> None:
        mend = "Mend it above, and run its cell again."
        if self._made == MOST_SWEEPS:
            raise Refusal(f"Your update should have settled after {MOST_SWEEPS} sweeps. {mend}")
        values = swept(self._tables[-1], self.function("update"))
        if wild := [at for at in POSITIONS if not 0 <= values[at] <= 1]:
            where = "With lives {} against {}".format(*wild[0])
            raise Refusal(f"{where}, your update gave no chance between 0 and 1. {mend}")
        self._tables.append({at: float(value) for at, value in values.items()})

    def _keep(self) -> None:
        self.save(sweeps=self._made, done=self._is_settled)
        self._draw()

    def _sweep_once(self) -> None:
        self.stop()
        self._sweep()
        self._keep()

    def _start_again(self) -> None:
        self.stop()
        del self._tables[1:]
        self._keep()

    def _settling(self) -> Script:
        while not self._is_settled:
            self._sweep()
            if self.animate or self._is_settled:
                self._keep()
                yield 0.15

    def _pick(self, spot: str) -> None:
        self.save(picked=[*map(int, spot.split())])
        self._draw()

    def _draw(self) -> None:
        made, tables = self._made, self._tables
        values, (mine, theirs) = tables[made], self._picked
        settled = self._once.disabled = self._all.disabled = self._is_settled
        choices = {at: best_choice(tables[made - 1], at) for at in POSITIONS} if made else {}
        sources = (theirs - 1, mine), (theirs, mine - 1), (theirs, mine)
        shown = {at: values[at] for at in POSITIONS}
        self._grid.draw(value_grid(shown, choices, self._picked, sources))
        changes = [(n, biggest_change(*tables[n - 1 : n + 1])) for n in range(1, made + 1)]
        sizes = Axis("Biggest change", 1, SETTLED, _small, log=True)
        self._plot.draw(
            line_chart({"All squares": changes}, Axis("Sweep", MOST_SWEEPS, text=plain), sizes)
        )
        self._working.say(self._sums(values))
        if settled:
            words = (
                f"**Settled** after {counted(made, 'sweep')}. By your `update`, the first player "
                f"wins {values[LIVES, LIVES]:.1%} of duels. Where is it best to be bold, and why?"
            )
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
