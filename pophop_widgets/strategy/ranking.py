"""A ranked table with error bars, as text and as HTML, for contests and leagues."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from ..engine.statistics import wilson

UNLIKELY = 0.05  # a lead with a smaller chance than this is not put down to luck

_CELL = "padding:4px 10px;background:none;vertical-align:middle;text-align:"
_BAR = "position:absolute;box-sizing:border-box;"


@dataclass(frozen=True)
class Standing:
    """One bot's line: it took `points` from `games`."""

    name: str
    points: float
    games: int
    counts: tuple[int, ...]

    @property
    def share(self) -> float:
        return self.points / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.points, self.games)


@dataclass(frozen=True)
class Ranking:
    caption: str
    headings: Sequence[str]  # one for each of a standing's counts, and one for its share
    standings: Sequence[Standing]
    notes: Sequence[str]

    def text(self) -> str:
        rows = [self._headings(), *(cells for _, cells in self._rows())]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [
            "  ".join(
                cell.ljust(width) if column == 1 else cell.rjust(width)
                for column, (cell, width) in enumerate(zip(row, widths, strict=True))
            )
            for row in rows
        ]
        return "\n".join([self.caption, *lines, *self.notes])

    def html(self) -> str:
        head = "".join(
            f'<th scope="col" style="{_CELL}{"left" if column == 1 else "right"}">{heading}</th>'
            for column, heading in enumerate(self._headings())
        )
        body = "".join(_html_row(standing, cells) for standing, cells in self._rows())
        notes = "".join(f'<p style="margin:6px 0">{escape(note)}</p>' for note in self.notes)
        # The two classes keep MathJax from reading a name's dollar signs as mathematics.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="max-width:46em;line-height:1.4;'
            'color:var(--jp-content-font-color1,currentColor);overflow-wrap:break-word">'
            f'<div style="overflow-x:auto" tabindex="0" role="group" '
            f'aria-label="{escape(self.caption)}">'
            '<table style="border-collapse:collapse;table-layout:auto;margin:0;color:inherit;'
            'font-size:inherit;font-variant-numeric:tabular-nums">'
            '<caption style="text-align:left;font-weight:600;color:inherit;caption-side:top">'
            f"{escape(self.caption)}</caption><thead><tr>{head}</tr></thead>"
            f"<tbody>{body}</tbody></table></div>{notes}</div>"
        )

    def _headings(self) -> list[str]:
        return ["Place", "Bot", *self.headings, "95% range"]

    def _rows(self) -> Iterable[tuple[Standing, list[str]]]:
        for standing in ranked(self.standings):
            place = 1 + sum(other.share > standing.share for other in self.standings)
            low, high = standing.interval
            counts = [f"{count:,}" for count in standing.counts]
            share, span = f"{standing.share:.1%}", f"{low:.1%} to {high:.1%}"
            yield standing, [str(place), standing.name, *counts, share, span]


def ranked(standings: Iterable[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda standing: -standing.share)


def distinct(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with a number after each one that is shared."""
    uses, taken = Counter(names), set(names)
    result = []
    for name in names:
        if uses[name] > 1:
            twins = (f"{name} #{number}" for number in range(1, 2 * len(names) + 1))
            name = next(twin for twin in twins if twin not in taken)
            taken.add(name)
        result.append(name)
    return tuple(result)


def verdict(first: Standing, second: Standing, luck: float) -> str:
    """Whether the lead could be luck, given the chance of such a gap between two equal bots.

    Only the top two are compared. Tested both ways, that is valid however many bots there are,
    though the leader is picked after the games (rank verification).
    """
    if first.share == second.share:
        return f"Nobody leads: “{first.name}” and “{second.name}” are level."
    lead = f"“{first.name}” is ahead of “{second.name}”"
    gap = f"Two equal bots end up at least this far apart {_how_often(luck)}."
    if luck < UNLIKELY:
        return f"{lead}, and that is unlikely to be luck. {gap}"
    return f"{lead}, but that could be luck. {gap} Play more games to find out."


def _how_often(chance: float) -> str:
    if chance < 0.001:
        return "less than 1 time in 1,000"
    if chance > 0.99:
        return "almost every time"
    if chance < UNLIKELY:
        return f"about 1 time in {1 / chance:,.0f}"
    return f"about {100 * chance:.0f} times in 100"


def _html_row(standing: Standing, cells: list[str]) -> str:
    place, name, *figures, span = map(escape, cells)
    low, high = standing.interval
    bar = (
        '<div aria-hidden="true" style="position:relative;height:14px;min-width:9em">'
        f'<div style="{_BAR}inset:0;background:currentColor;opacity:.1"></div>'
        f'<div style="{_BAR}height:100%;width:{standing.share:.2%};opacity:.55;'
        'background:var(--jp-brand-color1,#1976d2)"></div>'
        f'<div style="{_BAR}left:{low:.2%};width:{high - low:.2%};top:2px;height:10px;'
        "border:solid currentColor;border-width:0 2px;"
        'background:linear-gradient(currentColor,currentColor) center/100% 2px no-repeat"></div>'
        "</div>"
    )
    return (
        '<tr style="background:none;border-top:1px solid var(--jp-border-color2,#8886)">'
        f'<td style="{_CELL}right">{place}</td>'
        f'<th scope="row" style="{_CELL}left">{name}</th>'
        + "".join(f'<td style="{_CELL}right">{figure}</td>' for figure in figures)
        + f'<td style="{_CELL}right;white-space:nowrap">{span}{bar}</td></tr>'
    )
