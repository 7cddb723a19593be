"""The cards that are not marked: a prediction, an explanation and a written reason."""

from collections.abc import Sequence

from ...support.refusal import Refusal
from ...widgets.basics import Row, Text, Widget
from ...widgets.controls import Button, Lines
from ...widgets.figure import Figure
from ..lesson import Because, Explanation, Prediction
from .card import Card
from .guess_box import guess_box

LONGEST_REASON = 2_000


class PredictionCard(Card[Prediction]):
    heading = "Guess first"

    def build(self) -> Sequence[Widget]:
        if "guess" not in self.saved:
            return [guess_box(self, self.part)]
        locked = Text()
        locked.say(f"Locked in: {self.part.marked_label(self.saved['guess'])}", "info")
        return [Text(self.part.ask, "ask"), locked, Text("A guess is never marked.", "small")]


class ExplanationCard(Card[Explanation]):
    heading = "Explain"

    def build(self) -> Sequence[Widget]:
        title, text = self.part.words() if self.saved.get("seen") else (self.part.title, "")
        if not text:
            return [Text(title, "big"), Row(Button(self, "Show me", self._reveal, "main"))]
        recalled = Text()
        recalled.quote(self.your_guess(), "info")
        picture = [Figure(self, self.part.picture())] if self.part.picture else []
        return [Text(title, "big"), recalled, Text(text), *picture]

    def _reveal(self) -> None:
        self.save(seen=True)
        self.rebuild()


class BecauseCard(Card[Because]):
    heading = "Say why"

    def build(self) -> Sequence[Widget]:
        label = "Your reason. It is saved as you type."
        return [
            Text(self.part.ask, "ask"),
            Lines(self, label, self._keep, self.saved.get("text", "")),
        ]

    def _keep(self, text: str) -> None:
        if len(text) > LONGEST_REASON:
            raise Refusal(f"That is too long to save. Keep it to {LONGEST_REASON:,} letters.")
        self.save(text=text)
