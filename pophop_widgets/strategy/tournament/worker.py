"""The program in a child process, and the only place where a pupil's code runs."""

import faulthandler
import io
import json
import os
import pickle
import random
import sys
import traceback
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from inspect import isfunction
from types import ModuleType
from typing import Any, NoReturn

from ...engine.game import Bot
from ...engine.referee import BotError, ask
from ..expert import expert_of
from ..search import alpha_beta

MODULE = "pupils_bot"
MOST_PRINTED = 1_000_000  # characters for one move
GRACE_SECONDS = 2


class Worker:
    def __init__(self, megabytes: int) -> None:
        self.megabytes = megabytes
        self.bot: Bot
        # Talk on copies of the pipes, so that a bot's print and input cannot reach them.
        self.requests, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2):
            os.dup2(nowhere, stream)
        sys.stdin = sys.stdout = sys.stderr = self.console = _Console(self.give_up)
        if sys.platform == "linux":
            import resource

            # The referee checks memory five times a second. This stops one huge request too.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_DATA, (2 * megabytes * 2**20,) * 2)

    def serve(self) -> NoReturn:
        self.reply(answer="ready")
        for line in self.requests:
            job, seconds, arguments = json.loads(line)
            self.console.printed = 0
            # Should the referee itself be killed, this ends even a loop that is inside C code.
            faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, exit=True, file=2)
            try:
                answer = getattr(self, job)(**arguments)
            except BaseException as error:
                self.give_up(self.explain(error))
            faulthandler.cancel_dump_traceback_later()
            self.reply(answer=answer)
        os._exit(0)  # without waiting for any threads of the bot's

    def reply(self, **message: object) -> None:
        try:
            self.replies.write(json.dumps(message).encode() + b"\n")
            self.replies.flush()
        except OSError:
            os._exit(1)

    def give_up(self, problem: str) -> NoReturn:
        self.reply(problem=problem)
        os._exit(1)  # no `except` of the bot's can catch this

    def explain(self, error: BaseException) -> str:
        cause = error.__cause__ or error if isinstance(error, BotError) else error
        if isinstance(cause, MemoryError):
            return f"It used more than {self.megabytes:,} MB of memory."
        if isinstance(cause, SyntaxError) and cause.filename == MODULE:
            return f"Python cannot read line {cause.lineno}: {cause.msg}."
        frames = traceback.walk_tb(cause.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == MODULE]
        where = f" on line {lines[-1]}" if lines else ""
        if isinstance(cause, SystemExit):
            return f"It called exit(){where}. Use return to give back a move."
        if isinstance(cause, BotError):
            return str(cause)
        return f"It stopped{where} with {type(cause).__name__}: {str(cause)[:200].rstrip('.')}."

    def import_game(self, folders: list[str], start: str) -> None:
        sys.path[:0] = [folder for folder in folders if folder not in sys.path]
        _opened(start)

    def load(self, source: str, depth: int, seed: int) -> None:
        random.seed(seed)
        module = sys.modules[MODULE] = ModuleType(MODULE)
        exec(compile(source, MODULE, "exec"), vars(module))
        names = vars(module)
        own = {
            value for value in names.values() if isfunction(value) and value.__module__ == MODULE
        }
        if callable(names.get("bot")):
            self.bot = names["bot"]
        elif callable(names.get("score")):
            self.bot = alpha_beta(names["score"], depth)
        elif len(own) == 1:
            (lone,) = own
            self.bot = lone if _takes_one(lone) else alpha_beta(lone, depth)
        else:
            self.give_up("The file needs a function called bot(game), or score(game, seat).")

    def move(self, question: str) -> int | str:
        """The place of the bot's move in the referee's list, since a move need not be text."""
        game, moves = _opened(question)
        move = ask(self.bot, game)
        return moves.index(move) if move in moves else str(move)

    def batch(self, field: str, pairs: list[list[int]], games: int, limit: int, seed: int) -> Any:
        """For each pair of bots, the wins of each in an even number of games."""
        import numpy as np

        start, bots = _opened(field)
        play_batch = expert_of(start).batch_player(start, bots)
        assert play_batch
        seating = np.array([[pair, pair[::-1]] * (games // 2) for pair in pairs]).reshape(-1, 2).T
        work = play_batch(seating, limit, seed)
        try:
            while True:
                next(work)
        except StopIteration as end:
            seats = end.value[0].reshape(len(pairs), -1, 2)
        wins = [(seats == sat).sum(axis=(1, 2)) for sat in ([0, 1], [1, 0])]
        return np.transpose(wins).tolist()


class _Console(io.StringIO):
    """Swallows what a bot prints. Nobody is there to type."""

    def __init__(self, give_up: Callable[[str], NoReturn]) -> None:
        super().__init__()
        self.give_up, self.printed = give_up, 0

    def write(self, text: str) -> int:
        self.printed += len(text)
        if self.printed > MOST_PRINTED:
            self.give_up("It kept on printing. Look for a print inside a loop.")
        return len(text)

    def read(self, size: int | None = -1, /) -> NoReturn:
        self.give_up("It waited for someone to type. Take out input().")

    readline = read


def _opened(parcel: str) -> Any:
    return pickle.loads(b64decode(parcel))


def _takes_one(function: Any) -> bool:
    """Whether it needs a game and nothing more."""
    return isfunction(function) and (
        function.__code__.co_argcount - len(function.__defaults__ or ()) < 2
    )


if __name__ == "__main__":
    Worker(int(sys.argv[1])).serve()
