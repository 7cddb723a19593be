"""A game from its start to now, and the saved-game file."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from ..support.files import FilePath, check_size, read_limited, read_versioned, write_atomically
from ..support.refusal import Refusal
from ..support.words import counted, quote
from .game import Game, IllegalMove, refusal_of
from .game_checks import check_position, explaining, try_out
from .shipped import default_game, game_of_text

VERSIONS = [1, 2]  # 1 for the shipped games, and 2 for any other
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
    def load(path: FilePath, start: Game | None = None) -> Record:
        """Read a saved game, and replay it. A game of your own needs its `start`.

        If that game has no `parse`, the file holds the start's repr and opens only from that start.
        """
        if start is None:
            return read_save(read_limited(path, LARGEST_FILE))[0]
        try_out(start)
        record, _ = read_save(read_limited(path, LARGEST_FILE), [start])
        if type(record.start) is not type(start):
            raise Refusal(f"That is a game of {type(record.start).__name__}. Leave out start.")
        return record

    def __repr__(self) -> str:
        result = "no winner" if self.end.winner is None else f"seat {self.end.winner} won"
        return f"<Record of {counted(len(self.steps), 'step')}: {result}>"


def replay(start: Game, steps: Iterable[str]) -> Record:
    """The record of these steps. Each is found by its text, since a file holds only that."""
    game, played = start, []
    with explaining(start):
        for number, text in enumerate(steps, 1):
            legal = game.rolls() or game.moves() or ()
            found = [text] if text in legal else [step for step in legal if str(step) == text]
            if not found:
                why = refusal_of(game, text) or f"{quote(text)} cannot be played there."
                raise IllegalMove(f"Step {number} of that game breaks the rules. {why}")
            played.append(found[0])
            game = game.play(found[0])
    return Record(start, tuple(played), game)


def write_save(record: Record, extras: Mapping[str, object] | None = None) -> bytes:
    """The bytes of a saved game. The table adds extras, such as who sat where."""
    start = record.start
    is_shipped = game_of_text(str(start)) is type(start)
    stored = {
        "format": "pophop saved game",
        **({"version": 1} if is_shipped else {"version": 2, "game": type(start).__name__}),
        "start": _start_text(start).splitlines(),
        "steps": [*map(str, record.steps)],
        **(extras or {}),
    }
    data = json.dumps(stored, indent=1).encode()
    if len(data) > LARGEST_FILE:
        raise Refusal(f"That game is too long to save. The limit is {LARGEST_FILE:,} bytes.")
    return data


def read_save(data: bytes, starts: Sequence[Game] = ()) -> tuple[Record, dict[str, Any]]:
    """The replayed game, and everything that the file holds.

    A file holds no code, so the rules of a game that is not shipped come from one of `starts`.
    """
    check_size(data, LARGEST_FILE)
    stored = read_versioned(data, "saved game", VERSIONS)
    for key in ("start", "steps"):
        lines = stored.get(key)
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise Refusal(f"That saved game is damaged: '{key}' must be a list of texts.")
    text = "\n".join(stored["start"])
    if stored["version"] == 1:
        start = (game_of_text(text) or default_game()).parse(text)
    else:
        start = _own_start(stored.get("game"), text, starts)
    return replay(start, stored["steps"]), stored


def _own_start(name: object, text: str, starts: Sequence[Any]) -> Game:
    if not isinstance(name, str) or not name.isidentifier():
        raise Refusal("That saved game is damaged: 'game' must be the name of a game.")
    known = [start for start in starts if type(start).__name__ == name]
    if not known:
        raise Refusal(
            f"That is a game of {quote(name)}, and a file does not hold its rules. Load it at a "
            f"table of that game, or write Record.load(path, start={name[:40]}())."
        )
    if _can_parse(known[0]):
        with explaining(known[0]):
            parsed: Game = type(known[0]).parse(text)
        check_position(parsed)
        return parsed
    # A set may print in another order in another process.
    form = sorted if "{" in text else list
    start: Game | None = next((s for s in known if form(_start_text(s)) == form(text)), None)
    if start is None:
        raise Refusal(
            f"That game started from {text[:200]}, not {_start_text(known[0])[:200]}. "
            "Start from the same position to open it."
        )
    return start


def _can_parse(game: Game) -> bool:
    """A plain method of that name needs a position already, so it is for something else."""
    return any(
        isinstance(vars(kind).get("parse"), staticmethod | classmethod)
        for kind in type(game).__mro__
    )


def _start_text(game: Game) -> str:
    """What `parse` can read; or else enough to tell a different start, with no addresses."""
    text = str(game) if _can_parse(game) else re.sub(r"<[^<>]* at 0x\w+>", "…", repr(game))
    return "\n".join(text.splitlines())
