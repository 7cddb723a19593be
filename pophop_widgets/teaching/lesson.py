"""What a lesson is made of. The notebook, the plan, the worksheet and the key all come from this.

A lesson's parts are plain strings, which are Markdown, and the classes below. Journals and codes
store a part's key, its options and its tally's outcomes, so those are ids that never change.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import zip_longest
from typing import Any, ClassVar, TypeVar

from ..pictures.cases import Cases
from ..pictures.markup import inline, literal, plain, text_of
from ..pictures.shapes import Picture
from ..reading.answers import read_answer
from ..support.markdown_pieces import without
from ..support.refusal import Refusal
from ..support.words import listed, quote, whole_number
from .ideas import Idea
from .lesson_checks import check_list, check_name, check_words, exact
from .solutions import as_cases, check_solution, starter_for

Value = Fraction | int | float | str
P = TypeVar("P", bound="Part")
START_PAGE = "00-start"
SHOW_IMPORT = "from pophop_widgets.course import show"
RESERVED_KEYS = ("begin", "end", "progress", "playroom")  # of the cards that frame a lesson


class Screen(str):
    """Words that make sense only in the notebook. The worksheet has `on_paper` in their place."""

    on_paper: str

    def __new__(cls, words: str, on_paper: str = "") -> Screen:
        text = super().__new__(cls, words)
        text.on_paper = on_paper
        return text


@dataclass(frozen=True)
class Part:
    key: str
    _: KW_ONLY
    after: str = ""  # the key of a prediction that must be locked before this part opens
    spoils: bool | None = None  # whether its preview would give the guess away; None for a rule
    labels: Mapping[str, str] = field(default_factory=dict, hash=False, repr=False)  # by id
    show_alone: ClassVar[Callable[[Part], None]] = print  # pophop_widgets.course gives it a card

    def __post_init__(self) -> None:
        check_name("the key of a part", self.key)
        check_words(f"What {self.key} asks", getattr(self, "ask", ""))
        check_list(f"The options of {self.key}", getattr(self, "options", ()), str, '["1", "2"]')
        check_list(f"The hints of {self.key}", getattr(self, "hints", ()), str, '["Count them."]')

    def marked_label(self, stored: str) -> str:
        """What pupils read for an option or an outcome, in Markdown. All else reads as it is."""
        is_option = stored in getattr(self, "options", ())
        return self.labels.get(stored, stored if is_option else literal(stored))

    def label(self, stored: str) -> str:
        """The same as plain text."""
        is_ours = stored in self.labels or stored in getattr(self, "options", ())
        return text_of(inline(self.marked_label(stored))) if is_ours else stored

    def words(self) -> list[str]:
        """What every pupil reads here, leaving out hints and feedback."""
        return []

    def _ipython_display_(self) -> None:
        """A part shows by itself at the end of a cell, so teachers can add their own."""
        Part.show_alone(self)


@dataclass(frozen=True)
class Prediction(Part):
    """A guess that is locked and never marked. With no options, it is a typed number."""

    ask: str
    options: Sequence[str] = ()
    picture: Callable[[], Picture] | None = None

    def words(self) -> list[str]:
        return [self.ask, *map(self.marked_label, self.options)]

    @property
    def last_sentence(self) -> str:
        """Enough to recall the question from far down the page."""
        return re.split(r"(?<=[.!])\s(?![=×+−/])", plain(without(["picture"], self.ask)))[-1]


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that we expect, and the reply that names what went wrong."""

    answer: Value
    reply: str
    idea: Idea | None = None

    def __post_init__(self) -> None:
        check_words("The reply to a mistake", self.reply)


@dataclass(frozen=True)
class Question(Part):
    """A checked question: a number to type, or one of `options`.

    An answer that is slow to work out can be a function. In `worked`, {answer} stands for it.
    """

    ask: str
    answer: Value | Callable[[], Value]
    mistakes: Sequence[Mistake] = ()
    hints: Sequence[str] = ()
    worked: str = "The answer is {answer}."
    options: Sequence[str] = ()
    picture: Callable[[], Picture] | None = None
    is_exit: bool = False
    kind: str = ""  # "chance" or "count", for kinder marking
    tap: Callable[[], Cases] | None = None  # on screen, these take the place of the picture

    def __post_init__(self) -> None:
        super().__post_init__()
        example = '[Mistake("1/2", "Count again.")]'
        check_list(f"The mistakes of {self.key}", self.mistakes, Mistake, example)
        check_words(f"The worked answer of {self.key}", self.worked)
        try:
            wrong = [self.value_of(mistake.answer) for mistake in self.mistakes]
            right = None if callable(self.answer) else self.right
        except Refusal as error:
            advice = "" if self.options else ' For an answer in words, add options=["Yes", "No"].'
            raise Refusal(f"In the question {self.key!r}: {error}{advice}") from None
        if right in wrong:
            raise Refusal(f"{right} is both the answer to {self.key!r} and a mistake.")

    @cached_property
    def right(self) -> Fraction | str:
        return self.value_of(self.answer() if callable(self.answer) else self.answer)

    def value_of(self, value: Value) -> Fraction | str:
        if not self.options:
            return read_answer(value) if isinstance(value, str) else exact(value)
        if value not in self.options:
            raise Refusal(f"{quote(value)} must be one of the options: {listed(self.options)}.")
        return str(value)

    def words(self) -> list[str]:
        return [self.ask, *map(self.marked_label, self.options)]


@dataclass(frozen=True)
class Because(Part):
    """A reason in the pupil's own words. `model` is for the teacher's key."""

    ask: str
    model: str = ""
    picture: Callable[[], Picture] | None = None

    def words(self) -> list[str]:
        return [self.ask]


@dataclass(frozen=True)
class Explanation(Part):
    """Words that would give the surprise away, so they wait until the pupil gets to them.

    A `moment` gives the frames of a short animation. They share its time equally.
    """

    title: str
    text: str | Callable[[], str]
    picture: Callable[[], Picture] | None = None
    moment: Callable[[], Sequence[Picture]] | None = None

    def words(self) -> list[str]:
        return [self.title, self.text() if callable(self.text) else self.text]

    def frames(self) -> Sequence[Picture]:
        """What there is to see. A picture is a moment of one frame."""
        return self.moment() if self.moment else [self.picture()] if self.picture else []


@dataclass(frozen=True)
class Paper:
    """An activity for a day without computers: what to do, a table to fill in, and the key."""

    task: str
    key: str | Callable[[], str]
    table: Sequence[Sequence[str]] = ()
    picture: Callable[[], Picture] | None = None
    lines: int = 2  # of room to write or draw in, where there is no table


@dataclass(frozen=True)
class Task(Part):
    """An activity. `paper` is None where the worksheet does without it."""

    title: str
    intro: str
    activity: type[Any]  # a subclass of cards.card.Activity
    paper: Paper | None = None
    is_stretch: bool = False
    needs: tuple[str, ...] = ()  # the pupil's functions that it puts to work, by name

    def words(self) -> list[str]:
        return [self.title, self.intro]

    @property
    def to_finish(self) -> str:
        return str(self.activity.to_finish)


@dataclass(frozen=True)
class Exercise(Part):
    """A short function to write. It must agree with `solution` on every case.

    A case is a tuple of arguments, or the argument itself where there is only one. With no
    `starter`, the pupil starts from the solution's first line and its docstring.
    """

    ask: str
    solution: Callable[..., Any]
    cases: Iterable[Any] | Callable[[], Iterable[Any]]
    hints: Sequence[str] = ()
    starter: str = ""
    is_open: bool = False  # any numbers will do if they vary, and the solution is only an example
    card: type[Any] | None = None  # a subclass of cards.exercise.ExerciseCard, to show in its place

    def __post_init__(self) -> None:
        super().__post_init__()
        check_solution(self.key, self.solution)
        check_words(f"The starter of {self.key}", self.starter)
        object.__setattr__(self, "starter", self.starter or starter_for(self.solution))
        if not callable(self.cases):
            object.__setattr__(self, "cases", as_cases(self.key, self.solution, self.cases))

    def fresh_cases(self) -> list[tuple[Any, ...]]:
        """Made anew each time, in case a pupil's function changes its arguments."""
        cases = self.cases() if callable(self.cases) else deepcopy(self.cases)
        return as_cases(self.key, self.solution, cases)

    def words(self) -> list[str]:
        return [self.ask]


@dataclass(frozen=True)
class Code:
    """A cell for the pupil to change. It runs alone, and gives nothing away as it stands."""

    source: str
    is_chance: bool = False  # what it prints changes from run to run


@dataclass(frozen=True)
class Step:
    """One screen of a lesson, with what the guide says as it opens and once it is done."""

    title: str
    parts: Sequence[str | Part | Code]
    guide: str = ""
    guide_when_done: str = ""

    @property
    def cards(self) -> list[Part]:
        return [part for part in self.parts if isinstance(part, Part)]

    @property
    def key(self) -> str:
        """By which a pupil's place is stored, so that it outlasts a new order or a new title."""
        return self.cards[0].key if self.cards else self.title


@dataclass(frozen=True)
class Stage:
    """A stretch of the plan. `short` is its minutes in the 25-minute cut; 0 leaves it out."""

    title: str
    minutes: int
    short: int
    grouping: str
    script: str  # what to do, and what to ask
    starts_at: str = ""  # the key of a part in the step where it begins

    def __post_init__(self) -> None:
        for words in self.title, self.grouping, self.script:
            check_words("A stage's title, grouping and script", words)
        for minutes in self.minutes, self.short:
            whole_number(f"The minutes of {self.title}", minutes, 0)


@dataclass(frozen=True)
class Plan:
    goals: Sequence[str]
    standards: str
    surprise: str
    stages: Sequence[Stage]
    needs: str = ""  # what the day without computers needs

    def __post_init__(self) -> None:
        check_list("A plan's goals", self.goals, str, '["Count cases."]')
        check_list("A plan's stages", self.stages, Stage, "[Stage(...)]")


@dataclass(frozen=True)
class Lesson:
    name: str  # the notebook's name, such as "01-could-it-happen"
    title: str
    question: str
    parts: Sequence[str | Part | Code]
    level: int = 2
    plan: Plan | None = None
    steps: Sequence[Step] = field(default=(), repr=False)  # its parts, screen by screen
    keyed: Mapping[str, Part] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        check_name("a lesson's name", self.name)
        check_words("A lesson's title", self.title)
        check_words("A lesson's question", self.question)
        check_list("A lesson's parts", self.parts, str | Part | Code, '["Words", Question(...)]')
        whole_number("level", self.level, 1, 3)
        if not isinstance(self.plan, Plan | None):
            raise Refusal(f"A lesson's plan must be a Plan(...), not {quote(self.plan)}.")
        parts = list(self.each(Part))
        keyed = {part.key: part for part in parts}
        if len(keyed) < len(parts):
            raise Refusal(f"Two parts of {self.name} have the same key. Give each its own.")
        for part in parts:
            if part.key in RESERVED_KEYS:
                raise Refusal(f"The key {part.key!r} is kept for the kit. Pick another.")
            if part.after and not isinstance(keyed.get(part.after), Prediction):
                raise Refusal(f"{part.key} waits for {part.after!r}, which is no prediction.")
        object.__setattr__(self, "keyed", keyed)

    @property
    def number(self) -> int | None:
        """Its place in the course; None for a teacher's own lesson."""
        digits = self.name.partition("-")[0]
        return int(digits) if digits.isdecimal() else None

    @property
    def reference(self) -> str:
        """How a cell names it to `show`."""
        return f'"{self.name}"' if self.number is None else str(self.number)

    def each(self, kind: type[P]) -> Iterator[P]:
        return (part for part in self.parts if isinstance(part, kind))

    def title_of(self, part: Part) -> str:
        """What a part's card is headed."""
        questions = list(self.each(Question))
        match part:
            case Question(is_exit=True):
                return "Exit question"
            case Question():
                return f"Question {questions.index(part) + 1}" if questions[1:] else "Question"
            case Task() | Explanation():
                return part.title
            case Exercise():
                return "Your function"
        return "Guess first" if isinstance(part, Prediction) else "Say why"


def without_code(lesson: Lesson) -> Lesson:
    """For the app. The words just before a cell say what to do with it, so they go too."""
    steps = (replace(step, parts=_not_code(step.parts)) for step in lesson.steps)
    return replace(lesson, parts=_not_code(lesson.parts), steps=[s for s in steps if s.parts])


def _not_code(parts: Sequence[str | Part | Code]) -> list[str | Part | Code]:
    return [
        part
        for part, following in zip_longest(parts, parts[1:])
        if not isinstance(part, Code | Exercise)
        and not (isinstance(part, str) and isinstance(following, Code | Exercise))
    ]


def exercise_cell(lesson: Lesson, part: Exercise, function: str = "") -> str:
    """What is typed in its cell: the pupil's function, or else the starter."""
    call = f'show({lesson.reference}, "{part.key}", {part.solution.__name__})'
    imports = f"{SHOW_IMPORT}\n\n\n" * (lesson.level < 3)  # level 3 has a cell of them at the top
    return f"{imports}{(function or part.starter).strip()}\n\n\n{call}"
