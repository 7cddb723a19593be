"""The cards that are not marked: a prediction, an explanation and a written reason."""

from collections.abc import Sequence

from ...support.refusal import Refusal
from ...widgets.basics import Row, Text, Widget
from ...widgets.controls import Button, Lines
from ...widgets.figure import Figure, filling, illustrated
from ..lesson import Because, Explanation, Prediction
from .card import Card
from .guess_box import asked, guess_box
from .moment import Moment

LONGEST_REASON = 2_000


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
        self._moment: Moment | None = None
        title = Text(self.part.title, "big")
        if not self.saved.get("seen"):
            return [title, Row(Button(self, "Show me", self.reveal, "main"))]
        recalled = Text(style="small")
        recalled.quote(self.your_guess(), "info")
        words: list[Widget] = [Text(self.part.words()[1]), recalled]
        frames = self.part.frames()
        if not frames:
            return [title, *words]
        if not frames[1:]:
            return [title, illustrated(Figure(self, frames[0], scale=filling(frames[0])), *words)]
        self._moment = Moment(self, frames, *words)
        return [title, self._moment]

    def reveal(self) -> None:
        """Open it and play its moment, unless it is open already or must still wait."""
        self._on_change()  # the caller may have heard of the guess before this card has
        if not self._is_open or self.saved.get("seen"):
            return
        with self.reporting():
            self.save(seen=True)
            self.rebuild()
            if self._moment:
                self._moment.play(is_first_time=True)


class BecauseCard(Card[Because]):
    heading = "Say why"

    def build(self) -> Sequence[Widget]:
        label = "Your reason. It is saved as you type."
        box = Lines(
            self, label, self._keep, self.saved.get("text", ""), 6 if self.part.picture else 3
        )
        return asked(self, self.part, box)

    def _keep(self, text: str) -> None:
        if len(text) > LONGEST_REASON:
            raise Refusal(f"That is too long to save. Keep it to {LONGEST_REASON:,} letters.")
        self.save(text=text)
