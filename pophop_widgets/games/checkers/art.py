"""Rocks, lilies, ripples and beach, and the pieces: red with spots, blue with stripes."""

from functools import cache

from ...pictures.frogs import CROWN, frog
from ...pictures.shapes import INK, WHITE, Oval, Path, Shape, Sprite, circle, mix

SAND = "#f8e3ae"
TEAM_COLOURS = ("#e8434f", "#2467d6")

RIPPLE = (
    Path(
        "M -26 -8 Q -17 -17 -8 -8 Q 1 -17 10 -8 M -8 14 Q 1 5 10 14 Q 19 5 28 14", "", "#b4e5fb", 3
    ),
)
PEBBLES = (
    Oval(-14, 10, 5, 3.5, "#e2c582"),
    Oval(12, -12, 4, 3, "#e2c582"),
    Oval(18, 16, 3, 2, "#e2c582"),
)
POND_FROG = (Sprite(frog(4), scale=0.82),)
LILY: tuple[Shape, ...] = (
    *(Sprite((Oval(0, -7, 5, 8, "#ffc4e1", "#d9679f", 1),), degrees=72 * i) for i in range(5)),
    circle(0, 0, 4, "#ffd23f"),
)


@cache
def rock(owner: int) -> tuple[Shape, ...]:
    """A rock, with the flag of the seat that is racing to it."""
    return (
        Oval(0, 26, 47, 18, "#1f2a4422"),
        Path(
            "M -44 14 Q -46 -18 -24 -33 Q 2 -45 28 -32 Q 47 -14 44 16 "
            "Q 38 40 0 40 Q -38 40 -44 14 Z",
            "#9ba5b3",
            "#5c6678",
            2.5,
        ),
        Path("M -37 4 Q -36 -18 -20 -28 Q 2 -38 24 -27 Q 38 -14 36 4 Q 0 28 -37 4 Z", "#c3cad4"),
        Path("M -8 16 L -8 -22", "", "#5c6678", 3),
        Path("M -8 -23 L 19 -13 L -8 -3 Z", TEAM_COLOURS[owner], WHITE, 1.5),
    )


@cache
def piece(seat: int, crowned: bool = False) -> tuple[Shape, ...]:
    colour = TEAM_COLOURS[seat]
    edge = mix(colour, INK, 0.6)
    spots = [circle(x, y, 5.5, INK) for x, y in ((-21, 11), (0, 23), (21, 11))]
    stripes = [Path("M -27 8 Q 0 24 27 8 M -17 24 Q 0 32 17 24", "", WHITE, 4.5)]
    return (
        Oval(0, 9, 36, 32, "#1f2a4440"),
        Path("M -9 -31 Q -11 -40 -19 -42 M 9 -31 Q 11 -40 19 -42", "", edge, 3),
        *(circle(x, -42, 4, edge) for x in (-20, 20)),
        circle(0, 0, 35, mix(colour, INK, 0.15), edge, 2.5),
        Oval(-2, -3, 31, 30, colour),
        *(stripes if seat else spots),
        *(circle(x, -13, 9.5, WHITE) for x in (-11, 11)),
        *(circle(x, -12, 4.8, INK) for x in (-10, 10)),
        *(circle(x, -14, 1.7, WHITE) for x in (-8.5, 11.5)),
        Path("M -7 2 Q 0 9 7 2", "", WHITE if seat else INK, 2.8),
        *([Sprite((CROWN,), 0, -40, 0.8)] if crowned else []),
    )
