"""The page of a live class: who is on which step, who is stuck, and the latest findings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from html import escape

from ..support.words import counted
from ..teaching.hand_in.codes import Pupil
from ..teaching.journals.places import Place
from ..teaching.lesson import Lesson, Step, Task
from ..teaching.room import Orders
from ..teaching.steps import FINISH, is_step_done, steps_of, wrong_tries
from .pieces import Group, Html, Piece
from .roster import PupilRow
from .slides import Rows, headlines
from .steering import step_titles

STUCK_TRIES = 2
STUCK_MINUTES, STUCK_MINUTES_AT_A_TASK = 3, 6  # a game in a lesson may take five
ELSEWHERE = "Not in this lesson"


def now_slide(
    lesson: Lesson, rows: Rows, places: Mapping[Pupil, Place], orders: Orders, now: float
) -> Iterator[Piece]:
    steps = {step.key: step for step in steps_of(lesson)}
    on_step: dict[str, list[str]] = defaultdict(list)
    stuck = []
    for row in rows:
        if place := places.get(row.works[0].pupil):
            key = place.steps.get(lesson.name) if place.lesson == lesson.name else None
            step = steps.get(key) if isinstance(key, str) else None
            seconds = 0 if orders.is_paused else now - max(place.since, orders.resumed)
            state, why = _state(lesson, step, row, seconds) if step else ("", "")
            on_step[step.key if step else ELSEWHERE].append(_name_tag(row.name, state))
            stuck += [f"<b><bdi>{escape(row.name)}</bdi></b> ({why})"] * bool(why)
    titles = dict(zip((step.key for step in steps_of(lesson)), step_titles(lesson), strict=True))
    held = orders.held_step if orders.held_lesson == lesson.name else None
    lines = "".join(
        f'<tr{" data-held" * (key == held)}><th scope="row">{escape(title)}</th>'
        f"<td>{len(on_step[key]) or ''}</td><td>{' '.join(on_step[key])}</td></tr>"
        for key, title in ({ELSEWHERE: ELSEWHERE} | titles).items()
        if key != ELSEWHERE or on_step[key]
    )
    help_wanted = f"May be stuck: {', '.join(stuck)}" if stuck else "Nobody looks stuck."
    where = [
        Html(help_wanted, "small", "warn" if stuck else "good"),
        Html(f'<table class="ph-where">{lines}</table>'),
    ]
    yield Group([Group(where, "third"), *headlines(lesson, rows)], "beside")


def _state(lesson: Lesson, step: Step, row: PupilRow, seconds: float) -> tuple[str, str]:
    """Whether the pupil is "done" or "stuck", and why they look stuck."""
    work = {key: row.get(key) for key in lesson.keyed}
    if is_step_done(lesson, step, work):
        return "done", ""
    if (wrong := wrong_tries(step, work)) >= STUCK_TRIES:
        return "stuck", f"{wrong} wrong tries"
    tasks = [part for part in step.cards if isinstance(part, Task)]
    is_open_ended = step is FINISH or any(task.is_stretch for task in tasks)
    minutes = int(seconds // 60)
    if minutes >= (STUCK_MINUTES_AT_A_TASK if tasks else STUCK_MINUTES) and not is_open_ended:
        return "stuck", f"{counted(minutes, 'minute')} on one step"
    return "", ""


def _name_tag(name: str, state: str) -> str:
    signs = {"done": "✓", "stuck": "!"}
    sign = f'<span role="img" aria-label="{state}">{signs[state]}</span> ' if state else ""
    return f'<span data-state="{state}">{sign}<bdi>{escape(name)}</bdi></span>'
