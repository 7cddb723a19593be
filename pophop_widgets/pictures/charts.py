"""Charts whose axes hold still. They are drawn for SVG, in the ink of the page's theme."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from .shapes import THEME_INK, Box, Label, Path, Picture, Shape, Sprite, circle, through

WIDTH, HEIGHT = 420, 260
LEFT, RIGHT, TOP, BOTTOM = 62, 408, 34, 208
COLOURS = ("#3d8be6", "#e8750a", "#2ca05a", "#a765e0")  # each shows on white and on black
DASHES = (0, 7, 2.5, 14)
FAINT = "#8884"
BAR_SAMPLE = Box(4, -6, 16, 12, COLOURS[0])
LINE_SAMPLE = Path("M 0 0 L 22 0", "", THEME_INK, 2.5)
LONGEST_NAME = 24  # beside a row

Number = float | Fraction


def percent(share: Number) -> str:
    """'20%' or '6.7%'. Only the impossible shows as 0%, and only the certain as 100%."""
    if 0 < share < 0.0005 or 0.9995 <= share < 1:
        return "under 0.1%" if share < 0.5 else "over 99.9%"
    return f"{100 * float(share):.1f}".removesuffix(".0") + "%"


def plain(number: Number) -> str:
    return f"{float(number):,.3f}".rstrip("0").rstrip(".")


class Chart(NamedTuple):
    """A picture, and the same numbers as the rows of a table, headings first."""

    picture: Picture
    table: list[list[str]]


@dataclass(frozen=True)
class Axis:
    title: str
    high: float = 1
    low: float = 0
    text: Callable[[Number], str] = percent
    log: bool = False

    def share(self, value: Number) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        scale: Callable[[float], float] = math.log10 if self.log else float
        low, high = scale(self.low), scale(self.high)
        return (scale(min(self.high, max(self.low, float(value)))) - low) / (high - low)

    def ticks(self) -> list[float]:
        if self.log:
            powers = range(math.ceil(math.log10(self.low)), int(math.log10(self.high)) + 1)
            return [10.0**power for power in powers]
        span = self.high - self.low
        unit = 10.0 ** math.floor(math.log10(span / 5))
        step = next(unit * size for size in (1, 2, 5, 10) if span / (unit * size) < 6.001)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [round(step * i, 9) for i in range(first, last + 1)]


def height_of(axis: Axis, value: Number) -> float:
    return BOTTOM - (BOTTOM - TOP) * axis.share(value)


def place_of(axis: Axis, value: Number) -> float:
    return LEFT + (RIGHT - LEFT) * axis.share(value)


def words(x: float, y: float, text: str, size: float = 13, bold: bool = False) -> Label:
    return Label(x, y, text, size, THEME_INK, bold=bold)


def width_of(text: str) -> float:
    """Roughly, at the usual size. Chinese characters and emoji are as wide as a W."""
    return sum(
        13 if letter in "MWmw…" or letter >= "\u2e80" else 9 if letter.isupper() else 8
        for letter in text
    )


def frame(x_title: str, y: Axis) -> list[Shape]:
    """The upright axis with its grid lines, and both titles."""
    shapes: list[Shape] = []
    for tick in y.ticks():
        level = height_of(y, tick)
        shapes.append(Path(through((LEFT, level), (RIGHT, level)), "", FAINT, 1))
        shapes.append(words(LEFT - 4, level, y.text(tick))._replace(anchor="end"))
    return [
        *shapes,
        Path(through((LEFT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM)), "", THEME_INK, 1.2),
        Sprite((words(0, 0, y.title, 14, True),), 9, (TOP + BOTTOM) / 2, degrees=-90),
        words((LEFT + RIGHT) / 2, HEIGHT - 12, x_title, 14, True),
    ]


def legend(entries: Sequence[tuple[str, Shape]]) -> list[Shape]:
    """Names along the top, each after its sample, which is drawn from x = 0 to 22."""
    widths = [40 + 7.4 * len(name) for name, _ in entries]
    scale = min(1, (WIDTH - 20) / max(1, sum(widths)))
    x = max(10, min(LEFT, WIDTH - sum(widths)))
    shapes: list[Shape] = []
    for (name, sample), width in zip(entries, widths, strict=True):
        shapes.append(Sprite((sample, words(27, 0, name)._replace(anchor="start")), x, 12, scale))
        x += width * scale
    return shapes


def bar_chart(
    bars: Mapping[str, Number],
    x_title: str,
    y: Axis,
    exact: Mapping[str, Number] | None = None,
    names: tuple[str, str] = ("Yours", "Exact"),
) -> Chart:
    """Solid bars, with a line across each at its `exact` height."""
    exact = exact or {}
    step = (RIGHT - LEFT) / max(1, len(bars))
    longest = max(map(len, bars), default=1)
    every = math.ceil(8 * (longest + 1) / step) if len(bars) > 8 else 1
    size = min(13, 1.55 * step * every / longest)
    shapes = frame(x_title, y)
    for i, (name, value) in enumerate(bars.items()):
        x, top = LEFT + step * (i + 0.5), height_of(y, value)
        shapes.append(Box(x - 0.34 * step, top, 0.68 * step, BOTTOM - top, COLOURS[0]))
        if value > y.high:
            shapes.append(words(x, TOP + 8, "▲"))
        if i % every == 0:
            shapes.append(words(x, BOTTOM + 13, name, size))
        if name in exact:
            level = height_of(y, exact[name])
            line = through((x - 0.44 * step, level), (x + 0.44 * step, level))
            shapes.append(Path(line, "", THEME_INK, 2.5))
    return _finished(shapes, HEIGHT, bars, x_title, y, exact, names)


def row_chart(
    bars: Mapping[str, Number],
    title: str,
    axis: Axis,
    exact: Mapping[str, Number] | None = None,
    names: tuple[str, str] = ("Yours", "Exact"),
) -> Chart:
    """A bar chart on its side, for names that are too long or too many to stand under bars."""
    exact = exact or {}
    widest = max(width_of(shortened(name)) for name in bars)
    left = 10 + min(widest, WIDTH / 2)
    size = 13 * (left - 10) / widest
    step, top = max(16, min(40, (BOTTOM - TOP) / len(bars))), TOP + 14
    bottom = top + step * len(bars)

    def across(value: Number) -> float:
        return left + (RIGHT - 10 - left) * axis.share(value)

    shapes: list[Shape] = [words(4, TOP, title, 14, True)._replace(anchor="start")]
    for tick in axis.ticks():
        shapes.append(Path(through((across(tick), top), (across(tick), bottom)), "", FAINT, 1))
        shapes.append(words(across(tick), bottom + 13, axis.text(tick)))
    for i, (name, value) in enumerate(bars.items()):
        y = top + step * (i + 0.5)
        shapes.append(Box(left, y - 0.34 * step, across(value) - left, 0.68 * step, COLOURS[0]))
        shapes.append(words(left - 6, y, shortened(name), size)._replace(anchor="end"))
        if name in exact:
            x = across(exact[name])
            line = through((x, y - 0.44 * step), (x, y + 0.44 * step))
            shapes.append(Path(line, "", THEME_INK, 2.5))
    shapes.append(Path(through((left, top), (left, bottom), (RIGHT, bottom)), "", THEME_INK, 1.2))
    shapes.append(words((left + RIGHT) / 2, bottom + 36, axis.title, 14, True))
    return _finished(shapes, bottom + 48, bars, title, axis, exact, names)


def shortened(name: str) -> str:
    """It keeps both ends, since long names often differ only at one."""
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 9]}…{name[-8:]}"


def _finished(
    shapes: list[Shape],
    height: float,
    bars: Mapping[str, Number],
    x_title: str,
    y: Axis,
    exact: Mapping[str, Number],
    names: tuple[str, str],
) -> Chart:
    """Bars with their legend and their table."""
    series = [bars, exact] if exact else [bars]
    shapes += legend(list(zip(names, (BAR_SAMPLE, LINE_SAMPLE), strict=True))[: len(series)])
    rows = [[name, *(y.text(s[name]) if name in s else "" for s in series)] for name in bars]
    picture = Picture(WIDTH, height, tuple(shapes), f"Bar chart: {y.title}, by {x_title}")
    return Chart(picture, [[x_title, *names[: len(series)]], *rows])


def share_chart(
    counts: Mapping[str, int],
    x_title: str,
    y: Axis,
    exact: Mapping[str, Number] | None = None,
    names: tuple[str, str] = ("Yours", "Exact"),
    total: int = 0,
    draw: Callable[..., Chart] = bar_chart,
) -> Chart:
    """Each count's share of them all, or of `total`. The table also has the counts themselves."""
    total = max(1, total, sum(counts.values()))
    chart = draw({name: count / total for name, count in counts.items()}, x_title, y, exact, names)
    for row, count in zip(chart.table, ["Count", *counts.values()], strict=True):
        row.insert(1, str(count))
    return chart


def line_chart(
    lines: Mapping[str, Sequence[tuple[Number, Number]]],
    x: Axis,
    y: Axis,
    cursor: Number | None = None,
) -> Chart:
    """Up to four named lines of (x, y) points, each with a dash of its own."""
    shapes = frame(x.title, y)
    for tick in x.ticks():
        label = words(place_of(x, tick), BOTTOM + 13, x.text(tick))
        shapes.append(label._replace(x=min(label.x, WIDTH - 4 * len(label.text))))
    if cursor is not None:
        at = place_of(x, cursor)
        shapes.append(Path(through((at, TOP), (at, BOTTOM)), "", THEME_INK, 1.5))
    samples: list[tuple[str, Shape]] = []
    for (name, points), colour, dash in zip(lines.items(), COLOURS, DASHES, strict=False):
        places = [(place_of(x, a), height_of(y, b)) for a, b in points]
        if places:
            shapes.append(Path(through(*places), "", colour, 1.8 if 0 < dash < 3 else 2.5, dash))
            shapes += [] if dash else [circle(*places[-1], 3.5, colour)]
        samples.append((name, Path("M 0 0 L 22 0", "", colour, 1.8 if 0 < dash < 3 else 2.5, dash)))
    columns = [dict(points) for points in lines.values()]
    rows = [
        [x.text(at), *(y.text(column[at]) if at in column else "" for column in columns)]
        for at in sorted({at for column in columns for at in column})
    ]
    shapes += legend(samples)
    picture = Picture(WIDTH, HEIGHT, tuple(shapes), f"Line chart: {y.title}, by {x.title}")
    return Chart(picture, [[x.title, *lines], *rows])
