"""Who sits at a table, and the name that each seat shows."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ..engine.game import Bot, Game
from ..engine.referee import bot_name, random_bot
from ..pictures.frogs import FROGS
from ..strategy.bots import easy_bot, hard_bot, medium_bot
from ..support.refusal import Refusal
from ..support.words import counted, quote

LONGEST_NAME = 40
FRIEND = "Friend"  # whoever takes over from a bot
READY_BOTS: dict[str, Bot] = {
    "Random bot": random_bot,
    "Easy bot": easy_bot,
    "Medium bot": medium_bot,
    "Hard bot": hard_bot,
}


@dataclass(frozen=True)
class Seat:
    name: str
    bot: Bot | None
    frog: int
    # Reads the variable that held the bot. Running the bot's cell again puts a new one there.
    look_up: Callable[[], object] = field(compare=False, repr=False)

    @property
    def is_friend(self) -> bool:
        return self.name == FRIEND and not self.bot

    def newest_bot(self) -> Bot | None:
        found = self.look_up()
        return found if callable(found) else self.bot


def seat_players(game: Game, players: Sequence[str | Bot]) -> list[Seat]:
    """Names are people. Seats left over get medium_bot, and with no players seat 0 is "You"."""
    if len(players) > game.players:
        raise Refusal(
            f"This game has {counted(game.players, 'seat')}, but you gave {len(players)} players. "
            "Leave some out, or use a game with more seats, such as PopHop(4)."
        )
    everyone = [*(players or ["You"]), *[medium_bot] * game.players][: game.players]
    return _numbered([_seat(player, frog) for frog, player in enumerate(everyone)])


def with_player(seats: Sequence[Seat], index: int, player: str | Bot) -> list[Seat]:
    """The seats once this player has taken over one of them, under their own name."""
    return _numbered([_seat(player, s.frog) if i == index else s for i, s in enumerate(seats)])


def saved_seats(saved: Any, players: int, known: Sequence[Seat]) -> tuple[list[Seat], list[str]]:
    """The seats of a saved game, and the names of any bots that medium_bot stands in for.

    A file holds no code, so a bot is found by its name among the ready ones and `known`.
    """
    bots = READY_BOTS | {_name(bot): bot for seat in known if (bot := seat.newest_bot())}
    seats, missing = [], []
    for entry in saved if isinstance(saved, list) else []:
        match entry:
            case {"name": str(name), "bot": False, "frog": int(frog)}:
                seats.append(Seat(name[: LONGEST_NAME + 2], None, frog, lambda: None))
            case {"name": str(name), "bot": True, "frog": int(frog)}:
                bot = bots.get(name) or bots.get(re.sub(r" \d$", "", name))
                seats.append(_seat(bot or medium_bot, frog))
                if not bot:
                    missing.append(name[:LONGEST_NAME])
    frogs = {seat.frog for seat in seats} & set(range(max(players, len(FROGS))))
    if not len(seats) == len(frogs) == players:
        raise Refusal("That saved game is damaged: its list of players cannot be read.")
    return _numbered(seats), missing


def _seat(player: str | Bot, frog: int) -> Seat:
    name = _name(player)
    if isinstance(player, str):
        return Seat(name, None, frog, lambda: None)
    return Seat(name, player, frog, _variable_holding(player))


def _name(player: object) -> str:
    if callable(player):
        ready = (name for name, bot in READY_BOTS.items() if bot is player)
        return next(ready, bot_name(player))[:LONGEST_NAME]
    if not isinstance(player, str) or not 1 <= len(player.strip()) <= LONGEST_NAME:
        raise Refusal(
            f"{quote(player)} cannot play. A player is a name in quotes, of 1 to {LONGEST_NAME} "
            "letters, or a bot such as easy_bot."
        )
    return player.strip()


def _numbered(seats: Sequence[Seat]) -> list[Seat]:
    """Players who share a name get a number each."""
    names = [_name(seat.bot) if seat.bot else seat.name for seat in seats]
    seen: Counter[str] = Counter()
    numbered = []
    for name, seat in zip(names, seats, strict=True):
        seen[name] += 1
        unique = f"{name} {seen[name]}" if names.count(name) > 1 else name
        numbered.append(replace(seat, name=unique))
    return numbered


def _variable_holding(bot: Bot) -> Callable[[], object]:
    """A reader of the first variable that holds the bot, in its own module or in the notebook."""
    for variables in (getattr(bot, "__globals__", {}), vars(sys.modules["__main__"])):
        for name, value in list(variables.items()):
            if value is bot and not name.startswith("_"):  # a notebook reuses _ for its last output
                return partial(variables.get, name)
    return lambda: bot
