"""A game from its start to now, and the saved-game file."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from ..games.checkers import text as checkers_text
from ..games.checkers.game import HoppinCheckers
from ..games.pophop.game import PopHop
from ..support.files import FilePath, check_size, read_limited, read_versioned, write_atomically
from ..support.refusal import Refusal
from ..support.words import counted, quote
from .game import Game, IllegalMove

VERSION = 1
LARGEST_FILE = 1_000_000


@dataclass(frozen=True, repr=False)
class Record:
    """The steps of one game, which lead from `start` to `end`."""

    start: Game
    steps: tuple[str, ...]
    end: Game

    def positions(self) -> list[Game]:
        """The start, and the position after each step."""
        return list(accumulate(self.steps, lambda game, step: game.play(step), initial=self.start))

    def save(self, path: FilePath) -> None:
        """Write the game to a file. If that fails, an older file of that name is kept."""
        data = write_save(self)
        try:
            write_atomically(path, data)
        except OSError as error:
            raise Refusal(
                f"The game cannot be saved as {quote(str(path))}: {error.strerror}. "
                "Try another name or folder."
            ) from error

    @staticmethod
    def load(path: FilePath) -> Record:
        """Read a saved game, and replay it through the rules."""
        return read_save(read_limited(path, LARGEST_FILE))[0]

    def __repr__(self) -> str:
        result = "no winner" if self.end.winner is None else f"seat {self.end.winner} won"
        return f"<Record of {counted(len(self.steps), 'step')}: {result}>"


def replay(start: Game, steps: Iterable[str]) -> Record:
    game, steps = start, tuple(steps)
    for number, step in enumerate(steps, 1):
        try:
            game = game.play(step)
        except IllegalMove as error:
            raise IllegalMove(f"Step {number} of that game breaks the rules. {error}") from None
    return Record(start, steps, game)


def write_save(record: Record, extras: Mapping[str, object] | None = None) -> bytes:
    """The bytes of a saved game. The table adds extras, such as who sat where."""
    if not isinstance(record.start, PopHop | HoppinCheckers):
        raise Refusal("Only Pop Hop and Hoppin' Checkers can be saved. Keep .steps instead.")
    stored = {
        "format": "pophop saved game",
        "version": VERSION,
        "start": str(record.start).splitlines(),
        "steps": record.steps,
        **(extras or {}),
    }
    data = json.dumps(stored, indent=1).encode()
    if len(data) > LARGEST_FILE:
        raise Refusal(f"That game is too long to save. The limit is {LARGEST_FILE:,} bytes.")
    return data


def read_save(data: bytes) -> tuple[Record, dict[str, Any]]:
    """The replayed game, and everything that the file holds."""
    check_size(data, LARGEST_FILE)
    stored = read_versioned(data, "saved game", [VERSION])
    for key in ("start", "steps"):
        lines = stored.get(key)
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise Refusal(f"That saved game is damaged: '{key}' must be a list of texts.")
    text = "\n".join(stored["start"])
    kind = HoppinCheckers if text.startswith(checkers_text.TITLE) else PopHop
    return replay(kind.parse(text), stored["steps"]), stored
