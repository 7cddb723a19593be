"""Lesson 11: build a chi-square score, and see what scores fair and unfair dice get."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ...engine.dice import NUMBER_DIE, Die
from ...engine.statistics import chi_square
from ...pictures.charts import percent, plain
from ...support.refusal import Refusal
from ...support.words import counted, listed
from ...teaching.cards.card import Activity
from ...teaching.cards.simulation import ENOUGH
from ...teaching.hand_in.real_rolls import DICE, KEY, kept_counts
from ...widgets.basics import Column, Row, Text, Widget
from ...widgets.controls import Choice, Stepper
from ...widgets.figure import Figure, Plot
from ...widgets.runner import trial_buttons
from .model import LABBY, LOPSIDED, PLAIN_DIE, ROLLS, WOLF, accusing_score
from .pictures import BINS, gaps_picture, score_chart

EXPECTED, MOST = 10, 20
GOALS: dict[str, Callable[[float], bool]] = {
    "Make the score 0.": lambda score: score == 0,
    "Make it exactly 0.8.": lambda score: score == 0.8,
    "Make it four times that, by doubling each gap.": lambda score: score == 4 * 0.8,
    "Make it more than 6.": lambda score: score > 6,
}


class Gaps(Activity):
    to_finish = f"meet all {len(GOALS)} goals"

    def widgets(self) -> Sequence[Widget]:
        ones, twos = self.saved.get("counts", [12, 7])
        span = range(EXPECTED - 5, EXPECTED + 6)  # so that the threes stay from 0 to MOST
        self._steppers = [
            Stepper(self, title, span, count, lambda _: self._change())
            for title, count in (("Ones", ones), ("Twos", twos))
        ]
        self._picture, self._sum = Figure(self), Text(style="live")
        self._goal = Text(style="live")
        self._draw()
        beside = Column(Row(*self._steppers, style="row spaced"), self._sum, self._goal)
        return [Row(self._picture, beside, style="beside")]

    def _counts(self) -> dict[int, int]:
        ones, twos = (stepper.value for stepper in self._steppers)
        return {1: ones, 2: twos, 3: ROLLS - ones - twos}

    def _goals_met(self) -> int:
        """All of them if the task is done, since a hand-in code does not carry the count."""
        return len(GOALS) if self.saved.get("done") else int(self.saved.get("met", 0))

    def _change(self) -> None:
        met, score = self._goals_met(), chi_square(self._counts(), NUMBER_DIE)
        met += any(is_met(score) for is_met in list(GOALS.values())[met : met + 1])
        self.save(counts=list(self._counts().values())[:2], met=met, done=met == len(GOALS))
        self._draw()

    def _draw(self) -> None:
        counts, met = self._counts(), self._goals_met()
        bars = dict(zip(["Ones", "Twos", "Threes"], counts.values(), strict=True))
        self._picture.draw(gaps_picture(bars, EXPECTED, MOST))
        terms = " + ".join(f"{(count - EXPECTED) ** 2}/{EXPECTED}" for count in counts.values())
        score = plain(chi_square(counts, NUMBER_DIE))
        self._sum.say(f"That leaves {counted(counts[3], 'three')}.\n\nScore: {terms} = **{score}**")
        lines = [f"✓ {goal}" for goal in list(GOALS)[:met]]
        lines += [f"**Goal {met + 1}: {goal}**" for goal in list(GOALS)[met : met + 1]]
        self._goal.say("\n\n".join(lines), "good" if met == len(GOALS) else "info")


class Experiment(NamedTuple):
    """Roll a die with these `weights` so many times, and score it against a fair `die`."""

    die: Die
    weights: Mapping[Any, int]
    rolls: int
    line: float
    line_name: str


class Scores(Activity):
    """A histogram of simulated scores. Its entry holds one for each of the `runs` made."""

    choice_title = ""
    to_finish = f"run {ENOUGH} tests of one kind"

    def choices(self) -> Sequence[str]:
        raise NotImplementedError

    def trial(self, choice: str) -> Experiment | None:
        raise NotImplementedError

    def verdict(self, trial: Experiment, share: float, tests: int) -> str:
        raise NotImplementedError

    def widgets(self) -> Sequence[Widget]:
        options = {choice: choice for choice in self.choices()}
        picked = self.saved.get("picked", self.choices()[0])
        self._choice = Choice(self, self.choice_title, options, self._pick, picked)
        self._plot, self._count, self._verdict = Plot(self), Text(style="live"), Text(style="live")
        self._draw()
        buttons = trial_buttons(self, self._run, partial(self._keep, None))
        return [self._choice, buttons, self._count, Row(self._plot, self._verdict, style="beside")]

    def _pick(self, choice: str) -> None:
        self.save(picked=choice)
        self._draw()

    def _current(self) -> tuple[Experiment | None, list[list[int]]]:
        """The trial, and its bins below and beyond the line. New dice start a new histogram."""
        trial = self.trial(str(self._choice.value))
        run = self.saved.get("runs", {}).get(self._choice.value) or {}
        is_current = trial and run.get("of") == [len(trial.weights), trial.rolls, trial.line]
        return trial, run["bins"] if is_current else [[0] * BINS, [0] * BINS]

    def _run(self, tests: int) -> None:
        import numpy as np  # only now, so that the lesson opens quickly

        trial, bins = self._current()
        if trial is None:
            raise Refusal("Bring in your own rolls first, in the first task above.")
        weights = np.array([*trial.weights.values()])
        luck = np.random.default_rng(self.luck.getrandbits(64))
        counts = luck.multinomial(trial.rolls, weights / weights.sum(), tests)
        expected = np.array([trial.die.count(f) for f in trial.weights]) / len(trial.die)
        expected *= trial.rolls
        scores = ((counts - expected) ** 2 / expected).sum(axis=1) + 1e-9  # so that a tie counts
        places = np.minimum(scores, BINS - 1).astype(int) + BINS * (scores >= trial.line)
        added = np.bincount(places, minlength=2 * BINS).reshape(2, BINS) + bins
        of = [len(trial.weights), trial.rolls, trial.line]
        self._keep({"of": of, "bins": added.tolist()})
        self.save(done=int(added.sum()) >= ENOUGH)
        last = listed(map(str, counts[-1]), "and")  # no thousands commas inside a list
        self._draw(f"The last had counts of {last}, and scored {scores[-1]:,.1f}.")

    def _keep(self, run: dict[str, Any] | None) -> None:
        self.save(runs=self.saved.get("runs", {}) | {self._choice.value: run})
        self._draw()

    def _draw(self, latest: str = "") -> None:
        trial, (below, beyond) = self._current()
        tests = sum(below) + sum(beyond)
        line = (trial.line, trial.line_name) if trial else (0, "")
        self._plot.draw(score_chart(below, beyond, *line))
        if trial is None:
            self._count.say("Bring in your own rolls first, in the first task above.")
            self._verdict.say("")
            return
        size = counted(trial.rolls, "roll")
        self._count.say(f"{counted(tests, 'test')} of {size} so far. {latest}")
        waiting = f"A verdict shows here after {ENOUGH} tests."
        is_ready = tests >= ENOUGH
        words = self.verdict(trial, sum(beyond) / tests, tests) if is_ready else waiting
        self._verdict.say(words, "info")


class FairClasses(Scores):
    choice_title = "On trial"
    example = ", ".join(map(str, LOPSIDED.values()))

    def choices(self) -> Sequence[str]:
        return [self.example, "My rolls"]

    def trial(self, choice: str) -> Experiment | None:
        is_example = choice == self.example
        kept = ("Number die", LOPSIDED) if is_example else kept_counts(self.journal.get(KEY))
        if kept is None:
            return None
        die, counts = DICE[kept[0]], kept[1]
        score = chi_square(counts, die)
        name = choice if is_example else f"Yours: {score:,.1f}"
        return Experiment(
            die, {face: die.count(face) for face in die}, sum(counts.values()), score, name
        )

    def verdict(self, trial: Experiment, share: float, tests: int) -> str:
        found = f"**{percent(share)}** of these fair dice scored at least as high"
        if not share:
            found = f"**None** of these {tests:,} fair dice scored as high"
        if share < 0.05:
            meaning = "Luck seldom does this. Suspect the die, the throwing or the sheet."
        else:
            meaning = "Luck does this often, so there is no case against the die. "
            meaning += "That is not proof that it is fair."
        return f"{found}: the bars from the dashed line onwards.\n\n{meaning}"

    def other_part_saved(self) -> None:
        if self._kept != kept_counts(self.journal.get(KEY)):
            self.rebuild()

    def widgets(self) -> Sequence[Widget]:
        self._kept = kept_counts(self.journal.get(KEY))
        return super().widgets()


class CatchWolf(Scores):
    choice_title = "Rolls in each test"
    counts: Mapping[int, int] = WOLF
    sizes: Sequence[int] = (30, 300, 3_000, 20_000)

    def choices(self) -> Sequence[str]:
        return [f"{size:,} rolls" for size in self.sizes]

    def trial(self, choice: str) -> Experiment:
        rolls = self.sizes[self.choices().index(choice)]
        return Experiment(PLAIN_DIE, self.counts, rolls, accusing_score, "Accuse from here")

    def verdict(self, trial: Experiment, share: float, tests: int) -> str:
        words = f"With {trial.rolls:,} rolls, **{percent(share)}** of the tests accuse this die. "
        words += "A fair die is accused about 5% of the time."
        if trial.rolls == sum(self.counts.values()):
            score = chi_square(self.counts, PLAIN_DIE)
            words += f"\n\nThe real record of {trial.rolls:,} rolls scores **{score:.1f}**."
        return words


class CatchLabby(CatchWolf):
    counts = LABBY
    sizes = (20_000, 50_000, 100_000, 200_000, sum(LABBY.values()))
