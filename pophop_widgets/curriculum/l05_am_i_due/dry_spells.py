"""Lesson 5: what the die does after a dry spell, by hand and by the thousand."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...engine.dice import ACTION_DIE
from ...pictures.charts import Axis, bar_chart, percent
from ...support.refusal import Refusal
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...teaching.marking import both_ways
from ...widgets.basics import Row, Text, Widget
from ...widgets.controls import Button
from ...widgets.dice import Dice
from ...widgets.figure import Figure, Plot, illustrated
from ...widgets.runner import Runner
from ..shared.poisons import POISON
from ..shared.roll_pictures import rolls_picture, tally_marks
from .model import DRY

FEWEST_GOES, GOES = 5, 10
RECENT = 10
PLENTY = 1_000  # fewer rolls hold too few long dry spells to compare with the exact line


class WhenItIsDue(Activity):
    """The dry spells are found by really rolling, so the next roll really does follow one."""

    to_finish = f"have {FEWEST_GOES} goes"

    def exact(self) -> Mapping[str, Fraction]:
        return {"POISON": POISON, "Safe": 1 - POISON}

    def widgets(self) -> Sequence[Widget]:
        self._dice = Dice(ACTION_DIE, on_press=self._step)
        self._button = Button(self, "", self._step, "main")
        self._rolls, self._marks = Figure(self, scale=1.4), Figure(self, scale=1.2)
        self._told = Text(style="live")
        self._draw()
        return [Row(self._dice, self._button), illustrated(self._rolls, self._marks, self._told)]

    def _tally(self) -> dict[str, int]:
        return {name: self.saved.get("tally", {}).get(name, 0) for name in self.exact()}

    def _step(self) -> None:
        rolls, tally = self.saved.get("rolls", []), self._tally()
        if sum(tally.values()) == GOES:
            raise Refusal("That was your last go. Compare with a neighbour.")
        if len(rolls) == DRY:
            face = self.luck.choice(ACTION_DIE)
            tally["POISON" if face == "poison" else "Safe"] += 1
            self.save(rolls=[*rolls, face], tally=tally, done=sum(tally.values()) >= FEWEST_GOES)
            self._dice.land_on([face])
        else:
            rolls = []
            while len(rolls) < DRY or "poison" in rolls[-DRY:]:
                rolls.append(self.luck.choice(ACTION_DIE))
            self.save(rolls=rolls[-DRY:], searched=len(rolls))
            self._dice.lay(rolls[-1:])
        self._draw()

    def _draw(self) -> None:
        rolls, tally = self.saved.get("rolls", []), self._tally()
        goes = sum(tally.values())
        self._rolls.draw(rolls_picture(rolls, DRY + 1))
        self._marks.draw(tally_marks({self.part.label(name): n for name, n in tally.items()}))
        self._button.description = "Roll number nine" if len(rolls) == DRY else "Find a dry spell"
        self._button.disabled = goes == GOES
        if len(rolls) == DRY:
            found = f"After {self.saved['searched']} rolls, here are eight in a row with no POISON."
            self._told.say(f"{found} Is it due?", "info")
        elif rolls:
            score = f"POISON came in {tally['POISON']} of {counted(goes, 'go', 'goes')}."
            self._told.say(f"Roll nine was **{rolls[-1].upper()}**. {score}", "info")


class AfterEverySpell(Activity):
    """One long run, in which each roll is filed under the length of the dry spell before it."""

    to_finish = f"run it {PLENTY:,} times or more"

    def widgets(self) -> Sequence[Widget]:
        self._plot, self._recent = Plot(self), Figure(self, scale=0.8)
        self._count, self._told = Text(style="live"), Text()
        self._draw()
        beside = self._count, Text("The latest rolls", "small"), self._recent, self._told
        runner = Runner(self, lambda: self.luck.choice(ACTION_DIE.faces), self._keep, self._clear)
        return [runner, illustrated(self._plot, *beside)]

    def _filed(self) -> tuple[list[int], list[int]]:
        rolls, hits = (list(self.saved.get(key) or [0] * (DRY + 1)) for key in ("rolls", "hits"))
        return rolls, hits

    def _keep(self, faces: list[str]) -> None:
        (rolls, hits), dry = self._filed(), self.saved.get("dry", 0)
        for face in faces:
            rolls[min(dry, DRY)] += 1
            hits[min(dry, DRY)] += face == "poison"
            dry = 0 if face == "poison" else dry + 1
        recent = [*self.saved.get("recent", []), *faces][-RECENT:]
        self.save(rolls=rolls, hits=hits, dry=dry, recent=recent, done=sum(rolls) >= PLENTY)
        self._draw()

    def _clear(self) -> None:
        self.save(rolls=[], hits=[], dry=0, recent=[])
        self._draw()

    def _draw(self) -> None:
        rolls, hits = self._filed()
        names = [*map(str, range(DRY)), f"{DRY}+"]
        shares = {name: hits[i] / max(1, rolls[i]) for i, name in enumerate(names)}
        exact = dict.fromkeys(names, POISON) if sum(rolls) >= PLENTY else None
        chart = bar_chart(shares, "Dry rolls just before", Axis("Share of POISON"), exact)
        for row, count in zip(chart.table, ["Rolls", *map(str, rolls)], strict=True):
            row[1:] = [count, "none yet", *row[2:]] if count == "0" else [count, *row[1:]]
        self._plot.draw(chart)
        self._recent.draw(rolls_picture(self.saved.get("recent", []), RECENT))
        spell = counted(self.saved.get("dry", 0), "roll")
        self._count.say(f"{counted(sum(rolls), 'roll')} so far. The dry spell stands at {spell}.")
        lines = ["No roll has followed eight dry ones yet."]
        if rolls[DRY]:
            lines = [
                f"After eight dry rolls or more, POISON came {hits[DRY]:,} times in "
                f"{rolls[DRY]:,}. That is **{percent(hits[DRY] / rolls[DRY])}**."
            ]
        if exact:
            lines.append(f"The exact chance is **{both_ways(POISON)}**, for every bar.")
        else:
            lines.append(f"The exact answer shows here after {PLENTY:,} rolls.")
        self._told.say("\n\n".join(lines), "info")
