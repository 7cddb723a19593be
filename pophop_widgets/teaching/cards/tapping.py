"""A chance given by tapping the faces or boxes that count. Its fraction builds itself."""

from fractions import Fraction
from typing import Any

from ...pictures.cases import Cases, ticked
from ...support.refusal import Refusal
from ...widgets.basics import Column, Text, set_shown
from ...widgets.controls import Button, Line
from ...widgets.figure import Figure, filling
from .card import Card


class Tapping(Column):
    """The picture and its fraction, which it writes in the answer box.

    The taps are the entry's `tapped`. They stand only while the box holds their fraction.
    """

    def __init__(self, card: Card[Any], cases: Cases, box: Line, right: object) -> None:
        self._card, self._cases, self._box = card, cases, box
        self._spots = {spot.name: spot for spot in cases.picture.spots}
        # A teacher's copy may ask something new about the same faces.
        self._knows_which = Fraction(len(cases.wanted), len(self._spots)) == right
        self._figure = Figure(card, on_pick=self._tap, scale=filling(cases.picture, 500, 280))
        self.fraction = Text(style="live")
        self._none = Button(card, "None of them", lambda: self._keep(set()))
        super().__init__(
            self._figure, self._none, style="middle" + " long" * (cases.picture.width > 700)
        )
        box.observe(card.guard(lambda _: self.draw()), "value")

    def _written(self, tapped: set[str]) -> str:
        return f"{len(tapped)}/{len(self._spots)}"

    def _tapped(self) -> set[str] | None:
        """None if the answer was typed, or there is none yet."""
        kept = self._card.saved.get("tapped")
        tapped = {name for name in self._spots if name in kept} if isinstance(kept, list) else None
        return tapped if tapped is not None and self._written(tapped) == self._box.value else None

    def _tap(self, name: str) -> None:
        if not self._card.saved.get("done"):
            self._keep((self._tapped() or set()) ^ {name})

    def _keep(self, tapped: set[str]) -> None:
        self._card.save(tapped=sorted(tapped), draft=self._written(tapped))
        self._box.value = self._written(tapped)
        self.draw()

    def refuse_a_fluke(self) -> None:
        """For an answer that is the right number: it must not come from the wrong faces."""
        if self._knows_which and (stray := (self._tapped() or set()) - self._cases.wanted):
            spot = self._spots[min(stray)]
            raise Refusal(f"Look at “{spot.words}”. Does it count? Tap it again to clear it.")

    def draw(self) -> None:
        is_solved, tapped = bool(self._card.saved.get("done")), self._tapped()
        if is_solved and self._knows_which:
            tapped = set(self._cases.wanted)
        picture = ticked(self._cases.picture, tapped or ())
        self._figure.draw(picture._replace(spots=()) if is_solved else picture)
        set_shown(self._none, not is_solved)
        set_shown(self.fraction, tapped is not None or not is_solved)
        noun = self._cases.noun
        top, bottom = ("?", "?") if tapped is None else (len(tapped), len(self._spots))
        upper = f"Tap the {noun} that count" if tapped is None else "ticked"
        self.fraction.show_html(
            f'<div class="ph-fraction"><b>{top}</b> <span>{upper}</span> '
            f"<b>{bottom}</b> <span>{noun} in all</span></div>"
        )
