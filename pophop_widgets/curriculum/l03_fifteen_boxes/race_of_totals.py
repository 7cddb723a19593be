"""Lesson 3: a race on the total of two pops, why it is unfair, and two ways to mend it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import ClassVar

from ...engine.dice import NUMBER_DIE
from ...pictures.charts import percent
from ...support.words import counted, listed
from ...teaching.cards.card import Activity
from ...teaching.cards.simulation import SimulationActivity
from ...teaching.marking import both_ways
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.controls import Button, Stepper
from ...widgets.dice import Dice
from ...widgets.figure import Figure, illustrated
from ...widgets.runner import Runner
from .colouring import Colouring
from .model import GREEN, ORANGE, OWNERS, PADS, TEAMS, TOTALS, Event, Throw, total_chance, totals_of
from .pictures import owned_grid, seesaw, track

AGAIN = "Again"


class TheRace(Activity):
    to_finish = "roll until a frog wins"

    def widgets(self) -> Sequence[Widget]:
        self._dice = Dice(NUMBER_DIE, NUMBER_DIE, on_press=self._roll)
        self._button = Button(self, "Roll", self._roll, "main repeat")
        self._again = Button(self, "Race again", self._line_up)
        self._track, self._told = Figure(self, scale=1.4), Text(style="live")
        self._draw()
        return [illustrated(self._track, Row(self._dice, self._button, self._again), self._told)]

    def _roll(self) -> None:
        hops, wins = (list(self.saved.get(key, [0, 0])) for key in ("hops", "wins"))
        if PADS in hops:
            return
        first, second = self.luck.choices(NUMBER_DIE, k=2)
        team = TEAMS.index(OWNERS[first + second])
        hops[team] += 1
        wins[team] += hops[team] == PADS
        self.save(hops=hops, wins=wins, done=any(wins))
        self._dice.land_on((first, second))
        self._draw(f"{first} + {second} = **{first + second}**. {TEAMS[team]} hops.")

    def _line_up(self) -> None:
        self.save(hops=[0, 0])
        self._draw()

    def _draw(self, latest: str = "") -> None:
        hops, wins = (self.saved.get(key, [0, 0]) for key in ("hops", "wins"))
        over = PADS in hops
        self._track.draw(track(hops))
        self._button.disabled = over
        set_shown(self._again, over)
        lines = [f"{latest} **{TEAMS[hops.index(PADS)]} wins!**" if over else latest]
        lines += [f"Races won: {GREEN} {wins[0]}, {ORANGE} {wins[1]}."] * any(wins)
        self._told.say("\n\n".join(filter(None, lines)), "good" if over else "")


class ColourTheTotals(Colouring):
    dice = NUMBER_DIE, NUMBER_DIE
    events: ClassVar[Mapping[str, Event]] = {
        "the two dice **add up to 3**": lambda first, second: first + second == 3,
        f"**{GREEN}** hops: a total of {listed(totals_of(GREEN))}": lambda first, second: (
            OWNERS[first + second] == GREEN
        ),
    }

    def text_in(self, throw: Throw) -> str:
        return str(TOTALS[throw]) if self.saved.get("puzzle") or self.saved.get("solved") else ""


class ManyThrows(SimulationActivity):
    noun = "throw"
    x_title = "Who hops"

    def exact(self) -> Mapping[str, Fraction]:
        return {team: total_chance(*totals_of(team)) for team in TEAMS}

    def trial(self) -> str:
        self._throw = self.luck.choice(NUMBER_DIE), self.luck.choice(NUMBER_DIE)
        return OWNERS[sum(self._throw)]

    def scene(self) -> Sequence[Widget]:
        self._grid = Figure(self)
        return [self._grid]

    def draw(self, latest: str = "") -> None:
        super().draw(latest)
        self._grid.draw(owned_grid(landed=self._throw if latest else None))

    def act_out(self, outcome: str) -> str:
        first, second = self._throw
        return f"Last throw: {first} + {second} = {first + second}, so {outcome} hops."

    def exact_words(self) -> str:
        return f"The exact chance that {GREEN} hops is **{both_ways(self.exact()[GREEN])}**."


class MakeItFair(Activity):
    """Tapping a box passes its total to the next of `takers`."""

    takers: tuple[str, ...] = (GREEN, ORANGE, AGAIN)
    unit = "hop"
    to_finish = "level the seesaw"

    def settings(self) -> Sequence[Widget]:
        return []

    def widgets(self) -> Sequence[Widget]:
        self._grid, self._seesaw = Figure(self, on_pick=self._pass_on, repeat=True), Figure(self)
        self._verdict, self._score = Text(style="live"), Text(style="live")
        self._runner = Runner(self, self._throw, self._keep, self._wipe)
        self._draw()
        return [
            Row(self._grid, Column(self._seesaw, *self.settings()), style="row spaced middle"),
            self._verdict,
            self._runner,
            self._score,
        ]

    def _owners(self) -> dict[int, str]:
        return dict(zip(OWNERS, self.saved.get("owners", OWNERS.values()), strict=True))

    def points(self) -> list[int]:
        return list(self.saved.get("points", [1, 1]))

    def _boxes(self) -> list[int]:
        owners = [self._owners()[total] for total in TOTALS.values()]
        return [owners.count(team) for team in TEAMS]

    def _weights(self) -> list[int]:
        return [boxes * each for boxes, each in zip(self._boxes(), self.points(), strict=True)]

    def _pass_on(self, spot: str) -> None:
        owners, total = self._owners(), sum(map(int, spot.split()))
        owners[total] = self.takers[(self.takers.index(owners[total]) + 1) % len(self.takers)]
        self.change_rules(owners=list(owners.values()))

    def change_rules(self, **rules: object) -> None:
        self.save(**rules)
        green, orange = self._weights()
        if green == orange > 0:
            self.save(done=True)
        self._runner.start_again()

    def _thrown(self) -> Counter[str]:
        """Kept apart from `tally`, which the class pools, because each pupil's rules differ."""
        return Counter(self.saved.get("thrown", {}))

    def _throw(self) -> int:
        return sum(self.luck.choices(NUMBER_DIE.faces, k=2))

    def _keep(self, totals: list[int]) -> None:
        owners = self._owners()
        thrown = self._thrown()
        thrown.update(owners[total] for total in totals)
        self.save(thrown=thrown)
        self._draw()

    def _wipe(self) -> None:
        self.save(thrown={})
        self._draw()

    def _draw(self) -> None:
        boxes, points, (green, orange) = self._boxes(), self.points(), self._weights()
        self._grid.draw(owned_grid(self._owners()))
        self._seesaw.draw(seesaw(boxes, points))
        shares = " ".join(
            f"{team} has {counted(count, 'box', 'boxes')}"
            + (f" × {each} = {count * each}." if max(points) > 1 else ".")
            for team, count, each in zip(TEAMS, boxes, points, strict=True)
        )
        if green == orange > 0:
            self._verdict.say(f"**That is fair!** {shares} Can you find another way?", "good")
        elif green == orange:
            self._verdict.say("Nobody can ever hop. Give each frog a total.", "warn")
        else:
            self._verdict.say(f"{shares} {TEAMS[orange > green]} has the edge.", "info")
        scores = [self._thrown()[team] * each for team, each in zip(TEAMS, points, strict=True)]
        told = " ".join(
            f"{team}: {counted(score, self.unit)} "
            f"({percent(score / max(1, sum(scores)))} of the {self.unit}s)."
            for team, score in zip(TEAMS, scores, strict=True)
        )
        thrown = self._thrown().total()
        self._score.say(
            f"{counted(thrown, 'throw')}. {told}" if thrown else "Throw, to try your rules."
        )


class FairByPoints(MakeItFair):
    takers = TEAMS
    unit = "point"

    def settings(self) -> Sequence[Widget]:
        steppers = (
            Stepper(self, f"Points for {TEAMS[i]}", range(1, 10), each, partial(self._pay, i))
            for i, each in enumerate(self.points())
        )
        return [Row(*steppers, style="row spaced")]

    def _pay(self, team: int, each: int) -> None:
        points = self.points()
        points[team] = each
        self.change_rules(points=points)
