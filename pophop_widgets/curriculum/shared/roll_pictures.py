"""Rolls as children record them: a row of dice, tally marks, and a face for each child."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...pictures.charts import (
    BOTTOM,
    HEIGHT,
    LEFT,
    RIGHT,
    TOP,
    WIDTH,
    Axis,
    Chart,
    frame,
    height_of,
    plain,
    words,
)
from ...pictures.dice import die, face_words
from ...pictures.shapes import INK, THEME_INK, Box, Path, Picture, Shape, Sprite, circle, through
from ...support.words import counted

GOLD = "#ffd23f"
TALLEST_STACK = 20
_SMILE = (
    circle(-2.4, -1.6, 1, INK),
    circle(2.4, -1.6, 1, INK),
    Path("M -3 2 Q 0 5 3 2", "", INK, 1),
)
CHILD = (circle(0, 0, 7, "#9cc8fb", INK, 1), *_SMILE)
_YOU = (Box(-7, -7, 14, 14, GOLD, INK, 1, 2), *_SMILE)


def rolls_picture(rolls: Sequence[str], places: int, across: int = 5) -> Picture:
    """The rolls so far, and a numbered place for each one to come. POISON has a frame."""
    shapes: list[Shape] = []
    for place in range(places):
        x, y = 32 + 64 * (place % across), 32 + 64 * (place // across)
        if place >= len(rolls):
            shapes += [Box(x - 26, y - 26, 52, 52, "#8882", radius=11), words(x, y, str(place + 1))]
            continue
        if rolls[place] == "poison":
            shapes.append(Box(x - 30, y - 30, 60, 62, GOLD, THEME_INK, 2, 14))
        shapes.append(Sprite(die(rolls[place]), x, y, 0.6))
    told = "Rolls: " + (", ".join(map(face_words, rolls)) or "none yet")
    return Picture(64 * across, 64 * -(-places // across) + 2, tuple(shapes), told)


def tally_marks(counts: Mapping[str, int]) -> Picture:
    """A row of marks for each name, in gates of five, with room for ten."""
    shapes: list[Shape] = []
    for row, (name, count) in enumerate(counts.items()):
        y = 14 + 26 * row
        shapes.append(words(72, y, name, 15, True)._replace(anchor="end"))
        shapes += [Path(through((0, y + 13), (220, y + 13)), "", "#8886", 1)]
        shapes += [words(205, y, str(count), 16, True)]
        for mark in range(count):
            x = 90 + 9 * mark + 5 * (mark // 5)
            ends = [(x - 41, y + 6), (x - 4, y - 6)] if mark % 5 == 4 else [(x, y - 8), (x, y + 8)]
            shapes.append(Path(through(*ends), "", THEME_INK, 2))
    told = "Tally: " + ", ".join(f"{name} {count}" for name, count in counts.items())
    return Picture(220, 26 * len(counts) + 2, tuple(shapes), told)


def class_chart(others: Sequence[int], yours: int | None, rolls: int) -> Chart:
    """Children stacked two abreast over their counts of POISON."""
    title, axis = f"POISONs in {rolls} rolls", Axis("Children", TALLEST_STACK, text=plain)
    shapes = frame(title, axis)
    children = Counter([*others, *([] if yours is None else [yours])])
    step = (RIGHT - LEFT) / (rolls + 1)
    for count in range(rolls + 1):
        x, here = LEFT + step * (count + 0.5), children[count]
        shapes.append(words(x, BOTTOM + 13, str(count), 15, True))
        shapes.append(Box(x - step / 2 + 1.5, TOP, step - 3, BOTTOM - TOP, "#8882", radius=4))
        for i in range(min(here, TALLEST_STACK)):
            face = _YOU if (count, i) == (yours, 0) else CHILD
            shapes.append(
                Sprite(face, x - 6.4 + 12.8 * (i % 2), height_of(axis, i - i % 2 + 1), 0.9)
            )
        if here:
            shapes.append(words(x, height_of(axis, here + here % 2) - 9, str(here)))
    if yours is not None:
        shapes += [Sprite(_YOU, RIGHT - 42, 12), words(RIGHT - 16, 12, "You")]
    told = f"{counted(children.total(), 'child', 'children')}, stacked by their {title}"
    table = [[title, "Children"], *([str(n), str(children[n])] for n in range(rolls + 1))]
    return Chart(Picture(WIDTH, HEIGHT, tuple(shapes), told), table)
