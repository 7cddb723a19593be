"""The slips that are easy to make in a game of one's own, found and put in words."""

import random
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import FrozenInstanceError
from traceback import walk_tb
from types import FrameType
from typing import Any, TypeVar
from weakref import WeakSet

from ..support.own_lines import KIT, own_lines_of
from ..support.refusal import Refusal
from ..support.words import listed, quote, whole_number
from .game import MEMBERS, USUAL_LIMIT, Game, check_game, is_over

G = TypeVar("G", bound=Game)

TRIAL_STEPS = 40
DOUBT_SECONDS = 1
TAKES_ANY = 0x04  # inspect.CO_VARARGS; that module is slow to import
NEW_POSITION = (
    "play must leave the old position as it was, and give back a new one: "
    "return replace(self, ...) does that, with replace from dataclasses."
)

_tried: WeakSet[type] = WeakSet()


class GameSlip(Refusal):
    """A mistake in a game's own code. Its words end with the line, where there is one."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


@contextmanager
def explaining(game: object) -> Iterator[None]:
    """Turn an error inside one of the game's own methods into a GameSlip."""
    try:
        yield
    except Exception as error:
        member = _failing_member(game, error)
        if member is None or isinstance(error, GameSlip):
            raise
        line = "".join(f"\n{line.strip()}" for line in own_lines_of(error)[-1:])
        raise GameSlip(f"{type(game).__name__}.{member} {_trouble(error)}{line}") from error


def _failing_member(game: object, error: Exception) -> str | None:
    """The outermost of the game's methods in the traceback."""
    if getattr(error, "position", None) is not None:  # a BotError
        return None
    classes = {kind.__name__ for kind in type(game).__mro__}
    for frame, _ in walk_tb(error.__traceback__):
        *owner, member = frame.f_code.co_qualname.split(".")
        if not _is_ours(frame) and classes & set(owner[-1:]):
            return member
    return None


def is_in_the_game(game: object, error: Exception) -> bool:
    """Whether the error arose in the game, with none but the kit's code on the way there."""
    frames = (frame for frame, _ in walk_tb(error.__traceback__) if not _is_ours(frame))
    first = next(frames, None)
    return first is not None and first.f_code.co_name == _failing_member(game, error)


def _is_ours(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] == KIT


def _trouble(error: Exception) -> str:
    said = str(error)[:300].rstrip(".")
    if isinstance(error, Refusal):
        return f"stopped. {said}."
    if isinstance(error, FrozenInstanceError):
        return f"tried to change the position. {NEW_POSITION}"
    cure = ""
    if "'tuple' object" in said and ("assignment" in said or "attribute" in said):
        cure = " A tuple cannot change. Copy it with list(...), change that, and keep tuple(...)."
    elif "can only concatenate" in said and "tuple" in said:
        cure = " A position keeps tuples, not lists. A tuple of one looks like this: (3,)."
    elif "unhashable" in said:
        cure = " Keep tuples in a position, not lists."
    elif "__init__() got an unexpected keyword" in said:
        cure = " A field needs a type, as in lives: int = 3, and @dataclass above its class."
    return f"stopped with {type(error).__name__}: {said}.{cure}"


def check_position(game: Any) -> None:
    """Refuse a position whose six members are of the wrong kind."""
    name = type(game).__name__
    with explaining(game):
        check_game(game)
        for member in MEMBERS:
            is_method = member in ("rolls", "moves", "play")
            value = getattr(game, member)
            if is_method:
                check_method(game, member, *["step"] * (member == "play"))
            elif callable(value):
                raise GameSlip(f"{name}.{member} must be a value. Put @property above its def.")
        rolls, moves, winner = game.rolls(), game.moves(), game.winner
        seats = range(whole_number(f"{name}.players", game.players, 1))
        some = listed(seats) if len(seats) < 4 else f"0 to {seats[-1]}"
        for member, steps in (("rolls", rolls), ("moves", moves)):
            if steps and not isinstance(steps, Sequence):
                raise GameSlip(
                    f"{name}.{member}() gave back {quote(steps)}. It must give back a list, "
                    "so put list(...) around it."
                )
        if winner is not None and winner not in seats:
            raise GameSlip(
                f"{name}.winner is {quote(winner)}. It must be the number of the seat that has "
                f"won ({some}), or None while nobody has."
            )
        if (rolls or moves) and game.player not in seats:
            raise GameSlip(
                f"{name}.player is {quote(game.player)}. Seats count from 0, so it must be {some}."
            )


def check_method(game: object, member: str, *arguments: str) -> None:
    """Refuse a member that cannot be called with so many arguments."""
    method = getattr(game, member)
    code = getattr(getattr(method, "__func__", None), "__code__", None)
    fits = callable(method)
    if code and not code.co_flags & TAKES_ANY:
        needs = code.co_argcount - len(method.__defaults__ or ())
        fits = needs <= 1 + len(arguments) <= code.co_argcount
    if not fits:
        raise GameSlip(
            f"{type(game).__name__}.{member} must be a method that starts like this, with no "
            f"@property: def {member}({', '.join(['self', *arguments])}):"
        )


def has_method(game: object, member: str, *arguments: str) -> bool:
    """Whether the game gives this optional member. A field of that name is something else."""
    found = getattr(type(game), member, None)
    if not callable(found) and not isinstance(found, property):
        return False
    with explaining(game):
        check_method(game, member, *arguments)
    return True


def checked_play(game: G, step: str) -> G:
    """`game.play(step)` for a legal step, with what it did looked over."""
    name = type(game).__name__
    with explaining(game):
        before = _appearance(game)
        after = game.play(step)
        if not before.items() <= _appearance(game).items():
            raise GameSlip(
                f"{name}.play({quote(step)}) changed the position that it was given. "
                f"{NEW_POSITION} Keep tuples in a position, since copies share a list."
            )
    if not hasattr(after, "play"):
        cure = 'Did you forget "return"?' if after is None else "It must give back a position."
        raise GameSlip(f"{name}.play({quote(step)}) gave back {quote(after)}. {cure}")
    check_position(after)
    return after


def strictly_played(game: G, step: str) -> G:
    """The same, also refusing a game that rolls for itself: no save or sum would match it."""
    name, state = type(game).__name__, random.getstate()
    game.rolls()
    after = checked_play(game, step)
    if random.getstate() == state:
        return after
    if _uses_random(game.rolls) or _uses_random(after.rolls):
        raise GameSlip(
            f"{name}.rolls() uses random. It should list every face, such as "
            '["1", "2", "3"], and the kit will pick one.'
        )
    if _uses_random(lambda: game.play(step)):
        raise GameSlip(
            f"{name}.play uses random, so one step can lead to different positions. "
            "List what the dice can show in rolls(), and the kit will roll them."
        )
    return after


def _uses_random(work: Callable[[], object]) -> bool:
    state = random.getstate()
    work()
    return random.getstate() != state


def _appearance(game: Game) -> dict[str, str]:
    """What makes it this position: its hash if it has its own, or else its text and fields.

    Anything that the hash leaves out, or whose name starts with _, may be a cache.
    """
    state = random.getstate()  # so that a game which draws on it looks the same twice
    members = {"": repr((game.winner, game.rolls(), game.moves()))}
    random.setstate(state)
    if type(game).__hash__ is not object.__hash__:
        with suppress(TypeError):
            return members | {"_hash": str(hash(game))}
    fields = {k: repr(v) for k, v in getattr(game, "__dict__", {}).items() if k[0] != "_"}
    return members | fields | {"_text": str(game)}


def try_out(game: Game) -> None:
    """Play a few steps on a copy, once for each class, so that a slip is met before long work.

    An error in a method is left for the moment when play really gets there.
    """
    if type(game) in _tried:
        return
    check_position(game)
    outside = random.getstate()  # a game may draw on it, and seeded runs must not notice
    try:
        trial, luck = _copied(game), random.Random(0)
        for _ in range(TRIAL_STEPS):
            if not (steps := trial.rolls() or trial.moves()):
                break
            if doubt := _contradiction(trial):
                print(doubt, file=sys.stderr)
                break
            trial = checked_play(trial, luck.choice(steps))
    except GameSlip as slip:
        if slip.__cause__ is None:
            raise
    finally:
        random.setstate(outside)
    _tried.add(type(game))


def _contradiction(game: Game) -> str:
    """What is allowed in a position, but hardly ever meant."""
    name, rolls, moves = type(game).__name__, game.rolls(), game.moves()
    if game.winner is not None and (rolls or moves):
        return (
            f"{name}.winner is {game.winner}, which means that seat {int(game.winner)} has won, "
            f"but {name}.{'rolls' if rolls else 'moves'}() still offers something. winner should "
            "be None until someone wins, and rolls() and moves() should then give back []."
        )
    if rolls and moves:
        return (
            f"{name} offers rolls and moves at once, so the moves are passed over. Keep a field "
            "that says whether it is time to roll, and give back [] from the other."
        )
    return ""


def doubt_about_winning(game: Game) -> str:
    """A warning if nobody wins in random play. A game with a `step_limit` knows that it drags."""
    if hasattr(game, "step_limit") or is_over(game):
        return ""
    luck, position, deadline = random.Random(0), game, time.monotonic() + DOUBT_SECONDS
    with suppress(Exception):  # it is explained when play really gets there
        for _ in range(USUAL_LIMIT):
            steps = position.rolls() or position.moves()
            position = position.play(luck.choice(steps)) if steps else game
            if position.winner is not None or time.monotonic() > deadline:
                return ""
        return (
            f"In {USUAL_LIMIT:,} random steps of {type(game).__name__}, nobody won. If that is a "
            "surprise, check that winner gives a seat's number, and that play moves the game on."
        )
    return ""


def _copied(game: Game) -> Game:
    with suppress(Exception):
        return deepcopy(game)
    return game
