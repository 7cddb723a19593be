"""Totals, means and the like, which are never rolls however much they look it."""

from collections import Counter
from collections.abc import Callable
from itertools import takewhile
from statistics import fmean

from .cells import EMPTY, Kind
from .headings import Role
from .table import SUMMARIES, Line, Table, data, filled

_MOST_SUMMARIES = 12
_SURE_EXTREME = 8  # pupils, and rolls each, for Max's rolls not to be the highest by luck
_Measure = Callable[[list[float]], float]


def blank_side_notes(table: Table) -> None:
    """Takes out "Mean" and its value where they follow data in the same row."""
    for at, line in enumerate(table.lines):
        if len(line) == 1:
            break
        for along in range(1, len(line) - 1):
            word = line[along]
            if word.role and word.role in (*SUMMARIES, Role.COUNT) and line[along + 1].is_data:
                before = [cell for cell in line[:along] if cell.is_data]
                apart = table.across[along] - table.across[along - 1] > 1 and filled(line[:along])
                if apart or len(before) > 1 or (before and word.heads is None):
                    line = table.lines[at] = (*line[:along], *[EMPTY] * (len(line) - along))
                    table.asides.setdefault("summary", []).append(table.cell_name(at, along + 1))
                    break


def set_aside_summaries(table: Table, *, counting: bool) -> None:
    """Lines that are labelled as summaries, and last lines that work out as such."""
    if not table.across:
        return
    places = []
    uses = Counter(label for label in table.labels if label.role is Role.LABEL)
    for at, (label, line) in enumerate(zip(table.labels, table.lines, strict=True)):
        if label is EMPTY and not line[0].is_data:
            label = next(iter(filled(line)), EMPTY)
        if label.role is None:
            continue
        if label.role in SUMMARIES or (label.role is Role.EXTREME and _is_extreme(table, at)):
            places.append(at)
            if len(line) == 1 and not line[0].is_data and at + 1 < len(table.lines):
                places.append(at + 1)  # in a bare list, the value comes after its name
        elif uses[label] == 1:
            places.append(at)
    table.set_aside(sorted({*places, *_after_the_counter(table)}), "not rolls")
    for _ in ("a mean", "a total"):
        if _last_line_sums_up(table, counting):
            table.set_aside([len(table.lines) - 1], "works out as a total or a mean")


def _after_the_counter(table: Table) -> list[int]:
    """Where 1, 2, 3 gives way to a word, in whatever language, the rolls have ended."""
    labels = table.labels
    if len(labels) < 3 or (labels[0].count, labels[1].count) != (1, 2):
        return []
    after = takewhile(lambda at: labels[at].number is None, reversed(range(len(labels))))
    return [at for at in after if labels[at].kind is Kind.WORDS]


def _is_extreme(table: Table, at: int) -> bool:
    """Max among pupils' names is a pupil, unless he keeps a summary's company."""
    if len(table.lines) - at > _MOST_SUMMARIES:
        return False
    before, after = table.labels[:at], table.labels[at + 1 :]
    if before and (before[0].number is not None or before[0].role is Role.NTH_ROLL):
        return True
    others = [line for line, label in zip(table.lines, before, strict=False) if not label.role]
    spellings = {label.text.lower() for label in table.labels if label.role is Role.EXTREME}
    in_company = len(spellings) > 1 or any(label.role in SUMMARIES for label in before[-1:])
    measure = max if table.labels[at].text.lower().startswith("max") else min
    return (
        all(label.role for label in after)
        and any(cell.number is not None for cell in table.lines[at])
        and _works_out(table.lines[at], others, measure)
        and (in_company or min(len(others), len(data(table.lines[at]))) >= _SURE_EXTREME)
    )


def _last_line_sums_up(table: Table, counting: bool) -> bool:
    if len(table.lines) < 3:
        return False
    last, label = table.lines[-1], table.labels[-1]
    numbers = [cell for cell in last if cell.number is not None]
    if not numbers or label.role in (Role.NTH_ROLL, Role.RESULT) or label.heads is not None:
        return False
    unlabelled = label is EMPTY and table.labels[0] is not EMPTY
    if len(numbers) == 1 and not (unlabelled or table.gap_before(len(table.lines) - 1)):
        return False
    others = table.lines[:-1]
    stands_out = unlabelled and (len(numbers) > 1 or table.labels[-2].number is not None)
    telling = len(numbers) > 2 if counting else any(cell.face is None for cell in numbers)
    if (stands_out or telling) and _works_out(last, others, sum):
        return True
    if not (stands_out or any(cell.count is None for cell in numbers)):
        return False
    return _works_out(last, others, fmean) or _works_out(last, others[:-1], fmean)


def _works_out(line: Line, others: list[Line], measure: _Measure) -> bool:
    for along, cell in enumerate(line):
        if cell.number is not None:
            above = [number for other in others if (number := other[along].number) is not None]
            if not above or abs(measure(above) - cell.number) > 0.051:
                return False
    return True
