"""The cards that open and close every lesson."""

from collections.abc import Sequence

from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.coaching import meter
from ...widgets.controls import Toggle
from ..catalogue import Catalogue
from ..journals.workspace import notebook_moved_from
from ..lesson import Lesson, Part
from ..marking import progress, to_do
from .card import Card
from .hand_in import BINDER_WARNING, HandInBox, bring_back_box, on_binder
from .sign_in import who_box


class FrameCard(Card[Part]):
    def __init__(self, lesson: Lesson, part: Part, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        super().__init__(lesson, part)


class BeginCard(FrameCard):
    """Whose work this is, a way to bring it back, and a way to make room for the next pupil."""

    asks_who_at_once = True

    def build(self) -> Sequence[Widget]:
        def ask_who(on: bool) -> None:
            who.fill(*([who_box(self)] if on else []))
            set_shown(who, on)

        self._whose, self._report = Text(style="small meter"), Column(style="hidden")
        self.other_part_saved()
        who, back = Column(style="hidden"), bring_back_box(self, self.catalogue)
        row = Row(
            self._whose,
            Toggle(self, "Bring my work back", lambda on: set_shown(back, on)),
            Toggle(self, "Not you?", ask_who),
        )
        warning = [Text(BINDER_WARNING, "warn")] if on_binder() else []
        return [*warning, *self._if_moved(), row, self._report, back, who]

    def other_part_saved(self) -> None:
        name = self.workspace.signed_name()
        saved = "kept only while you are here" if on_binder() else "saved as you go"
        state = "not being saved" if self.journal.warning else saved
        self._whose.quote(f"{f'{name}’s' if name else 'Your'} work is {state}.")
        if self.journal.warning and not self._report.children:
            self._report.fill(HandInBox(self, self.catalogue, only_report=True))
        set_shown(self._report, bool(self.journal.warning))

    def _if_moved(self) -> list[Widget]:
        above = None if self.journal.entries() else notebook_moved_from(self.lesson.name)
        if above is None:
            return []
        words = Text()
        words.quote(
            f"Was this notebook moved? There is work for it in “{above.name}”, a folder above "
            "this one. If that is yours, close the notebook, move it back and open it again.",
            "warn",
        )
        return [words]


class EndCard(FrameCard):
    heading = "Finish"

    def build(self) -> Sequence[Widget]:
        self._progress, self._left = Text(), Text()
        self._hand_in = HandInBox(self, self.catalogue)
        self.other_part_saved()
        return [self._progress, self._left, self._hand_in]

    def other_part_saved(self) -> None:
        done, steps = progress(self.lesson, self.journal.entries())
        words = (
            "You have done it all. Well done!"
            if done == steps
            else f"{done} of {steps} tasks done."
        )
        self._progress.show_html(meter(words, done / max(1, steps)))
        self._left.say(to_do(self.lesson, self.journal.entries()))
        self._hand_in.refresh()
