"""Sheets as classes keep them. In these samples a slash with a space each side ends a row."""

import pytest

from pophop_widgets import ACTION_DIE, NUMBER_DIE
from pophop_widgets.reading.sheets import AmbiguousSheet, read_sheet

SIX = range(1, 7)


def read(sheet, die, layout=None):
    return read_sheet(sheet.replace(" / ", "\n"), die, layout)


def counts(sheet, die, layout=None):
    return list(read(sheet, die, layout).counts.values())


ROLLS_OF_1_2_2_3_3_3_3 = [
    "3 1 2 2 3 3 3",
    "3, 1, 2, 2, 3, 3, 3",
    "[3, 1, 2, 2, 3, 3, 3]",
    "3 / 1 / 2 / 2 / 3 / 3 / 3",
    "3.0 / 1.0 / 2.0 / 2.0 / 3.0 / 3.0 / 3.0",
    "3,0;1,0;2,0;2,0;3,0;3,0;3,0",
    "three,one,two,two,three,3,'3",
    "⚂ ⚀ ⚁ ⚁ ⚂ ⚂ ⚂",
    "\uff13,\uff11,٢,२,3,3,3",
    "Year 3 dice rolls / 3 1 2 2 3 3 3",
    "Year 3 / 3 1 2 2 3 3 3",
    "Rolls, class 2 / 3 1 2 2 3 3 3",
    "Roll / 3 / 1 / 2 / 2 / 3 / 3 / 3",
    "Number / 3 / 1 / 2 / 2 / 3 / 3 / 3",
    "Result / 3 / 1 / 2 / 2 / 3 / 3 / 3 / Mode / 3",
    "Result / 3 / 1 / 2 / 2 / 3 / 3 / 3 /  / Mode / 3",
    "3,1,2,2,3,3,3,Mode,3",
    "Ida: 3 1 2 2 / Mary Jo: 3 3 3",
    "Pupil 1: 3 1 2 2 / Pupil 2: 3 3 3",
    'Name,Rolls / Ida,"3, 1, 2, 2" / Tom,3 3 3',
    "Ida: 3, 1, 2, 2 / Tom: 3, 3, 3",
    "Rolls: 3,1,2,2,3,3,3",
    "F,G,I,L,N,S,X / 3,1,2,2,3,3,3",
    "Pupil F,Pupil N,Pupil S,Chi / 3,1,2,2 / 3,3,3",
    "Ida,3,1,2,2 / Tom,3,3,3",
    "Ida,3,1,2,2 / Max,3,3,3",
    "Pupil,Roll 1,Roll 2,Roll 3 / 1,3,1,2 / 2,2,3,3 / 3,3",
    ",Roll 1,Roll 2,Roll 3 / 1,3,1,2 / 2,2,3,3 / 3,3",
    "Name,1,2,3,4 / Ida,3,1,2,2 / Tom,3,3,3",
    "Pupil,1,2,3,4 / 1,3,1,2,2 / 2,3,3,3",
    "Roll,Ida,Tom,Uma / 1,3,1,2 / 2,2,3,3 / 3,3",
    "Roll,Pupil 1,Pupil 2,Pupil 3 / 1,3,1,2 / 2,2,3,3 / 3,3",
    "Roll,1,2,3,4,5,6,7 / Result,3,1,2,2,3,3,3",
    "1,3 / 2,1 / 3,2 / 4,2 / 5,3 / 6,3 / 7,3",
    "0,3 / 1,1 / 2,2 / 3,2 / 4,3 / 5,3 / 6,3",
    "1. 3 / 2. 1 / 3. 2 / 4. 2 / 5. 3 / 6. 3 / 7. 3",
    "1) 3 / 2) 1 / 3) 2 / 4) 2 / 5) 3 / 6) 3 / 7) 3",
    "Roll 1: 3 / Roll 2: 1 / Roll 3: 2 / Roll 4: 2 / Roll 5: 3 / Roll 6: 3 / Roll 7: 3",
    "Wurf;Augen / 1;3 / 2;1 / 3;2 / 5;2 / 6;3 / 7;3 / 8;3",
    "Count,Result / 1,3 / 2,1 / 3,2 / 4,2 / 5,3 / 6,3 / 7,3",
    "Result,Trial / 3,1 / 1,2 / 2,3 / 2,4 / 3,5 / 3,6 / 3,7",
    "Result,Trial / 3,1 / 1,2 / 2,3 / 2,4 / 3,5 / 3,6 / 3,7 / 3,Mode",
    "Roll,Result / 1,3 / 2,1 / 3,2 / 4,2 / 5,3 / 6,3 / 7,3 / Most common,3",
    "Roll,Result,Roll,Result / 1,3,5,1 / 2,2,6,2 / 3,3,7,3 / 4,3",
    "Ida,,Tom, / Roll,Result,Roll,Result / 1,3,1,1 / 2,2,2,2 / 3,3,3,3 / 4,3",
    "Ida,Tom,Uma / 1,2,3 / 3,2,3 / 3",
    "Rolls each,2 /  / 3,1,2,2 / 3,3,3",
    "Name,R1,R2,R3,R4 / Example,1,1,1,1 / Ida,3,1,2,2 / Tom,3,3,3",
    "Score,Name,R1,R2,R3,R4 / 1,Ida,3,1,2,2 / 2,Tom,3,3,3",
    "Lucky number,What did you roll? / 1,3 / 1,1 / 3,2 / 1,2 / 2,3 / 2,3 / 1,3",
    "Ida,k / 3,1 / 1,2 / 2,3 / 2,4 / 3,5 / 3,6 / 3,7",
    "Group,Trial,Score / 1,1,3 / 1,2,1 / 2,1,2 / 2,2,2 / 3,1,3 / 3,2,3 / 3,3,3",
    "Name,Roll / Ida,3 / Tom,1 / Uma,2 / Eli,2 / Bo,3 / Al,3 / Max,3",
    "Name,Roll / Ida,3 / Tom,1 / Uma,2 / Eli,2 / Bo,3 / Al,3 / Max,3 / Total,17",
    "Name,Which table are you in?,Your guess,Roll 1,Roll 2,Roll 3,Roll 4,Fun? (1 to 3)"
    " / Ida,1,2,3,1,2,2,3 / Tom,2,2,3,3,3,,1",
    "Name,Year,A,B,C,D / Ida,3,3,1,2,2 / Tom,3,3,3,3",
    "Name,A,B,C,D,Table / Ida,3,1,2,2,1 / Tom,3,3,3,,2",
    "Name,A,B,C,D,Mean / Ida,3,1,2,2,2 / Tom,3,3,3,,3",
    "Ida,Tom / 3,1 / 2,2 / 3,3 / 3 / 11,6",
    ",Ida,Tom / 1,3,1 / 2,2,2 / 3,3,3 / 4,3 / ,2.75,2",
    ",Ida,Tom / 1,3,1 / 2,2,2 / 3,3,3 / 4,3 / Min,2,1 / Max,3,3",
    ",Ida,Tom / 1,3,1 / 2,2,2 / 3,3,3 / 4,3 / Ones,0,1 / Twos,1,1 / Threes,3,1",
    "Name,R1,R2,R3,R4,1s,2s,3s / Ida,3,1,2,2,1,2,1 / Tom,3,3,3,,0,0,3",
    "Group,2 / Dice used,1 /  / Ida,Tom / 3,1 / 2,2 / 3,3 / 3",
    "Teacher,Mx Oak / Date,3/9/2026 / Ida,Tom / 3,1 / 2,2 / 3,3 / 3",
    "Ida,Tom / 3,1 / 2,2 /  / Uma,Eli / 3,3 / 3",
    "Ida,Tom / 3,1 / 2,2 / Ida,Tom / 3,3 / 3",
    "Ida,Tom,,Mean,2.4 / 3,1,,Mode,3 / 2,2,,Median,3 / 3,3 / 3",
    "Ida,Tom,, / 3,1,,Mode,3 / 2,2,,Median,3 / 3,3 / 3",
    "Ida,Tom,,Face,Count / 3,1,,1,1 / 2,2,,2,2 / 3,3,,3,4 / 3",
    "Ida,Tom,Face,Count / 3,1,1,1 / 2,2,2,2 / 3,3,3,4 / 3",
    "Ida,Tom / 3,1 / 2,2 / 3,3 / 3 /  / Face,Count / 1,1 / 2,2 / 3,4",
    "Ida,Tom / 3,1 / 2,2 / 3,3 / 3 /  / 1,1 / 2,2 / 3,4",
    "Ida,Tom / 3,1 / 2,2 / 3,3 / 3 /  / We think that it is fair.",
    "Action,Number / pop,3 / move,1 / pop,2 / blank,2 / pop,3 / poison,3 / move,3",
    "| Ida | Tom | / |---|---| / | 3 | 1 | / | 2 | 2 | / | 3 | 3 | / | 3 | |",
    "sep=: / Ida:Tom / 3:1 / 2:2 / 3:3 / 3",
    '"Ida,Tom / 3,1 / 2,2 / 3,3 / 3',
    "Team,Roll 1,Roll 2,Roll 3 / Average Joes,3,1,2 / Count Dracula,2,3,3 / Total Recall,3",
    "Team,A,B,C,D / Super Threes,3,1,2,2 / Range Rovers,3,3,3",
    "Name,R1,R2,R3,R4,Comment / Ida,3,1,2,2,total fluke / Tom,3,3,3,,average",
    "Name,How was it?,R1,R2,R3,R4 / Ida,Average,3,1,2,2 / Tom,Mean,3,3,3",
    "Result,Notes / 3,average / 1, / 2,total miss / 2, / 3,mode / 3, / 3,",
    "Time,Score,R1,R2,R3,R4 / 9:05,1/4,3,1,2,2 / 9:06,0/4,3,3,3",
    "ID,Total points,Go 1,Points - Go 1,Go 2,Points - Go 2 / 1,2,3,1,1,1 / 2,2,2,1,2,1"
    " / 3,2,3,1,3,1 / 4,1,3,1",
    "Desk 12: 3 1 2 2 / Desk 3: 3 3 3",
    "Seat 12 3 1 2 2 / Seat 3 3 3 3",
    "Ida,Tom / 3,1 / 2,2 / 3,3 / 3 /  / Number of threes,4",
    *(
        f"{ida}3, 1, 2, 2 / {tom}3, 3, 3"
        for ida, tom in [
            ("Ida ", "Mary Jo "),
            ("Ida - ", "Tom = "),
            ("Table 1 - ", "Table 2 - "),
            ("I rolled ", "I rolled "),
            ("My rolls ", "Your rolls "),
            ("Desk 3, ", "Desk 1, "),
            ("Name, Rolls / Ida ", "Tom "),
        ]
    ),
    "Ida: 3, 1, 2 / Tom: 2 3 / Uma: 3,3",
    "Ida: 3, 1, 2 and 2 / Tom: 3, 3 and 3",
    "Ida: 3, 1, 2, 2, 3, 3 / Tom: 3",
    "3, 1, 2, 2, 3, 3 and 3",
    "rolls = [3, 1, 2, 2, 3, 3, 3]",
    "Name,Roll,Second roll / Ida,3,1 / Tom,2,2 / Uma,3,3 / Eli,3",
    "Name,My roll,Partner roll / Ida,3,1 / Tom,2,2 / Uma,3,3 / Eli,3",
    "Roll,First Class,Owls / 1,3,1 / 2,2,2 / 3,3,3 / 4,3",
    ",Round 1,,Round 2 / Name,1,2,1,2 / Ida,3,1,2,2 / Tom,3,3,3",
    ",Round 1,,,Round 2 / Name,1,2,3,1,2,3 / Ida,3,1,2,2,3,3 / Tom,3",
    "Total rolls for 7B,, / ,Ida,Tom / 1,3,1 / 2,2,2 / 3,3,3 / 4,3",
]

COUNTS_OF_1_2_4 = [
    "Face,Count / 1,1 / 2,2 / 3,4",
    "Face Count / 1 1 / 2 2 / 3 4",
    "Score,Frequency / 3,4 / 1,1 / 2,2",
    "Number rolled,Number of rolls / 1,1 / 2,2 / 3,4",
    "Face,Total / 1,1 / 2,2 / 3,4 / Total,7",
    "Face,1,2,3,Total / Count,1,2,4,7",
    ",1,2,3 / Frequency,1,2,4",
    "Face,Tally / 1,| / 2,II / 3,|| ||",
    "Face,Tally,Total / 1,|,1 / 2,||,2 / 3,||||,4",
    "Face,Tally / 1,1 / 2,2 / 3,4",
    "Face,Observed,Expected,% / 1,1,2,14 / 2,2,2,29 / 3,4,2,57",
    "Face,Frequency,Relative frequency,Cumulative frequency / 1,1,0.14,1 / 2,2,0.29,3 / 3,4,0.57,7",
    "Frequency,Face / 1,1 / 2,2 / 4,3",
    "Frequency,Tally,Face / 1,I,1 / 2,II,2 / 4,IIII,3 / 7,,Total",
    "Ones,Twos,Threes / 1,2,4",
    "Ones,1 / Twos,2 / Threes,4",
    "Name,1s,2's,3s / Ida,1,1,1 / Tom,0,1,3",
    "Name,Threes,Ones,Twos / Ida,1,1,1 / Max,3,0,1 / Total,4,1,2",
    "Name,Ones,Twos,Threes / Ida,1,1,1 / Tom,0,1,3 / Our lot,1,2,4",
    "Name,Ones,Twos,Threes / Ida,1,1,1 / Tom,0,1,3 / ,1,2,4",
    "Pupil,One,Two,Three / 1,1,1,1 / 2,0,1,2 / 3,0,0,1",
    ",One,Two,Three / 1,1,1,1 / 2,0,1,2 / 3,0,0,1",
    "Time,How many 1s did you roll?,How many 2s?,Number of 3s / 9:05,1,1,1 / 9:06,0,1,3",
    "Name,Face 1,Face 2,Face 3 / Ida,1,1,1 / Tom,0,1,3",
    "Face,Ida,Tom / 1,1,0 / 2,1,1 / 3,1,3",
    "Face,Ida,Tom,Total / 1,1,0,1 / 2,1,1,2 / 3,1,3,4 / Total,3,4,7",
    "Face,Group 1,Group 2 / 1,1,0 / 2,1,1 / 3,1,3",
    "Name,Face,Count / Ida,1,1 / Ida,2,1 / Ida,3,1 / Tom,2,1 / Tom,3,3",
    "Face,Count / 1,1 / 2,2 / 3,4 /  / Mean,2.4",
    "Pair,Final ones,Final twos,Final threes / Mean Streak,1,1,1 / Total Recall,0,1,3",
    "Name,Ones,Twos,Threes,% threes,Guess for threes / Ida,1,1,1,33,2 / Tom,0,1,3,75,1",
    "Name,Ones,Twos,Threes / Ida,1,1,1 / Tom,0,1,3 / ,7,,",
    "Ones: 1, Twos: 2, Threes: 4",
]


@pytest.mark.parametrize("sheet", ROLLS_OF_1_2_2_3_3_3_3)
def test_rolls(sheet):
    rolls = read(sheet, NUMBER_DIE)
    assert (rolls.counts, rolls.layout, rolls.skipped) == ({1: 1, 2: 2, 3: 4}, "rolls", ())
    assert read(sheet, NUMBER_DIE, "rolls") == rolls


@pytest.mark.parametrize("sheet", COUNTS_OF_1_2_4)
def test_counts(sheet):
    rolls = read(sheet, NUMBER_DIE)
    assert (rolls.counts, rolls.layout, rolls.skipped) == ({1: 1, 2: 2, 3: 4}, "counts", ())
    assert read(sheet, NUMBER_DIE, "counts").counts == rolls.counts


@pytest.mark.parametrize(
    "sheet",
    [
        "move POP Un-pop un pop blank pop pop",
        "Move / pop! / UNPOP / un_pop / Blank / pop / pop",
        "Action,Number / move,1 / pop,2 / unpop,2 / unpop,3 / blank,1 / pop,1 / pop,3",
        "Action,Number rolled / move,1 / pop,2 / unpop,2 / unpop,3 / blank,1 / pop,1 / pop,3",
        "Ida,Max / move,pop / unpop,unpop / blank,pop / pop",
        "1,move / 2,pop / 3,unpop / 4,unpop / 5,blank / 6,pop / 7,pop",
        "move,pop,unpop,blank / unpop,pop,pop",
        "Ida,move,pop,unpop,blank / Tom,unpop,pop,pop",
        "move,1 / pop,3 / unpop,2 / poison,0 / blank,1",
        "Times,Tally,Action / 1,I,Blank / 2,II,Un-pop / 3,III,Pop / 1,I,Move",
        "Action,Times / Blank,1 / Un-pop,2 / Pop,3 / Move,1",
        "Name,Moves,Pops,Un-pops,Poisons,Blanks / Ida,1,1,1,,1 / Tom,0,2,1,0,0",
        "Pupil,MOVE,POP,UNPOP,POISON,BLANK / 1,1,1,1,0,1 / 2,0,2,1,0,0",
        "Action,Tally / move,I / pop,III / unpop,II / poison, / blank,I",
        "Ida,Tom / move,pop / unpop,unpop / blank,pop / pop /  / "
        "move,1 / pop,3 / unpop,2 / poison,0 / blank,1",
    ],
)
def test_a_die_of_words(sheet):
    rolls = read(sheet, ACTION_DIE)
    assert list(rolls.counts.items()) == list(zip(ACTION_DIE, [1, 3, 2, 0, 1], strict=True))
    assert rolls.skipped == ()


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Name,1,2,3 / Ida,7,5,8 / Tom,6,9,5", [13, 14, 13]),
        ("Name,1,2,3 / Ida,3,4,3 / Tom,2,3,5", [5, 7, 8]),
        ("1,2,3 / 14,10,6", [14, 10, 6]),
        ("1,14 / 2,10 / 3,6", [14, 10, 6]),
        ("1: 14 / 2: 10 / 3: 6", [14, 10, 6]),
        ("1 = 14, 2 = 10, 3 = 6", [14, 10, 6]),
        ("1 - 14 times / 2 - 10 times / 3 - 6 times", [14, 10, 6]),
        ("Group,1,2,3,Total / 1,3,4,3,10 / 2,2,3,5,10 / 3,1,6,3,10 / Class,6,13,11", [6, 13, 11]),
        ("Name Ones Twos Threes / Ida - 3 2", [0, 3, 2]),
        *(
            (f"Number,{tops} / 1,10,12 / 2,10,7 / 3,10,11", [12, 7, 11])
            for tops in ("Theory,Experiment", "Should get,Got", "What I think,What I got")
        ),
        ("14 10 6", [14, 10, 6]),
        ('Face,Count / 1,"3,407" / 2,3 631 / 3,3176.0', [3407, 3631, 3176]),
        ("Face,Tally / 1,||||| || / 2,|||| / 3,卌 |", [7, 4, 6]),
        ("Face,Count / 1,1 / 2,2 / 3,3", [1, 2, 3]),
        ("Roll,Result / 1,2 / 2,2 / 3,1", [1, 2, 0]),
        ("Roll,Result / 1,3 / 2,1 / 3,3 / 4,1 / ,2", [2, 0, 2]),
        ("Roll 1,Roll 2 / 1,2 / 2,2 / 3,1", [2, 3, 1]),
        ("Roll 1,Roll 2,Roll 3 / 1,2,3 / 3,3,1", [2, 1, 3]),
        ("Ida,Tom,Uma / 2,3,1 / 3,3,1 / 2,1,1", [4, 2, 3]),
    ],
)
def test_lookalikes_that_have_one_meaning(sheet, expected):
    assert counts(sheet, NUMBER_DIE) == expected


@pytest.mark.parametrize(
    ("sheet", "as_rolls", "as_counts"),
    [
        ("3,3,1 / 2,2,3", [1, 2, 3], [5, 5, 4]),
        ("3 3 1", [1, 0, 2], [3, 3, 1]),
        ("3 / 3 / 1", [1, 0, 2], [3, 3, 1]),
        ("Ida,3,3,1 / Tom,2,2,2", [1, 3, 2], [5, 5, 3]),
        ("Name,1,2,3 / Ida,3,3,1 / Tom,2,2,3", [1, 2, 3], [5, 5, 4]),
        ("Name,1,2,3 / Ida,3,3,1 / Tom,2,2,7", [1, 2, 2], [5, 5, 8]),
        ("Name,Eins,Zwei,Drei / Ida,3,3,1 / Tom,2,2,3", [1, 2, 3], [5, 5, 4]),
        ("Number,Ida / 1,3 / 2,3 / 3,1", [1, 0, 2], [3, 3, 1]),
        ("1,3 / 2,3 / 3,1", [2, 1, 3], [3, 3, 1]),
        ("Ida,Tom / 3,1 / 2,2 /  / Face,Count / 1,5 / 2,6 / 3,7", [1, 2, 1], [5, 6, 7]),
    ],
)
def test_two_meanings_are_asked_about(sheet, as_rolls, as_counts):
    with pytest.raises(AmbiguousSheet, match=r'layout="rolls".*layout="counts"') as asked:
        read(sheet, NUMBER_DIE)
    assert list(asked.value.choices) == ["rolls", "counts"]
    assert "layout" not in asked.value.cause
    assert counts(sheet, NUMBER_DIE, "rolls") == as_rolls
    assert counts(sheet, NUMBER_DIE, "counts") == as_counts


@pytest.mark.parametrize("top", ["Your roll", "Roll", "Dice roll", "Result", "What did you roll?"])
def test_a_rating_beside_the_rolls_is_left_out(top):
    sheet = f"Name,{top},How fair is the die? (1-5) / Ida,6,4 / Tom,2,5 / Uma,3,3 / Vic,5,1"
    assert counts(sheet, SIX) == [0, 1, 1, 0, 1, 1]


def test_only_a_layout_that_reads_is_offered():
    sheet = "Pupil,1,2,3 / 1,3,1,1 / 2,1,1,2 / 3,2,3,3"  # as counts, either edge may be the faces
    with pytest.raises(AmbiguousSheet) as asked:
        read(sheet, NUMBER_DIE)
    assert list(asked.value.choices) == ["rolls"]
    assert counts(sheet, NUMBER_DIE, "rolls") == [4, 2, 3]


def test_rolls_of_another_die_are_asked_about():
    with pytest.raises(AmbiguousSheet, match="such as '5' in B1"):
        read("2 5 6 1 4 4 3", NUMBER_DIE)
    assert counts("2 5 6 1 4 4 3", NUMBER_DIE, "rolls") == [1, 1, 1]


def test_each_cell_left_out_is_named_with_its_reason():
    sheet = (
        "Dice /  / Name,R1,R2,R3 / Ida,4,oops,6 / Tom,absent,,1 / Uma,2.5,2,3/4/2026 / Al,5,5,1 2"
    )
    rolls = read(sheet, SIX)
    assert list(rolls.counts.values()) == [1, 1, 0, 1, 2, 1]
    assert rolls.skipped == (
        ("C4", "oops", "it is not a face of this die"),
        ("B5", "absent", "it is not a face of this die"),
        ("B6", "2.5", "it is not a face of this die"),
        ("D6", "3/4/2026", "it is a date or a time"),
        ("D7", "1 2", "it holds more than one thing"),
    )
    assert rolls.understood == (
        "I read 6 rolls from B4 to D7, one in each cell. "
        "I set aside row 1 (title); row 3 (headings); column A (labels)."
    )


@pytest.mark.parametrize(
    ("sheet", "die", "cells"),
    [
        ("Action,Count / move,4 / posion,3 / pop,2.5 / blank,-1", ACTION_DIE, ["B3", "B4", "B5"]),
        ("Face,Count / 1,4 / 2,3 / 3,2 / 4,1", NUMBER_DIE, ["B5"]),
        ("Name,1s,2s,3s / Ida,4,lots,2 / Tom,absent,,", NUMBER_DIE, ["C2", "B3"]),
        ("Ida,Tom / absent,2 / absent,5", SIX, ["A2", "A3"]),
        ("Ida,Tom / absent,absent / 4,5", SIX, ["A2", "B2"]),
        ("Ida,Tom,Uma / 4,not here,Absent. / 5", SIX, ["B2", "C2"]),
        ("Result / 4 / fell off / 5", SIX, ["A3"]),
        ("2 " * 27 + "7", SIX, ["AB1"]),
        ("4 oops 5 2", SIX, ["B1"]),
        ("Ida 4,1,5 / Tom,6,2,2", SIX, ["A1"]),
        ("Ida,4,1 / Tom,6,2 / 5,3,3", SIX, ["A3"]),
    ],
)
def test_cells_left_out(sheet, die, cells):
    assert [skip.cell for skip in read(sheet, die).skipped] == cells


@pytest.mark.parametrize(
    ("sheet", "die", "why"),
    [
        ("", SIX, "no rolls"),
        ("Name,Roll", SIX, "no rolls"),
        ("pop move pop", SIX, "right die"),
        ("Face,Tally / 1,|||| || / 2,|||| / 3,||", NUMBER_DIE, "Frequency"),
        ("Face,Tally / 1,111 / 2,11 / 3,1", NUMBER_DIE, "Frequency"),
        ("Pupil,1,2,3 / 1,9,0,4 / 2,0,7,0 / 3,8,0,0", NUMBER_DIE, "along the top"),
        ("Roll,1,2,3 / 1,x,, / 2,,x, / 3,,x, / 4,,,x", NUMBER_DIE, "one roll in each cell"),
        ("1 2", "123456", "not a die"),
        ("1 2", [1, "1"], "look the same"),
    ],
)
def test_refusals(sheet, die, why):
    with pytest.raises(ValueError, match=why):
        read(sheet, die)


def test_a_layout_must_exist_and_fit():
    with pytest.raises(ValueError, match='"rolls" or "counts"'):
        read("4 5", SIX, "columns")
    with pytest.raises(ValueError, match="a column for each of the 6 faces"):
        read("4 5", SIX, "counts")
