"""Every entry against every other: in the background on all cores, or in slices in a browser."""

import math
import os
import random
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from itertools import combinations
from threading import Event
from typing import Any

from ...engine.game import Game, is_over
from ...engine.game_checks import explaining, try_out
from ...engine.referee import seeded_dice, step_limit
from ...support.platform import IN_BROWSER
from ...support.progress import progress_bar
from ...support.refusal import Refusal
from ...support.words import counted, quote, whole_number
from ..ranking import distinct
from ..search import DEEPEST
from .entrants import Entry, TrustedEntry
from .host import Host, Stopped, Work
from .league import League
from .pacing import Slices, Threads
from .pairing import Pair, Pairing, Referee
from .parcels import import_folders

MOST_ENTRIES = 100
MOST_GAMES = 20_000  # in a match, and in one batch of matches
SECONDS, BROWSER_SECONDS = 2, 5  # for a move; Python is two or three times slower in a browser


class Tournament:
    """Starts at once and never blocks: poll `played` and `running`, or call `wait`.

    Each pair plays `games` games: unless given, 1,000 if all are card bots and otherwise 10.
    A Python bot has `seconds` for a move (2, or 5 in a browser) and `megabytes` of memory, and a
    file that gives only a score looks `depth` steps ahead.

    In a browser, games are played only as `running` is polled, and memory is not limited.
    """

    def __init__(
        self,
        game: Game,
        entries: Iterable[Entry],
        *,
        games: int | None = None,
        seed: int | None = None,
        limit: int | None = None,
        seconds: float | None = None,
        megabytes: int = 500,
        depth: int = 2,
        cores: int | None = None,
    ) -> None:
        _check_game(game)
        entries = _checked_entries(entries, game)
        trusted = {n for n, entry in enumerate(entries) if isinstance(entry, TrustedEntry)}
        if games is None:
            games = 1_000 if len(trusted) == len(entries) else 10
        self._games = whole_number("games", games, 2, MOST_GAMES)
        if self._games % 2:
            raise Refusal(f"games must be even, so that both start as often. Try {games + 1}.")
        if seconds is None:
            seconds = BROWSER_SECONDS if IN_BROWSER else SECONDS
        if isinstance(seconds, bool) or not (
            isinstance(seconds, int | float) and 0 < seconds <= 60
        ):
            raise Refusal(f"seconds must be above 0 and at most 60, not {quote(seconds)}.")
        self._referee = Referee(
            game,
            import_folders(game),
            entries,
            step_limit(game, limit),
            seconds,
            whole_number("megabytes", megabytes, 50, 100_000),
            whole_number("depth", depth, 1, DEEPEST),
            _kind_of_host(),
        )
        self._batched = trusted if len(trusted) > 1 and self._referee.can_batch() else set()
        cores = usable_cores() if cores is None else whole_number("cores", cores, 1, 256)
        self._names = distinct([entry.name for entry in entries])
        self.total = math.comb(len(entries), 2) * self._games
        self._matches: list[Pairing] = []
        self._errors: list[Exception] = []
        self._jobs = self._plan(seeded_dice(seed))
        self._pace = (
            Slices(self._work()) if IN_BROWSER else Threads(self._work() for _ in range(cores))
        )

    @property
    def played(self) -> int:
        """How many of the `total` games are in finished matches."""
        return len(self._matches) * self._games

    @property
    def running(self) -> bool:
        """False once it has ended or stopped, and its last process has gone."""
        return self._pace.poll()

    def stop(self) -> None:
        """Give up the matches in play, and keep the finished ones."""
        self._referee.stop.set()

    def league(self) -> League:
        """The table so far. A slip in the game is a Refusal, and any fault but a bot's an error."""
        if self._errors and isinstance(self._errors[0], Refusal):
            raise self._errors[0]
        if self._errors:
            raise RuntimeError(f"The tournament broke off. {self._errors[0]}") from self._errors[0]
        return League(self._names, tuple(sorted(self._matches[:], key=lambda match: match.pair)))

    def wait(self) -> League:
        """Show a progress bar until the end. Stop keeps the finished matches."""
        try:
            with suppress(KeyboardInterrupt), progress_bar(self.total, unit=" games") as report:
                while self.running:
                    self._pace.rest()
                    report(self.played)
        finally:
            self.stop()
            self._pace.join()
        return self.league()

    def _plan(self, dice: random.Random) -> deque[tuple[list[Pair], int]]:
        """Each job has its own seed, so the cores and their timing change nothing."""
        pairs = list(combinations(range(len(self._names)), 2))
        dice.shuffle(pairs)  # so that a table taken halfway has everyone in it
        quick = [pair for pair in pairs if self._batched.issuperset(pair)]
        size = MOST_GAMES // self._games
        jobs = [quick[at : at + size] for at in range(0, len(quick), size)]
        jobs += [[pair] for pair in pairs if not self._batched.issuperset(pair)]
        return deque((job, dice.getrandbits(64)) for job in jobs)

    def _work(self) -> Work[None]:
        while not self._referee.stop.is_set():
            try:
                pairs, seed = self._jobs.popleft()
            except IndexError:
                return
            dice = random.Random(seed)
            try:
                with explaining(self._referee.start), closing(self._play(pairs, dice)) as play:
                    for _ in play:
                        yield
                        if self._referee.stop.is_set():
                            return
            except Stopped:
                return
            except Exception as error:
                self._errors.append(error)
                self.stop()
            yield  # a match may end before its first step

    def _play(self, pairs: list[Pair], dice: random.Random) -> Work[None]:
        if self._batched.issuperset(pairs[0]):
            matches = yield from self._referee.batch_matches(pairs, self._games, dice)
        else:
            matches = [(yield from self._referee.match(pairs[0], self._games, dice))]
        self._matches.extend(matches)


def _kind_of_host() -> Callable[[int, Event], Host]:
    """Imported late, since a browser has no psutil."""
    if IN_BROWSER:
        from .in_process import InProcess

        return InProcess
    from .child import Child

    return Child


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with suppress(KeyError, ValueError):  # JupyterHub sets this to one user's share
        cores = min(cores or 1, math.ceil(float(os.environ["CPU_LIMIT"])))
    return cores or 1


def _check_game(game: Game) -> None:
    try_out(game)
    if game.players != 2:
        raise Refusal(
            f"A tournament is for two-player games, and this one has "
            f"{counted(game.players, 'seat')}. Compare bots for it with contest instead."
        )
    if is_over(game):
        raise Refusal("That game is already over. Give the tournament its starting position.")


def _checked_entries(given: Any, game: Game) -> list[Entry]:
    entries = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for entry in entries:
        if not isinstance(entry, Entry):
            raise Refusal(
                f"{quote(entry)} is not an entry. Get card bots with "
                "entries, notes = find_entries(text), and a Python bot with python_entry(file)."
            )
        if isinstance(entry, TrustedEntry):
            entry.bot.refuse_other_games(game)
    if not 2 <= len(entries) <= MOST_ENTRIES:
        raise Refusal(f"A tournament needs 2 to {MOST_ENTRIES} bots, not {len(entries):,}.")
    return entries
