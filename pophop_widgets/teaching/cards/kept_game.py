"""A table whose game is in the journal, so that it comes back after a restart."""

from collections.abc import Callable
from typing import Any

from ...widgets.table import Table
from .card import Card


def keep_game(card: Card[Any], table: Table, counts: Callable[[], bool] = lambda: True) -> None:
    """The entry holds the `game`, and is `done` once one that `counts` is played to its end."""

    def keep(_: object) -> None:
        match = table.match
        mover = match.positions[max(0, len(match.steps) - 1)].player
        # Skip saving between two bots' steps: the dice are fixed, so they can be played again.
        if match.over or not match.steps or not (match.seat.bot and match.seats[mover].bot):
            done = match.over and counts()
            card.save(game=match.save().decode(), friend=match.friend_played, done=done)

    if "game" in card.saved:
        table.load(card.saved["game"].encode())
        table.match.friend_played = card.saved.get("friend") is True
    table.observe(card.guard(keep), "game")
