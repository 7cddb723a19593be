"""The eight frogs. Each has a mark on its belly, so that colour is never the only difference."""

from functools import cache
from typing import Literal, NamedTuple

from ..support.words import whole_number
from .shapes import INK, WHITE, Box, Oval, Path, Picture, Shape, Spot, Sprite, circle, mix

Mood = Literal["happy", "puzzled", "dizzy", "crowned"]


class Frog(NamedTuple):
    name: str
    colour: str
    mark: str
    outline: str


FROGS = (
    Frog("Green", "#4cc24a", "spot", "M -9 0 C -9 -12 9 -12 9 0 C 9 12 -9 12 -9 0 Z"),
    Frog("Orange", "#ff9326", "triangle", "M 0 -10 L 10 8 L -10 8 Z"),
    Frog("Pink", "#ff8fc7", "heart", "M 0 10 C -20 -3 -6 -15 0 -5 C 6 -15 20 -3 0 10 Z"),
    Frog("Blue", "#4db5ff", "diamond", "M 0 -11 L 9 0 L 0 11 L -9 0 Z"),
    Frog("Yellow", "#ffdf3d", "square", "M -8 -8 L 8 -8 L 8 8 L -8 8 Z"),
    Frog("Purple", "#b48cff", "moon", "M 6 -10 C -14 -11 -14 11 6 10 C -4 5 -4 -5 6 -10 Z"),
    Frog("Red", "#ff5c55", "bolt", "M 4 -11 L -8 2 L -1 2 L -4 11 L 8 -3 L 1 -3 Z"),
    Frog("Grey", "#aebbc6", "bow", "M -11 -7 L 11 7 L 11 -7 L -11 7 Z"),
)
CROWN = Path(
    "M -17 10 L -21 -10 L -9 -1 L 0 -15 L 9 -1 L 21 -10 L 17 10 Z", "#ffd23f", "#9a6400", 2.5
)


@cache
def frog(seat: int, mood: Mood = "happy") -> tuple[Shape, ...]:
    """A seat's frog. After eight seats the colours come round again."""
    index = whole_number("A frog's seat", seat, 0) % len(FROGS)
    skin = FROGS[index].colour
    edge, limb = mix(skin, INK, 0.7), mix(skin, INK, 0.14)

    def pair(x: float, y: float, rx: float, ry: float, fill: str, stroke: str = "") -> list[Oval]:
        return [Oval(side * x, y, rx, ry, fill, stroke, 2.5) for side in (-1, 1)]

    if mood == "dizzy":
        crosses = " ".join(
            f"M {x - 4} -32 L {x + 4} -24 M {x + 4} -32 L {x - 4} -24" for x in (-18, 18)
        )
        face = [Path(f"{crosses} M -13 -3 Q -7 -10 0 -4 Q 7 2 13 -5", "", INK, 3)]
        eyes = []
    else:
        smile, wonder = "M -17 -9 Q 0 -3 17 -9 Q 12 4 0 4 Q -12 4 -17 -9 Z", "M -6 -3 Q 0 -12 6 -3"
        face = [Path(f"{wonder} Q 0 6 -6 -3 Z" if mood == "puzzled" else smile, "#8c2340", edge, 2)]
        eyes = [
            *pair(17, -27, 5.5, 6, INK),
            circle(-15, -29.5, 2, WHITE),
            circle(19, -29.5, 2, WHITE),
        ]
    return (
        *pair(28, 25, 15, 14, limb, edge),
        *pair(34, 39, 12, 5, limb, edge),
        Oval(0, 19, 26, 23, skin, edge, 2.5),
        Oval(0, 25, 18, 15, "#fffbe8"),
        Sprite((Path(FROGS[index].outline, edge),), 0, 26),
        *pair(18, -28, 14, 14, skin, edge),
        Oval(0, -10, 37, 21, skin, edge, 2.5),
        *pair(18, -27, 12.5, 13, skin),
        *pair(18, -28, 10, 10, WHITE),
        *pair(27, -6, 5, 3.5, "#ff5f8080"),
        *eyes,
        *face,
        *([Sprite((CROWN,), 0, -47)] if mood == "crowned" else []),
    )


def portrait(shapes: tuple[Shape, ...], words: str) -> Picture:
    """One frog or piece by itself, with room for a crown."""
    return Picture(110, 110, (Sprite(shapes, 55, 64),), words)


def line_up(chosen: int) -> Picture:
    """All eight to choose from, in two rows. A spot is named by its frog's number."""
    shapes: list[Shape] = []
    spots = []
    for index, kind in enumerate(FROGS):
        x, y = 68 * (index % 4), 48 * (index // 4)
        mine = index == chosen
        shapes.append(
            Box(x + 2, y + 2, 64, 44, "#ffd23f" if mine else "#8882", "#8a5c00" * mine, 3, 12)
        )
        shapes.append(Sprite(frog(index), x + 34, y + 24, 0.45))
        words = f"{kind.name} frog with a {kind.mark}" + ", yours" * mine
        spots.append(Spot(str(index), x, y, 68, 48, words, mine))
    return Picture(272, 96, tuple(shapes), "Frogs to choose from", tuple(spots))
