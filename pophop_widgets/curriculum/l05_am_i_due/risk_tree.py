"""Lesson 5: a tree of three rolls to grow, and the risk that never reaches certainty."""

from collections.abc import Sequence
from fractions import Fraction

from ...pictures.charts import Axis, line_chart, percent, plain
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...widgets.basics import Row, Text, Widget, set_shown
from ...widgets.controls import Button, Stepper
from ...widgets.figure import Figure, Plot, illustrated
from ..shared.poisons import POISON
from .model import (
    ENDS,
    FORKS,
    FROGS,
    HIT,
    MOST_ROLLS,
    TARGETS,
    at_least_one,
    frogs_on,
    rolls_to_pass,
)
from .pictures import path_words, roll_tree


class GrowTheTree(Activity):
    to_finish = "grow the whole tree, and tick the right endings"

    def widgets(self) -> Sequence[Widget]:
        self._tree = Figure(self, on_pick=self._tap)
        self._goal, self._told = Text(style="ask live"), Text(style="live")
        self._check = Button(self, "Check my ticks", self._mark, "main")
        self._draw()
        return [illustrated(self._tree, self._goal, self._told, Row(self._check))]

    def _tap(self, spot: str) -> None:
        path = spot.removeprefix("start")
        if path in FORKS:
            self.save(grown=[*self.saved.get("grown", []), path])
            self._draw()
            whole, hit = frogs_on(path), frogs_on(path + HIT)
            self._told.say(
                f"A fifth of {whole} is {hit}. The other {whole - hit} are safe.", "info"
            )
        elif not self.saved.get("done"):
            self.save(ticked=sorted({*self.saved.get("ticked", [])} ^ {path}))
            self._draw()

    def _mark(self) -> None:
        ticked = self.saved.get("ticked", [])
        wrong = [path for path in ENDS if (HIT in path) != (path in ticked)]
        if wrong:
            reply = f"Follow the path **{path_words(wrong[0])}**. Has it at least one POISON?"
            self._told.say(reply, "warn")
        else:
            self.save(done=True)
            self._draw()

    def _draw(self) -> None:
        grown, ticked = self.saved.get("grown", []), self.saved.get("ticked", [])
        self._tree.draw(roll_tree(grown, ticked))
        full, done = len(grown) == len(FORKS), self.saved.get("done")
        set_shown(self._check, full and not done)
        set_shown(self._goal, not done)
        self._goal.say(
            "Now tap every ending with **at least one** POISON on its path, to tick it."
            if full
            else "Tap each **+** to let those frogs roll."
        )
        if done:
            self._told.say("**Yes!** Every ending but one. Does that give you a short cut?", "good")
        elif full:
            self._told.say(f"You have ticked {counted(len(ticked), 'ending')}.")
        else:
            self._told.say(f"All {FROGS} frogs will roll three times.")


class NeverCertain(Activity):
    """The curve is drawn only as far as the pupil has gone, so each target is found by hand."""

    to_finish = f"take the risk past {percent(TARGETS[-1])}"

    def widgets(self) -> Sequence[Widget]:
        rolls = self.saved.get("rolls", 1)
        stepper = Stepper(self, "Rolls", range(1, MOST_ROLLS + 1), rolls, self._go)
        self._plot, self._told = Plot(self, scale=1.25), Text(style="live")
        self._draw()
        return [illustrated(self._plot, stepper, self._told)]

    def _go(self, rolls: int) -> None:
        furthest = max(rolls, self.saved.get("furthest", 1))
        self.save(rolls=rolls, furthest=furthest, done=at_least_one(furthest) > TARGETS[-1])
        self._draw()

    def _draw(self) -> None:
        rolls, furthest = self.saved.get("rolls", 1), self.saved.get("furthest", 1)
        so_far = range(furthest + 1)
        lines = {
            "True risk": [(n, at_least_one(n)) for n in so_far],
            "If risks added": [(n, n * POISON) for n in so_far if n * POISON <= Fraction(6, 5)],
        }
        axes = Axis("Rolls", MOST_ROLLS, text=plain), Axis("At least one POISON", 1.2)
        self._plot.draw(line_chart(lines, *axes, cursor=rolls))
        risk, added = percent(at_least_one(rolls)), percent(rolls * POISON)
        told = [
            f"In {counted(rolls, 'roll')} the risk is **{risk}**. "
            f"Adding {percent(POISON)} for each roll would give {added}."
        ]
        told += [
            f"✓ It passes {percent(target)} at {rolls_to_pass(target)} rolls."
            if at_least_one(furthest) > target
            else f"When does it pass {percent(target)}?"
            for target in TARGETS
        ]
        if self.saved.get("done"):
            told.append("But it **never** reaches 100%, because every roll could be safe.")
        self._told.say("\n\n".join(told), "info")
