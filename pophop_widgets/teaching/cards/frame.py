"""The cards that open and close every lesson, and the start page's own two."""

from collections.abc import Sequence

from ...curriculum import all_lessons, lessons_without_code
from ...curriculum.l00_start.playroom import Playroom
from ...widgets.basics import Column, Row, Text, Widget, show
from ...widgets.coaching import meter
from ...widgets.controls import Toggle
from ..journals.workspace import notebook_moved_from
from ..lesson import Part
from ..marking import progress, to_do
from .card import Card
from .hand_in import BINDER_WARNING, HandInBox, bring_back_box, on_binder
from .kept_game import keep_game
from .sign_in import who_box


class BeginCard(Card[Part]):
    """Whose work this is, a way to bring it back, and a way to make room for the next pupil."""

    asks_who_at_once = True

    def build(self) -> Sequence[Widget]:
        def ask_who(on: bool) -> None:
            who.fill(*([who_box(self)] if on else []))
            show(who, on)

        self._whose = Text(style="small meter")
        self.other_part_saved()
        who, back = Column(style="hidden"), bring_back_box(self)
        row = Row(
            self._whose,
            Toggle(self, "Bring my work back", lambda on: show(back, on)),
            Toggle(self, "Not you?", ask_who),
        )
        warning = [Text(BINDER_WARNING, "warn")] if on_binder() else []
        return [*warning, *self._if_moved(), row, back, who]

    def other_part_saved(self) -> None:
        name = self.desk.signed_name()
        saved = "kept only while you are here" if on_binder() else "saved as you go"
        state = "not being saved" if self.journal.warning else saved
        self._whose.quote(f"{f'{name}’s' if name else 'Your'} work is {state}.")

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


class EndCard(Card[Part]):
    heading = "Finish"

    def build(self) -> Sequence[Widget]:
        self._progress, self._left, self._hand_in = Text(), Text(), HandInBox(self)
        self.other_part_saved()
        return [self._progress, self._left, self._hand_in]

    def other_part_saved(self) -> None:
        done, steps = progress(self.lesson, self.journal.entries())
        words = (
            "You have done it all. Well done!"
            if done == steps
            else f"{done} of {steps} steps done."
        )
        self._progress.show_html(meter(words, done / max(1, steps)))
        self._left.say(to_do(self.lesson, self.journal.entries()))
        self._hand_in.refresh()


class ProgressCard(Card[Part]):
    def build(self) -> Sequence[Widget]:
        self._bars = Text()
        self.other_part_saved()
        return [self._bars]

    def other_part_saved(self) -> None:
        rows = []
        for lesson in lessons_without_code() if self.desk.is_app else all_lessons():
            done, steps = progress(lesson, self.desk.journal(lesson.name).entries())
            state = "done ✓" if done == steps else f"{done} of {steps}"
            label = f"{lesson.number}. {lesson.title} ({state})"
            rows.append(f"<div>{meter(label, done / steps)}</div>")
        self._bars.show_html(f'<div class="ph-bars">{"".join(rows)}</div>')


class PlayroomCard(Card[Part]):
    def build(self) -> Sequence[Widget]:
        playroom = Playroom()
        keep_game(self, playroom.table)
        return [playroom]
