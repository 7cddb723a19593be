"""Columns and rows that may not be new rolls of this die, and the arguments that settle them."""

import ast
import random
import re

import pytest

from pophop_widgets import NUMBER_DIE, read_rolls
from pophop_widgets.reading.sheets import AmbiguousSheet, read_sheet

SIX, COIN = range(1, 7), ["heads", "tails"]
IDA = "Ida,{} / 5,{} / 2,{} / 6,{} / 1,{} / 3,{} / 2,{} / 4,{} / 5,{}"


def counts(sheet, die, **how):
    return list(read_sheet(sheet.replace(" / ", "\n"), die, **how).counts.values())


@pytest.mark.parametrize(
    ("sheet", "die", "doubted", "columns", "expected"),
    [
        (
            "Left,Right,Score / 1,2,3 / 4,1,5 / 2,2,4",
            SIX,
            "C",
            ["Left", "right"],
            [2, 3, 0, 1, 0, 0],
        ),
        ("Left,Right,Result / 1,2,2 / 4,1,4 / 3,6,6", SIX, "C", ["A", "B"], [2, 1, 1, 1, 0, 1]),
        ("X,Y,Z / 1,2,3 / 4,1,5 / 2,2,4 / 3,3,6 / 1,1,2", SIX, "C", ["X", "Y"], [4, 3, 2, 1, 0, 0]),
        ("Turn,Number,Hearts / 1,2,3 / 2,2,3 / 3,1,2 / 4,3,1", NUMBER_DIE, "C", ["B"], [1, 2, 1]),
        ("Name,Roll 1,Rol 2,Roll 3 / Ida,1,2,2", NUMBER_DIE, "C", ["B", "C", "D"], [1, 2, 0]),
        ("Name,Tiro 1,Tiro 2,Tiro 3,Nota / Ida,3,1,1,2", SIX, "E", [*"BCD"], [2, 0, 1, 0, 0, 0]),
        ("d8,d6 / 1,5 / 3,2", SIX, "A", ["d6"], [0, 1, 0, 0, 1, 0]),
        ("Ours,Plain / 1,5 / 2,6 / 3,1 / 3,4", NUMBER_DIE, "B", ["Ours"], [1, 1, 2]),
        (IDA.format("Again", *"52613245"), SIX, "B", ["Ida"], [1, 2, 1, 1, 2, 1]),
        (IDA.format("In order", *"12234556"), SIX, "B", ["Ida"], [1, 2, 1, 1, 2, 1]),
        (IDA.format("Lives", *"33332222") + " / 6,1", SIX, "B", ["Ida"], [1, 2, 1, 1, 2, 2]),
        ("Ida,Onward / 1,1 / 2,3 / 1,4 / 3,7", SIX, "B", ["Ida"], [2, 1, 1, 0, 0, 0]),
        (
            "Ida,Tom,Both / 3,1,3 / 1,1,1 / 2,2,2 / ,,1 / ,,1 / ,,2",
            NUMBER_DIE,
            "C",
            ["C"],
            [3, 2, 1],
        ),
        ("Ida,Tom,, / 3,1,,2 / 2,2,,1", NUMBER_DIE, "D", ["A", "B"], [1, 2, 1]),
        ("Face,Halfway,End / 1,5,9 / 2,4,13 / 3,6,8", NUMBER_DIE, "B", ["End"], [9, 13, 8]),
        ("Face,Ida,Cum / 1,5,5 / 2,4,9 / 3,6,15", NUMBER_DIE, "C", ["Face", "Ida"], [5, 4, 6]),
        ("Face,Ought,Ours / 1,10,12 / 2,10,7 / 3,10,11", NUMBER_DIE, "B", ["C"], [12, 7, 11]),
        ("Face,I think,Ours / 1,9,12 / 2,12,7 / 3,9,11", NUMBER_DIE, "B", ["C"], [12, 7, 11]),
        ("Name,What I think,What I got / Ida,3,1 / Tom,2,2", NUMBER_DIE, "B", ["C"], [1, 1, 0]),
        ("Name,Ours,Was it fun? / Ida,3,1 / Tom,2,2", NUMBER_DIE, "C", ["B"], [0, 1, 1]),
        ("Name,Result,Bonus roll / Ida,3,1 / Tom,2,2", NUMBER_DIE, "C", [*"BC"], [1, 2, 1]),
        ("Name,Lucky one,1,2,3,4 / Ida,6,3,1,1,2", SIX, "B", [*"CDEF"], [2, 1, 1, 0, 0, 0]),
        ("High Score,Owls / 3,1 / 2,2", NUMBER_DIE, "B", [*"AB"], [1, 2, 1]),
        ("Name,Roll,Roll 2 / Ida,1,3 / Tom,3,1 / Uma,3,2", NUMBER_DIE, "B", [*"BC"], [2, 1, 3]),
        ("Pair,Early heads,Heads,Tails / Red,4,9,11", COIN, "B", ["C", "D"], [9, 11]),
    ],
)
def test_a_doubtful_column_is_named_and_columns_settles_it(sheet, die, doubted, columns, expected):
    for layout in None, "counts" if "Face" in sheet or die == COIN else "rolls":
        with pytest.raises(AmbiguousSheet, match=rf"column {doubted}\b.*columns=") as asked:
            counts(sheet, die, layout=layout)
        assert not asked.value.choices
    assert counts(sheet, die, columns=columns) == expected


@pytest.mark.parametrize(
    ("sheet", "die", "row", "without", "with_it"),
    [
        ("Die,Result / d6,3 / d8,1 / d6,2", NUMBER_DIE, 3, [0, 1, 1], [1, 1, 1]),
        ("Team,R1,R2 / Owls,1,1 / Average,3,2 / Elks,1,2", NUMBER_DIE, 3, [3, 1, 0], [3, 2, 1]),
        ("Pair,Heads,Tails / Red,9,11 / Blue,12,8 / Klasse,21,19", COIN, 4, [21, 19], [42, 38]),
        ("Pair,Heads,Tails / Red,9,11 / Blue,12,8 / ,22,19", COIN, 4, [21, 19], [43, 38]),
        ("Pair,Heads,Tails / Red,9,11 / Blue,12,8 / Flips,40", COIN, 4, [21, 19], [61, 19]),
        ("Name,R1,R2 / e.g. Mr Oak,1,1 / Ida,3,2", NUMBER_DIE, 2, [0, 1, 1], [2, 1, 1]),
        ("When,Heads,Tails / Break,9,11 / Lunch,21,19", COIN, 2, [21, 19], [30, 30]),
    ],
)
def test_a_doubtful_row_is_named_and_skip_rows_settles_it(sheet, die, row, without, with_it):
    with pytest.raises(AmbiguousSheet, match=rf"row {row}\b.*skip_rows="):
        counts(sheet, die)
    assert counts(sheet, die, skip_rows=[row]) == without
    assert counts(sheet, die, skip_rows=[]) == with_it


def as_advised(sheet, die):
    """The example in the question, and the counts that it gives."""
    with pytest.raises(AmbiguousSheet) as asked:
        counts(sheet, die)
    name, example = re.search(r"as in (\w+)=(\[.*?\])", str(asked.value)).groups()
    return ast.literal_eval(example), counts(sheet, die, **{name: ast.literal_eval(example)})


@pytest.mark.parametrize(
    ("rows", "subtotals"),
    [
        ("{0} / 7A,21,19,20 / {1} / 7B,17,22,21", [4, 7]),
        ("7A,21,19,20 / {0} / 7B,17,22,21 / {1}", [2, 5]),
        ("{0} / Table 1,21,19,20 / {1} / Table 2,17,22,21 / Total,38,41,41", [4, 7]),
        ("{0} / 7A,21,19,20 / {1} / 7B,17,22,21 / Year 7,38,41,41", [4, 7, 8]),
    ],
)
def test_subtotals_are_asked_about(rows, subtotals):
    sheet = "Name,1,2,3 / " + rows.format("Ida,9,11,10 / Tom,12,8,10", "Uma,7,13,10 / Vic,10,9,11")
    assert as_advised(sheet, NUMBER_DIE) == (subtotals, [38, 41, 41])
    rolls = read_sheet(sheet.replace(" / ", "\n"), NUMBER_DIE, skip_rows=subtotals)
    assert "Check" not in rolls.understood


def test_the_counts_of_two_dice_side_by_side_are_asked_about():
    sheet = ",Red die,,,Blue die / Name,1,2,3,1,2,3 / Ida,3,9,3,8,1,6 / Tom,5,4,6,2,7,6"
    assert as_advised(sheet, NUMBER_DIE) == (["E", "F", "G"], [10, 8, 12])
    assert counts(sheet, NUMBER_DIE, columns=[*"BCDEFG"]) == [18, 21, 21]


@pytest.mark.parametrize("rolls", ["112", "123", "1211"])
def test_rolls_that_look_like_a_counter_by_luck_are_asked_about(rolls):
    sheet = "Name,Roll,Fun (1-5)" + "".join(f" / P{at},{n},3" for at, n in enumerate(rolls))
    with pytest.raises(AmbiguousSheet, match="column B"):
        counts(sheet, NUMBER_DIE)
    assert counts(sheet, NUMBER_DIE, columns=["Roll"]) == [*map(rolls.count, "123")]


def test_the_same_rolls_in_a_second_table_are_asked_about():
    block = " / 3,1,2,2" * 3
    with pytest.raises(AmbiguousSheet, match="2 tables"):
        counts(f"A,B,C,D{block} /  / A,B,C,D{block}", NUMBER_DIE)


def test_the_arguments_outrank_the_reader_and_leave_the_rest_to_it(tmp_path):
    path = tmp_path / "rolls.csv"
    path.write_text("7B\n\nName,A,B,Table\nIda,3,1,2\nTom,3,2,2\nUma,1,1,3\nTotal,7,4,7")

    def read(*how):
        return list(read_rolls(path, NUMBER_DIE, *how).counts.values())

    assert read() == [3, 1, 2]
    assert read(None, ["Table"]) == read(None, ["d"]) == [0, 2, 1]
    assert read(None, ["A"]) == [1, 0, 2]  # a heading outranks a letter
    assert read(None, ["Name", "B"], [3, 6]) == [1, 1, 0]


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ({"columns": "Ida"}, r"columns=\['Ida'\]"),
        ({"columns": ["Uma"]}, "no column 'Uma'"),
        ({"columns": ["C"]}, "no column 'C'"),
        ({"columns": []}, "no rolls"),
        ({"skip_rows": 2}, r"skip_rows=\[2\]"),
        ({"skip_rows": [0]}, "from 1 to 3"),
        ({"skip_rows": [4]}, "from 1 to 3"),
        ({"skip_rows": [2, 3]}, "no rolls"),
    ],
)
def test_arguments_that_do_not_fit_the_sheet(how, why):
    with pytest.raises(ValueError, match=why):
        counts("Ida,Tom / 3,1 / 2,2", NUMBER_DIE, **how)


def test_no_row_is_dropped_for_a_word_in_its_name_or_its_comment():
    names = "Mean Streak,Total Recall,Good Times,Dice Squad 2,Team Result,Super Sixes,Teacher"
    names += ",Sum Guys,The Running Frogs,Max,First Class,Range Rovers,Year 7 Stars"
    comments = ["", "Average", "total fluke", "Total", "I expected more sixes"]
    rng, asked = random.Random(1), 0
    for _ in range(200):
        rolls = {name: rng.choices(SIX, k=5) for name in rng.sample(names.split(","), 4)}
        rows = [[name, *own, rng.choice(comments)] for name, own in rolls.items()]
        top = ["Team", *(f"Roll {n}" for n in range(1, 6)), "Comment"]
        sheet = " / ".join(",".join(map(str, row)) for row in [top, *rows])
        try:
            found = counts(sheet, SIX)
        except AmbiguousSheet:
            asked += 1
        else:
            assert found == [sum(own.count(face) for own in rolls.values()) for face in SIX], sheet
    assert asked <= 2
