"""Work that is kept beside a part's own: texts that clashed, and entries that would not open."""

from html import escape
from itertools import count
from typing import Any

from ...widgets.basics import Column, Row, Text, Widget
from ...widgets.controls import Button
from ..journals.journal import Entries
from ..journals.merging import CLASHED, clashed_texts
from .journal_panel import JournalPanel

ASIDE = " (damaged)"  # after a part's key, with a number if there are more


def clashed_texts_box(card: JournalPanel[Any]) -> list[Widget]:
    def rub_out() -> None:
        card.save(**{CLASHED: []})
        card.rebuild()

    texts = clashed_texts(card.saved)
    if not texts:
        return []
    shown = Text(style="scroll")
    listings = "".join(f"<pre>{escape(text)}</pre>" for text in texts)
    shown.show_html(f"<p>You also wrote this. Copy any of it that you want.</p>{listings}", "info")
    return [Column(shown, Row(Button(card, "I do not need it", rub_out)))]


def restart_box(card: JournalPanel[Any]) -> list[Widget]:
    """Offered when a card cannot be built. The fault may be ours, so nothing moves unasked."""
    again = Button(card, "Start this part again", lambda: _swap(card, ""))
    words = "This part cannot show your work. If you start it again, that work is kept aside."
    return [Text(words), Row(Button(card, "Try again", card.rebuild, "main"), again)]


def restore_box(card: JournalPanel[Any]) -> list[Widget]:
    start = card.part.key + ASIDE
    keys = [key for key, entry in card.journal.entries().items() if entry and key.startswith(start)]
    if not keys:
        return []
    return [
        Row(Button(card, "Swap with the work that is kept aside", lambda: _swap(card, keys[0])))
    ]


def _swap(card: JournalPanel[Any], aside: str) -> None:
    """Swap the part's entry with the one under `aside` or, given "", with a new empty one."""
    key = card.part.key

    def edit(entries: Entries) -> Entries:
        keys = (f"{key}{ASIDE}{number or ''}" for number in count())
        other = aside or next(each for each in keys if not entries.get(each))
        return {key: entries.get(other, {}), other: entries.get(key, {})}

    card.workspace.save(card.journal, edit)
    card.workspace.refresh()
