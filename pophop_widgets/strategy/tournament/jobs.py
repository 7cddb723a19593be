"""What a host does for the referee. This is the only place where a pupil's code runs."""

import ast
import io
import pickle
import random
import sys
import traceback
from base64 import b64decode
from collections.abc import Callable
from inspect import isfunction
from types import CodeType, ModuleType
from typing import Any, NoReturn

from ...engine.game import Bot
from ...engine.referee import BotError, ask
from ..expert import expert_of
from ..search import alpha_beta
from .host import Work

MODULE = "pupils_bot"
MOST_PRINTED = 1_000_000  # characters for one move


class Jobs:
    """For one bot. While a job runs, the host keeps `module` in `sys.modules`."""

    def __init__(self, megabytes: int, give_up: Callable[[str], NoReturn]) -> None:
        self.megabytes, self.give_up = megabytes, give_up
        self.module = ModuleType(MODULE)
        self.bot: Bot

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
        names = vars(self.module)
        exec(_compiled(source), names)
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

    def batch(
        self, field: str, pairs: list[list[int]], games: int, limit: int, seed: int
    ) -> Work[Any]:
        """For each pair of bots, the wins of each in an even number of games."""
        import numpy as np

        start, bots = _opened(field)
        play_batch = expert_of(start).batch_player(start, bots)
        assert play_batch
        seating = np.array([[pair, pair[::-1]] * (games // 2) for pair in pairs]).reshape(-1, 2).T
        outcomes = yield from play_batch(seating, limit, seed)
        seats = outcomes[0].reshape(len(pairs), -1, 2)
        wins = [(seats == sat).sum(axis=(1, 2)) for sat in ([0, 1], [1, 0])]
        return np.transpose(wins).tolist()


class Console(io.StringIO):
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


def _compiled(source: str) -> CodeType:
    """A bare `except:` is narrowed, or in a loop it would swallow an in-process time limit."""
    tree = ast.parse(source, MODULE)
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            node.type = ast.parse("Exception, SystemExit", mode="eval").body
    return compile(tree, MODULE, "exec")


def _opened(parcel: str) -> Any:
    return pickle.loads(b64decode(parcel))


def _takes_one(function: Any) -> bool:
    """Whether it needs a game and nothing more."""
    return isfunction(function) and (
        function.__code__.co_argcount - len(function.__defaults__ or ()) < 2
    )
