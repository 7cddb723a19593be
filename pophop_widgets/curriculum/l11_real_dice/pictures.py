"""Chi-square scores: where one comes from, and how many of them are spread."""

from collections.abc import Mapping, Sequence

from ...pictures.charts import (
    BOTTOM,
    COLOURS,
    RIGHT,
    TOP,
    Axis,
    Chart,
    height_of,
    line_chart,
    percent,
    place_of,
    plain,
    words,
)
from ...pictures.shapes import INK, THEME_INK, Box, Path, Picture, Shape, through

BINS = 26  # each is one point wide, and the last also takes every higher score
SCORE = Axis("Chi-square score", BINS, text=lambda at: plain(at) + "+" * (at == BINS - 1))
SHARE = Axis("Share of tests", 0.5)


def score_chart(below: Sequence[int], beyond: Sequence[int], line: float, name: str) -> Chart:
    """A histogram of the scores on each side of a named line. Those beyond it are outlined."""
    frame = line_chart({}, SCORE, SHARE).picture
    shapes = [*frame.shapes]
    total = max(1, sum(below) + sum(beyond))
    rows = [["Score", "Tests", "Share"]]
    for start, (low, high) in enumerate(zip(below, beyond, strict=True)):
        left, right = place_of(SCORE, start) + 1, place_of(SCORE, start + 1) - 1
        middle, top = height_of(SHARE, low / total), height_of(SHARE, (low + high) / total)
        if low:
            shapes.append(Box(left, middle, right - left, BOTTOM - middle, COLOURS[0]))
        if high:
            shapes.append(Box(left, top, right - left, middle - top, COLOURS[1], THEME_INK, 1))
        if (low + high) / total > SHARE.high:
            shapes.append(words((left + right) / 2, TOP + 8, "▲", 11))
        span = f"{start} to under {start + 1}" if start < BINS - 1 else f"{start} or more"
        rows.append([span, f"{low + high:,}", percent((low + high) / total)])
    x = place_of(SCORE, line)
    shapes.append(Path(through((x, TOP - 8), (x, BOTTOM)), "", THEME_INK, 2, 5))
    shapes.append(words(min(x, RIGHT - 4 * len(name)), TOP - 19, name, 14, True))
    told = f"Histogram of chi-square scores, with a line at {name}"
    return Chart(frame._replace(shapes=tuple(shapes), words=told), rows)


def gaps_picture(counts: Mapping[str, int], expected: int, most: int) -> Picture:
    """Each count as a bar. Beside it, its gap from the expected count is drawn as a square."""
    unit, floor, lane = 9, 26 + 9 * most, 30 + 9 * expected + 10
    level, width = floor - unit * expected, 92 + lane * len(counts)
    shapes: list[Shape] = []
    for index, (face, count) in enumerate(counts.items()):
        x, top, gap = 92 + lane * index, floor - unit * count, abs(count - expected)
        shapes.append(Box(x, top, 28, floor - top, COLOURS[0]))
        shapes.append(words(x + 14, min(top, level) - 10, str(count), 15, True))
        shapes.append(words(x + 14, floor + 13, face, 15, True))
        corner, side = (x + 30, min(top, level)), unit * gap
        if gap:
            shapes.append(Box(*corner, side, side, "#ffd23f", INK, 1))
        for at in range(unit, side, unit):
            across = through((corner[0], corner[1] + at), (corner[0] + side, corner[1] + at))
            down = through((corner[0] + at, corner[1]), (corner[0] + at, corner[1] + side))
            shapes.append(Path(f"{across} {down}", "", INK, 0.5))
    shapes += [
        Path(through((80, level), (width, level)), "", THEME_INK, 1.5, 5),
        Path(through((80, floor), (width, floor)), "", THEME_INK, 1.2),
        words(39, level, "Expected", 14, True),
    ]
    told = f"Bars of {', '.join(map(str, counts.values()))}, against an expected {expected}"
    return Picture(width, floor + 26, tuple(shapes), told)
