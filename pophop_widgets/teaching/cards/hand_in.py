"""The controls that hand work in, and those that bring it back."""

import os
import re
from collections.abc import Callable
from typing import Any

from ...support.refusal import Refusal
from ...widgets.basics import Column, Row, Text, set_shown
from ...widgets.clipboard import CopyBox
from ...widgets.controls import Button, Line, Lines, Upload
from ..catalogue import Catalogue
from ..hand_in.codes import code_for, gist
from ..hand_in.finding import LARGEST_UPLOAD, Source, sources_in
from ..hand_in.report import HONESTY, report_for
from ..hand_in.transfer import (
    ReturnedWork,
    all_hand_ins,
    bring_back,
    hand_ins,
    has_unsigned_work,
    read_own_work,
    set_hand_in_name,
)
from ..journals.names import typed_name
from .card import Card

BINDER_WARNING = (
    "**This computer is borrowed, and it forgets your work** when you leave it alone for about ten "
    "minutes. Before you stop, go to the end of your lesson and press **Download my report** or "
    "**Get my code**. Next time, press **Bring my work back**."
)
UNSAVED = "Do this before you leave the page. Next time, press **Bring my work back**."


def on_binder() -> bool:
    return any(name.startswith("BINDER_") for name in os.environ)


class HandInBox(Column):
    """Gives a code or a report. A code on show is made again whenever the work changes."""

    def __init__(self, card: Card[Any], catalogue: Catalogue, only_report: bool = False) -> None:
        self._card, self._catalogue = card, catalogue
        self._coded: object = None
        self._wanted: Callable[[], None] = self._give_code
        self._name = Line(card, "Your seat number or a nickname", self._carry_on)
        self._same = Text(style="small")
        self._other = Button(
            card, "I am someone else", lambda: card.workspace.give_turn(None), "hidden"
        )
        answers = Row(self._name, Button(card, "OK", self._carry_on, "main"), self._other)
        self._asking = Column(self._same, answers, style="hidden")
        self._code, self._whose = CopyBox(card), Text(style="live")
        self._rename = Button(card, "Change the name", self._ask_name, "hidden")
        report = Button(card, "Download my report", lambda: self._begin(self._give_report))
        if only_report:
            super().__init__(Row(report, Text(UNSAVED, "grow")), self._asking)
            return
        code = Button(card, "Get my code", lambda: self._begin(self._give_code), "main")
        about = Text(f"The report also holds what you wrote, from every lesson. {HONESTY}", "small")
        buttons = Row(code, report, self._rename)
        super().__init__(buttons, self._asking, self._whose, self._code, about)

    def refresh(self) -> None:
        if self._code.text and self._coded != gist(self._card.journal.entries()):
            self._give_code()

    def _begin(self, action: Callable[[], None]) -> None:
        self._wanted = action
        if self._card.workspace.signed_name():
            action()
        else:
            self._ask_name()

    def _ask_name(self) -> None:
        if name := self._card.workspace.signed_name():
            self._wanted, self._name.value = self._give_code, name
            self._same.quote(f"This renames all of {name}’s work. Is that you?")
            set_shown(self._other)
        set_shown(self._asking)
        self._name.focus()  # type: ignore[no-untyped-call]

    def _carry_on(self) -> None:
        set_hand_in_name(self._card.workspace, typed_name(self._name.value))
        set_shown(self._asking, False)
        self._card.workspace.refresh()
        self._wanted()

    def _give_code(self) -> None:
        self._code.text = ""  # a stale code must not stay if a new one cannot be made
        (work,) = hand_ins(self._card.workspace, [self._card.lesson.name])
        self._code.text = code_for(work, self._catalogue.codebook)
        self._coded = gist(work.entries)
        self._whose.quote(f"Here is the code for {work.pupil.name}. Copy it, and send it in.")
        set_shown(self._rename)

    def _give_report(self) -> None:
        card = self._card
        works = all_hand_ins(card.workspace, card.lesson.name)
        letters = re.sub(r"\W+", "-", works[0].pupil.name).strip("-")
        name = f"pophop-report-{letters}.html"
        lessons = self._catalogue.lessons_by_name(card.lesson)
        card.download(name, report_for(works, lessons, self._catalogue.codebook))
        card.notice.quote(f"Look for {name} in your downloads, and keep it safe.", "good")


def bring_back_box(card: Card[Any], catalogue: Catalogue) -> Column:
    def restore(sources: list[Source]) -> None:
        card.workspace.refresh()
        if pasted.comm is None:  # the turn passed while a file was being picked
            raise Refusal("Someone else is working here now. Check who, and try again.")
        brought = read_own_work(sources, catalogue.codebook)
        if not has_unsigned_work(card.workspace):
            add(brought)
            return
        asked = Text()
        asked.quote(
            f"Hello, {brought.name}. Some work here has no name on it. Is it yours?", "info"
        )
        yes = Button(card, "Yes, it is mine", lambda: add(brought))
        whose.fill(asked, Row(yes, Button(card, "No, put it away", lambda: take_turn(brought))))

    def take_turn(brought: ReturnedWork) -> None:
        card.workspace.sign_in(brought.name)
        add(brought)

    def add(brought: ReturnedWork) -> None:
        whose.fill()
        card.notice.quote(
            bring_back(card.workspace, brought, catalogue.lessons_by_name(card.lesson)), "good"
        )

    def from_files(files: list[tuple[str, bytes]]) -> None:
        restore([source for name, data in files for source in sources_in(name, data)])

    def from_code() -> None:
        restore([Source("", pasted.value)])

    pasted, whose = Lines(card, "Paste your code here", rows=2), Column()
    return Column(
        Text("Use the code or the report that you got last time. Nothing here is rubbed out."),
        pasted,
        Row(
            Button(card, "Use this code", from_code, "main"),
            Upload(card, "Pick my report", from_files, LARGEST_UPLOAD),
        ),
        whose,
        style="hidden",
    )
