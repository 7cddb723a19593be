"""The cards that are not marked: a prediction, an explanation and a written reason."""

from collections.abc import Sequence

from ...support.refusal import Refusal
from ...widgets.basics import Row, Text, Widget
from ...widgets.controls import Button, Lines
from ...widgets.figure import Figure, filling, illustrated
from ...widgets.panel import Script
from ..lesson import Because, Explanation, Prediction
from .card import Card
from .guess_box import asked, guess_box

LONGEST_REASON = 2_000
FIRST_LOOK, MOMENT_SECONDS = 0.8, 4.2


class PredictionCard(Card[Prediction]):
    heading = "Guess first"

    def build(self) -> Sequence[Widget]:
        if "guess" not in self.saved:
            return [guess_box(self, self.part)]
        locked = Text()
        locked.say(f"Locked in: {self.part.marked_label(self.saved['guess'])}", "info")
        return asked(self, self.part, locked, Text("A guess is never marked.", "small"))


class ExplanationCard(Card[Explanation]):
    heading = "Explain"

    def build(self) -> Sequence[Widget]:
        title = Text(self.part.title, "big")
        if not self.saved.get("seen"):
            return [title, Row(Button(self, "Show me", self.reveal, "main"))]
        recalled = Text(style="small")
        recalled.quote(self.your_guess(), "info")
        words: list[Widget] = [Text(self.part.words()[1]), recalled]
        self._frames = self.part.frames()
        if not self._frames:
            return [title, *words]
        self._figure = Figure(self, self._frames[-1], scale=filling(self._frames[-1]))
        if self._frames[1:]:
            words.append(Row(Button(self, "Watch again", self._watch), style="row motion"))
        return [title, illustrated(self._figure, *words)]

    def reveal(self) -> None:
        """Open it and play its moment, unless it is open already or must still wait."""
        self._on_change()  # the caller may have heard of the guess before this card has
        if not self._is_open or self.saved.get("seen"):
            return
        with self.reporting():
            self.save(seen=True)
            self.rebuild()
            if self._is_open and self._frames[1:]:
                self._watch()

    def _watch(self) -> None:
        self.start(self._playing())

    def _playing(self) -> Script:
        for index, frame in enumerate(self._frames[:-1]):
            if not self.animate:  # the browser may ask for less motion only now
                break
            self._figure.draw(frame)
            yield MOMENT_SECONDS / (len(self._frames) - 1) + FIRST_LOOK * (index == 0)
        self._figure.draw(self._frames[-1])


class BecauseCard(Card[Because]):
    heading = "Say why"

    def build(self) -> Sequence[Widget]:
        label = "Your reason. It is saved as you type."
        return asked(self, self.part, Lines(self, label, self._keep, self.saved.get("text", "")))

    def _keep(self, text: str) -> None:
        if len(text) > LONGEST_REASON:
            raise Refusal(f"That is too long to save. Keep it to {LONGEST_REASON:,} letters.")
        self.save(text=text)
