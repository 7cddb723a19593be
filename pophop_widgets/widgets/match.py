"""One game at a table: who sits where, the steps so far, undo and saving. It draws nothing."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..engine.game import Bot, Game, is_over
from ..engine.game_checks import GameSlip, explaining, strictly_played
from ..engine.record import Record, read_save, write_save
from ..engine.referee import ask, bots_seeded, mistake, step_limit
from ..support.refusal import Refusal
from ..support.time_limit import OutOfTime, within
from ..support.words import quote
from .seats import LONGEST_NAME, READY_BOTS, Seat, saved_seats, seat_players

THINKING_SECONDS = 5


class Match:
    def __init__(self, start: Game, seats: Sequence[Seat], luck: int) -> None:
        self.seats = list(seats)
        self.positions = [start]
        self.steps: list[str] = []
        self.limit = step_limit(start)
        self.steps_loaded = 0  # how many came from a saved game
        self.missing_bots: list[str] = []  # named in that game, and not to be found
        self.friend_played = False  # if so, the game says nothing about the bot
        self._luck = luck

    @property
    def game(self) -> Game:
        return self.positions[-1]

    @property
    def record(self) -> Record:
        return Record(self.positions[0], tuple(self.steps), self.game)

    @property
    def seat(self) -> Seat:
        """Whose turn it is."""
        return self.seats[self.seat_number]

    @property
    def seat_number(self) -> int:
        """Whose turn it is or, at the end, who won. A finished game's `player` may be anything."""
        game = self.game
        if game.winner is not None:
            return game.winner
        return game.player if game.player in range(game.players) else 0

    @property
    def at_limit(self) -> bool:
        return len(self.steps) >= self.limit and not self._has_ended()

    @property
    def over(self) -> bool:
        return len(self.steps) >= self.limit or self._has_ended()

    def _has_ended(self) -> bool:
        return self.game.winner is not None or is_over(self.game)

    def play_on(self) -> None:
        self.limit = len(self.steps) + step_limit(self.game)

    def play(self, step: str) -> None:
        """Play a legal step, or raise a GameSlip and leave the game as it was."""
        game = self.game
        try:
            self.positions.append(within(THINKING_SECONDS, lambda: strictly_played(game, step)))
        except OutOfTime:
            raise GameSlip(
                f"{type(game).__name__} took more than {THINKING_SECONDS} seconds to play "
                f"{quote(step)}. Is it stuck in a loop?"
            ) from None
        self.steps.append(step)

    def roll(self) -> None:
        """Each seat's rolls are fixed from the start, so neither undo nor load buys a new one."""
        seat = self.game.player
        count = sum(1 for game in self.positions if game.player == seat and game.rolls())
        self.play(random.Random(f"{self._luck} {seat} {count}").choice(self.game.rolls()))

    def let_bot_move(self, bot: Bot) -> None:
        """Play the bot's move, or raise a BotError and leave the game as it was."""
        game = self.game
        try:
            with bots_seeded(random.Random(f"{self._luck} {len(self.steps)}")), explaining(game):
                ready = bot in READY_BOTS.values()
                move = bot(game) if ready else within(THINKING_SECONDS, lambda: ask(bot, game))
        except OutOfTime:
            problem = f"thought for more than {THINKING_SECONDS} seconds. Is it stuck in a loop?"
            raise mistake(bot, game, problem) from None
        except BaseException as error:
            if isinstance(error, Exception):
                raise
            raise mistake(bot, game, f"stopped with {type(error).__name__}.") from None
        self.play(move)

    def last_roll(self) -> tuple[Game, str] | None:
        """The latest roll, with the position that it was made in."""
        played = zip(self.positions[-2::-1], reversed(self.steps), strict=True)
        return next(((game, step) for game, step in played if game.rolls()), None)

    def last_choice(self) -> int | None:
        """The number of steps before the latest move that a person made."""
        return next((i for i in self._steps_by_people() if not self.positions[i].rolls()), None)

    def undo_point(self) -> int | None:
        """The same or, where nobody has had a move to choose, before a person's latest roll."""
        choice = self.last_choice()
        return next(self._steps_by_people(), None) if choice is None else choice

    def _steps_by_people(self) -> Iterator[int]:
        latest_first = reversed(range(len(self.steps)))
        return (i for i in latest_first if not self.seats[self.positions[i].player].bot)

    def undo(self) -> None:
        index = self.undo_point()
        if index is not None:
            del self.steps[index:], self.positions[index + 1 :]

    def give_frog(self, frog: int) -> None:
        """The player takes this frog, from a bot or from someone who has yet to choose."""
        mine, old = self.game.player, self.seat.frog
        for seat in self.seats[:mine]:
            if seat.frog == frog and not seat.bot:
                raise Refusal(f"{seat.name} has that frog. Pick another one.")
        self.seats = [
            replace(seat, frog=frog if index == mine else old if seat.frog == frog else seat.frog)
            for index, seat in enumerate(self.seats)
        ]

    def save(self) -> bytes:
        seats = [{"name": s.name, "bot": bool(s.bot), "frog": s.frog} for s in self.seats]
        return write_save(self.record, {"seats": seats, "luck": self._luck})

    def load(self, data: bytes, luck: int, known: Sequence[Seat], first: Game) -> Match:
        """The match in a saved game. One that Record.save wrote gets this table's players."""
        record, stored = read_save(data, [self.positions[0], first])
        start = record.start
        luck = stored["luck"] if type(stored.get("luck")) is int else luck
        match = Match(start, self.reseat(start), luck)
        if "seats" in stored:
            match.seats, match.missing_bots = saved_seats(stored["seats"], start.players, known)
        match.steps_loaded = len(record.steps)
        match.positions, match.steps = record.positions(), list(record.steps)
        if len(match.steps) > match.limit:
            match.play_on()
        return match

    def reseat(self, game: Game) -> list[Seat]:
        """This table's players, with more bots or fewer people if the game needs it."""
        if game.players == len(self.seats):
            return self.seats
        return seat_players(
            game, [s.bot or s.name[:LONGEST_NAME] for s in self.seats[: game.players]]
        )
