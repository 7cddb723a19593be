"""What can stand on a square: our frogs, a heap of counters, a few letters, or any shapes."""

import math
import re
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from ..support.platform import IN_BROWSER
from ..support.refusal import Refusal
from ..support.words import counted, quote, whole_number
from .frogs import FROGS, frog
from .shapes import INK, WHITE, Label, Oval, Path, Shape, circle

MOST_COUNTERS = 15  # drawn in a heap; its number tells the rest
LONGEST_TEXT = 12
_SEATS = {frog(seat): seat for seat in range(len(FROGS))}
_POINT = r"( -?\d*\.?\d+){2}"
_OUTLINE = rf"( [ML]{_POINT}| Q({_POINT}){{2}}| C({_POINT}){{3}}| Z)+"


class Piece(NamedTuple):
    """Pieces with the same words are taken for one that has moved, and so it hops."""

    shapes: tuple[Shape, ...]
    words: str
    seat: int | None = None  # for a frog, which wears its seat's colour and a winner's crown


def heap(count: int) -> Piece:
    """A heap of gold counters, with their number."""
    count = whole_number("The number of counters", count, 0)
    stacks = ((0, -4), (-21, 12), (17, 20))
    shapes: list[Shape] = []
    for counter in sorted(range(min(count, MOST_COUNTERS)), key=lambda counter: counter % 3):
        level, stack = divmod(counter, 3)
        x, y = stacks[stack][0], stacks[stack][1] - 8 * level
        shapes += [
            Oval(x, y + 6, 20, 11, "#e09b00", "#8a5c00", 2),
            Oval(x, y, 20, 11, "#ffd23f", "#8a5c00", 2),
        ]
    if count:
        size = min(22, 46 / len(str(count)))
        shapes += [circle(30, -29, 17, INK, WHITE, 2.5), Label(30, -29, str(count), size, WHITE)]
    return Piece(tuple(shapes), counted(count, "counter"))


def as_piece(thing: Any, words: str = "") -> Piece:
    if isinstance(thing, Piece):
        return thing._replace(words=words or thing.words)
    if callable(thing):
        name = getattr(thing, "__name__", "frog")
        raise Refusal(f"Call {name} with brackets, as in frog(0) or heap(3).")
    if isinstance(thing, str | int):
        text = str(thing)
        if len(text) > LONGEST_TEXT:
            raise Refusal(f"{quote(text)} does not fit. A square holds {LONGEST_TEXT} letters.")
        label = Label(0, 0, text, min(60, 120 / max(1, len(text))))
        return Piece((label,), words or text)
    shapes = checked_shapes(thing)
    seat = _SEATS.get(shapes)
    return Piece(shapes, words or ("piece" if seat is None else f"{FROGS[seat].name} frog"), seat)


def checked_shapes(thing: Any) -> tuple[Shape, ...]:
    """One shape or several as a tuple. A bad one would stop the browser's canvas for good."""
    is_one = isinstance(thing, get_args(Shape)) or not isinstance(thing, list | tuple)
    shapes = (thing,) if is_one else tuple(thing)
    try:
        _check(shapes)
    except TypeError:
        raise Refusal("A shape holds numbers, text and tuples, but no lists.") from None
    return shapes


@lru_cache(maxsize=256)
def _check(shapes: tuple[Shape, ...]) -> None:
    for shape in shapes:
        if not isinstance(shape, get_args(Shape)):
            raise Refusal(
                f"{quote(shape)} cannot be drawn. Try frog(0), heap(3), a few letters such as "
                '"X", or a shape such as circle(0, 0, 30, "red").'
            )
        for name, value in shape._asdict().items():
            if name == "shapes":
                _check(value)
            elif wanted := _wanted(name, value):
                kind = type(shape).__name__
                raise Refusal(f"The {name} of that {kind} must be {wanted}, not {quote(value)}.")
        if isinstance(shape, Path) and not re.fullmatch(
            _OUTLINE, " ".join(["", *shape[0].split()])
        ):
            raise Refusal(
                f"{quote(shape.outline)} is not an outline. Use M, L, Q, C and Z, with spaces "
                'between all the parts, like "M 0 0 L 20 30 Z".'
            )


def _wanted(name: str, value: object) -> str:
    """What this field of a shape must be, if it is not that."""
    if name in ("fill", "stroke"):
        return "" if _is_colour(value) else 'a colour such as "red" or "#ff0000"'
    if name == "anchor":
        return "" if value in ("start", "middle", "end") else '"start", "middle" or "end"'
    if name in ("text", "outline"):
        return "" if isinstance(value, str) else "text"
    if not isinstance(value, int | float) or not math.isfinite(value):
        return "a number"
    return "0 or more" if value < 0 and name not in ("x", "y", "degrees") else ""


def _is_colour(value: object) -> bool:
    if not isinstance(value, str):
        return False
    if re.fullmatch(r"(#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8}))?", value):
        return True
    if IN_BROWSER:
        return value.isascii() and value.isalpha()
    from PIL.ImageColor import colormap  # the names that CSS knows

    return value.lower() in colormap
