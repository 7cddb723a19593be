"""What tests/plugin.py runs inside a notebook's kernel, so that nbval reaches all of each card."""

import asyncio

from ipywidgets.widgets.widget import _instances

from pophop_widgets.teaching.cards.card import Card
from pophop_widgets.teaching.cards.fold import Fold
from pophop_widgets.teaching.lesson import Prediction
from pophop_widgets.widgets.panel import Panel
from tests.curriculum.pupil import guess
from tests.hands import buttons, labels


def _live(kind):
    return [widget for widget in list(_instances.values()) if isinstance(widget, kind)]


async def background_work():
    """Return when no panel has any left."""
    while any(panel.busy for panel in _live(Panel)):
        await asyncio.sleep(0.01)


def lock_in_every_guess():
    """Until then, most cards show only their gate. A folded one is not even made until pressed."""
    for fold in sorted(_live(Fold), key=lambda fold: isinstance(fold.part, Prediction)):
        if not fold.card:
            buttons(fold)[0].click()
        assert fold.card, f"This card did not unfold: {fold.part.key}"
    for card in _live(Card):
        if isinstance(card.part, Prediction):
            guess(card, card.part)
    shut = [card.part.key for card in _live(Card) if "Lock in my guess" in labels(card)]
    shut += [fold.part.key for fold in _live(Fold) if not fold.card]
    assert not shut, f"These cards did not open: {shut}"
