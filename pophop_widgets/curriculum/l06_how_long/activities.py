"""Lesson 6: lives rolled by hand, a histogram sketched and balanced, and a frog that hides."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...engine.dice import ACTION_DIE
from ...pictures.charts import Axis, Chart, percent
from ...pictures.frogs import FROGS
from ...support.refusal import Refusal
from ...support.words import counted, listed
from ...teaching.cards.card import Activity
from ...teaching.cards.simulation import SimulationActivity
from ...widgets.basics import Row, Text, Widget, set_shown
from ...widgets.controls import Button, Stepper
from ...widgets.dice import Dice
from ...widgets.figure import Figure, illustrated
from .model import (
    BANDS,
    FIVE_FROGS,
    LIVES,
    ROLLS_TITLE,
    SKETCH_FROGS,
    WIDE_BANDS,
    five_frogs_mean,
    lasting,
    lasting_hiding,
    live,
    live_hiding,
    mean_life,
    mean_life_hiding,
)
from .pictures import all_frogs, frog_stacks, life_picture, outlined, see_saw
from .scenes import in_hiding

FROGS_TO_ROLL = 3
TALLEST_STACK = 8


class ThreeFrogs(Activity):
    noun, x_title = "frog", ROLLS_TITLE
    to_finish = f"roll until {FROGS_TO_ROLL} frogs are out"

    def exact(self) -> Mapping[str, Fraction]:
        return BANDS.gather(lasting())

    def widgets(self) -> Sequence[Widget]:
        self._dice = Dice(ACTION_DIE, on_press=self.guard(self._roll))
        if self.saved.get("hits", [])[-1:] == [1]:
            self._dice.lay(["poison"])
        self._life = Figure(self, scale=1.5)
        self._told, self._past = Text(style="ask live"), Text()
        self._button = Button(self, "Roll", self._roll, "main repeat")
        self._next = Button(self, "Next frog", self._next_frog)
        self._draw()
        throw = Row(self._dice, self._button, self._next)
        return [throw, self._told, self._life, self._past]

    def _roll(self) -> None:
        hits, spans = self.saved.get("hits", []), self.saved.get("spans", [])
        if sum(hits) == LIVES:
            raise Refusal("This frog is out. Press Next frog.")
        face = self.luck.choice(ACTION_DIE)
        self._dice.land_on([face])
        hits = [*hits, int(face == "poison")]
        spans = spans + [len(hits)] * (sum(hits) == LIVES)
        tally = Counter[str](self.saved.get("tally", {}))  # a code brings this back, but no spans
        tally[BANDS.of(len(hits))] += sum(hits) == LIVES
        self.save(hits=hits, spans=spans, tally=+tally, done=tally.total() >= FROGS_TO_ROLL)
        self._draw(f"{face.upper()}. ")

    def _next_frog(self) -> None:
        self.save(hits=[])
        self._draw()

    def _draw(self, latest: str = "") -> None:
        hits, spans = self.saved.get("hits", []), self.saved.get("spans", [])
        left = LIVES - sum(hits)
        self._button.disabled, self._next.disabled = not left, bool(left)
        self._life.draw(life_picture(hits, LIVES, (len(spans) - (not left)) % len(FROGS)))
        if left:
            self._told.say(f"{latest}{counted(left, 'life', 'lives')} left.")
        else:
            self._told.say(f"Out! This frog lasted **{len(hits)} rolls**.", "info")
        self._past.say(f"Your frogs lasted {listed(spans[-12:], 'and')} rolls." * bool(spans))


class Lives(SimulationActivity):
    """Whole lives as trials, with their mean and the longest."""

    noun = "frog"
    x_title = ROLLS_TITLE
    bands = BANDS
    _rolls: int  # of all the frogs together
    _longest: int

    def one_life(self) -> int:
        raise NotImplementedError

    def trial(self) -> str:
        self._latest = self.one_life()
        self._rolls += self._latest
        self._longest = max(self._longest, self._latest)
        return self.bands.of(self._latest)

    def widgets(self) -> Sequence[Widget]:
        self._rolls = self.saved.get("rolls", 0)
        self._longest = self.saved.get("longest", 0)
        self.record = Text()
        return super().widgets()

    def scene(self) -> Sequence[Widget]:
        return [self.record]

    def save(self, **changes: object) -> None:
        if "tally" in changes:
            if not changes["tally"]:
                self._rolls = self._longest = 0
            changes |= {"rolls": self._rolls, "longest": self._longest}
        super().save(**changes)

    def act_out(self, outcome: str) -> str:
        return f"The last one was out on roll {self._latest}."

    def draw(self, latest: str = "") -> None:
        super().draw(latest)
        frogs = self.tally.total()
        record = f"Longest life: **{self._longest} rolls**. {self.more_to_tell(frogs)}"
        self.record.say(record if frogs else "")

    def more_to_tell(self, frogs: int) -> str:
        return ""


class Sketch(Lives):
    top = TALLEST_STACK / SKETCH_FROGS
    to_finish = f"lock in your sketch, and {SimulationActivity.to_finish}"

    def exact(self) -> Mapping[str, Fraction]:
        return BANDS.gather(lasting())

    def one_life(self) -> int:
        return live(self.luck)

    def widgets(self) -> Sequence[Widget]:
        self._stacks: list[int] = list(self.saved.get("sketch", [0] * BANDS.count))
        if self.saved.get("locked"):
            return super().widgets()
        self._pad = Figure(self, on_pick=self._stack, scale=1.3, repeat=True)
        self._left = Text(style="ask live")
        self._lock = Button(self, "Lock in my sketch", self._lock_in, "main")
        self._draw_pad()
        return [illustrated(self._pad, self._left, Row(self._lock))]

    def scene(self) -> Sequence[Widget]:
        return [Text("Your sketch is the dashed line. Roll frogs to make the bars."), self.record]

    def _stack(self, spot: str) -> None:
        column, adding = int(spot[1:]), spot[0] == "+"
        if adding and sum(self._stacks) == SKETCH_FROGS:
            raise Refusal("All your frogs are placed. Press − under a column to take one back.")
        if adding and self._stacks[column] == TALLEST_STACK:
            raise Refusal("That column is full. Try another one.")
        self._stacks[column] = max(0, self._stacks[column] + (1 if adding else -1))
        self.save(sketch=self._stacks)
        self._draw_pad()

    def _draw_pad(self) -> None:
        stacks = dict(zip(self.exact(), self._stacks, strict=True))
        self._pad.draw(frog_stacks(stacks, TALLEST_STACK, ROLLS_TITLE))
        left = SKETCH_FROGS - sum(self._stacks)
        self._left.say(f"**{counted(left, 'frog')}** to place." if left else "Happy with it?")
        self._lock.disabled = bool(left)

    def _lock_in(self) -> None:
        self.save(locked=True)
        self.rebuild()

    def _sketched(self) -> list[Fraction]:
        return [Fraction(frogs, SKETCH_FROGS) for frogs in self._stacks]

    def overlay(self, chart: Chart) -> Chart:
        return outlined(chart, "Sketch", self._sketched(), Axis("", self.top))

    def exact_words(self) -> str:
        exact = self.exact()
        tallest = max(exact, key=exact.__getitem__)
        shared = sum(map(min, exact.values(), self._sketched()))
        return (
            f"The tallest column is **{tallest} rolls**, with about {percent(exact[tallest])} of "
            "all frogs. A long tail trails off to the right.\n\n"
            f"Your sketch covers **{float(shared):.0%}** of the exact shape."
        )


class Balance(Activity):
    """First five frogs, whose mean can be checked by hand, and then all frogs."""

    to_finish = "balance both see-saws"

    def widgets(self) -> Sequence[Widget]:
        self._all = bool(self.saved.get("all"))
        self._mean = mean_life() if self._all else five_frogs_mean
        pivot = self.saved.get("pivot", 8)
        self._beam, self._told = Figure(self, scale=1.35), Text(style="live")
        self._next = Button(self, "Now balance all frogs", self._load_all, "main")
        ask = (
            "Here are **all** frogs. A taller bar is a likelier life."
            if self._all
            else f"These five frogs lasted {listed(FIVE_FROGS, 'and')} rolls."
        )
        stepper = Stepper(self, "Pivot", range(1, 30), pivot, self._move)
        self._draw(pivot)
        return [Text(ask, "ask"), illustrated(self._beam, stepper, self._told, Row(self._next))]

    def _move(self, pivot: int) -> None:
        self.save(pivot=pivot, done=self._all and pivot == self._mean)
        self._draw(pivot)

    def _load_all(self) -> None:
        self.save(all=True, pivot=10)
        self.rebuild()

    def _draw(self, pivot: int) -> None:
        lean = float(self._mean - pivot)
        few = see_saw(Counter(FIVE_FROGS), 30, pivot, lean, as_frogs=True)
        self._beam.draw(all_frogs(pivot) if self._all else few)
        set_shown(self._next, not lean and not self._all)
        if lean:
            side = "right" if lean > 0 else "left"
            self._told.say(f"It dips to the **{side}**. Move the pivot that way.", "info")
        elif self._all:
            self._told.say(f"**Balanced at {pivot}.** Is the pivot under the tallest bar?", "good")
        else:
            total = " + ".join(map(str, FIVE_FROGS))
            self._told.say(f"**Balanced!** That is the mean: ({total}) ÷ 5 = {pivot}.", "good")


class Hiding(Lives):
    bands = WIDE_BANDS
    top = 0.5

    def exact(self) -> Mapping[str, Fraction]:
        return WIDE_BANDS.gather(lasting_hiding())

    def one_life(self) -> int:
        return live_hiding(self.luck)

    def scene(self) -> Sequence[Widget]:
        return [Figure(self, in_hiding()), self.record]

    def overlay(self, chart: Chart) -> Chart:
        in_the_open = list(WIDE_BANDS.gather(lasting()).values())
        return outlined(chart, "Never hides", in_the_open, Axis("", self.top))

    def more_to_tell(self, frogs: int) -> str:
        return f"Mean so far: **{self._rolls / max(1, frogs):.1f} rolls**."

    def exact_words(self) -> str:
        return (
            f"The exact mean is **{mean_life_hiding()} rolls**, nearly twice as long. "
            "BLANK and MOVE are equally likely, so this frog is hidden about half the time."
        )
