"""A game's practice, offered once to each pupil who is new to it, and again from the rules."""

from contextlib import suppress
from typing import Any

from ...engine.game_checks import has_method
from ...engine.record import VERSIONS
from ...engine.shipped import game_of_text
from ...support.files import read_versioned
from ...widgets.offstage import is_offstage
from ...widgets.practice_table import PracticeTable
from ...widgets.table import Table
from ..journals.folders import SIGNATURE
from ..journals.journal import Entry
from .card import Card

MET = "met"  # an entry in the signature's journal, which is not work and is never handed in


class FirstGame:
    def __init__(self, card: Card[Any], table: Table) -> None:
        self._workspace, self._table = card.workspace, table
        self._signature = card.workspace.journal(SIGNATURE)
        self._has_practice = has_method(table.game, "practice")
        if self._has_practice:
            table.toolbar.offer_practice(self._practise)

    def offer(self) -> None:
        """Begin the practice, if the pupil is new to the game on the table."""
        is_unplayed = self._has_practice and not is_offstage() and not self._table.match.steps
        if is_unplayed and type(self._table.game).__name__ not in self.games_met():
            self._practise()

    def games_met(self) -> set[str]:
        """The games that the pupil has played anywhere, or whose practice they won or skipped."""
        journals = self._workspace.journals()
        played = (_game_played(entry) for each in journals for entry in each.entries().values())
        return {*self._signature.get(MET), *filter(None, played)}

    def remember(self, *games: str) -> None:
        if met := dict.fromkeys(games, True):
            self._workspace.save(self._signature, lambda old: {MET: old.get(MET, {}) | met})

    def _practise(self) -> None:
        name = type(self._table.game).__name__

        def leave() -> None:
            self.remember(name)
            self._table.cover()

        def remember_a_win(_: object) -> None:
            if practice.match.over:
                self.remember(name)

        practice = PracticeTable(self._table.game.practice(), leave)
        practice.animate = self._table.animate
        practice.observe(practice.guard(remember_a_win), "game")
        self._table.cover(practice)


def _game_played(entry: Entry) -> str:
    """The name of the game in an entry, if any of it was played. It is not replayed to find out."""
    with suppress(LookupError, AttributeError, TypeError, ValueError):  # no game, or a damaged one
        saved = read_versioned(entry["game"].encode(), "saved game", VERSIONS)
        if (saved["steps"] or entry.get("done")) and (game := game_of_text(saved["start"][0])):
            return str(game.__name__)
    return ""
