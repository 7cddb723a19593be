"""Each kind of block, as the part of a lesson that it stands for."""

import ast
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from inspect import isfunction
from typing import Any

from ...reading.answers import read_answer
from ...support.markdown_pieces import pieces
from ...support.refusal import Refusal
from ...support.words import listed, quote
from ..ideas import Idea
from ..lesson import (
    Because,
    Code,
    Exercise,
    Explanation,
    Mistake,
    Paper,
    Part,
    Plan,
    Prediction,
    Question,
    Screen,
    Stage,
    Task,
    Value,
)
from ..simulation import Simulation
from ..solutions import check_fits
from .blocks import PROSE, Block, Passage, Slip, at_line, suggestion
from .own_python import as_typed, run_for
from .placeholders import Names

IDEAS = {idea.name.lower().replace("_", "-"): idea for idea in Idea}
_SHARED = "after", "spoils", "from"  # the options of every part that has a key


def prose(block: Block, names: Names) -> str:
    """A block's words, with any that the worksheet has in their place."""
    if not block.body.text:
        raise Slip(block.line, f"This {{{block.kind}}} has no words. Put them under its options.")
    if not (paper := block.attached.get("paper")):
        return names.words(block.body)
    if paper.options:
        raise Slip(
            paper.line, "This {paper} belongs to an {activity}. Move or remove it with that."
        )
    if block.kind != PROSE and not paper.body.text:
        raise Slip(paper.line, "This {paper} has no words. Add some, or remove it.")
    return Screen(names.words(block.body), names.words(paper.body))


def prediction(block: Block, names: Names) -> Prediction:
    block.allow("option", "picture", *_SHARED)
    labels = _labels(block.all("option"), names)
    return Prediction(
        block.key,
        prose(block, names),
        list(labels),
        names.picture(block.one("picture")),
        labels=labels,
        after=block.one("after").text,
    )


def question(block: Block, names: Names) -> Question:
    block.allow(
        "answer", "option", "mistake", "hint", "worked", "kind", "picture", "tap", "exit", *_SHARED
    )
    labels, given = _labels(block.all("option"), names), block.needed("answer", "3/8")
    answer, kind = names.lazy_value(given), block.one("kind")
    if kind.text.lower() not in ("", "chance", "count"):
        raise Slip(kind.line, f"After :kind: write chance or count, not {quote(kind.text)}.")
    tap = names.cases(block.one("tap"))
    if tap and labels:
        raise Slip(block.one("tap").line, "A question has :tap: or options. Remove one.")
    return Question(
        block.key,
        prose(block, names),
        answer if callable(answer) and not labels else _answer(given, names, labels),
        [_mistake(each, names, labels) for each in block.all("mistake")],
        [names.words(hint) for hint in block.all("hint")],
        names.words(block.one("worked"), keep="answer") or Question.worked,
        list(labels),
        names.picture(block.one("picture")) or ((lambda: tap().picture) if tap else None),
        block.is_on("exit"),
        kind=kind.text.lower(),
        tap=tap,
        labels=labels,
        after=block.one("after").text,
    )


def _labels(passages: Sequence[Passage], names: Names) -> dict[str, str]:
    """From `id | label`, or from an id that is its own label."""
    labels: dict[str, str] = {}
    for passage in passages:
        fields = [names.words(field) for field in passage.fields(2)]
        if not all(fields):
            raise Slip(passage.line, "This choice has no words. Add some, or remove the line.")
        if any(kind == "picture" for kind, _ in pieces(fields[0])):
            cure = "Give it one, and a bar, as in  :option: frog | ![a frog](frog.png)"
            raise Slip(passage.line, f"A choice with a picture needs a short name. {cure}")
        if fields[0] in labels or fields[-1] in labels.values():
            raise Slip(passage.line, "This choice is there twice. Change one, or remove it.")
        labels[fields[0]] = fields[-1]
    return labels


def _answer(passage: Passage, names: Names, labels: dict[str, str]) -> Value:
    """A number, or an option's id. An option may be named by its label too."""
    value = names.value(passage)
    if labels:
        ids = {label: id_ for id_, label in labels.items()} | {id_: id_ for id_ in labels}
        if str(value) not in ids:
            words = f"{quote(str(value))} is not one of the options: {listed(map(quote, labels))}."
            raise Slip(passage.line, f"{words} To reword an option, write  :option: old | new")
        return ids[str(value)]
    if isinstance(value, str):
        try:
            read_answer(value)
        except Refusal as error:
            cure = "For an answer in words, add an :option: line for each choice."
            raise Slip(passage.line, f"{error} {cure}") from None
    return value


def _mistake(passage: Passage, names: Names, labels: dict[str, str]) -> Mistake:
    fields = passage.fields(3)
    if len(fields) < 2 or not fields[-1].text:
        example = ":mistake: 1/4 | Count all five faces."
        raise Slip(passage.line, f"Write the wrong answer, a bar and your reply, as in  {example}")
    idea = fields[1].text.lower()
    if len(fields) < 3 or not re.fullmatch(r"[a-z-]+", idea):
        idea, fields = "", passage.fields(2)
    elif idea not in IDEAS:
        raise Slip(passage.line, f"There is no idea {quote(idea)}. {suggestion(idea, IDEAS)}")
    return Mistake(_answer(fields[0], names, labels), names.words(fields[-1]), IDEAS.get(idea))


def because(block: Block, names: Names) -> Because:
    block.allow("model", "picture", *_SHARED)
    model, picture = names.words(block.one("model")), names.picture(block.one("picture"))
    return Because(block.key, prose(block, names), model, picture, after=block.one("after").text)


def explanation(block: Block, names: Names) -> Explanation:
    block.allow("title", "picture", "moment", *_SHARED)
    if not block.body.text:
        raise Slip(block.line, "This {explanation} has no words. Put them under its options.")
    return Explanation(
        block.key,
        names.words(block.needed("title", "Why is that?")),
        names.lazy_words(block.body),
        names.picture(block.one("picture")),
        names.moment(block.one("moment")),
        after=block.one("after").text,
    )


def activity(block: Block, names: Names) -> Task:
    block.allow("title", "use", "stretch", "label", "needs", *_SHARED)
    if not block.one("use").text:
        raise Slip(block.line, "Which activity is this? To borrow lesson 7's, add  :from: 7")
    paper = block.attached.get("paper")
    return Task(
        block.key,
        names.words(block.needed("title", "Roll the dice")),
        names.words(block.body),
        names.thing(block.one("use"), "an activity", lambda each: hasattr(each, "to_finish")),
        on_paper(paper, names) if paper else None,
        block.is_on("stretch"),
        needs=tuple(each.text for each in block.all("needs")),
        labels=_labels(block.all("label"), names),
        after=block.one("after").text,
    )


def simulation(block: Block, names: Names) -> Simulation:
    block.allow("title", "trial", "exact", "stretch", "after")
    trial = names.thing(block.needed("trial", "my_function"), "a function", callable)
    chances, paper = block.one("exact"), block.attached.get("paper")
    what = 'a dictionary such as {"heads": 1/2, "tails": 1/2}'
    return Simulation(
        block.key,
        names.words(block.needed("title", "Toss two coins")),
        names.words(block.body),
        trial,
        names.thing(chances, what, lambda each: isinstance(each, Mapping))
        if chances.text
        else None,
        paper=on_paper(paper, names) if paper else None,
        is_stretch=block.is_on("stretch"),
        after=block.one("after").text,
    )


def on_paper(block: Block, names: Names) -> Paper:
    block.allow("key", "row", "picture", "lines")
    rows = [[names.words(cell) for cell in row.fields()] for row in block.all("row")]
    width, lines = max(map(len, rows), default=0), block.one("lines")
    return Paper(
        prose(block, names),
        names.lazy_words(block.one("key")),
        [row + [""] * (width - len(row)) for row in rows],
        names.picture(block.one("picture")),
        whole(lines, "lines", 0, 40) if lines.text else Paper.lines,
    )


def exercise(block: Block, names: Names) -> Exercise:
    block.allow("solution", "case", "cases", "hint", "open", "use", *_SHARED)
    solution = names.thing(block.needed("solution", "my_function"), "a function", isfunction)
    starter, use = block.attached.get("starter"), block.one("use")
    card = use.text and names.thing(use, "an exercise's card", lambda each: hasattr(each, "_check"))
    for case in block.all("case"):
        with at_line(case.line):
            check_fits(solution, _case(case))
    return Exercise(
        block.key,
        prose(block, names),
        solution,
        _cases(block, names),
        [names.words(hint) for hint in block.all("hint")],
        as_typed(starter.body.text) if starter else "",
        block.is_on("open"),
        card or None,
        after=block.one("after").text,
    )


def _cases(block: Block, names: Names) -> Any:
    named, typed = block.one("cases"), block.all("case")
    if bool(named.text) == bool(typed):
        cure = "a line for each, such as  :case: 3, 5  or else one  :cases:  that names a list"
        raise Slip(block.line, f"Give this {{exercise}} the arguments to try: {cure}.")
    if typed:
        return list(map(_case, typed))
    given = names.thing(named, "a list of cases", lambda c: callable(c) or isinstance(c, Iterable))
    return partial(run_for, named, given) if callable(given) else given


def _case(passage: Passage) -> tuple[Any, ...]:
    try:
        return tuple(ast.literal_eval(as_typed(f"[{passage.text}]")))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        words = 'A case is the arguments as plain values, as in  :case: 0.5, ["pop", "move"]'
        raise Slip(passage.line, words) from None


def code_cell(block: Block, names: Names) -> Code:
    block.allow("chance")
    return Code(as_typed(block.body.text), is_chance=block.is_on("chance"))


def plan(block: Block, names: Names, keys: Sequence[str]) -> Plan:
    block.allow("goal", "standards", "surprise", "needs", "stage")
    if block.body.text:
        raise Slip(block.body.line, "Every line of a {plan} is an option, such as :stage:.")
    return Plan(
        [names.words(goal) for goal in block.all("goal")],
        names.words(block.one("standards")),
        names.words(block.one("surprise")),
        [_stage(stage, names, keys) for stage in block.all("stage")],
        names.words(block.one("needs")),
    )


def _stage(passage: Passage, names: Names, keys: Sequence[str]) -> Stage:
    if len(passage.fields(5)) < 5:
        raise Slip(
            passage.line,
            "A stage has five fields: its title, minutes, minutes in the short cut, grouping and "
            "what to do, as in  :stage: Guess | 3 | 2 | Alone | Take a show of hands.",
        )
    title, minutes, short, grouping, script = passage.fields(5)
    full, cut = (whole(each, "minutes", 0, 600) for each in (minutes, short))
    marked = re.fullmatch(r"(.*?)\s+@\s?(\S+)", names.words(title))
    name, key = marked.groups() if marked else (names.words(title), "")
    if key and key not in keys:
        cure = suggestion(key, keys, f"Name the part where this stage begins, or remove @{key}.")
        raise Slip(passage.line, f"There is no part called {quote(key)} to begin at. {cure}")
    return Stage(name, full, cut, names.words(grouping), names.words(script), key)


def whole(passage: Passage, what: str, low: int, high: int) -> int:
    text = passage.text
    if not (text.isdecimal() and len(text) < 9 and low <= int(text) <= high):
        words = f"The {what} must be a whole number from {low} to {high}, not {quote(text)}."
        raise Slip(passage.line, words)
    return int(text)


KINDS: dict[str, Callable[[Block, Names], str | Part | Code]] = {
    PROSE: prose,
    "prediction": prediction,
    "question": question,
    "activity": activity,
    "explanation": explanation,
    "because": because,
    "exercise": exercise,
    "simulation": simulation,
    "code-cell": code_cell,
}
# Each block that belongs to the one before it, and the kinds that can have one.
ATTACHED = {
    "paper": (PROSE, "prediction", "question", "because", "exercise", "activity", "simulation"),
    "starter": ("exercise",),
}


def part_from(block: Block, names: Names) -> str | Part | Code:
    if not block.key and block.kind not in (PROSE, "code-cell"):
        words = f"This {{{block.kind}}} needs a key, under which its work is saved."
        raise Slip(block.line, f"{words} Start it like  ```{{{block.kind}}} two-coins")
    with at_line(block.line):
        part = KINDS[block.kind](block, names)
        if isinstance(part, Part) and "spoils" in block.options:
            return replace(part, spoils=block.is_on("spoils"))
        return part
