"""Lesson 2: ten rolls, a class of them, and ten thousand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import islice
from typing import Any

from ...engine.dice import ACTION_DIE
from ...pictures.charts import Axis, line_chart, percent, plain
from ...support.refusal import Refusal
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...teaching.cards.simulation import ENOUGH, SimulationActivity
from ...teaching.marking import both_ways
from ...widgets.basics import Row, Text, Widget, set_shown
from ...widgets.controls import Button
from ...widgets.dice import Dice
from ...widgets.figure import Figure, Plot, illustrated
from ...widgets.runner import Runner
from ..shared.poisons import POISON, poisons
from ..shared.roll_pictures import class_chart, rolls_picture, tally_marks
from .model import CHILDREN, FACES, ROLLS, SOMEONE_IS_UNLUCKY, UNLUCKY

MOST_CLASSMATES = 60
MILESTONES = frozenset(round(10 ** (step / 15)) for step in range(61))  # even on a log axis


def pooled(counts: Sequence[int]) -> str:
    hits, rolls = sum(counts), ROLLS * len(counts)
    return f"{counted(hits, 'POISON')} in {rolls} rolls, which is **{percent(hits / rolls)}**"


class TenRolls(Activity):
    """Pupils cannot roll again, since keeping only the results they like would bias the pool."""

    noun, x_title = "roll", "Face"
    to_finish = f"roll {ROLLS} times"

    def exact(self) -> Mapping[str, Fraction]:
        return FACES

    def widgets(self) -> Sequence[Widget]:
        if "rolls" not in self.saved and self.saved.get("tally"):  # a code keeps no order
            faces = islice(Counter[str](self.saved["tally"]).elements(), ROLLS)
            self.saved["rolls"] = [face.lower() for face in faces]
        self._dice = Dice(ACTION_DIE, on_press=self._roll)
        self._dice.lay(self.saved.get("rolls", ACTION_DIE[:1])[-1:])
        self._button = Button(self, "Roll", self._roll, "main repeat")
        self._rolls, self._marks, self._told = (
            Figure(self, scale=1.4),
            Figure(self, scale=1.2),
            Text(style="live"),
        )
        self._draw()
        throw = Row(self._dice, self._button, style="row middle")
        return [throw, Row(self._rolls, self._marks, style="row spaced middle"), self._told]

    def _roll(self) -> None:
        rolls = self.saved.get("rolls", [])
        if len(rolls) >= ROLLS:
            raise Refusal("Those ten rolls are yours to keep. There is more rolling to come.")
        rolls = [*rolls, self.luck.choice(ACTION_DIE)]
        self.save(rolls=rolls, tally=_tally(rolls), done=len(rolls) == ROLLS)
        self._dice.land_on(rolls[-1:])
        self._draw()

    def _draw(self) -> None:
        rolls = self.saved.get("rolls", [])
        self._rolls.draw(rolls_picture(rolls, ROLLS))
        self._marks.draw(tally_marks(_tally(rolls)))
        self._button.disabled = len(rolls) == ROLLS
        if len(rolls) == ROLLS:
            got = counted(rolls.count("poison"), "POISON")
            self._told.say(f"You got **{got}** in ten rolls. Did your neighbour?", "good")
        elif rolls:
            self._told.say(f"Roll {len(rolls)}: {rolls[-1].upper()}. {ROLLS - len(rolls)} to go.")


def _tally(rolls: Sequence[str]) -> dict[str, int]:
    return {name: rolls.count(name.lower()) for name in FACES}


class PoolTheClass(Activity):
    """It keeps no `tally`, because each classmate hands in their own ten rolls."""

    to_finish = "add a classmate, or say that you are on your own"

    def widgets(self) -> Sequence[Widget]:
        self._plot, self._told = Plot(self, scale=1.25), Text(style="live")
        self._undo = Button(self, "Take one back", self._take_back, "repeat")
        self._alone = Button(self, "I am on my own", self._go_alone)
        self._draw()
        counts = (Button(self, str(n), partial(self._add, n)) for n in range(ROLLS + 1))
        return [illustrated(self._plot, Row(*counts), self._told, Row(self._undo, self._alone))]

    def other_part_saved(self) -> None:
        self._draw()

    def _add(self, count: int) -> None:
        others = self.saved.get("others", [])
        if len(others) >= MOST_CLASSMATES:
            raise Refusal(f"There is room for {MOST_CLASSMATES} classmates, and no more.")
        self.save(others=[*others, count], done=True)
        self._draw()

    def _take_back(self) -> None:
        self.save(others=self.saved["others"][:-1])
        self._draw()

    def _go_alone(self) -> None:
        self.save(done=True)
        self.notice.say("That is fine. The computer makes up a class for you next.", "info")

    def _draw(self) -> None:
        own, others = self.journal.get("ten"), self.saved.get("others", [])
        yours = own["tally"]["POISON"] if own.get("done") else None
        self._plot.draw(class_chart(others, yours, ROLLS))
        self._undo.disabled = not others
        set_shown(self._alone, not others)
        everyone = others if yours is None else [*others, yours]
        is_awaited = yours is None and "ten" in self.lesson.keyed
        lines = ["Finish your own ten rolls, and you will appear here."] * is_awaited
        if everyone:
            lines.append(f"{counted(len(everyone), 'child', 'children')}: {pooled(everyone)}.")
        self._told.say(" ".join(lines))


class SimulatedClasses(Activity):
    to_finish = "visit a class"

    def widgets(self) -> Sequence[Widget]:
        self._weights = [float(poisons([count], ROLLS)) for count in range(ROLLS + 1)]
        self._plot, self._told = Plot(self), Text(style="live")
        self._draw()
        runner = Runner(self, self._visit, self._keep, self._clear)
        return [runner, illustrated(self._plot, self._told)]

    def _visit(self) -> list[int]:
        return self.luck.choices(range(ROLLS + 1), self._weights, k=CHILDREN)

    def _keep(self, visited: list[list[int]]) -> None:
        unlucky = self.saved.get("unlucky", 0) + sum(max(counts) >= UNLUCKY for counts in visited)
        classes = self.saved.get("classes", 0) + len(visited)
        self.save(latest=visited[-1], classes=classes, unlucky=unlucky, done=True)
        self._draw()

    def _clear(self) -> None:
        self.save(latest=[], classes=0, unlucky=0)
        self._draw()

    def _draw(self) -> None:
        counts, classes = self.saved.get("latest", []), self.saved.get("classes", 0)
        self._plot.draw(class_chart(counts, None, ROLLS))
        if not counts:
            self._told.say("Press **Once** for a simulated class.", "info")
            return
        unlucky = self.saved["unlucky"]
        lines = [
            f"In this simulated class, **{counts.count(2)} of {CHILDREN}** got exactly two. "
            f"The unluckiest child got **{max(counts)}**.",
            f"All together: {pooled(counts)}.",
        ]
        if classes > 1:
            lines.append(
                f"Someone got five or more in **{unlucky:,} of {classes:,} classes** "
                f"so far ({percent(unlucky / classes)})."
            )
        if classes >= ENOUGH:
            lines.append(f"The exact chance of that is about {percent(SOMEONE_IS_UNLUCKY)}.")
        self._told.say("\n\n".join(lines), "info")


class LongRun(SimulationActivity):
    """Beside the bars, a line follows the share of POISON from the first roll on."""

    x_title = "Face"

    def exact(self) -> Mapping[str, Fraction]:
        return FACES

    def trial(self) -> str:
        face: str = self.luck.choice(ACTION_DIE)
        self._rolled += 1
        self._hits += face == "poison"
        if self._rolled in MILESTONES:
            self._trail.append([self._rolled, self._hits])
        return face.upper()

    def scene(self) -> Sequence[Widget]:
        self._rolled, self._hits = self.tally.total(), self.tally["POISON"]
        self._trail: list[list[int]] = list(self.saved.get("trail", []))
        self._line = Plot(self, scale=0.88)
        return [self._line]

    def save(self, **changes: Any) -> None:
        super().save(trail=list(self._trail), **changes)

    def clear(self) -> None:
        self._rolled, self._hits, self._trail = 0, 0, []
        super().clear()

    def draw(self, latest: str = "") -> None:
        super().draw(latest)
        lines = {"Yours": [(rolls, Fraction(hits, rolls)) for rolls, hits in self._trail]}
        if self._rolled >= ENOUGH:
            lines["Exact"] = [(rolls, POISON) for rolls in sorted(MILESTONES)]
        rolls_axis = Axis("Rolls so far", max(MILESTONES), 1, plain, log=True)
        self._line.draw(line_chart(lines, rolls_axis, Axis("Share of POISON")))

    def act_out(self, outcome: str) -> str:
        share = percent(self._hits / self._rolled)
        return f"Last roll: {outcome}. {counted(self._hits, 'POISON')} in all, which is {share}."

    def exact_words(self) -> str:
        return f"POISON is one face of five. Its exact chance is **{both_ways(POISON)}**."
