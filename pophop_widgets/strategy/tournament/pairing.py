"""One pairing of a tournament. The referee keeps the position and checks every move."""

import random
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from threading import Event

from ...engine.game import Bot, Game, is_over
from ...engine.game_checks import explaining
from ...engine.record import Record
from ...engine.referee import random_bot
from ...support.refusal import Refusal
from ...support.words import quote
from ..expert import expert_of
from .entrants import Entry, TrustedEntry
from .host import START_SECONDS, Failed, Host, Work
from .parcels import parcel

Pair = tuple[int, int]

LOADING = 5  # a file may take this many moves' time to load
WHOLE_GAME = 15  # and a bot this many for all its moves in a game
REPLAYS = 2


@dataclass(frozen=True)
class Forfeit:
    entry: int
    reason: str
    games: int


@dataclass(frozen=True)
class PlayedGame:
    seats: Pair  # which entry sat in each seat
    record: Record


@dataclass(frozen=True)
class Pairing:
    """Entries are known by their place in the list. Forfeited games count as the other's wins."""

    pair: Pair
    games: int
    wins: Pair
    draws: int
    forfeits: tuple[Forfeit, ...]
    replays: tuple[PlayedGame, ...]  # the first game from each seat, and any that was forfeited


@dataclass
class Referee:
    start: Game
    folders: Sequence[str]  # from which its class is imported
    entries: Sequence[Entry]
    limit: int
    seconds: float
    megabytes: int
    depth: int
    new_host: Callable[[int, Event], Host]
    stop: Event = field(default_factory=Event)
    _unloadable: dict[int, str] = field(default_factory=dict)

    def match(self, pair: Pair, games: int, dice: random.Random) -> Work[Pairing]:
        """Play the games, swapping seats. A bot that fails forfeits the rest of them."""
        wins, draws = dict.fromkeys(pair, 0), 0
        replays = []
        with ExitStack() as stack:
            hosts = {entry: self._load(entry, stack, dice.getrandbits(64)) for entry in pair}
            faults = {entry: self._unloadable[entry] for entry in pair if entry in self._unloadable}
            while not faults and (played := sum(wins.values()) + draws) < games:
                seats = pair[::-1] if played % 2 else pair
                record, fault = yield from self._game(seats, hosts, dice)
                if fault or played < REPLAYS:
                    replays.append(PlayedGame(seats, record))
                if fault:
                    faults[seats[record.end.player]] = fault
                elif record.end.winner is None:
                    draws += 1
                else:
                    wins[seats[record.end.winner]] += 1
        left = games - sum(wins.values()) - draws
        first, second = (wins[entry] + left * (entry not in faults) for entry in pair)
        forfeits = tuple(Forfeit(entry, reason, left) for entry, reason in faults.items())
        return Pairing(pair, games, (first, second), draws, forfeits, tuple(replays))

    def batch_matches(
        self, pairs: Sequence[Pair], games: int, dice: random.Random
    ) -> Work[list[Pairing]]:
        """Matches between trusted bots: the replays step by step, and all the rest in one batch."""
        matches = []
        for pair in pairs:
            matches.append((yield from self.match(pair, REPLAYS, dice)))
        rest = games - REPLAYS
        if not rest:
            return matches
        with self.new_host(2_000, self.stop) as host:
            self._import_game(host)
            wins = yield from host.batch(
                field=parcel(self.start, self._trusted_bots()),
                pairs=pairs,
                games=rest,
                limit=self.limit,
                seed=dice.getrandbits(64),
            )
        return [
            replace(
                match,
                games=games,
                wins=(match.wins[0] + first, match.wins[1] + second),
                draws=match.draws + rest - first - second,
            )
            for match, (first, second) in zip(matches, wins, strict=True)
        ]

    def can_batch(self) -> bool:
        return bool(expert_of(self.start).batch_player(self.start, self._trusted_bots()))

    def _trusted_bots(self) -> list[Bot]:
        """One for each entry. `random_bot` holds the place of a file, and never plays."""
        return [e.bot if isinstance(e, TrustedEntry) else random_bot for e in self.entries]

    def _import_game(self, host: Host) -> None:
        """A job of its own, so that no bot forfeits for a fault in the game's file."""
        arguments = {"folders": self.folders, "start": parcel(self.start)}
        try:
            host.ask("import_game", START_SECONDS, "It took too long.", **arguments)
        except Failed as failure:
            raise Refusal(
                f"The file that holds {type(self.start).__name__} could not be imported for the "
                f"bots. {failure} Keep only the game in that file, and no lines that play it."
            ) from None

    def _load(self, number: int, stack: ExitStack, seed: int) -> Host | None:
        entry = self.entries[number]
        if isinstance(entry, TrustedEntry) or number in self._unloadable:
            return None
        host = stack.enter_context(self.new_host(self.megabytes, self.stop))
        self._import_game(host)
        seconds = LOADING * self.seconds
        too_slow = (
            f"Its file took over {seconds:g} s to load. Look for a loop outside the function."
        )
        try:
            host.ask("load", seconds, too_slow, source=entry.source, depth=self.depth, seed=seed)
        except Failed as failure:
            self._unloadable[number] = str(failure)
        return host

    def _game(
        self, seats: Pair, hosts: dict[int, Host | None], dice: random.Random
    ) -> Work[tuple[Record, str]]:
        """The game, and the reason if the player to move at its end forfeited it."""
        game, clocks, fault = self.start, [0.0, 0.0], ""
        opening = expert_of(game).random_opening
        steps: list[str] = []
        try:
            with explaining(game):  # here, since a StopIteration cannot leave a generator
                while len(steps) < self.limit and not is_over(game):
                    yield
                    entry, host = self.entries[seats[game.player]], hosts[seats[game.player]]
                    if game.rolls() or len(steps) < opening:
                        step = dice.choice(game.rolls() or game.moves())
                    elif host:
                        step = self._timed_move(host, game, clocks)
                    else:
                        assert isinstance(entry, TrustedEntry)
                        step = dice.choice(entry.bot.choices(game))
                    game = game.play(step)
                    steps.append(step)
        except Failed as failure:
            fault = str(failure) or "It gave no move."
        return Record(self.start, tuple(steps), game), fault

    def _timed_move(self, host: Host, game: Game, clocks: list[float]) -> str:
        began, moves = time.monotonic(), game.moves()
        too_slow = f"It took over {self.seconds:g} s for one move. Look for a loop that never ends."
        place = host.ask("move", self.seconds, too_slow, question=parcel(game, moves))
        clocks[game.player] += time.monotonic() - began
        if clocks[game.player] > WHOLE_GAME * self.seconds:
            raise Failed(
                f"It took over {WHOLE_GAME * self.seconds:g} s in one game. Make it faster."
            )
        if type(place) is not int or place not in range(len(moves)):
            raise Failed(f"It gave back {quote(place)}, which is not a legal move.")
        return moves[place]
