"""A few scripted turns that teach a game: what its optional member `practice` gives."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .game import Game


class Cue(NamedTuple):
    """One step of a practice. The rival's steps go by too fast to read about, so have no words."""

    allows: str | Callable[[Any], Sequence[str]]  # the roll or move, or a finder of moves
    title: str = ""
    words: str = ""

    def steps(self, game: Game) -> Sequence[str]:
        return [self.allows] if isinstance(self.allows, str) else self.allows(game)


class Practice(NamedTuple):
    """Seat 0 learns, and has won after the last cue, whichever moves they chose on the way."""

    start: Game
    cues: Sequence[Cue]
    ending: str
