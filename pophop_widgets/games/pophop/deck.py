"""Rule cards to pick and put in order, which makes a bot."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from traitlets import Any as AnyTrait
from traitlets import observe, validate

from ...engine.dice import ACTION_DIE
from ...pictures.dice import dice_picture
from ...pictures.still import Still, with_picture
from ...pictures.svg import svg
from ...support.refusal import Refusal
from ...support.words import quote
from ...widgets.basics import Column, Row, Text, set_shown
from ...widgets.controls import Button, Toggle
from ...widgets.panel import Panel
from ...widgets.stills import still_of
from .cards import CARDS, CardBot, card_bot

DIE_PIXELS = 36


class Deck(Panel):
    """Every rule card with its explanation, beside the chosen ones in their order."""

    cards: Any = AnyTrait((), help="The chosen cards' names, as a tuple, the top one first.")

    def __init__(self, *cards: str) -> None:
        chosen = card_bot(*cards).cards
        super().__init__("deck")
        self._toggles = {name: Toggle(self, name, partial(self._use, name)) for name in CARDS}
        self._slots: list[_Slot] = []
        self._order = Column(style="tiles")
        self._otherwise, self._told = Text(style="small"), Text(style="live unseen")
        tiles = [
            Column(toggle, _face(name), style="faced") for name, toggle in self._toggles.items()
        ]
        pile = Column(
            Text("Tap a card to add it", "kind"), Row(*tiles, style="tiles"), style="pile"
        )
        hand = Column(Text("Your bot", "kind"), self._order, self._otherwise, style="hand")
        self.hold(Row(pile, hand, style="beside"), self._told)
        self.cards = chosen
        self._draw()

    @property
    def bot(self) -> CardBot:
        """The bot that the cards make now."""
        return card_bot(*self.cards)

    def still(self) -> Still:
        order = [f"{n}. {name}: {CARDS[name].explanation}" for n, name in enumerate(self.cards, 1)]
        return with_picture(["Your bot", *order, *still_of(self._otherwise)])

    def _use(self, name: str, wanted: bool) -> None:
        self.cards = [card for card in self.cards if card != name] + [name] * wanted

    def _drop(self, place: int) -> None:
        self.cards = self.cards[:place] + self.cards[place + 1 :]

    def _shift(self, place: int, way: int) -> None:
        cards, to = list(self.cards), place + way
        if max(place, to) >= len(cards):  # a late press, for a card that has since been removed
            return
        cards[place], cards[to] = cards[to], cards[place]
        self.cards = cards
        self._slots[to].take_focus(way)

    @validate("cards")
    def _check_cards(self, proposal: Any) -> tuple[str, ...]:
        if not isinstance(proposal.value, list | tuple):
            raise Refusal(
                f'cards must be a list, such as ["poison a rival"], not {quote(proposal.value)}.'
            )
        return card_bot(*proposal.value).cards

    @observe("cards")
    def _cards_changed(self, change: Any) -> None:
        self._draw()
        order = ", ".join(f"{place} {name}" for place, name in enumerate(self.cards, 1))
        self._told.quote(f"Your bot: {order or 'no cards'}.")

    def _draw(self) -> None:
        for name, toggle in self._toggles.items():
            toggle.on = name in self.cards
        for place in range(len(self._slots), len(self.cards)):
            self._slots.append(_Slot(self, place, self._shift, self._drop))
        for slot in self._slots:
            slot.draw(self.cards)
        self._order.fill(*self._slots)
        self._otherwise.say(
            "It follows the first card that fits. If none fits, it picks at random."
            if self.cards
            else "No cards yet, so it picks every move at random."
        )


class _Slot(Row):
    """A place in the order. Cards pass through it, so that no button vanishes under the keys."""

    def __init__(
        self,
        panel: Panel,
        place: int,
        shift: Callable[[int, int], None],
        drop: Callable[[int], None],
    ) -> None:
        self._place, self._name = place, Text(style="grow")
        self._up = Button(panel, "↑", partial(shift, place, -1), name="Move up")
        self._down = Button(panel, "↓", partial(shift, place, 1), name="Move down")
        self._out = Button(panel, "✕", partial(drop, place), name="Remove")
        super().__init__(self._name, self._up, self._down, self._out, style="row slot")

    def draw(self, cards: tuple[str, ...]) -> None:
        set_shown(self, self._place < len(cards))
        if self._place < len(cards):
            name = cards[self._place]
            self._name.say(f"**{self._place + 1}.** {name}")
            self._up.tooltip, self._up.disabled = f"Move up: {name}", name == cards[0]
            self._down.tooltip, self._down.disabled = f"Move down: {name}", name == cards[-1]
            self._out.tooltip = f"Remove: {name}"

    def take_focus(self, way: int) -> None:
        """Keep the keyboard with a card that has moved here."""
        onward, back = (self._up, self._down)[::-way]
        (back if onward.disabled else onward).focus()


def _face(name: str) -> Text:
    card, text = CARDS[name], Text(style="face")
    action = next(action for action in card.actions if action in ACTION_DIE)
    face = svg(dice_picture([action]), DIE_PIXELS)
    text.show_html(
        f'<b aria-hidden="true">{escape(name)}</b>'  # the button already says it
        f'<div class="ph-rule">{face}{escape(card.explanation)}</div>'
    )
    return text
