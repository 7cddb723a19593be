"""The cards that open and close every lesson, and the start page's own two."""

from collections.abc import Sequence

from ...widgets.basics import Column, Row, Text, Widget, show
from ...widgets.coaching import meter
from ...widgets.controls import Button, Toggle
from ...widgets.playroom import Playroom
from ..lesson import Part
from ..lessons import all_lessons
from ..marking import progress
from .card import Card
from .gates import name_box


class BeginCard(Card[Part]):
    """Whose work this is, and a way to hand the device to the next pupil."""

    def build(self) -> Sequence[Widget]:
        whose = Text(style="small meter")
        name = self.desk.owner
        whose.quote(
            f"{name}’s work is saved as you go." if name else "Your work is saved as you go."
        )
        afresh = Column(
            Text("Is it someone else’s turn here? The work so far is put away, not deleted."),
            Row(Button(self, "Start afresh", self.desk.start_afresh)),
        )
        sharing = [] if self.desk.browser_key else [name_box(self)]
        options = Column(afresh, *sharing, style="hidden")
        return [Row(whose, Toggle(self, "Not you?", lambda on: show(options, on))), options]


class EndCard(Card[Part]):
    heading = "Finish"

    def build(self) -> Sequence[Widget]:
        self._progress = Text()
        self.other_part_saved()
        return [self._progress]

    def other_part_saved(self) -> None:
        done, steps = progress(self.lesson, self.journal.entries())
        words = (
            "You have done it all. Well done!"
            if done == steps
            else f"{done} of {steps} steps done."
        )
        self._progress.show_html(meter(words, done / max(1, steps)))


class ProgressCard(Card[Part]):
    def build(self) -> Sequence[Widget]:
        rows = []
        for lesson in all_lessons():
            done, steps = progress(lesson, self.desk.journal(lesson.name).entries())
            state = "done ✓" if done == steps else f"{done} of {steps}"
            label = f"{lesson.number}. {lesson.title} ({state})"
            rows.append(f"<div>{meter(label, done / steps)}</div>")
        bars = Text()
        bars.show_html(f'<div class="ph-bars">{"".join(rows)}</div>')
        return [bars, Row(Button(self, "Bring up to date", self.rebuild))]


class PlayroomCard(Card[Part]):
    needs_owner = False

    def build(self) -> Sequence[Widget]:
        # A change of pupil is no reason to end the game.
        return [next((c for c in self.children if isinstance(c, Playroom)), None) or Playroom()]
