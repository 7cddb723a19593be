"""Who is entered, and what the teacher should be told about it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.game import Game
from ...games.checkers.game import HoppinCheckers
from ...games.checkers.simple_scores import as_entry, pieces_across, rows_ahead, slides_ahead
from ...games.pophop.bot_codes import CardEntry, find_entries
from ...games.pophop.cards import card_bot
from ...games.pophop.game import PopHop
from ...strategy.ranking import distinct
from ...strategy.tournament.entrants import PythonEntry, python_entry
from ...support.refusal import Refusal
from ...support.words import counted, quote

SAMPLE_DECKS = {
    "Dreamer": (),
    "Hunter": ("poison a rival",),
    "Hider": ("hide on a blank",),
    "Trapper": ("set a trap", "poison a rival"),
    "Fox": ("poison a rival", "hide on a blank"),
    "Owl": ("poison a rival", "hide on a blank", "unpop a rival"),
}
SAMPLE_SCORES = {"Sleeper": pieces_across, "Climber": rows_ahead, "Planner": slides_ahead}
SAMPLE_TYPO = "def score(game, seat):\n    return game.peices(seat)\n"  # to show a forfeit


class Entrants(NamedTuple):
    entries: list[CardEntry | PythonEntry]
    notes: list[str]

    def rows(self) -> list[list[str]]:
        """Each bot under the name that the league will give it."""
        names = distinct([entry.name for entry in self.entries])
        kinds = [
            ", ".join(entry.bot.cards) or "no cards"
            if isinstance(entry, CardEntry)
            else f"Python, {counted(len(entry.source.splitlines()), 'line')}"
            for entry in self.entries
        ]
        return [["Bot", "How it plays"], *map(list, zip(names, kinds, strict=True))]


def class_entrants(game: Game, pasted: str, files: Sequence[PythonEntry]) -> Entrants:
    cards, notes = find_entries(pasted)
    if pasted.strip() and not cards and not notes:
        notes.append("There is no bot code in that text. A bot code begins with BOT-ZQ.")
    if cards and not isinstance(game, PopHop):
        notes.append(
            f"Card bots play only Pop Hop, so this game leaves out {counted(len(cards), 'code')}."
        )
        cards = []
    names = [entry.name for entry in files]
    notes += [
        f"{names.count(name)} different files are called {name}. "
        "All are entered, so remove any old try."
        for name in dict.fromkeys(names)
        if names.count(name) > 1
    ]
    if isinstance(game, PopHop) and any(".pieces(" in entry.source for entry in files):
        notes.append("Some files look as if they are for Hoppin' Checkers. Is the right game on?")
    return Entrants([*cards, *files], notes)


def sample_entrants(game: Game) -> Entrants:
    if isinstance(game, HoppinCheckers):
        scores = [as_entry(f"Sample {name}", score) for name, score in SAMPLE_SCORES.items()]
        return Entrants([*scores, PythonEntry("Sample Slip", SAMPLE_TYPO)], [])
    decks = SAMPLE_DECKS.items()
    return Entrants([CardEntry(f"Sample {name}", card_bot(*cards)) for name, cards in decks], [])


def add_files(files: list[PythonEntry], uploads: Sequence[tuple[str, bytes]]) -> list[str]:
    """Add the uploads that can be entered, and give a note on each of the others."""
    notes = []
    for name, content in uploads:
        try:
            if not name.lower().endswith((".py", ".txt")):
                raise Refusal("Ask for the Python file, whose name ends in .py.")
            entry = python_entry(name, content)
        except Refusal as problem:
            notes.append(f"{quote(name)} is not entered. {problem}")
            continue
        if entry in files:
            notes.append(f"{quote(name)} came twice. It is entered once.")
        else:
            files.append(entry)
    return notes
