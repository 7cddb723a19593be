"""What a line's numbers show: whether they follow from other lines, or are unlike this die."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, chain, compress, pairwise
from math import comb
from operator import add, sub
from statistics import fmean, median, multimode

from .cells import Cell
from .headings import NEVER_ROLLS, Role
from .table import Line

RARE = 0.001  # a pattern that fair rolls show less often than this is asked about
SAMPLE = 60  # so many rolls are enough to show a pattern
MEASURES: dict[str, Callable[[list[float]], list[float]]] = {
    "total": lambda numbers: [sum(numbers)],
    "mean": lambda numbers: [fmean(numbers)],
    "max": lambda numbers: [max(numbers)],
    "min": lambda numbers: [min(numbers)],
    "range": lambda numbers: [max(numbers) - min(numbers)],
    "rounded mean": lambda numbers: [round(fmean(numbers)), int(fmean(numbers) + 0.5)],
    "median": lambda numbers: [median(numbers)],
    "mode": multimode,
}
EXACT = [*MEASURES][:5]  # the others fit too easily to be sought with no label


def works_out(line: Line, others: list[Line], names: Iterable[str]) -> bool:
    """Whether one of these measures of the other lines gives every number in the line."""
    fits = [MEASURES[name] for name in names]
    for along, cell in enumerate(line):
        if fits and (number := cell.number) is not None:
            above = [n for other in others if (n := other[along].number) is not None]
            fits = [f for f in fits if above and any(abs(n - number) < 0.051 for n in f(above))]
    return bool(fits) and any(cell.number is not None for cell in line)


def sums_up(label: Cell, line: Line, groups: Iterable[list[Line]]) -> bool:
    """Whether it is what its label calls it, of any one of these groups of other lines."""
    if label.spells_a_face:
        columns = (map(rolls_in, zip(*group, strict=True)) for group in groups)
        return counts_in(line) in ([c.count(label.heads or 0) for c in each] for each in columns)
    text = "total" if label.hint is Role.TOTAL else label.text.lower().replace("average", "mean")
    names = [name for name in MEASURES if name.split()[-1] in text] or MEASURES
    return any(works_out(line, group, names) for group in groups)


def is_copy(line: Line, before: list[Line], others: list[Line], faces: int) -> bool:
    """Whether it repeats just one earlier line, or gathers up or sorts all the others."""
    rolls = rolls_in(line)
    if len(rolls) < 6 or len({*rolls}) < 2:
        return False
    if rolls == sorted(rolls) or len(rolls) > 1.4 * len(rolls_in(others[0])):
        return sorted(rolls) == sorted(rolls_in(chain(*others)))
    is_telling = len(others) ** 2 * float(faces) ** -len(rolls[:SAMPLE]) < RARE
    return is_telling and line in before and others.count(line) == 1


def is_unlike_the_rest(line: Line, others: list[Line], headings: Line, faces: int) -> bool:
    """Whether it is one of a few lines that this die would rarely give."""
    keep = [top.hint not in NEVER_ROLLS for top in headings[:SAMPLE]]
    chances = (_chance([*compress(each, keep)], faces) for each in (line, *others[:SAMPLE]))
    rare = (chance * (len(others) + 1) < RARE for chance in chances)
    return next(rare) and sum(rare) * 2 < len(others[:SAMPLE])


def _chance(line: Line, faces: int) -> float:
    """At most, the chance that fair rolls are this far off the die, this ordered or this alike."""
    rolls = rolls_in(line)
    if rolls and sum(cell.is_stray for cell in line) > max(1, len(rolls) / 4):
        return 0
    if rolls in (sorted(rolls), sorted(rolls, reverse=True)):
        return 2 * comb(len(rolls) + faces - 1, len(rolls)) / float(faces) ** len(rolls)
    return comb(faces, len(set(rolls))) * (len(set(rolls)) / faces) ** len(rolls)


def is_running_total(line: Line, others: list[Line]) -> bool:
    """Whether it adds up one of a few other lines as it goes."""
    own = counts_in(line)
    return len(own) > 2 < own[-2] and own in ([*accumulate(counts_in(o))] for o in others[:3])


def keep_growing(lines: list[Line]) -> bool:
    """Whether each line of counts could be the one before it, and some more rolls."""
    counts = [counts_in(line) for line in lines]
    grow = all(a != b and all(map(int.__le__, a, b)) for a, b in pairwise(counts))
    return grow and len(counts) > 1 and sum(counts[-1]) >= max(6, 1.5 * sum(counts[0]))


def subtotals(lines: Iterable[tuple[int, Line]]) -> Iterator[int]:
    """The places of the lines of counts that add up two or more lines just before them."""
    sums: dict[tuple[int, ...], int] = {}  # each running total, and how many lines gave it
    for at, line in lines:
        counts = counts_in(line)
        sums = sums or {(0,) * len(counts): 0}
        running, so_far = next(reversed(sums.items()))
        if sum(counts) > 9 and so_far - sums.get(tuple(map(sub, running, counts)), so_far) > 1:
            yield at
        else:
            sums.setdefault(tuple(map(add, running, counts)), so_far + 1)


def counts_in(line: Line) -> list[int]:
    return [cell.count or 0 for cell in line]


def rolls_in(line: Iterable[Cell]) -> list[int]:
    return [cell.face for cell in line if cell.face is not None]
