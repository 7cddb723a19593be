"""The short codes by which card bots enter a tournament."""

import unicodedata
from dataclasses import dataclass

from ...strategy.tournament.entrants import TrustedEntry
from ...support.codes import Found, find_codes, pack
from ...support.refusal import Refusal
from ...support.words import quote
from .cards import CARDS, CardBot, card_bot

PREFIX = "BOT"
VERSION = 1  # the number of cards, a byte for each card, then the nickname in UTF-8
LONGEST_NICKNAME = 20


@dataclass(frozen=True)
class CardEntry(TrustedEntry):
    bot: CardBot


def bot_code(nickname: str, *cards: str) -> str:
    """The code that enters a card bot in a tournament."""
    places = [list(CARDS).index(card) for card in card_bot(*cards).cards]
    return pack(PREFIX, VERSION, bytes([len(places), *places]) + _checked(nickname).encode())


def find_entries(text: str) -> tuple[list[CardEntry], list[str]]:
    """The card bots whose codes stand in a text, and a note on each broken code or double."""
    lines: dict[CardEntry, int] = {}
    nicknames: dict[str, int] = {}
    notes = []
    for code in find_codes(text, PREFIX):
        try:
            entry = _read_entry(code)
        except Refusal as problem:
            notes.append(f"The code on {code.where} {problem}")
            continue
        if entry in lines:
            notes.append(
                f"{entry.name} sent the same code on lines {lines[entry]:,} and {code.line:,}. "
                "It is entered once."
            )
            continue
        if entry.name.casefold() in nicknames:
            notes.append(
                f"Lines {nicknames[entry.name.casefold()]:,} and {code.line:,} both have a bot "
                f"called {entry.name}. Both are entered, so delete one if it is an old try."
            )
        lines[entry] = nicknames[entry.name.casefold()] = code.line
    return list(lines), notes


def _read_entry(code: Found) -> CardEntry:
    if code.broken:
        raise Refusal("is mistyped or cut short. Ask for it again.")
    count, rest = int.from_bytes(code.data[:1]), code.data[1:]
    if code.version != VERSION or any(place >= len(CARDS) for place in rest[:count]):
        raise Refusal("comes from a newer kit. Update pophop-widgets to read it.")
    try:
        name = _checked(rest[count:].decode())
    except ValueError:
        raise Refusal("has no nickname that can be read. Ask for it again.") from None
    return CardEntry(name, card_bot(*(list(CARDS)[place] for place in rest[:count])))


def _checked(nickname: object) -> str:
    name = " ".join(nickname.split()) if isinstance(nickname, str) else ""
    if not 1 <= len(name) <= LONGEST_NICKNAME or any(
        unicodedata.category(letter) in ("Cc", "Cs") for letter in name
    ):
        raise Refusal(
            f"Give your bot a nickname of 1 to {LONGEST_NICKNAME} letters, not {quote(nickname)}."
        )
    return name
