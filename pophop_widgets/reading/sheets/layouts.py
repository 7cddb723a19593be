"""Whether a table holds rolls or counts. It holds counts if one of its lines lists the faces."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from itertools import chain

from ...support.refusal import Refusal
from .adding import CountedTable, add_counts, add_rolls
from .cells import EMPTY, Cell, Cells, Kind
from .edges import DEEPEST, take_numbers, take_words
from .evidence import doubt_other_dice
from .headings import COUNTING, NEVER_ROLLS, ROLLING, Role
from .patterns import counts_in, rolls_in
from .results import AmbiguousSheet, Layout, NoRolls
from .table import Line, SheetTable, filled

_TOO_MANY_FOR_COUNTS = 60  # so many counts would not all happen to be faces
_OFFERS: dict[Layout, str] = {"rolls": "each cell as one roll", "counts": "them as counts"}


class _Sign(IntEnum):
    """How surely a table holds counts."""

    NONE = 0
    IF_TOLD = 1  # it is read as rolls, but layout="counts" would work
    PERHAPS = 2  # so we ask
    BY_NUMBERS = 3
    BY_WORDS = 4


def read_table(whole: SheetTable, cells: Cells, layout: Layout | None) -> CountedTable:
    table = replace(whole)
    take_words(table, cells)
    doubt_other_dice(table, whole, cells)
    ways = [*_with_faces_listed(table, cells)]
    for side in table.each_way():
        take_numbers(side, ask=layout is None)
    ways = ways or [*_with_faces_assumed(table, cells)]
    best = max((sign for sign, _ in ways), default=_Sign.NONE)
    likeliest = [way for sign, way in ways if sign == best]
    if layout == "rolls" or (not layout and best < _Sign.PERHAPS):
        return add_rolls(table, cells, insist=layout is not None)
    if not ways:
        raise NoRolls(f"Counts need a column for each of the {len(cells.faces)} faces.")
    if best == _Sign.PERHAPS and not layout:
        offers: dict[Layout, str] = {}
        for offer, does in _OFFERS.items():
            with suppress(Refusal):  # only what would then read is offered
                read_table(whole, cells, offer)
                offers[offer] = f"read {does}"
        cause = f"The numbers in {likeliest[0].span()} could be rolls, or counts of each face."
        raise AmbiguousSheet(cause, offers) if offers else NoRolls
    # Three pupils numbered 1, 2, 3 look like the faces 1, 2, 3. Equal sums tell which is which.
    for way in likeliest:
        if len(likeliest) == 1 or _equal_sums(_under_faces(way)):
            return add_counts(way, cells)
    raise Refusal(
        "The faces could be along the top of that table or down its side. "
        "Write the faces as Ones, Twos and so on, or give the pupils names."
    )


def _with_faces_listed(table: SheetTable, cells: Cells) -> Iterator[tuple[_Sign, SheetTable]]:
    """The table headed by each line that is mostly faces, with the sign that it holds counts."""
    for side in replace(table).turn(), table:
        if any(top.role in ROLLING for top in side.headings):
            continue
        ways = [(0, replace(side))] if _is_mostly_faces(side.headings) else []
        for at, (label, line) in enumerate(zip(side.labels[:DEEPEST], side.lines, strict=False)):
            is_other = label.hint in (Role.NTH_ROLL, *COUNTING, *NEVER_ROLLS) or label.spells_a_face
            if _is_mostly_faces(line) and not is_other and label.number is None:
                pairs = zip(side.headings, line, strict=True)
                tops = [old if old.role in NEVER_ROLLS else new for old, new in pairs]
                ways.append((at, replace(side, headings=tops, corner=label)))
                ways[-1][1].take_out([at], "faces")
        for at, way in ways:
            if way.lines and way.headings[0].heads is None:  # it stands over the pupils' numbers
                way.turn().head_with(way.lines[0])
                way.turn()
            # Under a full line of names, 1, 2, 3 may be luck: it takes more to make them faces.
            is_under_names = way.headings != side.headings and not side.headings.count(EMPTY)
            sign = _sign(way, cells, at) if way.lines else _Sign.NONE
            if sign > (_Sign.PERHAPS if is_under_names else _Sign.NONE):
                yield sign, way


def _is_mostly_faces(line: Line) -> bool:
    listed = [cell for cell in filled(line[:1_000]) if not cell.hint]
    return sum(cell.heads is not None for cell in listed) * 2 > len(listed)


def _sign(table: SheetTable, cells: Cells, at: int) -> _Sign:
    """How surely a table holds counts. Its headings are faces, taken from its line `at`."""
    faces = [top for top in table.headings if top.heads is not None]
    roles, hints = {c.role for c in table.labels}, [c.hint for c in table.labels]
    rounds = max(1, len(faces) // len(cells.faces))  # Name, 1, 2, 3, 1, 2, 3 has two
    in_turn = [*range(len(cells.faces))] * rounds
    once_each = len({top.text.lower() for top in faces}) == len(faces)
    is_list = once_each or [top.heads for top in faces] == in_turn
    # A line is called Frequency, or the like.
    is_counted = roles & {*COUNTING} or (is_list and {*hints} <= {*COUNTING})
    if is_counted and not roles & {Role.FACE, *ROLLING}:
        return _Sign.BY_WORDS if is_list or {*hints[at : at + 1]} & {*COUNTING} else _Sign.NONE
    if at or not is_list or len(faces) < 2:
        return _Sign.NONE
    # The faces are words, such as Ones or POP.
    lines = _under_faces(table)
    under, is_whole = filled(chain(*lines)), len(faces) == len(in_turn)
    if all(top.spells_a_face for top in faces):
        is_counts = any(cell.count or cell.kind is Kind.TALLY for cell in under)
        if not is_counts or any(cell.spells_a_face for cell in under):
            return _Sign.NONE
        # A few actions, each beside a small number, may be rolls of two dice.
        is_small = len(lines) == 1 and all(cell.count in range(1, 7) for cell in under)
        is_odd = not cells.numbered and (not is_whole or Role.NUMBER in roles)
        return _Sign.PERHAPS if is_small and is_odd else _Sign.BY_WORDS
    # The faces are bare numbers, which may only number the rolls.
    if roles & {*ROLLING, Role.COUNTER}:
        return _Sign.NONE
    numbered = [top.face for top in table.headings if top.number is not None]
    if table.corner.role in (Role.FACE, *ROLLING) and None not in numbered:
        return _Sign(_Sign.BY_NUMBERS + table.turned) if is_whole else _Sign.IF_TOLD
    if numbered != in_turn:
        return _Sign.NONE
    strays = sum(cell.is_stray for cell in under)
    is_tallied = roles == {Role.TOTAL} or any(cell.kind is Kind.TALLY for cell in under)
    if is_tallied or (strays > 1 and (strays * 2 > len(under) or _equal_sums(lines))):
        return _Sign.BY_NUMBERS
    is_rolls = rounds > 1 or (table.corner.role is Role.COUNTER and not _equal_sums(lines))
    return _Sign.IF_TOLD if is_rolls and not strays else _Sign.PERHAPS


def _with_faces_assumed(table: SheetTable, cells: Cells) -> Iterator[tuple[_Sign, SheetTable]]:
    """Where each line has as many numbers as the die has faces, they may be its counts."""
    if min(len(table.lines), len(table.across)) > len(cells.faces) + DEEPEST:
        return
    table = replace(table)
    for side in table.each_way():
        sums = (label.role in NEVER_ROLLS or label.spells_a_face for label in side.labels)
        side.set_aside([at for at, is_sum in enumerate(sums) if is_sum], "not counts")
    table.drop_unticked()
    if len(table.across) != len(cells.faces):
        table.turn()
    if len(table.across) != len(cells.faces) or not table.lines:
        return
    roles = {cell.role for cell in chain(table.headings, table.labels)}
    inside = [*chain(*table.lines)]
    faces, strays = len(rolls_in(inside)), sum(cell.is_stray for cell in inside)
    is_bare = not (filled(table.headings) or Role.COUNTER in roles or EMPTY in inside)
    is_bare &= len(table.lines) == 1 or not table.turned
    is_odd = strays * 3 > faces or _equal_sums(table.lines) or bool(roles & {*COUNTING})
    is_rolls = roles & {*ROLLING} or any(top.number is not None for top in table.headings)
    table.headings = [Cell("", Kind.EMPTY, heads=face) for face in range(len(cells.faces))]
    is_odd = is_odd or (is_bare and (strays > 0 or faces <= _TOO_MANY_FOR_COUNTS))
    if is_rolls or not is_odd or (not cells.numbered and (faces or not strays)):
        yield _Sign.IF_TOLD, table
    else:
        is_plain = is_bare and cells.numbered and strays and not faces  # 14 10 6
        yield _Sign.BY_NUMBERS if is_plain else _Sign.PERHAPS, table


def _under_faces(table: SheetTable) -> list[Line]:
    rows, sums = zip(table.labels, table.lines, strict=True), (*NEVER_ROLLS, Role.LABEL)
    plain = [line for label, line in rows if label.role not in sums] or table.lines
    places = [at for at, top in enumerate(table.headings) if top.heads is not None]
    return [[line[at] for at in places] for line in plain]


def _equal_sums(lines: list[Line]) -> bool:
    """Whether the lines have one sum, as counts do when every pupil rolls equally often."""
    return len(lines) > 1 and len({sum(counts_in(line)) for line in lines}) == 1
