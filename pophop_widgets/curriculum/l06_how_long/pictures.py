"""One frog's life, and histograms: built from frogs, laid over another, and on a see-saw."""

import math
from collections.abc import Mapping, Sequence

from ...games.pophop.signs import SIGNS
from ...pictures.charts import (
    BOTTOM,
    COLOURS,
    FAINT,
    HEIGHT,
    LEFT,
    RIGHT,
    TOP,
    WIDTH,
    Axis,
    Chart,
    Number,
    frame,
    height_of,
    words,
)
from ...pictures.frogs import frog
from ...pictures.shapes import (
    THEME_INK,
    WHITE,
    Box,
    Label,
    Path,
    Picture,
    Shape,
    Spot,
    Sprite,
    through,
)
from ...support.words import counted
from .model import ROLLS_TITLE, lasting, mean_life

BEAM_LEVEL, BEAM_LENGTH = 140, 50
COLUMNS, CELL, FIRST_CELL = 10, 32, 100
_HEART = "M 0 10 C -20 -3 -6 -15 0 -5 C 6 -15 20 -3 0 10 Z"


def frog_stacks(stacks: Mapping[str, int], tallest: int, x_title: str) -> Picture:
    """A column of frogs for each band. Its spots are "+N" and "-N", counting columns from 0."""
    y = Axis("Frogs", tallest, text=lambda frogs: f"{float(frogs):.0f}")
    step, size = (RIGHT - LEFT) / len(stacks), (BOTTOM - TOP) / tallest
    shapes = frame("", y)
    adding, taking = [], []
    for i, (band, count) in enumerate(stacks.items()):
        x = LEFT + step * i
        shapes += [
            Box(x + 2, TOP, step - 4, BOTTOM - TOP, "#8882", radius=5),
            words(x + step / 2, TOP - 13, "+", 20, True),
            *(
                Sprite(frog(0), x + step / 2, BOTTOM - size * (level + 0.5), size / 88)
                for level in range(count)
            ),
            words(x + step / 2, BOTTOM + 13, band, 11.5),
            Box(x + 2, BOTTOM + 26, step - 4, 32, "#8882", FAINT, 1, 8),
            words(x + step / 2, BOTTOM + 41, "−", 20, True),
        ]
        holds = f"{band} rolls, which has {counted(count, 'frog')}"
        adding.append(Spot(f"+{i}", x, 8, step, BOTTOM + 14, f"Add a frog to {holds}"))
        taking.append(Spot(f"-{i}", x, BOTTOM + 22, step, 42, f"Take a frog from {holds}"))
    shapes.append(words((LEFT + RIGHT) / 2, HEIGHT + 22, x_title, 14, True))
    return Picture(WIDTH, HEIGHT + 34, tuple(shapes), "Your sketch", (*adding, *taking))


def outlined(chart: Chart, name: str, shares: Sequence[Number], y: Axis) -> Chart:
    """A bar chart with another histogram laid over it, as a dashed outline."""
    step = (RIGHT - LEFT) / len(shares)
    corners = [
        (LEFT + step * (i + side), height_of(y, share))
        for i, share in enumerate(shares)
        for side in (0, 1)
    ]
    shapes = (
        *chart.picture.shapes,
        Path(through(*corners), "", COLOURS[1], 2.5, 5),
        Path(through((RIGHT - 122, 12), (RIGHT - 100, 12)), "", COLOURS[1], 2.5, 5),
        words(RIGHT - 94, 12, name)._replace(anchor="start"),
    )
    column = [name, *map(y.text, shares)]
    table = [[*row, cell] for row, cell in zip(chart.table, column, strict=True)]
    return Chart(chart.picture._replace(shapes=shapes), table)


def beam_x(rolls: float, length: int = BEAM_LENGTH) -> float:
    return 15 + (WIDTH - 30) * rolls / length


def see_saw(
    shares: Mapping[int, Number], length: int, pivot: float, lean: float, as_frogs: bool = False
) -> Picture:
    """Weights on a beam from 0 to `length`. It dips to the right when `lean` is above 0."""
    unit = beam_x(1, length) - beam_x(0, length)
    tallest = max(map(float, shares.values()))

    def along(value: float) -> float:
        return (value - pivot) * unit

    load: list[Shape] = [Box(along(0) - 12, -18, unit * length + 24, 18, "#7a5326", radius=4)]
    load += [Label(along(tick), -9, str(tick), 12, WHITE) for tick in range(0, length + 1, 5)]
    for value, share in shares.items():
        if as_frogs:
            load += [
                Sprite(frog(0), along(value), -30 - 24 * level, 0.27)
                for level in range(round(share))
            ]
        elif value <= length:
            height = 90 * float(share) / tallest
            load.append(Box(along(value - 0.42), -18 - height, 0.84 * unit, height, COLOURS[0]))
    degrees = math.copysign(min(6, 1.5 + abs(lean)), lean) if lean else 0
    x = beam_x(pivot, length)
    stand = through((x, BEAM_LEVEL), (x + 22, 186), (x - 22, 186), closed=True)
    shapes = (
        Path(through((0, 186), (WIDTH, 186)), "", THEME_INK, 1.2),
        Path(stand, "#b45400" if lean else "#1e7f39"),
        Label(x, 173, f"{pivot:.0f}", 15, WHITE),
        Sprite(tuple(load), x, BEAM_LEVEL, degrees=degrees),
        words(WIDTH / 2, 202, ROLLS_TITLE, 14, True),
    )
    state = "is level" if not lean else f"dips to the {'right' if lean > 0 else 'left'}"
    return Picture(WIDTH, 214, shapes, f"A see-saw with its pivot at {pivot}. It {state}")


def frog_with_hearts(index: int, left: int, lives: int) -> tuple[Shape, ...]:
    hearts = (
        Sprite(
            (Path(_HEART, "#e8434f" * (life < left), THEME_INK, 1.5),),
            27 * (life - (lives - 1) / 2),
            50,
        )
        for life in range(lives)
    )
    return Sprite(frog(index, "happy" if left else "dizzy"), scale=0.75), *hearts


def life_picture(hits: Sequence[bool], lives: int, index: int = 0) -> Picture:
    """Frog number `index` with its hearts, and a box for each roll. A bottle marks a hit."""
    left = lives - sum(hits)
    shapes: list[Shape] = [Sprite(frog_with_hearts(index, left, lives), 44, 36)]
    for roll, hit in enumerate(hits):
        x, y = FIRST_CELL + CELL * (roll % COLUMNS), CELL * (roll // COLUMNS)
        shapes.append(
            Box(x + 1, y + 1, CELL - 2, CELL - 2, "#ffd23f" if hit else "#8882", radius=7)
        )
        middle = x + CELL / 2, y + CELL / 2
        shapes.append(
            Sprite(SIGNS["poison"], *middle, 0.3) if hit else words(*middle, str(roll + 1))
        )
    height = max(100, CELL * -(-len(hits) // COLUMNS))
    told = f"After {counted(len(hits), 'roll')}, the frog has {counted(left, 'life', 'lives')}"
    return Picture(FIRST_CELL + CELL * COLUMNS, height, tuple(shapes), told)


def all_frogs(pivot: int = int(mean_life())) -> Picture:
    return see_saw(lasting(), BEAM_LENGTH, pivot, float(mean_life() - pivot))
