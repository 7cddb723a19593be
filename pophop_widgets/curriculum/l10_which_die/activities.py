"""Lesson 10: a hidden die to name, two-way tables to fill, and a hunt for two POISONs."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial

from ...engine.dice import ACTION_DIE
from ...pictures.charts import Axis, line_chart, percent, plain
from ...pictures.markup import table
from ...pictures.shapes import Picture
from ...reading.answers import MOST_CHARACTERS
from ...support.refusal import Refusal
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...teaching.cards.simulation import SimulationActivity
from ...teaching.lesson import Question
from ...teaching.marking import both_ways, mark
from ...widgets.basics import Column, Row, Text, Tone, Widget, set_class, set_shown
from ...widgets.coaching import meter
from ...widgets.controls import Button, Line, Toggle
from ...widgets.dice import Dice
from ...widgets.figure import Figure, Plot
from . import model
from .model import DICE, EVEN, RARE, chance_of, chance_of_trick
from .pictures import SUSPECTS, Group, crowd_picture


class Detective(Activity):
    """Its entry holds the hidden `die`, its `rolls`, the `call` made, and the score."""

    prior = EVEN
    most_rolls = model.detective_rolls
    cases_wanted = 3
    to_finish = f"call {counted(cases_wanted, 'die', 'dice')}"

    def widgets(self) -> Sequence[Widget]:
        self._die = Dice(ACTION_DIE, on_press=self.guard(partial(self._roll, 1)))
        self._seen, self._verdict = Text(style="live"), Text(style="live")
        self._rolling = [
            Button(self, "Roll", partial(self._roll, 1), "main repeat"),
            Button(self, "Roll 10", partial(self._roll, 10)),
        ]
        self._calls = [Button(self, f"Call it {kind}", partial(self._call, kind)) for kind in DICE]
        self._next = Button(self, "Draw another die", self._draw_another, "main")
        self._die.lay(self.saved.get("rolls", [])[-1:] or ACTION_DIE[:1])
        self.draw()
        calls = Row(*self._calls, self._next)
        return [Row(self._die, *self._rolling), self._seen, calls, self._verdict]

    def _roll(self, times: int) -> None:
        rolls = self.saved.get("rolls", [])
        if self.saved.get("call"):
            raise Refusal("This case is closed. Draw another die.")
        if len(rolls) >= self.most_rolls:
            raise Refusal("You have used all your rolls. Make your call.")
        kind = self.saved.get("die") or ("trick" if self.luck.random() < self.prior else "honest")
        rolls = [*rolls, *self.luck.choices(DICE[kind], k=times)][: self.most_rolls]
        self.save(die=kind, rolls=rolls)
        self._die.land_on(rolls[-1:])
        self.draw()

    def _call(self, kind: str) -> None:
        cases = self.saved.get("cases", 0) + 1
        right = self.saved.get("right", 0) + (kind == self.saved["die"])
        self.save(call=kind, cases=cases, right=right, done=cases >= self.cases_wanted)
        self.draw()

    def _draw_another(self) -> None:
        self.save(die="", rolls=[], call="")
        self.draw()

    def draw(self) -> None:
        rolls, call = self.saved.get("rolls", []), self.saved.get("call")
        left = self.most_rolls - len(rolls)
        latest = " ".join("**POISON**" if face == "poison" else face for face in rolls[-30:])
        poisons = counted(rolls.count("poison"), "POISON")
        count = f"**{poisons} in {counted(len(rolls), 'roll')}.** You have {left} left."
        self._seen.say(f"{count}\n\n{'… ' * (len(rolls) > 30)}{latest}")
        for button in self._rolling:
            button.disabled = bool(call) or not left
        for button in self._calls:
            button.disabled = not rolls
            set_shown(button, not call)
        set_shown(self._next, bool(call))
        self._verdict.say("")
        if call:
            kind, likely = self.saved["die"], chance_of_trick(self.prior, *rolls)
            was_wise = (likely > EVEN) == (call == "trick")
            remark = {
                (True, True): "Right, and the evidence was on your side.",
                (True, False): "Right, but lucky: the evidence leant the other way.",
                (False, True): "Wrong, but it was the better call. The rolls misled you.",
                (False, False): "Wrong, and the evidence leant the other way.",
            }[call == kind, was_wise]
            score = f"Right calls: {self.saved['right']} of {self.saved['cases']}."
            tone: Tone = "good" if call == kind else "warn"
            self._verdict.say(f"**It was the {kind} die.** {remark} {score}", tone)


class Meter(Detective):
    """The pupil's own `belief` fills the meter, and draws the line."""

    prior = RARE
    most_rolls = 200
    cases_wanted = 1
    to_finish = f"call {counted(cases_wanted, 'die', 'dice')}"

    def widgets(self) -> Sequence[Widget]:
        self._plot, self._now = Plot(self), Text(style="ask live")
        return [Row(Column(*super().widgets()), Column(self._now, self._plot), style="beside")]

    def draw(self) -> None:
        super().draw()
        belief, seen = self.function("belief"), self.saved.get("rolls", [])
        points = [(n, belief(float(self.prior), seen[:n])) for n in range(len(seen) + 1)]
        rolls = Axis("Rolls so far", self.most_rolls, text=plain)
        self._plot.draw(line_chart({"Your die": points}, rolls, Axis("Chance of a trick die")))
        now = points[-1][1]
        self._now.show_html(meter(f"Your belief in a trick die: {percent(now)}", now))


class EvenTable(Activity):
    """Its entry holds what was `typed` in each of the table's four boxes."""

    sizes: Mapping[str, int] = model.EVEN_BAG
    rows = 5
    to_finish = "get every box of the table right"

    def boxes(self) -> dict[str, Fraction]:
        return model.table_of(self.sizes)

    def widgets(self) -> Sequence[Widget]:
        typed = self.saved.get("typed", {})
        self._lines = {n: Line(self, n, self._check, typed.get(n, "")) for n in self.boxes()}
        for line in self._lines.values():
            set_class(line, "short", True)
            line.observe(self.guard(lambda _: self._keep()), "value")
        lines = list(self._lines.values())
        self._button = Button(self, "Check the table", self._check, "main")
        self._form = Column(Row(*lines[:2]), Row(*lines[2:]), Row(self._button))
        self._crowd, self._table = Figure(self), Text(style="scroll")
        self._reply = Text(style="live")
        self._cover = Toggle(
            self, "I saw POISON: hide the rest", self._hide, self.saved.get("hide", False)
        )
        self._draw()
        beside = Column(self._form, self._table, Row(self._cover))
        return [Row(self._crowd, beside, style="beside"), self._reply]

    def _hide(self, on: bool) -> None:
        self.save(hide=on)
        self._draw()

    def _keep(self) -> None:
        self.save(typed={name: line.value[:MOST_CHARACTERS] for name, line in self._lines.items()})
        self._reply.say("")

    def _is_right(self, box: str, typed: str) -> bool:
        size = self.sizes[box.partition(",")[0].lower()]
        return mark(Question("box", f"How many of {size} dice?", self.boxes()[box]), typed).right

    def _check(self) -> None:
        self._keep()
        typed = {name: line.value.strip() for name, line in self._lines.items()}
        right = [box for box, text in typed.items() if text and self._is_right(box, text)]
        self.save(right=right, done=len(right) == len(typed))
        self._draw()
        for name in [name for name in typed if name not in right][:1]:
            kind = name.partition(",")[0].lower()
            die = DICE[kind]
            faces = die.count("poison") if "POISON" in name else len(die) - die.count("poison")
            self._reply.say(
                f"**{name}:** {'not yet' if typed[name] else 'still empty'}. There are "
                f"{self.sizes[kind]} {kind} dice, and this is {faces} of each one's "
                f"{len(die)} faces. How many dice would you expect?",
                "warn",
            )

    def _draw(self) -> None:
        counts, right = [*map(int, self.boxes().values())], self.saved.get("right", [])
        groups = [
            Group(kind, size, poisoned * (f"{kind.title()}, POISON" in right))
            for (kind, size), poisoned in zip(self.sizes.items(), counts[::2], strict=True)
        ]
        self._crowd.draw(crowd_picture(groups, self.rows, self._cover.on))
        done = bool(self.saved.get("done"))
        set_shown(self._form, not done)
        set_shown(self._cover, done)
        if done:
            rows = [["", "POISON", "Other", "All"]]
            lines = [(group.name.title(), group.poisoned, group.size) for group in groups]
            for name, hit, size in [*lines, ("All", sum(counts[::2]), sum(counts))]:
                rest = ["", ""] if self._cover.on else [str(size - hit), str(size)]
                rows.append([name, str(hit), *rest])
            self._table.show_html(table(rows))
            left = "Only the spotted dice are left. Yours is one of them."
            self._reply.say(left if self._cover.on else "**Yes!** Now use what you saw.", "good")


class RareTable(EvenTable):
    sizes: Mapping[str, int] = model.RARE_BAG
    rows = 9


class Suspects(SimulationActivity):
    noun = "suspect"
    x_title = "The die that rolled two POISONs"

    def exact(self) -> Mapping[str, Fraction]:
        return {"Honest": 1 - model.rare_after_two, "Trick": model.rare_after_two}

    def trial(self) -> str:
        random, self._drawn = self.luck.random, 0
        while True:
            self._drawn += 1
            is_trick = random() < self._rare
            poison = self._poison[is_trick]
            if random() < poison and random() < poison:
                return "Trick" if is_trick else "Honest"

    def scene(self) -> Sequence[Widget]:
        self._rare = float(RARE)
        self._poison = [float(chance_of(die, "poison")) for die in DICE.values()]
        return []

    def act_out(self, outcome: str) -> str:
        return f"Last time, die number {self._drawn} rolled two POISONs. It was {outcome.lower()}."

    def exact_words(self) -> str:
        suspects = model.honest_suspects + model.trick_suspects
        return (
            f"From {model.suspects_bag} dice we expect these {suspects} suspects. "
            f"The exact chance of a trick die is **{both_ways(self.exact()['Trick'])}**."
        )

    def exact_picture(self) -> Picture:
        return crowd_picture(SUSPECTS, 9)
