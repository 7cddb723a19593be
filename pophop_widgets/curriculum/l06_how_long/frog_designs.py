"""Lesson 6: designing a simulation of the frog, and designing a frog."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from ...pictures.charts import Axis, bar_chart, share_chart
from ...support.refusal import Refusal
from ...support.words import counted, listed
from ...teaching.cards.card import Activity
from ...teaching.cards.simulation import ENOUGH
from ...teaching.marking import written
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.controls import Choice, Stepper, Toggle
from ...widgets.figure import Plot, illustrated
from ...widgets.runner import Runner
from ..shared.poisons import POISON
from .model import BANDS, LIVES, ROLLS_TITLE, lasting, likeliest, live, mean_life

TOOLS = {
    "A coin": ("Heads", "Tails"),
    "A plain die": tuple("123456"),
    "Ten number cards": tuple("0123456789"),
}


class Designer(Activity):
    """The pupil's model runs whether it is right or not, so that the chart can show the misfit."""

    to_finish = f"find a design that fits, and run it {ENOUGH} times"

    def widgets(self) -> Sequence[Widget]:
        self._tool: str = self.saved.get("tool", next(iter(TOOLS)))
        self._hits: list[str] = self.saved.get("hits", [])
        self._lives: int = self.saved.get("lives", 1)
        self._counts: Counter[str] = Counter(self.saved.get("counts", {}))
        self._faces = Column()
        self._plot, self._verdict = Plot(self, scale=0.9), Text(style="live")
        tools = {tool: tool for tool in TOOLS}
        design = Column(
            Choice(self, "1. What will you use?", tools, self._pick_tool, self._tool),
            Text("2. Which results stand for POISON?", "small"),
            self._faces,
            Stepper(
                self, "3. Stop after how many POISONs?", range(1, 7), self._lives, self._stop_at
            ),
        )
        self._lay_faces()
        self._draw()
        self._runner = Runner(self, self._one_life, self._keep, self._clear)
        return [Row(design, self._plot, style="beside"), self._runner, self._verdict]

    def _lay_faces(self) -> None:
        toggles = (
            Toggle(self, face, partial(self._mark, face), face in self._hits)
            for face in TOOLS[self._tool]
        )
        self._faces.fill(Row(*toggles))

    def _pick_tool(self, tool: str) -> None:
        if tool != self._tool:
            self._tool, self._hits = tool, []
            self._lay_faces()
            self._runner.start_again()

    def _mark(self, face: str, on: bool) -> None:
        self._hits = [other for other in self._hits if other != face] + [face] * on
        self._runner.start_again()

    def _stop_at(self, lives: int) -> None:
        self._lives = lives
        self._runner.start_again()

    def _clear(self) -> None:
        self._counts = Counter()
        self._keep([])

    @property
    def _risk(self) -> Fraction:
        return Fraction(len(self._hits), len(TOOLS[self._tool]))

    def _one_life(self) -> str:
        if not self._hits:
            raise Refusal("Pick a result to stand for POISON, or your frog will live for ever.")
        return BANDS.of(live(self.luck, self._lives, len(self._hits) / len(TOOLS[self._tool])))

    def _keep(self, bands: list[str]) -> None:
        self._counts.update(bands)
        fits = (self._risk, self._lives) == (POISON, LIVES) and self._counts.total() >= ENOUGH
        design = {"tool": self._tool, "hits": self._hits, "lives": self._lives}
        self.save(**design, counts=self._counts, done=fits)
        self._draw()

    def _draw(self) -> None:
        real, total = BANDS.gather(lasting()), self._counts.total()
        counts = {band: self._counts[band] for band in real}
        y = Axis("Share of frogs", 0.5)
        self._plot.draw(share_chart(counts, ROLLS_TITLE, y, real, ("Your model", "The real die")))
        tried = f"{counted(total, 'frog')} so far."
        if total < ENOUGH:
            self._verdict.say(f"{tried} Run {ENOUGH} or more to test your design.")
        elif self._risk != POISON:
            helps = len(TOOLS[self._tool]) % POISON.denominator == 0
            advice = "Change step 2." if helps else f"Can {self._tool.lower()} ever give that?"
            self._verdict.say(
                f"{tried} Your POISON has a chance of {self._risk}, and the real one {POISON}. "
                f"{advice}",
                "warn",
            )
        elif self._lives != LIVES:
            self._verdict.say(f"{tried} The chance is right. But when is a real frog out?", "warn")
        else:
            self._verdict.say(
                f"{tried} **Your model fits!** It has the same chance and the same rule for "
                "stopping. On a desk, put each card back and shuffle.",
                "good",
            )


FACES = POISON.denominator
GOALS: dict[str, Callable[[int, Fraction], bool]] = {
    "Make the mean 10 rolls, with more than two lives.": lambda lives, risk: (
        lives > 2 and mean_life(lives, risk) == 10
    ),
    "Make the mean 5 rolls, but roll 1 the likeliest.": lambda lives, risk: (
        mean_life(lives, risk) == 5 and likeliest(lives, risk) == [1]
    ),
    "Make the mean the likeliest number of rolls.": lambda lives, risk: (
        mean_life(lives, risk) in likeliest(lives, risk)
    ),
}


class FrogMaker(Activity):
    to_finish = f"meet all {len(GOALS)} goals"

    def widgets(self) -> Sequence[Widget]:
        lives, faces = self.saved.get("lives", 2), self.saved.get("faces", 2)
        self._lives = Stepper(self, "Lives", range(1, 6), lives, self._changed)
        title = f"POISON faces, out of {FACES}"
        self._faces = Stepper(self, title, range(1, FACES + 1), faces, self._changed)
        self._goal, self._facts = Text(style="live"), Text(style="live")
        self._plot, self._praise = Plot(self), Text()
        self._draw()
        controls = Row(self._lives, self._faces, style="row spaced")
        return [illustrated(self._plot, self._goal, controls, self._facts, self._praise)]

    def _frog(self) -> tuple[int, Fraction]:
        return self._lives.value, Fraction(self._faces.value, FACES)

    def _changed(self, _: int) -> None:
        met = self.saved.get("met", 0)
        met += met < len(GOALS) and list(GOALS.values())[met](*self._frog())
        self.save(lives=self._lives.value, faces=self._faces.value, met=met, done=met == len(GOALS))
        self._draw()

    def _draw(self) -> None:
        frog, met = self._frog(), self.saved.get("met", 0)
        lines = [f"✓ {goal}" for goal in list(GOALS)[:met]]
        lines += [f"**Goal {met + 1}: {goal}**" for goal in list(GOALS)[met : met + 1]]
        self._goal.say("\n\n".join(lines))
        bars = {str(rolls): lasting(*frog)[rolls] for rolls in range(1, 31)}
        self._plot.draw(bar_chart(bars, ROLLS_TITLE, Axis("Chance", 0.25), names=("Exact", "")))
        self._facts.say(
            f"Mean: **{written(mean_life(*frog))}**. "
            f"Likeliest: **{listed(likeliest(*frog), 'and')}**.",
            "info",
        )
        self._praise.say("**All three!** The two only meet when no luck is left.", "good")
        set_shown(self._praise, met == len(GOALS))
