"""Any game in words, through its optional members `describe`, `instruction` and `status`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ..support.refusal import Refusal
from ..support.words import listed, quote
from .game import Game, dice_of
from .game_checks import GameSlip, explaining, has_method


class Status(NamedTuple):
    """How a seat is doing. A game's `status` may give plain words instead."""

    words: str = ""
    hearts: str = ""  # shown in place of the words, which are then only spoken
    is_out: bool = False
    is_absent: bool = False  # the seat takes no part, as blue takes none in a solitaire


def _said(game: Game, member: str, **arguments: object) -> Any:
    """What an optional member says, if the game has it. A slip is shown in place of its words."""
    try:
        if not has_method(game, member, *arguments):
            return None
        with explaining(game):
            words = getattr(game, member)(*arguments.values())
        if not isinstance(words, str | int | Status):
            cure = 'Did you forget "return"?' if words is None else "It must give back words."
            raise GameSlip(f"{type(game).__name__}.{member} gave back {quote(words)}. {cure}")
    except Refusal as slip:
        return str(slip)
    return words if isinstance(words, Status) else str(words)


def status(game: Game, seat: int) -> Status:
    said = _said(game, "status", seat=seat) or ""
    return said if isinstance(said, Status) else Status(said)


def instruction(game: Game) -> str:
    """What the person whose turn it is must do, if the game says."""
    return str(_said(game, "instruction") or "")


def last_turns(positions: Sequence[Game], count: int) -> list[range]:
    """The numbers of the steps in each of the latest turns, oldest first."""
    starts = [len(positions) - 1]
    for index in reversed(range(len(positions) - 1)):
        if index == 0 or _begins_turn(positions[index - 1], positions[index]):
            starts.append(index)
            if len(starts) > count:
                break
    return [range(*ends) for ends in pairwise(reversed(starts))]


def _begins_turn(before: Game, game: Game) -> bool:
    """A turn is one seat's steps in a row. Alone, each roll begins one; with no dice, each move."""
    if game.player != before.player:
        return True
    if game.rolls():
        return game.players == 1
    return not before.rolls() and not dice_of(game)


def turn_words(
    positions: Sequence[Game], steps: Sequence[str], turn: range, names: Sequence[str]
) -> str:
    game = positions[turn.start]
    if words := _said(game, "describe", steps=[steps[i] for i in turn], names=names):
        return str(words)
    parts = [f"{'rolled' if positions[i].rolls() else 'chose'} {steps[i]}" for i in turn]
    return f"{names[game.player]} {listed(parts, 'and')}."
