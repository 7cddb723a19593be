import pytest

from pophop_widgets import NUMBER_DIE
from pophop_widgets.reading.sheets import read_sheet

# Each holds the counts 5, 6 and 9, and has a place for one total: its cell and its right value.
SHEETS = [
    ("Face,Frequency / 1,5 / 2,6 / 3,9 / Total,{}", "B5", 20),
    ("Face,Frequency / 1,5 / 2,6 / 3,9 / , / Total,{}", "B6", 20),
    ("Face,Frequency / 1,5 / 2,6 / 3,9 / Total number of rolls,{}", "B5", 20),
    ("Face,Total / 1,5 / 2,6 / 3,9 / Total,{}", "B5", 20),
    ("Face,Tally,Frequency / 1,卌,5 / 2,卌 |,6 / 3,卌 ||||,9 / Total,,{}", "C5", 20),
    ("Face,Tally,Frequency / 1,卌,5 / 2,卌 |,6 / 3,卌 ||||,9 / Total,{},", "B5", 20),
    ("Face,Frequency,Percent / 1,5,25 / 2,6,30 / 3,9,45 / Total,{},100", "B5", 20),
    ("Face,1,2,3,Total / Count,5,6,9,{}", "E2", 20),
    ("Name,Ones,Twos,Threes,Total / Ida,2,3,5,10 / Tom,3,3,4,{}", "E3", 10),
    ("Name,Ones,Twos,Threes / Ida,2,3,5 / Tom,3,3,4 / Total,5,{},9", "C4", 6),
    ("Name,Ones,Twos,Threes / Ida,2,3,5 / Subtotal,2,3,5 / Tom,3,3,4 / Total,5,{},9", "C5", 6),
    ("Face,Ida,Tom,Total / 1,2,3,5 / 2,3,3,6 / 3,5,4,9 / Total,10,10,{}", "D5", 20),
]


@pytest.mark.parametrize(("sheet", "cell", "right"), SHEETS)
def test_a_total_is_pointed_out_only_if_it_disagrees(sheet, cell, right):
    good, bad = (
        read_sheet(sheet.format(total).replace(" / ", "\n"), NUMBER_DIE) for total in (right, 21)
    )
    assert good.counts == bad.counts == {1: 5, 2: 6, 3: 9}
    assert "Check" not in good.understood
    assert f"Check {cell}: that total says 21, but its counts add up to {right}." in bad.understood
    assert bad.understood.count("Check") == 1


def test_many_wrong_totals_are_told_briefly():
    sheet = "Name,Ones,Twos,Threes,Total\n" + "Ida,2,3,5,11\n" * 30
    told = read_sheet(sheet, NUMBER_DIE).understood
    assert told.count("Check") == 3
    assert "30 totals disagree in all." in told
