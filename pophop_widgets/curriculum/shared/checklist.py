"""The list of things to hand in, for a lesson that ends in a project."""

from collections.abc import Sequence
from functools import partial

from ...teaching.cards.card import Activity
from ...widgets.basics import Row, Widget
from ...widgets.controls import Toggle


class Checklist(Activity):
    """Its entry says, for each of the task's labels, whether it is ticked."""

    to_finish = "tick every part"

    def widgets(self) -> Sequence[Widget]:
        return [
            Row(Toggle(self, label, partial(self._tick, item), self.saved.get(item, False)))
            for item, label in self.part.labels.items()
        ]

    def _tick(self, item: str, on: bool) -> None:
        ticks = {each: self.saved.get(each, False) for each in self.part.labels} | {item: on}
        self.save(**ticks, done=all(ticks.values()))
