"""Pop Hop bots made of rule cards, for children who write no code."""

import difflib
import random
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from ...engine.referee import moves_due
from ...support.refusal import Refusal
from ...support.words import listed, quote
from .rules import PopHopPosition

Aim = Literal["rival", "blank", "rarest", "commonest", "last"]

STARS = ("pop", "poison")
HOPS = ("place", "blank")


@dataclass(frozen=True)
class StrategyCard:
    """On one of these actions, pick what the card aims at. Only "rival" aims at a frog."""

    name: str
    actions: tuple[str, ...]
    aim: Aim
    explanation: str


# A bot code stores a card as its place in this list: add to the end, and never reorder.
_CARDS = (
    StrategyCard("poison a rival", ("poison",), "rival", "On POISON, hit another frog if you can."),
    StrategyCard(
        "hide on a blank", HOPS, "blank", "At the start and on BLANK, sit on a blank balloon."
    ),
    StrategyCard(
        "set a trap",
        STARS,
        "last",
        "On POP or POISON, wipe out a number if you have enough stars to finish it.",
    ),
    StrategyCard(
        "pop a blank", STARS, "blank", "On POP or POISON, pop a place where a frog could hide."
    ),
    StrategyCard(
        "pop the rarest number",
        STARS,
        "rarest",
        "On POP or POISON, pop the number with the fewest free balloons.",
    ),
    StrategyCard(
        "pop the commonest number",
        STARS,
        "commonest",
        "On POP or POISON, pop the number with the most free balloons.",
    ),
    StrategyCard(
        "unpop a rival",
        ("unpop",),
        "rival",
        "On UNPOP, lift the star under another frog, so you can poison it again.",
    ),
    StrategyCard("unpop a blank", ("unpop",), "blank", "On UNPOP, bring back a place to hide."),
    StrategyCard(
        "unpop the rarest number",
        ("unpop",),
        "rarest",
        "On UNPOP, bring back the number with the fewest free balloons.",
    ),
    StrategyCard(
        "sit on the rarest number",
        HOPS,
        "rarest",
        "At the start and on BLANK, sit on the number with the fewest free balloons.",
    ),
)
CARDS = {card.name: card for card in _CARDS}


@dataclass(frozen=True, repr=False)
class CardBot:
    """The first card that applies decides. Luck picks among the balloons that it allows."""

    cards: tuple[str, ...]

    @property
    def __name__(self) -> str:
        if len(self.cards) > 3:
            return f"{', '.join(self.cards[:2])} and {len(self.cards) - 2} more cards"
        return ", ".join(self.cards) or "no cards"

    def __repr__(self) -> str:
        return f"card_bot({', '.join(map(repr, self.cards))})"

    def __call__(self, game: PopHopPosition) -> str:
        return random.choice(self.choices(game))

    def choices(self, game: PopHopPosition) -> list[str]:
        """The balloons that this bot likes equally."""
        self.refuse_other_games(game)
        moves = moves_due(game)
        for name in self.cards:
            card = CARDS[name]
            if game.action in card.actions and (targets := _targets(card.aim, game, moves)):
                return targets
        return moves

    def refuse_other_games(self, game: object) -> None:
        if not isinstance(game, PopHopPosition):
            raise Refusal(
                f"A card bot plays only Pop Hop, not {type(game).__name__}. "
                "Use PopHop(), or another bot such as random_bot."
            )


def card_bot(*cards: str) -> CardBot:
    """A Pop Hop bot that follows the first of its cards that applies, or else picks at random."""
    return CardBot(tuple(dict.fromkeys(map(_card_name, cards))))


def _targets(aim: Aim, game: PopHopPosition, moves: list[str]) -> list[str]:
    if aim == "rival":
        return [balloon for balloon in game.rivals if balloon in moves]
    number, frogs = game.balloons, game.frogs
    empty = [balloon for balloon in moves if balloon not in frogs]
    if aim == "blank":
        return [balloon for balloon in empty if not number[balloon]]
    free = Counter(map(number.__getitem__, game.free))
    left = {balloon: free[number[balloon]] for balloon in empty if number[balloon]}
    wanted = (max if aim == "commonest" else min)(left.values(), default=0)
    if aim == "last" and wanted > game.number:
        return []
    return [balloon for balloon, count in left.items() if count == wanted]


def _card_name(text: object) -> str:
    if not isinstance(text, str):
        raise Refusal(
            f"{quote(text)} is not a card. Give each card in quotes, like this: "
            'card_bot("poison a rival", "hide on a blank"). For a list, write card_bot(*cards).'
        )
    names = {name.replace(" ", ""): name for name in CARDS}
    typed = "".join(text.lower().split())
    if typed in names:
        return names[typed]
    (nearest,) = difflib.get_close_matches(typed[:100], names, n=1, cutoff=0)
    raise Refusal(
        f"There is no card {quote(text)}. Did you mean {names[nearest]!r}? "
        f"The cards are {listed(map(repr, CARDS), 'and')}."
    )
