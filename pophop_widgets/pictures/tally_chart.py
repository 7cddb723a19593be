"""A chart for any tally: a histogram for numbers, and bars for everything else."""

import heapq
import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, TypeVar

from ..engine.outcomes import ROUNDING, Outcome, is_number, order
from ..support.words import counted
from .bins import MOST_BINS, Bins, bins_for, number_name, round_sizes
from .charts import (
    BAR_SAMPLE,
    BOTTOM,
    COLOURS,
    HEIGHT,
    LEFT,
    LINE_SAMPLE,
    RIGHT,
    TOP,
    WIDTH,
    Axis,
    Chart,
    Number,
    bar_chart,
    frame,
    height_of,
    legend,
    percent,
    row_chart,
    share_chart,
    shortened,
    width_of,
    words,
)
from .shapes import THEME_INK, Box, Path, Picture, Shape, through

Weight = TypeVar("Weight", int, float)

MOST_BARS = 52  # a pack of cards
COMMONEST = 15  # how many are drawn when there are more
FEW_NUMBERS, FEW_BINS = 12, 8  # among words, more numbers than this are put in so many bins
TOPS = (0.005, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0)
SETTLED = 1000  # trials, after which the shares move too little to make a close axis jump


class TallyChart(NamedTuple):
    chart: Chart
    top: float  # of its axis, to pass back next time
    notes: list[str]


def tally_chart(
    tally: Mapping[Outcome, int],
    exact: Mapping[Outcome, float],
    title: str,
    top: float = 1,
    whose: str = "Yours",
) -> TallyChart:
    """The shares of the outcomes, against their `exact` chances. The axis keeps `top` if it can."""
    numbers, chances = numbers_in(tally), numbers_in(exact)
    values = [*chances, *numbers]
    outcomes = [*exact, *(outcome for outcome in tally if outcome not in exact)]
    others = [outcome for outcome in outcomes if not is_number(outcome)]
    is_histogram = bool(values) and not others
    counts: dict[str, int] = {}
    lines: dict[str, float] = {}
    if is_histogram or len(outcomes) - len(others) > FEW_NUMBERS:
        bins = bins_for(values, MOST_BINS if is_histogram else FEW_BINS)
        names, found = bins.names(), bins.gather(numbers)
        counts = {name: int(found.get(place, 0)) for place, name in enumerate(names)}
        lines = {names[place]: chance for place, chance in bins.gather(chances).items()}
        outcomes = others
    for outcome, name in _names(_with_bars(outcomes, tally, exact), counts).items():
        counts[name] = tally.get(outcome, 0)
        lines |= {name: exact[outcome]} if outcome in exact else {}

    notes = []
    total = sum(tally.values())
    tallest = max([0, *(count / max(1, total) for count in counts.values()), *lines.values()])
    y = Axis("Share of trials", _top_for(tallest, top, total) if len(counts) > 4 and tallest else 1)
    if is_histogram:
        means = {"Mean": _mean(numbers, bins)} if total else {}
        chart = _histogram(bins, counts, lines, title, y, means.get("Mean"), whose)
        if sum(exact.values()) >= 1 - ROUNDING:
            means["Exact mean"] = _mean(chances, bins)
        notes += [f"{name}: {number_name(mean)}." for name, mean in means.items()]
    else:
        names_fit = all(len(counts) * (width_of(name) + 8) <= RIGHT - LEFT for name in counts)
        draw = bar_chart if names_fit else row_chart
        chart = share_chart(counts, title, y, lines, (whose, "Exact"), total, draw)
    if len(outcomes) > MOST_BARS:
        rest = total - sum(counts.values())
        chart.table.append(
            ["All the others", str(rest), percent(rest / max(1, total)), *[""] * bool(lines)]
        )
        notes.append(
            f"The chart shows the commonest {COMMONEST} of {len(outcomes):,} results. "
            f"The others came up {counted(rest, 'time')} in all."
        )
    return TallyChart(chart, y.high, notes + _doubts(counts, lines, exact))


def numbers_in(weights: Mapping[Outcome, Weight]) -> dict[Number, Weight]:
    return {key: each for key, each in weights.items() if not isinstance(key, bool | str | tuple)}


def _with_bars(
    outcomes: list[Outcome], tally: Mapping[Outcome, int], exact: Mapping[Outcome, float]
) -> list[Outcome]:
    """Those that get a bar: in the order of `exact`, and then sorted, so that bars stay put."""
    if len(outcomes) == 1 and isinstance(outcomes[0], bool):
        outcomes = [True, False]
    if len(outcomes) > MOST_BARS:
        outcomes = heapq.nlargest(
            COMMONEST, outcomes, lambda each: (tally.get(each, 0), exact.get(each, 0))
        )
    place = {outcome: place for place, outcome in enumerate(exact)}
    return sorted(outcomes, key=lambda each: (place.get(each, len(place)), order(each)))


def _names(outcomes: list[Outcome], taken: Mapping[str, int]) -> dict[Outcome, str]:
    """Words stand as they are, unless they would be mistaken for another outcome or for nothing."""
    names = {outcome: outcome_name(outcome) for outcome in outcomes}
    uses = Counter([*names.values(), *taken])
    if max(uses.values(), default=0) > 1:
        return {outcome: repr(outcome) for outcome in outcomes}
    return names


def outcome_name(outcome: Outcome) -> str:
    if isinstance(outcome, tuple):
        return f"({', '.join(map(outcome_name, outcome))})"
    if isinstance(outcome, bool):
        return str(outcome)
    if isinstance(outcome, str):
        is_plain = outcome and outcome.isprintable() and outcome == outcome.strip()
        return outcome if is_plain else repr(outcome)
    return number_name(outcome)


def _top_for(tallest: float, top: float, trials: int) -> float:
    """The old top, unless the bars have outgrown it, settled, or shrunk to under a third of it."""
    fitting = next((higher for higher in TOPS if higher >= 1.15 * tallest), 1)
    if top / 3 <= tallest <= top:
        return min(top, fitting) if trials >= SETTLED else top
    return fitting


def _mean(weights: Mapping[Number, float], bins: Bins) -> float:
    """To a hundredth of a bin, or to two places if that is finer."""
    mean = math.fsum(number * weight for number, weight in weights.items()) / sum(weights.values())
    return round(mean, max(2, 2 - math.floor(math.log10(bins.width))))


def _doubts(
    counts: Mapping[str, int], lines: Mapping[str, float], exact: Mapping[Outcome, float]
) -> list[str]:
    if exact and (total := sum(exact.values())) < 1 - ROUNDING:
        return [f"Your exact chances add up to {percent(total)}, so some are missing."]
    unlisted = [name for name, count in counts.items() if exact and count and not lines.get(name)]
    return [f"{shortened(name)} came up, but exact gives it no chance." for name in unlisted[:1]]


def _histogram(
    bins: Bins,
    counts: Mapping[str, int],
    exact: Mapping[str, float],
    title: str,
    y: Axis,
    mean: float | None,
    whose: str,
) -> Chart:
    step, total = (RIGHT - LEFT) / bins.length, sum(counts.values())

    def across(number: Number) -> float:
        return min(RIGHT, max(LEFT, LEFT + step * float((number - bins.edge) / bins.width)))

    shapes = frame(title, y)
    for place, (name, count) in enumerate(counts.items()):
        x = LEFT + step * place
        if count:
            top = min(height_of(y, count / total), BOTTOM - 2)  # the rarest still shows
            shapes.append(Box(x + 0.06 * step, top, 0.88 * step, BOTTOM - top, COLOURS[0]))
        if name in exact:
            level = height_of(y, exact[name])
            shapes.append(Path(through((x + 1, level), (x + step - 1, level)), "", THEME_INK, 2.5))
    for tick in _ticks(bins):
        x, name = across(tick), number_name(tick)
        shapes.append(Path(through((x, BOTTOM), (x, BOTTOM + 4)), "", THEME_INK, 1.2))
        shapes.append(words(min(x, WIDTH - 2 - width_of(name) / 2), BOTTOM + 14, name))
    samples: list[tuple[str, Shape]] = [
        (whose, BAR_SAMPLE),
        *[("Exact", LINE_SAMPLE)] * bool(exact),
    ]
    told = f"Histogram: {y.title}, by {title}"
    if mean is not None:
        x = across(mean)
        shapes.append(Path(through((x, TOP - 6), (x, BOTTOM)), "", COLOURS[1], 2.5, 5))
        pointer = through((x - 6, TOP - 10), (x + 6, TOP - 10), (x, TOP), closed=True)
        shapes.append(Path(pointer, COLOURS[1]))
        samples.append(("Mean", Path("M 0 0 L 22 0", "", COLOURS[1], 2.5, 5)))
        told += f". The mean is {number_name(mean)}"
    picture = Picture(WIDTH, HEIGHT, (*shapes, *legend(samples)), told)
    return Chart(picture, share_chart(counts, title, y, exact, (whose, "Exact")).table)


def _ticks(bins: Bins) -> list[Fraction]:
    """Every bar's own number if there is room, or else round numbers as close as they fit."""

    def fit(ticks: list[Fraction], apart: Fraction) -> bool:
        longest = max((width_of(number_name(tick)) for tick in ticks), default=0)
        return longest + 10 <= (RIGHT - LEFT) * apart / span

    span = bins.width * bins.length
    own = [bins.low + bins.width * place for place in range(bins.length)]
    if bins.width == bins.step and fit(own, bins.width):
        return own
    for apart in round_sizes(max(bins.step, span / 12)):
        first, last = math.ceil(bins.edge / apart), math.floor((bins.edge + span) / apart)
        if fit(ticks := [apart * each for each in range(first, last + 1)], apart):
            break
    return ticks or own[:1]
