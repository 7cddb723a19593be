"""Lesson 5: a detective that tells invented rolls from real ones by counting repeats."""

from collections.abc import Sequence

from ...engine.dice import ACTION_DIE
from ...pictures.charts import percent
from ...pictures.dice import faces_picture
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.controls import Button
from ...widgets.figure import Figure, Plot
from .model import LENGTH, repeat_chance, repeats
from .pictures import repeats_chart, streak_strip


def verdict(invented: Sequence[str], real: Sequence[str]) -> str:
    """The detective accuses the list whose count of repeats is the rarer, so it can be wrong."""
    yours, its = repeats(invented), repeats(real)
    if repeat_chance(yours) == repeat_chance(its):
        opening = "**The detective cannot tell.**"
    elif repeat_chance(yours) < repeat_chance(its):
        opening = "**Found out!** The detective accuses you."
    else:
        opening = "**You fooled it!** The detective accuses the real die."
    is_low = yours < LENGTH / len(ACTION_DIE)
    tail = repeat_chance(*(range(yours + 1) if is_low else range(yours, LENGTH)))
    return (
        f"{opening} It looks for the rarer count of **repeats**: the same face twice running. "
        f"Of real lists, {percent(tail)} have as {'few' if is_low else 'many'} as yours."
    )


class StreakDetective(Activity):
    to_finish = f"make up {LENGTH} rolls, and call the detective"

    def widgets(self) -> Sequence[Widget]:
        faces = faces_picture(ACTION_DIE)
        self._faces = Figure(self, faces, self._invent, scale=1, repeat=True)
        self._strips = Figure(self), Figure(self)
        self._titles = Text(style="live"), Text()
        self._undo = Button(self, "Take one back", self._take_back, "repeat")
        self._call = Button(self, "Call the detective", self._judge, "main")
        self._again = Button(self, "Try to fool it again", self._clear)
        self._plot, self._verdict = Plot(self, scale=0.85), Text(style="live")
        self._draw()
        lists = (each for pair in zip(self._titles, self._strips, strict=True) for each in pair)
        yours = Column(*lists, Row(self._undo, self._call, self._again))
        return [self._faces, Row(yours, Column(self._verdict, self._plot), style="beside")]

    def _invent(self, spot: str) -> None:
        invented = self.saved.get("invented", [])
        if len(invented) < LENGTH:
            self.save(invented=[*invented, ACTION_DIE[int(spot)]])
            self._draw()

    def _take_back(self) -> None:
        self.save(invented=self.saved["invented"][:-1])
        self._draw()

    def _judge(self) -> None:
        self.save(real=self.luck.choices(ACTION_DIE, k=LENGTH), done=True)
        self._draw()

    def _clear(self) -> None:
        self.save(invented=[], real=[])
        self._draw()

    def _draw(self) -> None:
        invented, real = self.saved.get("invented", []), self.saved.get("real", [])
        judged = bool(real)
        for strip, rolls in zip(self._strips, (invented, real), strict=True):
            strip.draw(streak_strip(rolls, LENGTH, joined=judged))
        for control in (self._faces, self._undo, self._call):
            set_shown(control, not judged)
        for widget in (self._strips[1], self._titles[1], self._plot, self._again):
            set_shown(widget, judged)
        self._undo.disabled, self._call.disabled = not invented, len(invented) < LENGTH
        self._verdict.say(verdict(invented, real) if judged else "", "info")
        if judged:
            self._titles[0].say(f"Your list: **{counted(repeats(invented), 'repeat')}**")
            self._titles[1].say(f"A real die: **{counted(repeats(real), 'repeat')}**")
            self._plot.draw(repeats_chart(repeats(invented)))
        else:
            self._titles[0].say(f"Your list: {len(invented)} of {LENGTH} rolls")
