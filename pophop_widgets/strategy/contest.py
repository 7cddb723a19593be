"""Many games between the same bots, with the seats rotated."""

import random
import sys
import time
from array import array
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from traceback import walk_tb
from typing import Any

from ..engine.game import Bot, Game, dice_of, is_over
from ..engine.game_checks import explaining
from ..engine.referee import (
    bot_name,
    check_seats,
    play_out,
    seeded_dice,
    step_limit,
    who_is_asked,
)
from ..support.own_lines import own_lines
from ..support.progress import progress_bar
from ..support.watch import watched
from ..support.words import whole_number
from .expert import BatchPlayer, expert_of
from .ranking import distinct
from .results import Results

MOST_GAMES = 10_000_000
FIRST_BATCH = 2_048  # so that a first answer comes soon; a batch plays on until its last game ends
LARGEST_BATCH = 50_000  # a few megabytes, and a larger one is no faster
SLICE_SECONDS = 0.03
STEPS_BETWEEN_PAUSES = 16


def contest(
    game: Game, *bots: Bot, games: int = 1000, seed: int | None = None, limit: int | None = None
) -> Results:
    """Play many games, moving every bot on a seat after each. Stop keeps the games so far."""
    match = _Contest(game, bots, games, seed, limit)
    try:
        with watched("", who_is_asked), progress_bar(match.games, unit=" games") as report:
            while match.play_for(SLICE_SECONDS):
                report(match.played)
    except KeyboardInterrupt as stop:
        _say_who_was_thinking(stop)
    return match.results(stopped=match.played < match.games)


def contest_slices(
    game: Game, *bots: Bot, games: int = 1000, seed: int | None = None, limit: int | None = None
) -> Iterator[Results]:
    """`contest` for a widget: the results so far after each short slice of work.

    A slice in which no game was counted gives the same object again. The last is `contest`'s.
    """
    match = _Contest(game, bots, games, seed, limit)  # out here, to refuse bad input at once

    def slices() -> Iterator[Results]:
        results, more = match.results(), True
        while more:
            more = match.play_for(SLICE_SECONDS)
            if results.games < match.played:
                results = match.results()
            yield results

    return slices()


def _say_who_was_thinking(stop: KeyboardInterrupt) -> None:
    stack = list(dropwhile(lambda call: not who_is_asked(call[0]), walk_tb(stop.__traceback__)))
    if lines := own_lines(stack):
        words = f"Stopped while {who_is_asked(stack[0][0])} was choosing a move."
        print(words, *lines, sep="\n", file=sys.stderr)


class _CountedDice(random.Random):
    rolls = 0

    def choice(self, faces: Any) -> Any:
        self.rolls += 1
        return super().choice(faces)


class _Contest:
    """In game number g, seat s is taken by bot (s + g) modulo the number of seats."""

    def __init__(
        self, start: Game, bots: Sequence[Bot], games: int, seed: int | None, limit: int | None
    ) -> None:
        check_seats(start, bots)
        for bot in bots:
            if hasattr(bot, "refuse_other_games"):
                bot.refuse_other_games(start)
        self.start, self.bots = start, bots
        self.games = whole_number("games", games, 1, MOST_GAMES)
        self.dice, self.limit = _CountedDice(), step_limit(start, limit)
        self.dice.setstate(seeded_dice(seed).getstate())
        self.turns = array("i")
        # Each game's winning seat, or -1. Written last, so that Stop never leaves half a game.
        self.winners = array("b")
        self.any_ended = False  # by its rules, and not by the limit
        self._bots_luck = random.Random(self.dice.getrandbits(64)).getstate()
        self._work = self._play()

    @property
    def played(self) -> int:
        return len(self.winners)

    def play_for(self, seconds: float) -> bool:
        """Play for about this long, and say whether there is more to do.

        Meanwhile the `random` module, which bots draw on, goes on from where they left it.
        """
        end, outside = time.monotonic() + seconds, random.getstate()
        try:
            random.setstate(self._bots_luck)
            with explaining(self.start):
                return any(time.monotonic() >= end for _ in self._work)
        finally:
            self._bots_luck = random.getstate()
            random.setstate(outside)

    def _play(self) -> Iterator[None]:
        """Play the games, with a pause now and then."""
        batch_player = expert_of(self.start).batch_player(self.start, self.bots)
        return self._in_batches(batch_player) if batch_player else self._step_by_step()

    def _step_by_step(self) -> Iterator[None]:
        has_dice = bool(dice_of(self.start))
        for number in range(self.games):
            shift = number % len(self.bots)
            seated = [*self.bots[shift:], *self.bots[:shift]]
            game, steps, self.dice.rolls = self.start, 0, 0
            while steps < self.limit and not is_over(game):
                most = min(STEPS_BETWEEN_PAUSES, self.limit - steps)
                part = play_out(game, seated, self.dice, most)
                game, steps = part.end, steps + len(part.steps)
                yield
            self.turns.append(self.dice.rolls if has_dice or self.dice.rolls else steps)
            self.any_ended |= is_over(game)
            self.winners.append(-1 if game.winner is None else game.winner)

    def _in_batches(self, play_batch: BatchPlayer) -> Iterator[None]:
        import numpy as np

        seats = np.arange(len(self.bots))[:, None]
        while self.played < self.games:
            size = LARGEST_BATCH if self.played else FIRST_BATCH
            numbers = np.arange(self.played, min(self.played + size, self.games))
            seating, seed = (seats + numbers) % len(seats), self.dice.getrandbits(64)
            winners, turns = yield from play_batch(seating, self.limit, seed)
            self.turns.frombytes(turns.astype(np.intc).tobytes())
            self.winners.frombytes(winners.astype(np.int8).tobytes())

    def results(self, stopped: bool = False) -> Results:
        seats = len(self.bots)
        wins, seat_wins = [0] * seats, [0] * seats
        for shift in range(seats):
            winners = self.winners[shift::seats]
            for seat in range(seats):
                won = winners.count(seat)
                wins[(seat + shift) % seats] += won
                seat_wins[seat] += won
        del self.turns[self.played :]
        names = distinct([bot_name(bot) for bot in self.bots])
        counts = tuple(wins), tuple(seat_wins), tuple(self.turns)
        cut_off_at = None if self.any_ended or any(wins) else self.limit
        return Results(names, *counts, stopped, self.winners.tobytes(), cut_off_at)
