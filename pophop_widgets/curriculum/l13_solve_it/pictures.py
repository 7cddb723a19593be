"""Chances of winning: a grid of positions, and a close look at either side of a half."""

from collections.abc import Collection, Mapping

from ...pictures.charts import COLOURS, FAINT, words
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
    mix,
    through,
)
from .model import Lives

CELL, MARGIN = 76, 46


def value_grid(
    values: Mapping[Lives, float],
    choices: Mapping[Lives, str],
    picked: Lives,
    sources: Collection[Lives],
) -> Picture:
    """A square for each position. The picked one has a thick frame, and its sources dashed ones."""
    size = max(mine for mine, _ in values)
    side = MARGIN + CELL * size
    shapes: list[Shape] = [
        words(MARGIN + CELL * size / 2, 10, "Rival's lives", 14, True),
        Sprite((words(0, 0, "Your lives", 14, True),), 10, MARGIN + CELL * size / 2, degrees=-90),
    ]
    for lives in range(1, size + 1):
        middle = MARGIN + CELL * (lives - 0.5)
        shapes += [words(middle, 33, str(lives), 16), words(33, middle, str(lives), 16)]
    spots = []
    for (mine, theirs), value in values.items():
        x, y = MARGIN + CELL * (theirs - 1), MARGIN + CELL * (mine - 1)
        choice = choices.get((mine, theirs), "")
        fill = mix(WHITE, COLOURS[value < 0.5], 1.3 * abs(value - 0.5))
        shapes.append(Box(x + 2, y + 2, CELL - 4, CELL - 4, fill, "#8888", 1, 8))
        shapes.append(Label(x + CELL / 2, y + 30, f"{value:.3f}", 18))
        shapes.append(Label(x + CELL / 2, y + 52, choice, 13, bold=choice.isupper()))
        near, far = 5, CELL - 5
        corners = (x + near, y + near), (x + far, y + near), (x + far, y + far), (x + near, y + far)
        if (mine, theirs) == picked:
            shapes.append(Path(through(*corners, closed=True), "", COLOURS[3], 6))
        elif (mine, theirs) in sources:
            shapes.append(Path(through(*corners, closed=True), "", INK, 2, 6))
        spoken = f"Your lives {mine}, rival's lives {theirs}: {value:.3f} {choice}"
        spots.append(Spot(f"{mine} {theirs}", x, y, CELL, CELL, spoken, (mine, theirs) == picked))
    description = "Your chance of winning in each position, when it is your turn"
    return Picture(side, side, tuple(shapes), description, tuple(spots))


def edge_picture(chances: Mapping[str, float], reach: float) -> Picture:
    """The first player's chance in each game, as a bar from 50% on a scale of `reach` each way."""
    middle, half, top = 210, 185, 28
    bottom = top + 46 * len(chances)
    shapes: list[Shape] = [
        words(middle - half / 2, 10, "◀ Second is ahead", 14),
        words(middle + half / 2, 10, "First is ahead ▶", 14),
        words(middle, bottom + 34, "The first player's chance, with best play", 14, True),
    ]
    for share in (-1, -0.5, 0, 0.5, 1):
        x = middle + half * share
        shapes.append(Path(through((x, top), (x, bottom)), "", FAINT if share else THEME_INK, 1.2))
        shapes.append(words(x, bottom + 12, f"{100 * (0.5 + reach * share):g}%"))
    for row, (name, chance) in enumerate(chances.items()):
        y, length = top + 46 * row + 23, half * max(-1, min(1, (chance - 0.5) / reach))
        shapes.append(Box(middle + min(0, length), y - 12, abs(length), 24, COLOURS[length < 0]))
        for text, drop, bold in ((name, -8, False), (f"{chance:.2%}", 9, True)):
            label = words(middle + (8 if length < 0 else -8), y + drop, text, 14, bold)
            shapes.append(label._replace(anchor="start" if length < 0 else "end"))
    told = "; ".join(f"{name}: {chance:.2%}" for name, chance in chances.items())
    return Picture(2 * middle, bottom + 46, tuple(shapes), f"The first player's chance. {told}")
