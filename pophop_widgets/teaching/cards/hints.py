"""Help that comes a step at a time: each hint in turn, and then the worked answer."""

from collections.abc import Callable, Sequence
from typing import Any

from ...pictures.markup import prose
from ...support.refusal import Refusal
from ...widgets.basics import Text, set_shown
from ...widgets.controls import Button
from .card import Card


class Hints:
    """A button and its words. How far the pupil has gone is the entry's `hints`."""

    def __init__(
        self,
        card: Card[Any],
        hints: Sequence[str],
        worked_html: Callable[[], str],
        has_tried: Callable[[], bool],
    ) -> None:
        self._card, self._hints = card, hints
        self._worked_html, self._has_tried = worked_html, has_tried
        self.button = Button(card, "Hint", self._more)
        self.text = Text(style="live")

    def _more(self) -> None:
        given = self._card.saved.get("hints", 0)
        if given >= len(self._hints) and not self._has_tried():
            raise Refusal("Have a try first. Then you can see how it is done.")
        self._card.save(hints=given + 1)
        self.refresh(solved=False)

    def refresh(self, solved: bool) -> None:
        given = 0 if solved else self._card.saved.get("hints", 0)
        html = "".join(prose(hint, f"Hint {n}:") for n, hint in enumerate(self._hints[:given], 1))
        if given > len(self._hints):  # in their place, so that a step still fits its screen
            html = prose("**How it is done:**") + self._worked_html()
        self.text.show_html(html, "info")
        labels = ["Hint", *["Another hint"] * len(self._hints)][: len(self._hints)]
        self.button.description = labels[given] if given < len(labels) else "Show me how"
        set_shown(self.button, not solved and given <= len(self._hints))
