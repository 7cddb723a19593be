"""The start page's card of progress."""

from collections.abc import Sequence

from ...teaching.cards.card import Card
from ...teaching.lesson import Part
from ...teaching.marking import progress
from ...widgets.basics import Text, Widget
from ...widgets.coaching import meter
from .. import all_lessons, lessons_without_code


class ProgressCard(Card[Part]):
    def build(self) -> Sequence[Widget]:
        self._bars = Text()
        self.other_part_saved()
        return [self._bars]

    def other_part_saved(self) -> None:
        rows = []
        for lesson in lessons_without_code() if self.workspace.is_app else all_lessons():
            done, steps = progress(lesson, self.workspace.journal(lesson.name).entries())
            state = "done ✓" if done == steps else f"{done} of {steps}"
            label = f"{lesson.number}. {lesson.title} ({state})"
            rows.append(f"<div>{meter(label, done / steps)}</div>")
        self._bars.show_html(f'<div class="ph-bars">{"".join(rows)}</div>')
