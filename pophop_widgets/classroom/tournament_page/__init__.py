"""The teacher's page for the class tournament."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .page import TournamentPage


def tournament() -> TournamentPage:
    """A page on which to enter the class's bots, play them all against all, and see the league."""
    from .page import TournamentPage

    return TournamentPage()
