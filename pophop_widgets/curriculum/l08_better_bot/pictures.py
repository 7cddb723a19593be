"""Win rates with their 95% error bars, and the ways to reach each score."""

from collections.abc import Sequence
from math import comb

from ...pictures.charts import (
    COLOURS,
    FAINT,
    LEFT,
    RIGHT,
    WIDTH,
    Axis,
    Chart,
    bar_chart,
    height_of,
    percent,
    plain,
    words,
)
from ...pictures.frogs import CROWN
from ...pictures.shapes import THEME_INK, Box, Path, Picture, Shape, Sprite, circle, through
from .model import THREE_PUPILS, Score

AXIS_END, TOP = WIDTH - 22, 26


def error_bars(
    scores: Sequence[Score],
    rows: int,
    heading: str,
    left: float = 130,
    step: float = 26,
    reach: float = 0.5,
) -> Chart:
    """There is room for `rows` scores, and the axis runs `reach` to each side of 50%.

    A bar that misses 50% has a square in place of a dot.
    """
    bottom = TOP + step * rows
    axis = Axis("", 0.5 + reach, 0.5 - reach)

    def across(share: float) -> float:
        return left + (AXIS_END - left) * axis.share(share)

    shapes: list[Shape] = [
        words(0, 10, heading, 13, True)._replace(anchor="start"),
        _dot(WIDTH - 216, 10, False),
        words(WIDTH - 207, 10, "covers 50%")._replace(anchor="start"),
        _dot(WIDTH - 106, 10, True),
        words(WIDTH - 97, 10, "misses 50%")._replace(anchor="start"),
        words(across(0.5), bottom + 34, "Win rate, with its error bar", 14, True),
    ]
    for share in (0.5 + reach * tick / 2 for tick in range(-2, 3)):
        line = through((across(share), TOP), (across(share), bottom))
        shapes.append(Path(line, "", THEME_INK, 1.5, 4) if share == 0.5 else Path(line, "", FAINT))
        shapes.append(words(across(share), bottom + 12, percent(share)))
    table = [[heading, "Wins", "Games", "Win rate", "Error bar"]]
    for row, score in enumerate(scores):
        y, share, (low, high) = TOP + step * (row + 0.5), score.wins / score.games, score.bar
        size = min(13, step - 1, 1.65 * (left - 8) / len(score.name))
        shapes.append(words(left - 8, y, score.name, size)._replace(anchor="end"))
        shapes += [
            Path(outline, "", COLOURS[score.misses_half], 2.5)
            for outline in (
                through((across(low), y), (across(high), y)),
                *(
                    through((across(x), y - step / 4), (across(x), y + step / 4))
                    for x in (low, high)
                ),
            )
        ]
        shapes.append(_dot(across(share), y, score.misses_half))
        if score.crowned:
            shapes.append(Sprite((CROWN,), across(high) + 18, y, 0.55))
        span = f"{percent(low)} to {percent(high)}"
        table.append([score.name, f"{score.wins:,}", f"{score.games:,}", percent(share), span])
    missing = sum(score.misses_half for score in scores)
    told = f"Win rates with error bars. Bars that miss 50%: {missing} of {len(scores)}"
    return Chart(Picture(WIDTH, bottom + 46, tuple(shapes), told), table)


def _dot(x: float, y: float, square: bool) -> Shape:
    return Box(x - 4, y - 4, 8, 8, COLOURS[1]) if square else circle(x, y, 4, COLOURS[0])


def three_pupils() -> Picture:
    return error_bars(THREE_PUPILS, len(THREE_PUPILS), "Pupil", left=50).picture


def ways_in_ten() -> Picture:
    ways, x_title = [comb(10, wins) for wins in range(11)], "Wins out of 10"
    y = Axis("Ways", 1.2 * max(ways), text=plain)
    bars = {str(score): count for score, count in enumerate(ways)}
    picture = bar_chart(bars, x_title, y, names=("Ways to get that score", "")).picture
    step = (RIGHT - LEFT) / len(ways)
    counts = (
        words(LEFT + step * (score + 0.5), height_of(y, count) - 9, str(count), 13, True)
        for score, count in enumerate(ways)
    )
    told = "; ".join(f"{score}: {count}" for score, count in bars.items())
    return picture._replace(shapes=(*picture.shapes, *counts), words=f"{x_title}, and ways. {told}")
