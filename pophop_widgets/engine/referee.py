"""Bots playing one game: the dice, the turns, the step limit and a bot's mistakes."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import FrameType

from ..support.luck import new_luck
from ..support.own_lines import own_line
from ..support.refusal import Refusal
from ..support.watch import watched
from ..support.words import counted, listed, quote, whole_number
from .game import USUAL_LIMIT, Bot, Game, IllegalMove, refusal_of
from .game_checks import explaining, is_in_the_game, try_out
from .record import Record


class BotError(IllegalMove):
    """A bot failed to choose a legal move in `position`."""

    def __init__(self, message: str, position: Game, bot: Bot | None = None) -> None:
        super().__init__(message)
        self.position, self._bot = position, bot

    def _render_traceback_(self) -> list[str]:
        """A bot that gave a wrong answer has left the traceback, so point at its first line."""
        code = None if self.__cause__ else getattr(self._bot, "__code__", None)
        start = code and own_line(code, self._bot.__module__, code.co_firstlineno)
        return super()._render_traceback_() + ([start] if start else [])

    def __reduce__(self) -> tuple[object, ...]:
        return BotError, (str(self), self.position)


def random_bot(game: Game) -> str:
    """Pick evenly from the legal moves."""
    return random.choice(moves_due(game))


def moves_due(game: Game) -> list[str]:
    """The moves that a bot may choose from; a Refusal if there is nothing to choose."""
    moves = game.moves()
    if not moves:
        reason = "the dice must be rolled first" if game.rolls() else "the game is over"
        raise Refusal(f"There is no move to choose: {reason}.")
    return moves


def bot_name(bot: Bot) -> str:
    name = str(getattr(bot, "__name__", type(bot).__name__))
    return "your lambda" if name == "<lambda>" else name


def ask(bot: Bot, game: Game) -> str:
    """The bot's move, which is legal, or a BotError that gives the likely cause."""
    try:
        move = bot(game)
    except Exception as error:
        if is_in_the_game(game, error):
            with explaining(game):
                raise
        cause = "stopped." if type(error) is Refusal else f"stopped with {type(error).__name__}:"
        problem = f"{cause} {str(error)[:200].rstrip('.')}"
        problem += "" if problem.endswith(("?", "!")) else "."
        raise mistake(bot, game, problem) from error
    moves = game.moves()
    try:
        return moves[moves.index(move)]
    except ValueError:
        raise mistake(bot, game, f"gave back {quote(move)}. {_likely_cause(game, move)}") from None


def who_is_asked(frame: FrameType) -> str:
    """The name of the bot that this frame is waiting for, if any."""
    return bot_name(frame.f_locals["bot"]) if frame.f_code is ask.__code__ else ""


def mistake(bot: Bot, game: Game, problem: str) -> BotError:
    help_ = getattr(refusal_of(game, None), "advice", "") or f"Try {listed(game.moves()[:3])}."
    return BotError(f"{bot_name(bot)} {problem.removesuffix(help_).strip()} {help_}", game, bot)


def _likely_cause(game: Game, move: object) -> str:
    if move is None:
        return 'Did you forget "return"?'
    if isinstance(move, list | tuple | set):
        return "Give back one move, not a list of them."
    if isinstance(move, type(game)):
        return "Give back the move, not the position after it."
    if callable(move):
        return "Did you forget to call it, with (game)?"
    if isinstance(move, str) and (refusal := refusal_of(game, move)):
        return str(refusal).partition(" Try ")[0]
    return "That is not in game.moves()."


def check_seats(game: Game, bots: Sequence[Bot]) -> None:
    try_out(game)
    if any(isinstance(bot, list | tuple) for bot in bots):
        raise Refusal(
            "Give the bots one by one, with commas between them, not in a list. "
            "If your list is called bots, write *bots."
        )
    if len(bots) != game.players:
        raise Refusal(
            f"This game has {counted(game.players, 'seat')}, and you gave "
            f"{counted(len(bots), 'bot')}. Give one bot for each seat."
        )
    for bot in bots:
        if not callable(bot):
            raise Refusal(
                f"{quote(bot)} is not a bot. Give a function's name, such as random_bot, "
                "with no quotes and no brackets."
            )


def step_limit(game: Game, limit: int | None = None) -> int:
    """The number of steps after which a game is called a draw."""
    if limit is None:
        own = getattr(game, "step_limit", None)
        return whole_number("step_limit", own, 1) if type(own) is int else USUAL_LIMIT
    return whole_number("limit", limit, 0)


def seeded_dice(seed: int | None) -> random.Random:
    """A source of rolls that no bot can disturb."""
    if seed is None:
        return new_luck()
    if isinstance(seed, str):
        return random.Random(seed)
    if not hasattr(seed, "__index__"):
        raise Refusal(f"seed must be a whole number or None, not {quote(seed)}.")
    return random.Random(str(int(seed)))  # as text, or -1 and 1 would roll alike


@contextmanager
def bots_seeded(dice: random.Random) -> Iterator[None]:
    """Tie the `random` module, which bots draw on, to the dice; then put it back as it was."""
    state = random.getstate()
    random.seed(dice.getrandbits(64))
    try:
        yield
    finally:
        random.setstate(state)


def play_out(start: Game, bots: Sequence[Bot], dice: random.Random, limit: int) -> Record:
    game = start
    steps: list[str] = []
    while len(steps) < limit:
        if rolls := game.rolls():
            step = dice.choice(rolls)
        elif game.moves():
            step = ask(bots[game.player], game)
        else:
            break
        steps.append(step)
        game = game.play(step)
    return Record(start, tuple(steps), game)


def run(game: Game, *bots: Bot, seed: int | None = None, limit: int | None = None) -> Record:
    """Play one game with a bot in each seat. After `limit` steps it is a draw."""
    check_seats(game, bots)
    dice = seeded_dice(seed)
    with bots_seeded(dice), watched("The game is still going", who_is_asked), explaining(game):
        return play_out(game, bots, dice, step_limit(game, limit))
