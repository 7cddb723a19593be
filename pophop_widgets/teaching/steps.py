"""A lesson one step at a time: its steps, how far a pupil is, and what the guide says."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from ..pictures.markup import plain
from .lesson import Code, Explanation, Lesson, Part, Question, Stage, Step
from .marking import is_done, steps_left

Work = Mapping[str, Mapping[str, Any]]  # a journal's entries

FINISH = Step(
    "Finish",
    [Part("end")],
    "The far bank! The dots take you back to anything that you skipped.",
    "You did it all. What a leap!",
)
RIGHT_AT_ONCE = "First time! Did you see me jump?", "Spot on!", "Yes! That was a good hop."
RIGHT_AT_LAST = "You stuck with it, and you got it!"
WRONG_AT_FIRST = (
    "Not yet. That happens to me all the time. Hop again!",
    "Splash! Never mind. Climb out, and have another go.",
    "Not that one. Shall we look again together?",
)
WRONG_AGAIN = (
    "This one is slippery. A hint may help.",
    "Keep going! Or press on, and come back to it later.",
)


class Remark(NamedTuple):
    words: str
    feeling: Literal["ready", "puzzled", "glad"]


def steps_of(lesson: Lesson) -> list[Step]:
    """Its steps, and then the finish. A lesson that marks no steps gets one for each card."""
    # One that was given other parts in Python still holds the steps of its old ones.
    is_stale = [part for step in lesson.steps for part in step.parts] != list(lesson.parts)
    return [*(lesson.steps if lesson.steps[1:] and not is_stale else _card_by_card(lesson)), FINISH]


def _card_by_card(lesson: Lesson) -> list[Step]:
    steps: list[Step] = []
    words: list[str | Part | Code] = []
    for part in lesson.parts:
        if isinstance(part, Part):
            steps.append(Step(plain(lesson.title_of(part)), [*words, part]))
            words = []
        else:
            words.append(part)
    steps += [Step(lesson.title, words)] * bool(words)
    if steps and len(lesson.steps) == 1:
        only = lesson.steps[0]
        steps[0] = Step(steps[0].title, steps[0].parts, only.guide, only.guide_when_done)
    return steps


def place_of(lesson: Lesson, key: object) -> int | None:
    """Where the step with this key is in `steps_of`, if the lesson still has it."""
    return next((place for place, step in enumerate(steps_of(lesson)) if step.key == key), None)


def stage_at(lesson: Lesson, place: int) -> Stage | None:
    """The stage of the plan that was the last to begin, by the step in this place."""
    stages = {stage.starts_at: stage for stage in (lesson.plan.stages if lesson.plan else ())}
    keys = [part.key for step in steps_of(lesson)[: place + 1] for part in step.cards]
    return next((stages[key] for key in reversed(keys) if key in stages), None)


def is_step_done(lesson: Lesson, step: Step, work: Work) -> bool:
    """A step of words alone is never done, and the finish is done when all that counts is."""
    if step is FINISH:
        return not steps_left(lesson, work)
    return bool(step.cards) and all(_is_done(part, work.get(part.key, {})) for part in step.cards)


def _is_done(part: Part, entry: Mapping[str, Any]) -> bool:
    return bool(entry.get("seen")) if isinstance(part, Explanation) else is_done(part, entry)


def reached(lesson: Lesson, work: Work) -> int:
    """The place in `steps_of` of the step after the furthest one that is done."""
    steps = steps_of(lesson)[:-1]
    return max((n for n, s in enumerate(steps, 1) if is_step_done(lesson, s, work)), default=0)


def wrong_tries(step: Step, work: Work) -> int:
    """At the step's questions that are not yet solved."""
    entries = (work.get(part.key, {}) for part in step.cards if isinstance(part, Question))
    return sum(_tries(entry) for entry in entries if not entry.get("done"))


def _tries(entry: Mapping[str, Any]) -> int:
    return len(entry["tries"]) if isinstance(entry.get("tries"), list) else 0


def remark(lesson: Lesson, step: Step, work: Work) -> Remark:
    """What the guide says about the pupil's work on this step."""
    questions = [part for part in step.cards if isinstance(part, Question)]
    number = list(lesson.each(Question)).index(questions[0]) if questions else 0
    if wrong := wrong_tries(step, work):
        lines = WRONG_AT_FIRST[number % len(WRONG_AT_FIRST)], *WRONG_AGAIN
        return Remark(lines[min(wrong, len(lines)) - 1], "puzzled")
    if not is_step_done(lesson, step, work):
        return Remark(step.guide, "ready")
    if step.guide_when_done or not questions:
        return Remark(step.guide_when_done or step.guide, "glad")
    if any(_tries(work[part.key]) > 1 for part in questions):
        return Remark(RIGHT_AT_LAST, "glad")
    return Remark(RIGHT_AT_ONCE[number % len(RIGHT_AT_ONCE)], "glad")
