"""Taking turns at one device: "Who is working?", with a button for each pupil who has been."""

import time
from functools import partial
from typing import Any

from ...support.refusal import Refusal
from ...support.words import listed
from ...widgets.basics import Column, Row, Text, Widget
from ...widgets.controls import Button, Line
from ..journals.folders import new_folder
from ..journals.workspace import OtherPupil, Workspace
from .journal_panel import JournalPanel


def who_box(card: JournalPanel[Any]) -> Column:
    workspace = card.workspace

    def sign_in() -> None:
        if not name.value.strip():
            raise Refusal("Type your name or your seat number first.")
        workspace.sign_in(name.value)
        if name.comm:  # it was their turn already, so nothing has changed
            card.rebuild()

    name = Line(card, "Your name or seat number", sign_in)
    if workspace.folder is None:
        other_way = Button(card, "Start without a name", lambda: workspace.give_turn(new_folder()))
    else:
        other_way = Button(card, "Start afresh", partial(workspace.give_turn, None))
    others = workspace.others()
    labels = [_label(workspace, pupil, others) for pupil in others]
    known = []
    for place, (pupil, label) in enumerate(zip(others, labels, strict=True)):
        number = f" ({labels[place:].count(label)})" if labels.count(label) > 1 else ""
        known.append(Button(card, label + number, partial(workspace.give_turn, pupil.folder)))
    back: list[Widget] = [
        Text("Been here before? Press yours, and your work comes back."),
        Row(*known),
    ]
    return Column(
        Text("Who is working?", "big"),
        *(back if known else []),
        Text("New here? Give a name. Nobody’s work is deleted."),
        Row(name, Button(card, "That's me", sign_in, "main"), other_way),
    )


def who_button(card: JournalPanel[Any]) -> Column:
    box = Column(Row(Button(card, "Who is working?", lambda: box.fill(who_box(card)))))
    return box


def _label(workspace: Workspace, pupil: OtherPupil, others: list[OtherPupil]) -> str:
    when = time.strftime("%d %b at %H:%M", time.localtime(pupil.left)).lstrip("0")
    if pupil.name:
        namesakes = sum(other.name == pupil.name for other in others)
        return f"{pupil.name}, here on {when}" if namesakes > 1 and pupil.left else pupil.name
    numbers = [journal.lesson.partition("-")[0] for journal in workspace.journals(pupil.folder)]
    lessons = [int(number) for number in numbers if number.isdecimal() and int(number)]
    what = f"lesson{'s' * (len(lessons) > 1)} {listed(lessons, 'and')}" if lessons else ""
    about = ", ".join(filter(None, [what, f"put away on {when}" if pupil.left else ""]))
    return f"No name: {about}" if about else "No name"
