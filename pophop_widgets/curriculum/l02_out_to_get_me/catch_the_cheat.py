"""Lesson 2's stretch: three dice, and one of them really is out to get you."""

from collections.abc import Sequence
from functools import partial

from ...engine.dice import ACTION_DIE, Die
from ...pictures.charts import Axis, bar_chart
from ...pictures.dice import dice_picture, faces_picture
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...widgets.basics import Column, Row, Text, Widget
from ...widgets.controls import Button
from ...widgets.figure import Figure, Plot
from ...widgets.runner import Runner

CHEAT = Die("poison" if face == "blank" else face for face in ACTION_DIE)


class CatchTheCheat(Activity):
    """The cheat's place is drawn at the first roll of a case, and kept until an accusation."""

    SUSPECTS = ("Die A", "Die B", "Die C")
    to_finish = "accuse a die"

    def widgets(self) -> Sequence[Widget]:
        self._plot, self._told = Plot(self), Text(style="live")
        self._dice = Figure(self, scale=0.66)
        self._accusers = [
            Button(self, f"It is {name}", partial(self._accuse, name)) for name in self.SUSPECTS
        ]
        self._draw()
        verdict = Column(Row(*self._accusers), self._told, self._dice)
        self._runner = Runner(self, self._roll, self._keep, self._clear)
        return [self._runner, Row(self._plot, verdict, style="beside")]

    def _roll(self) -> list[str]:
        """All three dice, the cheat first."""
        return [self.luck.choice(die.faces) for die in (CHEAT, ACTION_DIE, ACTION_DIE)]

    def _keep(self, rolls: list[list[str]]) -> None:
        case = self.saved.get("case")
        if not case or "accused" in case:
            hits = dict.fromkeys(self.SUSPECTS, 0)
            case = {"cheat": self.luck.choice(self.SUSPECTS), "rolls": 0, "hits": hits}
        hits = dict(case["hits"])
        for place, name in enumerate(sorted(hits, key=lambda name: name != case["cheat"])):
            hits[name] += sum(faces[place] == "poison" for faces in rolls)
        self.save(case=case | {"rolls": case["rolls"] + len(rolls), "hits": hits})
        self._draw()

    def _accuse(self, name: str) -> None:
        self._runner.stop()
        case = self.saved["case"] | {"accused": name}
        verdict = f"{'✓' if name == case['cheat'] else '✗'} after {counted(case['rolls'], 'roll')}"
        self.save(case=case, record=[*self.saved.get("record", [])[-7:], verdict], done=True)
        self._draw()

    def _clear(self) -> None:
        self.save(case={})
        self._draw()

    def _draw(self) -> None:
        case = self.saved.get("case") or {"rolls": 0, "hits": dict.fromkeys(self.SUSPECTS, 0)}
        rolls, closed = case["rolls"], "accused" in case
        shares = {name: case["hits"][name] / max(1, rolls) for name in self.SUSPECTS}
        self._plot.draw(bar_chart(shares, "Suspect", Axis("Share of POISON")))
        for button in self._accusers:
            button.disabled = closed or not rolls
        self._dice.draw(faces_picture(CHEAT) if closed else dice_picture(self.SUSPECTS))
        hits = ", ".join(f"{name[-1]}\xa0got\xa0{case['hits'][name]:,}" for name in self.SUSPECTS)
        lines = [f"POISONs in {counted(rolls, 'roll')} each: {hits}."]
        caught = closed and case["accused"] == case["cheat"]
        if closed:
            verdict = "Caught it!" if caught else f"{case['accused']} was fair."
            lines.append(f"**{verdict}** The cheat was {case['cheat']}. Roll for three new dice.")
        if record := self.saved.get("record"):
            lines.append("Your cases: " + " · ".join(record))
        self._told.say("\n\n".join(lines), "good" if caught else "warn" if closed else "info")
