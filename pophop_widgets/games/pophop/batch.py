"""Thousands of games of Pop Hop at once, between card bots.

A hop goes anywhere, so only the counts of each kind of balloon matter. Every array has a column
for each game, and all games are at the same seat's turn. A yes-or-no is an int8 that is 0 or 1,
since NumPy multiplies those many times faster than it selects or branches.
"""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.dice import ACTION_DIE
from .cards import CARDS, Aim
from .rules import PopHopPosition

Rows = NDArray[Any]

DRAW = -1
KINDS = np.arange(4, dtype=np.int8)[:, None]
OFF_BOARD = -1


class Outcomes(NamedTuple):
    winners: Rows  # each game's winning seat, or DRAW
    rolls: Rows


def play_batch(
    start: PopHopPosition, decks: Sequence[Sequence[str]], seating: Rows, limit: int, seed: int
) -> Generator[None, None, Outcomes]:
    """Play a game for each column of `seating`, whose rows give each seat's place in `decks`.

    It pauses after every turn. Nothing is told before all have ended, because the games that end
    first are no fair sample.
    """
    np.empty(2**24, np.int8)  # after freeing this, glibc keeps our arrays' memory for reuse
    games = _Games(start, decks, seating, min(limit, 2**31 - 5), seed)
    outcomes = Outcomes(np.empty(games.size, np.int8), np.empty(games.size, np.int32))
    seat = start.player
    if start.action == "place":
        for seat in range(start.player, start.players):
            games.act(seat, games.all_doing("place"), np.zeros(games.size, np.int8))
        seat = 0
    elif start.action:
        games.act(seat, games.all_doing(start.action), np.full(games.size, start.number, np.int8))
        seat = (seat + 1) % start.players
    while games.size:
        going = games.going()
        if np.count_nonzero(going) <= 0.7 * games.size:
            games.retire(going, outcomes)
            continue
        due = going & _flag(games.lives[seat] > 0)
        if due.any():
            games.act(seat, *games.roll(due))
        seat = (seat + 1) % start.players
        yield
    return outcomes


def _flag(test: Rows) -> Rows:
    return test.view(np.int8)


def _total(rows: Rows) -> Rows:
    total: Rows = np.add.reduce(rows, axis=0, dtype=np.int8)
    return total


def _first(flags: Rows) -> Rows:
    """Of flags that stay up from some row on, the first in each column."""
    first = flags.copy()
    first[1:] -= flags[:-1]
    return first


class _Games:
    def __init__(
        self,
        start: PopHopPosition,
        decks: Sequence[Sequence[str]],
        seating: Rows,
        limit: int,
        seed: int,
    ) -> None:
        self.rules, self.limit, self.size = start.rules, limit, seating.shape[1]
        self.bits = np.random.SFC64(seed)

        def each_game(values: Sequence[int]) -> Rows:
            return np.repeat(np.array(values, np.int8)[:, None], self.size, axis=1)

        number, stars, frogs = start.balloons, start.stars, start.frogs
        free = [number[balloon] for balloon in start.free]
        popped = [number[balloon] for balloon in stars if balloon not in frogs]
        self.free = each_game([free.count(kind) for kind in range(4)])
        self.popped = each_game([popped.count(kind) for kind in range(4)])  # with no frog on top
        self.kind = each_game([number[frog] if frog else OFF_BOARD for frog in frogs])
        self.on_star = each_game([frog in stars for frog in frogs])
        self.lives = each_game(start.lives)
        self.steps = np.zeros(self.size, np.int32)
        self.rolls = np.zeros(self.size, np.int32)
        self.column = np.arange(self.size, dtype=np.int32)

        # By card, seat and game: a higher rank for an earlier card, and 0 for one not held.
        self.cards = [card for name, card in CARDS.items() if any(name in deck for deck in decks)]
        ranks = [
            [len(deck) - deck.index(card.name) if card.name in deck else 0 for deck in decks]
            for card in self.cards
        ]
        self.rank = np.array(ranks, np.int8).reshape(-1, len(decks)).take(seating, axis=1)

        faces = [self.rules.action_faces.count(action) for action in ACTION_DIE]
        self.face_ends = np.cumsum(faces, dtype=np.int16)[:, None]

    def going(self) -> Rows:
        return self._undecided() & _flag(self.steps < self.limit)

    def _undecided(self) -> Rows:
        return _flag(_total(_flag(self.lives > 0)) > 1)

    def retire(self, going: Rows, outcomes: Outcomes) -> None:
        """Write down the games that are over, and drop their columns."""
        over, kept = np.flatnonzero(going == 0), np.flatnonzero(going != 0)
        still_in = _flag(self.lives.take(over, axis=1) > 0)
        # A turn is always played out, so a win may have come a step or two past the limit.
        won = (_total(still_in) == 1) & (self.steps[over] <= self.limit)
        outcomes.winners[self.column[over]] = np.where(won, still_in.argmax(axis=0), DRAW)
        outcomes.rolls[self.column[over]] = self.rolls[over]
        for name in ("free", "popped", "kind", "on_star", "lives", "steps", "rolls", "column"):
            setattr(self, name, getattr(self, name).take(kept, axis=-1))
        self.rank, self.size = self.rank.take(kept, axis=-1), len(kept)

    def all_doing(self, action: str) -> dict[str, Rows]:
        return {action: self.going()}

    def roll(self, due: Rows) -> tuple[dict[str, Rows], Rows]:
        """Which games do each action, and the number die."""
        share = 2**32 // (3 * len(self.rules.action_faces)) + 1
        roll = (self._noise() // share).astype(np.int16)
        face = roll // 3
        rolled = _first(_flag(face < self.face_ends)) & due
        self.rolls += due
        self.steps += due
        return dict(zip(ACTION_DIE, rolled, strict=True)), (roll - 3 * face + 1).astype(np.int8)

    def act(self, seat: int, doing: dict[str, Rows], number: Rows) -> None:
        """Carry out the seat's action in every game: one pick, or up to three stars."""
        none = np.zeros(self.size, np.int8)
        move, pop, poison, unpop = (doing.get(a, none) for a in ("move", "pop", "poison", "unpop"))
        hop = doing.get("blank", doing.get("place", none))
        if self.rules.permanent_stars:
            unpop = none

        ways = self._ways(seat, pop | poison | hop | (move & _flag(number == KINDS)), poison)
        ways[:4] += self.popped * unpop
        ways[4:] += self.on_star & unpop
        taken, hit, picks = self._choose(seat, doing, number, ways)
        self.free += taken * (2 * unpop - 1)
        self.popped += taken * ((pop | poison) - unpop)
        self.on_star ^= hit
        self.lives -= hit & poison

        hopped, stranded = (hop | move) & picks, move & ~picks
        self.lives[seat] *= 1 - stranded
        self._lift(seat, hopped | stranded)
        self.kind[seat] += hopped * _total(taken * (KINDS + 1))

        for placed in (1, 2):
            more = _flag(number > placed) & self._undecided()
            picks += self._star(seat, pop & more, poison & more, number - placed)
        self.steps += picks
        if self.rules.players > 2:  # with two, the game ends when a frog is out
            out = _flag((self.lives == 0) & (self.kind != OFF_BOARD))
            for rival in np.flatnonzero(out.max(axis=1)).tolist():
                self._lift(rival, out[rival])

    def _star(self, seat: int, pop: Rows, poison: Rows, left: Rows) -> Rows:
        """Place a second or third star, and say in which games one fitted."""
        ways = self._ways(seat, pop | poison, poison)
        taken, hit, picked = self._choose(seat, {"pop": pop, "poison": poison}, left, ways)
        self.free -= taken
        self.popped += taken
        self.on_star |= hit
        self.lives -= hit
        return picked

    def _lift(self, seat: int, leaving: Rows) -> None:
        """Take a frog off its balloon."""
        lifted = leaving * (self.kind[seat] + 1)
        left = _flag(lifted == KINDS + 1)
        left_popped = left & self.on_star[seat]
        self.popped += left_popped
        self.free += left - left_popped
        self.on_star[seat] &= ~leaving
        self.kind[seat] -= lifted

    def _ways(self, seat: int, any_free: Rows, poison: Rows) -> Rows:
        """The ways to pick: a row for each kind of empty balloon, then one for each frog's."""
        ways = np.empty((4 + self.rules.players, self.size), np.int8)
        np.multiply(self.free, any_free, out=ways[:4])
        exposed = _flag(self.kind >= int(self.rules.safe_blanks)) & ~self.on_star
        np.bitwise_and(exposed, poison, out=ways[4:])
        ways[4 + seat] = 0
        return ways

    def _choose(
        self, seat: int, doing: dict[str, Rows], number: Rows, ways: Rows
    ) -> tuple[Rows, Rows, Rows]:
        """Flags for the kind of empty balloon picked, the frog picked, and any pick at all."""
        if self.cards:
            self._follow_cards(seat, doing, number, ways)
        for row in range(1, len(ways)):
            ways[row] += ways[row - 1]
        way = self._noise()
        way >>= 8
        way *= ways[-1].astype(np.uint32)
        way >>= 24
        reached = _flag(way.astype(np.int8) < ways)
        chosen = _first(reached)
        return chosen[:4], chosen[4:], reached[-1]

    def _follow_cards(self, seat: int, doing: dict[str, Rows], number: Rows, ways: Rows) -> None:
        """Keep only the ways that the first card to apply allows."""
        wishes: dict[Aim, Rows] = {}
        for card, rank in zip(self.cards, self.rank, strict=True):
            for action in doing.keys() & card.actions:
                wishes[card.aim] = wishes.get(card.aim, 0) + rank[seat] * doing[action]
        legal = _flag(ways > 0)
        liking = np.zeros_like(ways)
        numbers, free = liking[1:4], self.free[1:]
        for aim, rank in wishes.items():
            if aim == "rival":
                liking[4:] = rank
                liking[4 + seat] = 0
            elif aim == "blank":
                liking[0] = rank
            else:
                merit = (free + 1 if aim == "commonest" else 100 - free) * legal[1:4]
                best = merit == merit.max(axis=0)
                if aim == "last":
                    best &= free <= number
                np.maximum(numbers, rank * _flag(best), out=numbers)
        liking *= legal
        ways *= _flag(liking == liking.max(axis=0))

    def _noise(self) -> Rows:
        """32 random bits for each game."""
        pairs: Rows = self.bits.random_raw((self.size + 1) // 2)
        return pairs.view(np.uint32)[: self.size]
