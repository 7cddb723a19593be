"""A lesson for a day without computers, and its key. Questions have their numbers on screen."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from html import escape
from string import ascii_uppercase

from ...pictures.markup import inline, prose, table
from ...pictures.shapes import Picture
from ...teaching.exercise_checks import as_a_pupil_writes
from ...teaching.lesson import (
    Because,
    Code,
    Exercise,
    Explanation,
    Lesson,
    Mistake,
    Paper,
    Part,
    Prediction,
    Question,
    Screen,
    Task,
)
from ...teaching.marking import as_decimal, shown_answer, worked_answer, written
from .page import PIXELS_PER_MM, document, drawing, tag

NAME_LINE = '<p class="name">Name <span></span> Class <span></span> Date <span></span></p>'
TEAMS = "Red has spots. Blue has stripes."
WIDEST_BESIDE_MM = 112  # a wider picture goes under its words
TO_LOOK_AT, TO_WORK_ON = 0.64, 0.9  # a picture's size, against its size on screen


def heading(lesson: Lesson, label: str) -> str:
    return tag(
        "header",
        "",
        tag("p", "label", label),
        tag("h1", "", escape(full_title(lesson))),
        prose(lesson.question),
    )


def full_title(lesson: Lesson) -> str:
    return f"{lesson.number}. {lesson.title}" if lesson.number else lesson.title


def name_of(lesson: Lesson, part: Part) -> str:
    """What the worksheet, the key and the plan all call a part."""
    match part:
        case Exercise():
            return f"Exercise {list(lesson.each(Exercise)).index(part) + 1}"
        case Task(is_stretch=True):
            return "Stretch"
        case Task():
            tasks = [task for task in lesson.each(Task) if task.paper and not task.is_stretch]
            return f"Activity {ascii_uppercase[tasks.index(part)]}"
    return lesson.title_of(part)


def right_answer(question: Question) -> str:
    """A fraction comes with its decimal, since pupils may give either."""
    right, shown = question.right, shown_answer(question)
    if isinstance(right, str) or "/" not in shown:
        return shown
    decimal = as_decimal(right, 3)
    return f"{shown} {'=' if Fraction(decimal) == right else '≈'} {decimal}"


def wrong_answer(question: Question, mistake: Mistake) -> str:
    """As a pupil would write it: 3/15 stays 3/15."""
    answer = mistake.answer
    typed = answer if isinstance(answer, str) else written(question.value_of(answer))
    return question.marked_label(typed)


def worksheet(lesson: Lesson) -> str:
    title = f"{full_title(lesson)}: worksheet"
    return document(title, "worksheet", heading(lesson, "Worksheet"), NAME_LINE, *_asked(lesson))


def key(lesson: Lesson) -> str:
    answers = (tag("section", "part", *_answered(lesson, part)) for part in lesson.each(Part))
    return document(
        f"{full_title(lesson)}: key",
        "key",
        heading(lesson, "<b>Key</b><br>For the teacher"),
        *(answer for answer in answers if answer != tag("section", "part")),
    )


def _asked(lesson: Lesson) -> Iterator[str]:
    """A code cell is left out. So are the words that lead into it, unless they have a `paper`."""
    for part, following in zip(lesson.parts, [*lesson.parts[1:], None], strict=True):
        if isinstance(part, str):
            if (isinstance(part, Screen) or not isinstance(following, Code)) and _printed(part):
                yield tag("div", "keep", prose(_printed(part)))
        elif isinstance(part, Part) and (body := _to_fill_in(lesson, part)):
            is_framed = isinstance(part, Prediction) or name_of(lesson, part) == "Exit question"
            yield tag("section", "part framed" if is_framed else "part", *body)


def _to_fill_in(lesson: Lesson, part: Part) -> list[str]:
    match part:
        case Prediction() | Question():
            beside, below = _placed(part.picture)
            ask = _led(lesson, part, _printed(part.ask))
            label = "Answer" if isinstance(part, Question) else "My guess"
            return [beside, ask, below, _reply(part, label)]
        case Because():
            beside, below = _placed(part.picture)
            return [beside, _led(lesson, part, _printed(part.ask)), below, _lines(3)]
        case Exercise():
            solution = as_a_pupil_writes(part.solution)
            room = max(3, len(solution.splitlines()) - len(part.starter.splitlines()) + 2)
            starter = tag("pre", "", escape(part.starter.strip().removesuffix("...").rstrip()))
            ask = re.sub(r"^\*\*\d\. ", "**", _printed(part.ask))  # its name has the number
            return [_led(lesson, part, ask), starter, _lines(room)]
        case Task(paper=Paper() as paper):
            beside, below = _placed(paper.picture, TO_WORK_ON)
            room_for_work = (
                tag("div", "fill", table(paper.table, inline))
                if paper.table
                else _lines(paper.lines)
            )
            return [beside, _led(lesson, part, paper.task), below, room_for_work]
    return []


def _answered(lesson: Lesson, part: Part) -> list[str]:
    match part:
        case Prediction():
            return [_recalled(lesson, part, _printed(part.ask)), "<p>A guess is never marked.</p>"]
        case Question():
            wrong = (
                tag("li", "", f"<b>If “{inline(wrong_answer(part, m))}”:</b> ", inline(m.reply))
                for m in part.mistakes
            )
            worked = "" if part.worked == Question.worked else worked_answer(part)
            return [
                _recalled(lesson, part, _printed(part.ask)),
                prose(worked, f"Answer: {right_answer(part)}."),
                tag("ul", "", *wrong),
                tag("p", "asked", "Hints: ", *(f"{inline(hint)} " for hint in part.hints))
                * bool(part.hints),
            ]
        case Because():
            model = part.model or "Any sound reason."
            return [_recalled(lesson, part, _printed(part.ask)), prose(model)]
        case Exercise():
            solution = escape(as_a_pupil_writes(part.solution))
            return [tag("h3", "", name_of(lesson, part)), tag("pre", "", solution)]
        case Task(paper=Paper() as paper):
            answer = paper.key() if callable(paper.key) else paper.key
            return [_recalled(lesson, part, paper.task), prose(answer)]
        case Explanation():
            title, text = part.words()
            last_frame = (lambda: part.frames()[-1]) if part.moment else None
            beside, below = _placed(part.picture or last_frame)
            return [beside, tag("h3", "", "To tell the class: ", inline(title)), prose(text), below]
    return []


def _printed(words: str) -> str:
    return words.on_paper if isinstance(words, Screen) else words


def _led(lesson: Lesson, part: Part, words: str) -> str:
    return prose(words, f"{name_of(lesson, part)}.")


def _recalled(lesson: Lesson, part: Part, words: str) -> str:
    return tag(
        "div", "recalled", f"<b>{name_of(lesson, part)}.</b> ", tag("div", "asked", prose(words))
    )


def _reply(part: Prediction | Question, label: str) -> str:
    if part.options:
        return tag(
            "ul",
            "options",
            *(tag("li", "", tag("span", "", inline(label))) for label in part.words()[1:]),
        )
    return tag("p", "reply", label, "<span></span>")


def _lines(count: int) -> str:
    return tag("div", "line") * count


def _placed(draw: Callable[[], Picture] | None, scale: float = TO_LOOK_AT) -> tuple[str, str]:
    """The picture's HTML as (beside the words, below them). Its width decides which is filled."""
    if not draw:
        return "", ""
    picture = draw()
    width = scale * picture.width / PIXELS_PER_MM
    has_teams = "red piece" in picture.words and "blue piece" in picture.words
    figure = drawing(picture, width), tag("figcaption", "", TEAMS) * has_teams
    if width <= WIDEST_BESIDE_MM:
        return tag("figure", "beside", *figure), ""
    return "", tag("figure", "", *figure)
