"""A made-up class, for a teacher to rehearse with. It goes through the same codes as a real one."""

import random
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from ..curriculum import CATALOGUE
from ..teaching.cards.simulation import SimulationActivity
from ..teaching.hand_in.codes import TAG_BITS, HandIn, Pupil, code_for
from ..teaching.hand_in.finding import Source
from ..teaching.hand_in.report import report_for
from ..teaching.journals.journal import Entry
from ..teaching.lesson import Because, Exercise, Lesson, Part, Prediction, Question, Task
from ..teaching.marking import written
from ..teaching.simulation import ENOUGH, Simulation, stored_tally
from ..teaching.tallies import by_die, chances_of
from ..teaching.trying import try_trial

PUPILS = 28
WITH_REPORTS = 3
BY_HAND = 10  # trials in a task that is not a simulation
SAMPLE_SECONDS = 0.05  # for each pupil's trials, so that a slow one does not hold up the page
REASONS = ("Yes, because that is what happened when I tried it.", "I am not sure.")


def sample_class(lesson: Lesson, luck: random.Random, pupils: int = PUPILS) -> list[HandIn]:
    chances = {task.key: chances_of(task) for task in lesson.each(Task)}
    works = []
    for seat, tag in enumerate(luck.sample(range(2**TAG_BITS), pupils), 1):
        skill = luck.uniform(0.35, 0.9)
        entries = {
            part.key: _entry(part, skill, chances.get(part.key, {}), luck)
            for part in lesson.each(Part)
        }
        for part in lesson.each(Because):
            entries[part.key] = {"text": [part.model, *REASONS][seat % WITH_REPORTS]}
        works.append(
            HandIn(Pupil(f"Sim {seat}", tag), int(time.time()), lesson.name, entries, True)
        )
    return works


def sample_sources(lesson: Lesson) -> list[Source]:
    """A few reports and a chat, in which one pupil hands in twice and one code is cut short."""
    *works, unlucky = sample_class(lesson, random.Random(lesson.name), PUPILS + 1)
    again = replace(works[-1], made=works[-1].made + 60)
    book = CATALOGUE.codebook
    chat = [f"{work.pupil.name}: {code_for(work, book)}" for work in [*works[WITH_REPORTS:], again]]
    chat.append(f"{unlucky.pupil.name}: {code_for(unlucky, book)[:-8]}")
    reports = [report_for([work], {lesson.name: lesson}, book) for work in works[:WITH_REPORTS]]
    return [Source("", "\n".join(chat)), *(Source("report.html", report) for report in reports)]


def _entry(part: Part, skill: float, chances: Mapping[str, Fraction], luck: random.Random) -> Entry:
    if isinstance(part, Prediction):
        return {"guess": luck.choice(part.options or ["1", "2", "3", "5", "10"])}
    if isinstance(part, Exercise):
        passed = luck.random() < skill
        return {"first": passed, "done": passed or luck.random() < 0.7}
    if isinstance(part, Question):
        return _answers(part, skill, luck)
    if isinstance(part, Simulation):
        return {
            "tally": stored_tally(Counter(try_trial(part, ENOUGH, SAMPLE_SECONDS))),
            "done": True,
        }
    if isinstance(part, Task) and chances:
        if len(dice := list(by_die(part, chances).values())) > 1:
            chances = luck.choice(dice)
        trials = ENOUGH if issubclass(part.activity, SimulationActivity) else BY_HAND
        outcomes = luck.choices(list(chances), list(map(float, chances.values())), k=trials)
        return {"tally": Counter(outcomes), "done": True}
    return {"done": not part.is_stretch} if isinstance(part, Task) else {"seen": True}


def _answers(question: Question, skill: float, luck: random.Random) -> Entry:
    right = written(question.right)
    if luck.random() < skill or not question.mistakes:
        return {"tries": [right], "done": True}
    mistake = question.mistakes[int(luck.random() ** 2 * len(question.mistakes))]
    solved = luck.random() < 0.7
    tries = [written(question.value_of(mistake.answer)), *[right] * solved]
    return {"tries": tries, "done": solved, "hints": luck.choice([0, 0, 1, 2])}
