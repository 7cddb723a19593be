"""A surprise as a few seconds of film, which rests on its last frame."""

from collections.abc import Sequence

from ...pictures.shapes import Picture
from ...widgets.basics import Column, Row, Widget, set_class
from ...widgets.controls import Button
from ...widgets.figure import Figure, filling, illustrated
from ...widgets.panel import Panel, Script

FIRST_LOOK, SECONDS = 0.8, 4.2


class Moment(Column):
    """The styles swap the film for the last frame while it plays, unless motion is unwanted.

    Python hears of that wish too late for a card that plays as soon as it is made.
    """

    def __init__(self, panel: Panel, frames: Sequence[Picture], *words: Widget) -> None:
        self._panel, self._frames = panel, frames[:-1]
        scale = filling(frames[-1], 680, 400)
        self._film = Figure(panel, scale=scale)
        screen = Column(self._film, Figure(panel, frames[-1], scale=scale), style="screen")
        again = Row(Button(panel, "Watch again", self.play), style="row motion")
        super().__init__(illustrated(screen, *words, again), style="moment")

    def play(self, is_first_time: bool = False) -> None:
        """The first time, the words wait for the end, so that they do not tell it first."""
        set_class(self, "first", is_first_time)
        self._panel.start(self._playing())

    def _playing(self) -> Script:
        for index, frame in enumerate(self._frames):
            if not self._panel.animate:
                break
            self._film.draw(frame)
            set_class(self, "playing", True)
            yield SECONDS / len(self._frames) + FIRST_LOOK * (index == 0)
        set_class(self, "playing", False)
