"""A table whose game is in the journal, so that it comes back after a restart."""

from typing import Any

from ...widgets.table import Table
from .card import Card


def keep_game(card: Card[Any], table: Table) -> None:
    """The entry holds the `game`, and is `done` once a game has been played to its end."""

    def keep(_: object) -> None:
        match = table.match
        mover = match.positions[max(0, len(match.steps) - 1)].player
        # Skip saving between two bots' steps: the dice are fixed, so they can be played again.
        if match.over or not match.steps or not (match.seat.bot and match.seats[mover].bot):
            card.save(game=match.save().decode(), done=match.over)

    if "game" in card.saved:
        table.load(card.saved["game"].encode())
    table.observe(card.guard(keep), "game")
