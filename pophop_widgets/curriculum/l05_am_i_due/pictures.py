"""Rolls in a row with their streaks joined up, a chart of repeats, and a tree of three rolls."""

from collections.abc import Collection, Sequence
from itertools import groupby

from ...games.pophop.signs import SIGNS
from ...pictures.charts import BOTTOM, COLOURS, LEFT, RIGHT, TOP, Axis, Chart, bar_chart, words
from ...pictures.dice import face_words
from ...pictures.shapes import (
    INK,
    THEME_INK,
    WHITE,
    Box,
    Label,
    Path,
    Picture,
    Shape,
    Spot,
    Sprite,
    circle,
    through,
)
from ..shared.cast import crowd
from ..shared.roll_pictures import GOLD
from .model import DEPTH, FORKS, FROGS, HIT, LENGTH, MISS, frogs_on, repeat_chance

ACROSS, STEP = 10, 36
LAST_BAR = 14  # it also stands for every higher count
_BRANCHES = {HIT: ("POISON", "#a765e0"), MISS: ("safe", COLOURS[2])}


def streak_strip(rolls: Sequence[str], places: int, joined: bool = False) -> Picture:
    """Small faces in rows of ten. With `joined`, streaks are blue and each repeat has an = sign."""
    shapes: list[Shape] = []
    runs = [len(list(run)) for _, run in groupby(rolls)]
    in_streak = [length > 1 for length in runs for _ in range(length)]
    for place in range(places):
        x, y = 26 + STEP * (place % ACROSS), 19 + (STEP + 2) * (place // ACROSS)
        if place >= len(rolls):
            shapes.append(Box(x - 16, y - 16, 32, 32, "#8882", radius=7))
            continue
        fill = "#8fd0ff" if joined and in_streak[place] else "#fffefa"
        shapes.append(Box(x - 16, y - 16, 32, 32, fill, "#59637d", 1.2, 7))
        shapes.append(Sprite(SIGNS[rolls[place]], x, y, 0.29))
        if joined and place and rolls[place - 1] == rolls[place]:
            shapes += [circle(x - 18, y, 7, INK, WHITE, 1), Label(x - 18, y, "=", 13, WHITE)]
    told = "Rolls: " + (", ".join(map(face_words, rolls)) or "none yet")
    return Picture(8 + STEP * ACROSS, (STEP + 2) * -(-places // ACROSS), tuple(shapes), told)


def repeats_chart(yours: int | None = None) -> Chart:
    bars = {str(count): repeat_chance(count) for count in range(LAST_BAR)}
    bars[f"{LAST_BAR}+"] = repeat_chance(*range(LAST_BAR, LENGTH))
    axis = Axis("Share of lists", 0.25)
    chart = bar_chart(bars, f"Repeats in {LENGTH} rolls", axis, names=("A real die", ""))
    if yours is None:
        return chart
    x = LEFT + (RIGHT - LEFT) * (min(yours, LAST_BAR) + 0.5) / len(bars)
    pin = Path(through((x, TOP + 18), (x, BOTTOM)), "", THEME_INK, 2, 4)
    shapes = (*chart.picture.shapes, pin, words(x, TOP + 9, "You", 14, True))
    return chart._replace(picture=chart.picture._replace(shapes=shapes))


def real_repeats() -> Picture:
    return repeats_chart().picture


def path_words(path: str) -> str:
    return ", ".join(_BRANCHES[step][0] for step in path) or "the start"


def roll_tree(
    grown: Collection[str], ticked: Collection[str] = (), counts: bool = True, depth: int = DEPTH
) -> Picture:
    """The paths in `grown` have split. A branch is as thick as the crowd that takes it."""
    paths = sorted(["", *(path + step for path in grown for step in _BRANCHES)], key=len)
    shapes: list[Shape] = [words(84 + 112 * i, 10, f"Roll {i + 1}", 14, True) for i in range(depth)]
    for path in paths[1:]:
        (x0, y0), (x, y) = _place(path[:-1]), _place(path)
        name, colour = _BRANCHES[path[-1]]
        curve = f"M {x0 + 20} {y0} C {x0 + 50} {y0} {x0 + 20} {y} {x - 30} {y} L {x - 20} {y}"
        shapes.append(Path(curve, "", colour, 1.5 + frogs_on(path) / 7))
        lift = 11 + frogs_on(path) / 14
        shapes.append(words(x - 49, y - lift if path[-1] == HIT else y + lift, name, 12))
    if not grown:
        shapes.append(Sprite(crowd(FROGS, 14), 84, 104, 1.2))
    spots = []
    is_full = len(grown) == 2**DEPTH - 1  # until then, the keyboard goes from fork to fork
    for path in paths:
        (x, y), frogs = _place(path), frogs_on(path)
        is_tip, on = path not in grown, path in ticked
        shapes.append(Box(x - 22, y - 17, 44, 34, GOLD if on else "#fffefa", "#59637d", 1.5, 10))
        shapes += [Label(x, y, str(frogs), 17)] * (counts or not path)
        if is_tip and len(path) < depth:
            shapes += [circle(x + 31, y, 11, "#1e7f39"), Label(x + 31, y, "+", 18, WHITE)]
        if on:
            shapes.append(
                Path(f"M {x + 27} {y} L {x + 32} {y + 7} L {x + 41} {y - 8}", "", THEME_INK, 3)
            )
        if is_tip and (is_full or len(path) < DEPTH):
            state = "split them" if len(path) < DEPTH else "ticked" if on else "not ticked"
            told = f"{frogs} after {path_words(path)}: {state}"
            spots.append(Spot(path or "start", x - 24, y - 22, 68, 44, told))
    summary = f"A tree of {FROGS} frogs, split by POISON or safe at each roll"
    return Picture(
        70 + 112 * depth, 384, tuple(shapes), summary, tuple(sorted(spots, key=lambda spot: spot.y))
    )


def empty_tree() -> Picture:
    """For paper: every fork is drawn, and the numbers are left to the pupil."""
    return roll_tree(FORKS, counts=False)


def _place(path: str) -> tuple[float, float]:
    offsets = ((-88 if step == HIT else 88) / 2**depth for depth, step in enumerate(path))
    return 24 + 112 * len(path), 202 + sum(offsets)
