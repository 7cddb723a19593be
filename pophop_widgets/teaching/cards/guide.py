"""The frog that leads a pupil through a lesson."""

from ...pictures.frogs import Mood, frog, portrait
from ...pictures.svg import svg
from ...widgets.basics import Row, Text, set_class, set_shown
from ...widgets.voice import ReadAloud
from ..steps import Remark

MOODS: dict[str, Mood] = {"ready": "happy", "puzzled": "puzzled", "glad": "crowned"}


class Guide(Row):
    """The frog, its line, and a button that reads out the nearest box with the style "spoken"."""

    def __init__(self, also_read: str = "") -> None:
        """`also_read` is plain text that belongs to the step, but stands outside that box."""
        self._frog, self._speech = Text(style="frog"), Text(style="speech live")
        self._remark: Remark | None = None
        super().__init__(self._frog, self._speech, ReadAloud(before=also_read), style="guide")

    def tell(self, remark: Remark) -> None:
        if remark == self._remark:
            return
        self._remark = remark
        drawing = svg(portrait(frog(0, MOODS[remark.feeling]), "Your guide"))
        self._frog.show_html(f'<span aria-hidden="true">{drawing}</span>')
        set_class(self._frog, "glad", remark.feeling == "glad")
        self._speech.say(remark.words)
        set_shown(self._speech, bool(remark.words))
