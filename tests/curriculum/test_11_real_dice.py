import math
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from io import BytesIO

import openpyxl
import pytest

from pophop_widgets import NUMBER_DIE, chi_square
from pophop_widgets.course import my_rolls
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.l11_real_dice.model import (
    LABBY,
    PLAIN_DIE,
    RECORDS,
    WOLF,
    accusing_score,
    as_lopsided,
    expected_counts,
    p_value,
    score,
)
from pophop_widgets.widgets.controls import Slider, Upload
from pophop_widgets.widgets.tick_table import TickTable
from tests.curriculum.pupil import after_restart, answers, opened
from tests.curriculum.student import Student
from tests.hands import html, labels, press, type_in, visible, words

USE = "That is right: use these"


def by_squares(*counts):
    """For equally likely faces, the score is also k times the sum of squares over n, less n."""
    return Fraction(len(counts) * sum(count**2 for count in counts), sum(counts)) - sum(counts)


def paste(card, text):
    type_in(card, text)
    press(card, "Read the box")


def upload(card, name, data):
    visible(card, Upload)[0].receive([(name, data)])


def with_rolls(text="Face,Count\n1,14\n2,10\n3,6"):
    card = opened(11, "sheet")
    paste(card, text)
    press(card, next(label for label in labels(card) if label.startswith(USE)))
    return card


def kept(card):
    return list(card.saved["tally"].values())


def sheet(card):
    return visible(card, TickTable)[0]


def tick(card, name, on=True):
    """A column by its letter, or a row by its number."""
    lines = sheet(card).content["columns" if name.isalpha() else "rows"]
    sheet(card).tick(name.isalpha(), next(n["place"] for n in lines if n["name"] == name), on)


def marked(card, state):
    rows = sheet(card).content["cells"]
    return [text for row in rows for text, mark in row if text and mark == state]


def share_beyond(card):
    below, beyond = card.saved["runs"][card.saved.get("picked", card.choices()[0])]["bins"]
    return sum(beyond) / sum(below + beyond)


def test_the_answers_agree_with_another_formula():
    accused = (math.comb(30, k) * Fraction(19 ** (30 - k), 20**30) for k in range(1, 31))
    assert answers(11) == {
        "expected": 15,
        "score": by_squares(28, 20, 12),
        "times-ten": by_squares(140, 100, 60),
        "meaning": "30% of fair dice would score at least this high",
        "least": "340, 300, 260",
        "thirty": sum(accused),
        "exit": by_squares(10, 7, 13, 16, 4),
    }
    assert [round(float(by_squares(*each)), 1) for each in RECORDS.values()] == [4.7, 6.7, 10.7]
    assert (by_squares(14, 10, 6), by_squares(12, 7, 11)) == (Fraction(16, 5), Fraction(7, 5))


def test_the_guess_is_settled_by_rolling_out_every_run():
    runs = Counter({(0, 0, 0): 1})
    for _ in range(30):
        before, runs = runs, Counter()
        for (a, b, c), ways in before.items():
            runs.update({(a + 1, b, c): ways, (a, b + 1, c): ways, (a, b, c + 1): ways})
    as_far = sum(ways for run, ways in runs.items() if by_squares(*run) >= Fraction(16, 5))
    assert as_lopsided() == Fraction(as_far, 3**30)
    assert round(1 / as_lopsided()) == 5


def test_the_historic_figures_and_the_accusing_score():
    assert (sum(WOLF.values()), round(chi_square(WOLF, PLAIN_DIE), 2)) == (20_000, 94.19)
    assert round(chi_square(LABBY, PLAIN_DIE), 2) == 24.73
    assert (WOLF[4] - 20_000 / 6) ** 2 / (20_000 / 6) > 94.19 / 2
    assert all(abs(6 * count / sum(LABBY.values()) - 1) < 0.02 for count in LABBY.values())
    x = accusing_score  # the tail of chi-square with five degrees of freedom
    tail = math.erfc((x / 2) ** 0.5) + (2 * x / math.pi) ** 0.5 * math.exp(-x / 2) * (1 + x / 3)
    assert tail == pytest.approx(0.05, abs=1e-4)


def test_the_model_solutions_make_the_whole_test():
    assert score(WOLF, expected_counts(PLAIN_DIE, 20_000)) == pytest.approx(94.19, abs=0.005)
    assert expected_counts(NUMBER_DIE, 30) == {1: 10, 2: 10, 3: 10}
    assert p_value(2, [1, 2, 3, 0]) == 0.5


def test_the_students_functions_test_the_sheet_that_they_brought_in_and_wolfs():
    student = Student(lesson_numbered(11))
    student.run_all()
    assert "only an example" in student.rerun("def test")
    with_rolls("Face,Count\n1,1400000\n2,1000000\n3,600000")
    assert "3,000,000 rolls score 320000.0" in student.rerun("def test")
    with_rolls()
    assert "No case" in student.rerun("def test")
    assert "score 94.2, and their p-value is 0.0%" in student.rerun("test(plain_die, wolf)")
    assert student.names["wolf"] == WOLF
    assert student.names["trial"]() in ("Caught", "Got away")
    by_luck = student.names["scores_by_luck"](NUMBER_DIE, 30)
    assert p_value(3.2, by_luck) == pytest.approx(float(as_lopsided()), abs=0.04)


def test_my_rolls_are_those_of_this_pupil_in_this_lesson(workspace, capsys):
    example, card = my_rolls(), with_rolls()
    assert "only an example" in capsys.readouterr().out
    assert my_rolls() == ([*NUMBER_DIE], {1: 14, 2: 10, 3: 6})
    assert not capsys.readouterr().out
    copy = card_for(replace(card.lesson, name="copy"), "sheet")
    assert my_rolls() == example
    paste(copy, "Face,Count\n1,5\n2,0\n3,4")
    press(copy, USE)
    assert my_rolls()[1] == {1: 5, 2: 0, 3: 4}
    for folder in None, "":
        workspace.give_turn(folder)
        assert (my_rolls() == example) == (folder is None)
    workspace.sign_in("Ida")
    assert my_rolls() == example


def test_a_sheet_is_shown_as_understood_before_it_is_charted_or_kept():
    card = opened(11, "sheet")
    paste(card, "Roll,Ida,Tom\n1,3,2\n2,3,<b>absent")
    assert "I read 3 rolls from B2 to C3" in words(card)
    assert "C3" in words(card).partition("Left out")[2]
    assert "<b>absent" not in html(card)
    assert "Bar chart" not in html(card)
    assert "tally" not in card.saved
    press(card, USE)
    card = after_restart(card)
    assert (kept(card), card.saved["done"]) == ([0, 1, 2], True)
    assert "Bar chart" in html(card)


@pytest.mark.parametrize(
    ("choice", "counts"),
    [("Read each cell as one roll", [2, 2, 2]), ("Read them as counts", [5, 4, 3])],
)
def test_a_sheet_with_two_meanings_is_asked_about(choice, counts):
    card = opened(11, "sheet")
    paste(card, "2,3,1\n3,1,2")
    assert USE not in labels(card)
    assert "layout=" not in words(card)
    press(card, choice)
    press(card, USE)
    assert kept(card) == counts


def test_the_sheet_is_shown_with_what_counts_and_a_tick_settles_a_doubt():
    card = opened(11, "sheet")
    paste(card, "Name,Number,Lives\nIda,2,3\nTom,1,2\nUma,oops,2")
    assert marked(card, "counted") == ["2", "1"]
    assert marked(card, "unsure") == ["Lives", "3", "2", "oops", "2"]
    assert "not sure of column C" in words(card)
    tick(card, "C")
    assert "not sure" not in words(card)
    tick(card, "3", on=False)
    assert marked(card, "counted") == ["2", "3", "2"]
    card = after_restart(card)
    assert marked(card, "counted") == ["2", "3", "2"]
    press(card, USE)
    assert kept(card) == [0, 2, 1]
    assert not visible(after_restart(card), TickTable)


def test_a_tick_brings_back_what_the_reader_left_out_but_makes_no_rolls_of_names():
    card = opened(11, "sheet")
    paste(card, "Name,Roll 1,Roll 2\nExample,3,3\nIda,2,1")
    tick(card, "2")
    assert marked(card, "counted") == ["3", "3", "2", "1"]
    tick(card, "A")
    assert "no rolls to count" in words(card)
    tick(card, "B", on=False)
    tick(card, "C", on=False)
    assert USE not in labels(card)
    tick(card, "B")
    assert marked(card, "counted") == ["3", "2"]


def test_an_uploaded_workbook_and_the_ticks_on_each_worksheet_outlast_a_restart():
    book, file = openpyxl.Workbook(), BytesIO()
    for page in book.active, book.create_sheet("Friday"):
        for row in [("Ida", "Tom"), (3, 2), (3, 1)]:
            page.append(row)
    book.save(file)
    card = opened(11, "sheet")
    upload(card, "7B.xlsx", file.getvalue())
    press(card, next(label for label in labels(card) if label.startswith("Add up")))
    press(card, "Friday")
    tick(card, "B", on=False)
    card = after_restart(card)
    press(card, USE)
    assert kept(card) == [1, 1, 4]


def test_a_long_sheet_takes_no_more_widgets_and_its_last_row_can_be_reached():
    card = opened(11, "sheet")
    paste(card, "Roll 1,Roll 2\n" + "3,1\n" * 60)
    few = len(visible(card))
    paste(card, "Roll 1,Roll 2\n" + "3,1\n" * 6_000)
    assert len(visible(card)) == few
    assert len(sheet(card).content["cells"]) < 100
    (slider,) = visible(card, Slider)
    slider.value = slider.max
    tick(card, "6001", on=False)
    assert "too long to save" in words(card)
    press(card, USE)
    assert kept(card) == [5_999, 0, 5_999]


def test_a_refused_sheet_loses_nothing():
    card = with_rolls()
    paste(card, "pop move")
    assert "I found no rolls" in words(card)
    upload(card, "broken.xlsx", b"PK\x03\x04 and no more")
    assert "The rolls that you had are kept" in words(card)
    card = after_restart(card)
    assert (kept(card), card.saved["draft"]) == ([14, 10, 6], "pop move")


def test_picking_another_die_reads_the_sheet_again_and_keeps_the_old_rolls_until_told():
    card = with_rolls()
    paste(card, "pop move poison pop")
    press(card, "Action die")
    assert "Kept: 30 rolls of the number die" in words(after_restart(card))
    press(card, f"{USE} instead")
    assert "Kept: 4 rolls of the action die" in words(card)
    assert kept(card) == [1, 2, 0, 1, 0]


def test_changing_the_box_withdraws_what_was_read_from_it():
    card = opened(11, "sheet")
    paste(card, "1 2 3 3 2 2 1")
    type_in(card, "1 2 3 3 2 2 1 1")
    assert USE not in labels(card)


def test_a_workbook_can_be_uploaded():
    book, file = openpyxl.Workbook(), BytesIO()
    for row in [("Roll", "Result"), (1, 6), (2, 6), (3, 2), (4, 5)]:
        book.active.append(row)
    book.save(file)
    card = opened(11, "sheet")
    press(card, "Plain die")
    upload(card, "7B.xlsx", file.getvalue())
    press(card, USE)
    assert kept(card) == [0, 1, 0, 0, 1, 2]


def test_a_long_list_of_cells_left_out_can_be_downloaded(monkeypatch):
    card, files = opened(11, "sheet"), []
    monkeypatch.setattr(card, "download", lambda name, text: files.append(text))
    paste(card, "Roll 1,Roll 2\n" + "1,absent\n2,3\n" * 250)
    press(card, "Download all 250 left out")
    assert files[0].splitlines()[-1].startswith("Cell B500 says 'absent'")


def test_a_pupil_with_no_dice_can_finish():
    card = opened(11, "sheet")
    press(card, "Roll 30")
    press(card, USE)
    assert (sum(kept(card)), card.saved["done"]) == (30, True)
    assert "simulated die" in words(card)
    press(card, "Roll")
    assert "31 rolls so far" in words(after_restart(card))


def test_the_score_builder_sets_four_goals():
    card = opened(11, "gaps")
    for label, times, goal in [
        ("Ones: less", 2, 1),
        ("Twos: more", 3, 2),
        ("Ones: more", 2, 3),
        ("Ones: more", 2, 4),
    ]:
        for _ in range(times):
            press(card, label)
        assert f"Goal {goal}:" in words(card)
    for _ in range(3):
        press(card, "Twos: more")
    assert after_restart(card).saved["done"]


def test_a_score_builder_that_came_back_done_sets_no_goal_again():
    card = opened(11, "gaps")
    card.save(done=True)
    press(card, "Ones: more")
    assert "Goal" not in words(card)


def test_fair_dice_match_the_lopsided_one_as_often_as_the_exact_count_says():
    card = opened(11, "fair")
    card.luck.seed(1)
    press(card, "10,000 times")
    assert share_beyond(card) == pytest.approx(float(as_lopsided()), abs=0.012)
    assert "no case against the die" in words(card)


def test_the_trial_follows_the_pupils_own_rolls():
    card = opened(11, "fair")
    press(card, "My rolls")
    assert "Bring in your own rolls first" in words(card)
    with_rolls("Face,Count\n1,140\n2,100\n3,60")
    card.luck.seed(1)
    press(card, "100 times")
    assert "Yours: 32.0" in words(card)
    assert "None of these 100 fair dice" in words(card)
    with_rolls()
    assert "0 tests of 30 rolls" in words(card)


@pytest.mark.parametrize(
    ("key", "size", "low", "high"),
    [
        ("wolf", "30 rolls", 0.03, 0.08),
        ("wolf", "20,000 rolls", 0.999, 1),
        ("labby", "100,000 rolls", 0.4, 0.7),
        ("labby", "200,000 rolls", 0.8, 0.95),
    ],
)
def test_only_a_long_run_catches_a_slightly_unfair_die(key, size, low, high):
    card = opened(11, key)
    card.luck.seed(1)
    press(card, size)
    press(card, "10,000 times")
    assert low <= share_beyond(card) <= high
    assert ("scores 94.2" in words(card)) == (size == "20,000 rolls")
