"""Whether a line inside a table counts, going by what its label says and what its numbers show.

A line is left out when both suggest that it holds no rolls, and asked about when only one does.
A column's heading is enough alone. One word of a longer label, as in "Mean Machines", is not.
"""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from . import patterns
from .cells import EMPTY, Cell, Cells, Kind
from .headings import COUNTING, NEVER_ROLLS, NUMBERING, ROLLING, SCALE, Role
from .patterns import RARE, SAMPLE, counts_in, rolls_in, works_out
from .table import Line, SheetTable, filled

Verdicts = dict[int, str]  # by line: _OUT, or what it may be if it must be asked about

_OUT = "not rolls"
_OTHER = "hold something other than this die's rolls"
_SUMMARY = "be worked out from the other rolls"
_FORECAST = "be what was expected, and not what came up"
_SIDES = re.compile(r"(?i)\bd ?(\d+)\b|\b(\d+)[- ]?side[ds]\b")


class _Case(NamedTuple):
    """One line, with the lines that still count `before` it, and all the `rest` that do."""

    table: SheetTable
    at: int
    label: Cell
    line: Line
    before: list[Line]
    rest: list[Line]
    is_last: bool
    is_bare: bool  # it has no label, where others have


def sift_rolls(table: SheetTable, cells: Cells) -> None:
    for side in table.each_way():
        _sift(side, _by_headings(side, cells), lambda case: _judge_rolls(case, cells))
    table.drop_unticked()


def sift_counts(table: SheetTable, cells: Cells) -> None:
    """Takes a table whose headings are the faces. A misspelt face stays in, to be named."""
    others = [at for at, c in enumerate(table.turn().labels) if c.hint or c is EMPTY]
    table.take_out(others, "not the count of a face")
    is_long = any(top.role in COUNTING for top in table.headings)  # Name, Face, Count
    faces = {at: c.heads for at, c in enumerate(table.labels) if c.heads is not None}
    last = {face: at for at, face in faces.items()}
    repeats = [at for at, face in faces.items() if at < last[face] and not is_long]
    table.doubt(repeats, "be earlier counts of the same rolls, or another die's")
    _sift(table.turn(), _by_kind_of_count(table), _judge_counts)
    table.drop_unticked()
    for order in iter, reversed:
        table.doubt(patterns.subtotals(order([*enumerate(table.lines)])), _SUMMARY)
    are_pupils = table.corner.role is Role.LABEL and len(table.lines) < 4
    if not are_pupils and patterns.keep_growing(table.lines):
        table.doubt(range(len(table.lines) - 1), "be earlier counts of the same rolls")


def _sift(table: SheetTable, verdicts: Verdicts, judge: Callable[[_Case], str]) -> None:
    """Judge each line, from the last up. In a long table, only the ends are compared."""
    labels, count = table.labels, len(table.lines) if table.across else 0
    compared = {*range(count)} if count <= SAMPLE else {0, count - 3, count - 2, count - 1}
    hinted = {at for at in range(count) if labels[at].hint in (*NEVER_ROLLS, *COUNTING)}
    plain = [at for at, c in enumerate(labels) if not (c.role in NEVER_ROLLS or c.spells_a_face)]
    for at in sorted((compared | hinted) - {*verdicts}, reverse=True):
        others = [n for n in plain if n != at and not verdicts.get(n)] if at in compared else []
        label, line, rest = labels[at], table.lines[at], [table.lines[n] for n in others]
        if label is EMPTY and not table.turned:  # "Mean" may be written in a column of rolls
            label = next((cell for cell in filled(line)[:1] if cell.kind is Kind.WORDS), EMPTY)
        before, is_bare = rest[: bisect(others, at)], label is EMPTY is not labels[0]
        case = _Case(table, at, label, line, before, rest, len(before) == len(rest), is_bare)
        is_example = label.hint is Role.EXAMPLE and not label.role and " " in label.text
        verdicts[at] = "be an example" if is_example else judge(case)
    by_place = {table.down[at]: verdict for at, verdict in verdicts.items()}
    for verdict in sorted(filter(None, {*verdicts.values()})):
        act = table.set_aside if verdict == _OUT else table.doubt
        act([at for at, n in enumerate(table.down) if by_place.get(n) == verdict], verdict)


def _by_headings(table: SheetTable, cells: Cells) -> Verdicts:
    """Judge lines by their headings. If some are headed as rolls, others need a reason to count."""
    if not table.turned and table.is_by_pupil:
        return {}
    said, faceless = _by_role(table, cells)
    nth, unknown = said[Role.NTH_ROLL], said[None]
    results = said[Role.RESULT] or said[Role.SCORE]
    loose = [at for role in (*NUMBERING, Role.DIE, Role.FACE) for at in said[role]]
    rivals = [table.lines[at] for at in unknown + loose]
    if len(nth) > 1:  # Roll 1, Roll 2: what stands around the series is something else
        rolls, unsure = nth, loose + [at for at in unknown if nth[0] < at < nth[-1]]
    elif results and rivals[1:] and works_out(table.lines[results[0]], rivals, patterns.EXACT):
        return dict.fromkeys(results, _SUMMARY)  # Red, Blue, Score
    elif nth or results:  # "Roll" may be a counter beside "Result", or the go before "Second roll"
        own = {at: rolls_in(table.lines[at]) for at in loose if table.labels[at].role}
        jumbled = {*loose} - {at for at in own if own[at][2:] and own[at] == sorted(own[at])}
        rolls = nth + (results or [at for at in said[Role.COUNTER] if at in jumbled])
        is_sure = results and table.labels[results[0]].role and table.turned and not nth
        unsure = [*jumbled, *said[Role.FACE]] if results else loose
        unsure += [] if is_sure and len(unknown) == 1 else unknown
    elif loose:  # Roll, Die or Number
        rolls, unsure = loose, unknown
    else:
        return faceless | dict.fromkeys(_odd_ones(table, unknown), _OTHER)
    headed = {at for at, top in enumerate(table.labels) if top.kind is Kind.WORDS or at < rolls[0]}
    ratings = [at for at in unknown if SCALE.search(table.labels[at].text)]
    verdicts = dict.fromkeys(headed, _OUT) | dict.fromkeys({*unsure} - {*ratings}, _OTHER)
    return faceless | {at: verdict for at, verdict in verdicts.items() if at not in rolls}


def _by_role(table: SheetTable, cells: Cells) -> tuple[dict[Role | None, list[int]], Verdicts]:
    """The named lines that hold faces, by what the name says; and columns of other numbers."""
    said: dict[Role | None, list[int]] = defaultdict(list)
    faceless: Verdicts = {}
    for at, (label, line) in enumerate(zip(table.labels, table.lines, strict=True)):
        is_a_go = label.hint is Role.COUNTER and table.corner.role is Role.LABEL  # Bonus roll
        is_told = label.hint in ROLLING or (is_a_go and "?" not in label.text)
        role = label.hint if table.turned and is_told else label.role
        is_named = label.kind is Kind.WORDS and label.heads is None
        if is_named and (role is Role.NTH_ROLL or rolls_in(line)):
            said[role].append(at)
        elif table.turned and (label.text or not cells.numbered) and not rolls_in(line):
            faceless |= {at: _OUT} if sum(cell.is_stray for cell in line) > 1 else {}
    return said, faceless


def _odd_ones(table: SheetTable, unknown: list[int]) -> list[int]:
    """Where no heading says rolls: the lines outside a numbered series, or a form's questions."""
    series = {at for at, top in enumerate(table.labels) if re.search(r"\d\??$", top.text)}
    odd = {at: table.labels[at] for at in unknown if at not in series}
    is_form, is_a_pair = table.corner.role is Role.LABEL, table.turned and len(unknown) == 2
    if is_form and len(odd) * 2 < len(series):
        return [*odd]
    guesses = [at for at, top in odd.items() if top.hint is Role.OTHER and is_form and is_a_pair]
    questions = [at for at, top in odd.items() if "?" in top.text or SCALE.search(top.text)]
    return sorted({*guesses, *questions}) if unknown[1:] else []


def _judge_rolls(case: _Case, cells: Cells) -> str:
    table, at, label, line, before, rest, is_last, is_bare = case
    own = [c for c, top in zip(line, table.headings, strict=True) if top.role not in NEVER_ROLLS]
    rolls, strays = len(rolls_in(own)), sum(cell.is_stray for cell in own)
    luck = float(len(cells.faces)) ** -min(rolls, SAMPLE)  # the chance of fitting a sum by luck
    groups = [group for group in (rest, before, before[:-1], before[:-2]) if len(group) > 1]
    if rolls + strays and _says_no_rolls(case):  # Mean
        is_believed = table.turned or label.role is Role.EXAMPLE
        is_believed |= all(other.role in NEVER_ROLLS for other in table.labels[:SAMPLE])
        agree = strays or patterns.sums_up(label, line, [rest, *groups])
        return _OUT if is_believed or agree else _SUMMARY
    hints = label.hint in (*NEVER_ROLLS, *COUNTING) or (label.spells_a_face and cells.numbered)
    if hints and (strays > rolls or patterns.sums_up(label, line, groups)):  # Mean Machines
        near = table.labels[at - 1 : at + 2]  # Max and Min are pupils, except among summaries
        in_company = table.gap_before(at) or sum(c.hint in NEVER_ROLLS for c in near) > 1
        is_max_or_min = rolls > 1 and in_company and label.text.lower() in ("max", "min")
        is_sure = strays or luck < RARE / 10 or is_max_or_min
        return _OUT if is_sure else _SUMMARY if luck < 4 * RARE else ""
    if not rest or label.role in ROLLING:
        return ""
    # A last line that is plainly a total or a mean needs no label.
    stands_out = strays or (is_bare and (rolls > 1 or table.labels[0].count == 1))
    is_apart = is_last and (rolls + strays > 1 or is_bare or table.gap_before(at))
    if stands_out and is_apart and any(works_out(line, g, ["total", "mean"]) for g in groups):
        return _OUT
    return _oddity(case, 0 if strays > 1 else luck, len(cells.faces))


def _oddity(case: _Case, luck: float, faces: int) -> str:
    """The doubt that the numbers alone raise about a line; "" if there is none."""
    table, at, _, line, before, rest, is_last, is_bare = case
    names = patterns.EXACT if is_last else ["total"]
    is_telling = luck * len(names) < RARE and line not in rest
    if is_telling and any(len(g) > 1 and works_out(line, g, names) for g in (rest, before[-2:])):
        return _SUMMARY
    if table.turned and len(line) > 3 and patterns.is_running_total(line, rest):
        return _SUMMARY
    if patterns.is_copy(line, before, rest, faces):
        return "be a copy of other rolls"
    is_adrift = is_bare and table.turned and table.down[at] - table.down[0] > at
    is_odd = is_adrift or patterns.is_unlike_the_rest(line, rest, table.headings, faces)
    return _OTHER if is_odd else ""


def _says_no_rolls(case: _Case) -> bool:
    table, label, first = case.table, case.label, case.table.labels[0]
    is_footer = case.is_last and not table.turned and table.gap_before(case.at)
    if label.spells_a_face:  # Sixes, but not Super Sixes
        return is_footer or " " not in label.text
    if label.role is Role.LABEL:  # Age, unless it names a team
        return label is not first and not table.is_by_pupil
    if label.role is Role.TOTAL and len(table.lines) == 1:  # "All"
        return False
    ends_a_counter = first.count == 1 and label.kind is Kind.WORDS
    return label.role in (*NEVER_ROLLS, *COUNTING) or ends_a_counter


def _by_kind_of_count(table: SheetTable) -> Verdicts:
    """Keep the plainest form, where a table gives the same counts as marks, numbers and totals."""
    said = defaultdict(list)
    for at, (label, line) in enumerate(zip(table.labels, table.lines, strict=True)):
        is_marks = any(cell.kind is Kind.TALLY for cell in line)
        role = Role.TALLY if is_marks and label.kind is not Kind.WORDS else label.role
        if (is_marks or any(counts_in(line))) and table.tick(at) is not False:
            said[role if role in (*COUNTING, *NEVER_ROLLS) else None].append(at)
    kinds = [said[role] for role in (Role.COUNT, None, Role.TOTAL, Role.TALLY) if said[role]]
    return dict.fromkeys(said[Role.TOTAL], "") | {at: _OUT for kind in kinds[1:] for at in kind}


def _judge_counts(case: _Case) -> str:
    table, _, label, line, before, rest, is_last, is_bare = case
    size, *sizes = (sum(counts_in(each)) for each in (line, *rest))
    is_whole = all(cell.count is not None for cell in line if cell.is_stray)
    if label.role is Role.SUMMARY and is_whole:
        return _OUT if patterns.sums_up(label, line, [rest, before[:-1]]) else _SUMMARY
    if label.role in NEVER_ROLLS or (not is_whole and (is_bare or label.hint in NEVER_ROLLS)):
        return _OUT
    is_level, is_a_guess = len({*counts_in(line)}) == 1, label.hint is Role.OTHER
    is_a_pair = len(rest) == 1 and table.corner.role is not Role.LABEL  # Theory, Experiment
    is_too_level = is_level and size >= 30 and not label.role and (is_a_pair or len(line) > 3)
    if rest and is_a_guess and (is_level or abs(size - 100) <= 1):  # or percentages
        return _FORECAST if rest[1:] else _OUT
    if rest and (is_too_level or (is_a_guess and is_a_pair)):
        return _FORECAST
    is_a_total = is_last and len(line) > 2 and works_out(line, rest, ["total"])
    if rest[1:] and (is_a_total or ((is_bare or label.hint is Role.TOTAL) and size == sum(sizes))):
        return _OUT
    if (is_bare or len(filled(line)) == 1) and size > 1.5 * max(sizes, default=size) > 9:
        return _SUMMARY
    return _SUMMARY if len(rest) < 4 and patterns.is_running_total(line, rest) else ""


def doubt_other_dice(table: SheetTable, whole: SheetTable, cells: Cells) -> None:
    """Lines that say d4 or 8-sided, when this die is not. `whole` still has its edges."""
    said = {cell: _SIDES.search(cell.text) for cell in cells.values() if cell.kind is Kind.WORDS}
    sides: dict[Cell, int] = {cell: int(m[1] or m[2]) for cell, m in said.items() if m}
    others = {cell for cell, n in sides.items() if n not in (len(cells.die), len(cells.faces))}
    if others and 1 not in sides.values():  # D1 and D2 are just two dice
        rows = {n for n, line in zip(whole.down, whole.lines, strict=True) if others & {*line}}
        table.doubt((at for at, n in enumerate(table.down) if n in rows), _OTHER)
        table.turn().doubt((at for at, top in enumerate(table.labels) if top in others), _OTHER)
        table.turn()
