import csv
import io
import re
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import ipywidgets
import openpyxl
import pytest

from pophop_widgets.classroom.slides import SLIDES
from pophop_widgets.classroom.view import ClassView
from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.support.codes import pack
from pophop_widgets.teaching.ideas import Idea
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.teaching.lesson import Lesson, Prediction, Question
from pophop_widgets.widgets.controls import Menu
from tests.classroom.school import NASTY, NOON, code_for, downloads, report_for, tried, upload, work
from tests.hands import html, labels, press, type_in, visible, words

STAYED, PUSHED = "Still on a blank", "Pushed off"
ANN = work(
    "Ann",
    1,
    guess={"guess": "Likely"},
    poison=tried("0.5", "1/5", hints=1),
    two=tried("2/6"),
    exit=tried("1/5", done=False),
    replay={"tally": {STAYED: 7, PUSHED: 3}},
    because={"text": "MOVE pushes me"},
)
BO = work("Bo", 2, guess={"guess": "Likely"}, poison=tried("1/2", done=False), two={"draft": "1/"})
CY = work(
    "Cy", 3, guess={"guess": "Certain"}, two=tried("1/6", "1/3"), replay={"tally": {STAYED: 10}}
)
CODES = [code_for(each) for each in (ANN, BO, CY)]
FORM = [["Time", "Name", "Code"], *(["9:00", "Zoë, Q", code] for code in CODES)]


def viewing(*works, text="", own=()):
    view = ClassView(*own)
    type_in(view, "\n".join([*map(code_for, works), text]))
    return view


def page(view, name):
    press(view, name)
    return words(view)


def exported(view):
    files = downloads(view)
    press(view, "Download CSV")
    ((name, data),) = files.items()
    return name, data.decode("utf-8-sig")


def as_csv(rows, separator=","):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def as_xlsx(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def as_zip(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def test_it_shows_what_the_class_did_and_leaves_the_teachers_journal_alone(workspace):
    view = viewing(CY, ANN, BO)
    assert "Even chance 0 Likely 2 Certain 1" in words(view)
    assert "The chance is 4/5" not in words(view)
    assert "The chance is 4/5" in page(view, "Show the answer")

    assert "20 turns from 2 pupils" in page(view, "Rolls")
    assert f"{STAYED} 17 85% 4/5 = 80% {PUSHED} 3 15% 1/5 = 20%" in words(view)
    assert "Ann 7 3 Cy 10 0" in page(view, "Show each pupil")

    mistakes = page(view, "Mistakes")
    assert re.findall(r"(\d) of 3 made this mistake: (\w+)", mistakes) == [
        ("2", "All"),
        ("1", "Cases"),
    ]
    assert "2 said 1/2. The answer is 1/5." in mistakes
    assert Idea.ALL_EQUAL.advice in mistakes

    assert (
        "Ann ↻ 0.5 1 hint ✓ – – – ✗ 1/5 Bo ✗ 1/2 … 1/ – – – – Cy – ↻ 1/6 – – – – "
        "Right first time 0 of 3 1 of 3"
    ) in page(view, "Pupils")
    assert "ask the pupils to press Download my report" in page(view, "Reasons")
    assert workspace.journals() == []


def test_the_latest_of_two_hand_ins_counts_in_any_order_with_the_reason_from_a_report():
    later = replace(ANN, made=NOON + 1, entries={"poison": tried("1/5")})
    for order in (later, ANN), (ANN, later):
        view = viewing(*order)
        assert "(1 pupil) Handed in more than once: Ann (twice)" in words(view)
        assert "Ann ✓ –" in page(view, "Pupils")
    upload(view, ("ann.html", report_for([ANN], {})))
    assert "Ann MOVE pushes me" in page(view, "Reasons")


def test_a_code_that_a_chat_quotes_counts_once():
    view = viewing(ANN, text=f"> {CODES[0]}\nIs this right?")
    assert "(1 pupil)" in words(view) and "more than once" not in words(view)


def test_two_windows_keep_each_others_codes_and_files_and_hide_names_together():
    first = ClassView()
    the_workspace.cache_clear()
    second = ClassView()
    type_in(first, CODES[0])
    type_in(second, CODES[1])
    upload(first, ("cy.txt", CODES[2]))
    assert "(3 pupils)" in words(first)
    press(first, "Hide names")
    the_workspace().refresh()
    assert "(3 pupils)" in page(second, "Pupils")
    assert "Ann" not in words(second)


def test_a_stale_window_does_not_bring_the_last_class_back():
    first = viewing(ANN)
    the_workspace.cache_clear()
    second = ClassView()
    press(first, "Next class")
    type_in(second, f"{CODES[0]}\n{CODES[1]}")
    assert "(1 pupil)" in page(second, "Pupils")
    assert "Ann" not in words(second)


@pytest.mark.parametrize(
    ("name", "is_marked"),
    [
        *(
            (name, True)
            for name in ("1/5", "007", "3-4", "1.50", "1e5", "May 5", "9:30 am", "TRUE")
        ),
        *((name, False) for name in ("7", "Seat 7", "7b", "May", "Zoë")),
    ],
)
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name, is_marked):
    (row,) = csv.DictReader(io.StringIO(exported(viewing(work(name, why={"seen": True})))[1]))
    assert row["Pupil"] == "'" * is_marked + name


def test_a_code_with_its_report_is_no_double():
    view = viewing(ANN)
    upload(view, ("ann.html", report_for([ANN], {})))
    assert "more than once" not in words(view)


def test_namesakes_are_counted_apart_until_the_teacher_says_otherwise():
    view = viewing(ANN, work("ann", 9), work("Anne", 1))
    assert "Ann (1) and ann (2) gave the same name" in words(view)
    assert "Ann (1) and Anne may be one pupil" in words(view)
    assert "(3 pupils)" in words(view)
    assert "(2 pupils)" in page(view, "One name is one pupil")


def test_seats_are_in_order():
    assert re.findall(r"S\d+", page(viewing(work("S10", 1), work("S9", 2)), "Pupils")) == [
        "S9",
        "S10",
    ]


def test_each_lesson_in_the_heap_can_be_picked_and_an_unknown_one_is_named():
    own = Lesson("mine", "Mine", "", [Prediction("g", "How many?"), Question("q", "2 + 2?", 4)])
    guessing = [
        work(
            f"P{tag}", tag, lesson=own, g={"guess": guess}, q=tried("5", done=False), old=tried("7")
        )
        for tag, guess in enumerate(["10", "1/2", "0.5"])
    ]
    view = viewing(ANN, BO, work("Ann", lesson=lesson_numbered(4)), *guessing)
    assert "Work by 3 pupils is for 'mine'" in words(view)
    assert "1. Could it happen? (2 pupils)" in words(view)
    assert "4. Leapfrog (1 pupil)" in page(view, "4. Leapfrog")

    view = ClassView(own)
    assert "Mine (3 pupils) How many? 1/2 2 10 1" in words(view)
    assert "3 of 3 made this mistake: Q1: “5”" in page(view, "Mistakes")
    assert "Pupil Q1 old P0 ✗ 5 ✓" in page(view, "Pupils")
    with pytest.raises(ValueError, match="lessons of your own"):
        ClassView(2)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        *(
            ("form.csv", as_csv(FORM).encode(e))
            for e in ("utf-8-sig", "cp1252", "utf-16", "utf-16-le")
        ),
        ("form.csv", as_csv(FORM, ";").replace("-", "-\u200b").encode()),
        ("form.csv", as_csv([[*row[:2], row[2].replace("-", "\r\n", 3)] for row in FORM]).encode()),
        ("form.xlsx", as_xlsx(FORM)),
        ("form.zip", as_zip({"form.csv": as_csv(FORM), "__MACOSX/._form.csv": b"\0\5"})),
        ("all.zip", as_zip({f"a/{w.pupil.name}.html": report_for([w], {}) for w in (ANN, BO, CY)})),
    ],
    ids=range(9),
)
def test_a_file_gives_the_same_class_as_pasted_codes(name, data):
    view = viewing(ANN, BO, CY)
    expected = page(view, "Pupils").partition("1. Could")[2]
    type_in(view, "")
    upload(view, (name, data), (name, data))
    assert words(view).partition("1. Could")[2] == expected


def test_nothing_is_dropped_in_silence():
    view = viewing(ANN, text=f"Bo: {CODES[1][:-2]}\nEd: {CODES[2][8:]}")
    report = report_for([CY], {})
    upload(
        view,
        ("form.csv", as_csv([FORM[0], FORM[1], ["9:01", "Di", "I lost mine"]])),
        ("cy.html", report.replace('report="e', 'report="f')),
        ("scan.pdf", b"%PDF-1.7"),
        ("essay.docx", as_zip({"[Content_Types].xml": ""})),
        ("cut.zip", as_zip({"a": "b"})[:40]),
        ("huge.zip", as_zip({"a": bytes(20_000_001)})),
        ("empty.txt", ""),
    )
    for note in (
        "Pasted text, line 2 (Bo: HOP-ZQ",
        "Pasted text, line 3 (Ed: ",
        "form.csv, row 3: No code was found in 1 row.",
        "cy.html: That report is damaged",
        "scan.pdf: That file cannot be read",
        "essay.docx: That file cannot be read",
        "cut.zip: That file cannot be read",
        "huge.zip: That zip holds too much",
        "empty.txt: There is no hand-in code",
        "(2 pupils)",  # the code on the damaged report's page is sound
    ):
        assert note in words(view)


def test_a_wrapped_code_a_bots_code_and_a_stray_nul_raise_no_alarm():
    bot = pack("BOT", 1, bytes(range(40)))
    view = viewing(text=f"{CODES[0][:12]}\n{CODES[0][12:]}\n{bot}")
    upload(view, ("chat.txt", f"{CODES[1]} and a stray \0 mark"))
    assert "(2 pupils) Your frog is hiding" in words(view)


def test_hidden_names_are_nowhere_on_the_page_also_after_a_rerun():
    quin = replace(ANN, pupil=ANN.pupil._replace(name="Quin"))
    view = viewing(quin, quin, work("Quin", 5), text=f"Quin: {CODES[0][:-2]}")
    upload(view, ("Quin.html", report_for([quin], {})), ("Quin.txt", "Quin"))
    press(view, "Hide names")
    for each in view, ClassView():
        assert not visible(each, ipywidgets.Textarea)
        for name in SLIDES:
            press(each, name)
            for label in labels(each):
                if label.startswith("Show"):
                    press(each, label)
            assert "Quin" not in html(each) + str(labels(each))
        assert "Pupil A MOVE pushes me" in words(each)
        assert "File 2: There is no" in words(each)
        assert "Quin" not in exported(each)[1]


def test_what_was_given_outlives_the_cell_until_the_next_class(workspace):
    upload(viewing(ANN), ("bo.txt", CODES[1]))
    view = ClassView()
    assert "(2 pupils)" in words(view)
    type_in(view, "x" * 2_000_001)
    assert "That was not added" in words(view)
    assert "(1 pupil)" in page(view, "Take the files out")
    press(view, "Next class")
    assert "pupil)" not in words(ClassView())
    assert CODES[0] in next(workspace.store.root.glob("class/*put-away*")).read_text()


def test_a_heap_stored_by_version_1_opens(workspace):
    (workspace.store.root / "class").mkdir(parents=True)
    sample = Path(__file__).parents[1] / "samples" / "class-hand-ins-v1.json"
    shutil.copy(sample, workspace.store.root / "class" / "hand-ins.json")
    assert "Pupil B" in page(ClassView(), "Pupils")


def test_a_pupils_text_stays_text_on_the_page():
    entries = {"guess": {"guess": NASTY}, "least": tried(NASTY, done=False), NASTY: tried("1")}
    entries |= {"because": {"text": NASTY}, "replay": {"tally": {NASTY: 1, "": 2}}}
    view = ClassView()
    upload(
        view, (NASTY, ""), *((f"{n}", report_for([work(NASTY, n, **entries)], {})) for n in (1, 2))
    )
    for name in SLIDES:
        assert NASTY in page(view, name).partition("Each is counted")[2]
        assert "<img" not in html(view)


def test_the_csv_holds_the_table_and_no_date_or_formula():
    view = viewing(BO)
    upload(view, ("ann.html", report_for([ANN], {})))
    name, text = exported(view)
    ann, bo = csv.DictReader(io.StringIO(text))
    assert name == "class-01-could-it-happen.csv"
    assert (ann["Q1"], ann["Q1 hints"], ann["Q2"]) == ("solved later: 0.5", "1", "right: 2/6")
    assert (ann[f"Replay one turn: {PUSHED}"], ann["Reason (because)"]) == ("3", "MOVE pushes me")
    assert (bo["Guess (guess)"], bo["Q2"], bo["Q3"]) == ("guessed Likely", "not checked: 1/", "")

    for tag, trap in enumerate(
        ["=1+1", "+1", "-1", "@SUM(1)", "\t=1", 'a;"=1', "a\r\n =1", "\uff1d1"]
    ):
        sly = work(" ".join(trap.split()), 10 + tag, because={"text": trap}, **{trap: tried(trap)})
        upload(view, (f"{tag}", report_for([sly], {})))
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(exported(view)[1], newline=""), delimiter=separator)
        assert not [cell for row in rows for cell in row if re.match(r"\s*[-=+@\uff1d]", cell)]


def test_the_sample_class_is_labelled_and_leaves_the_real_one_alone():
    view = viewing(ANN)
    press(view, "Sample class")
    assert exported(view)[0].startswith("simulated-")
    menu = visible(view, Menu)[0]
    for title, lesson in zip(menu.options, all_lessons(), strict=True):
        menu.value = title
        for name in SLIDES:
            shown = page(view, name)
            assert f"{lesson.title} (28 simulated pupils)" in shown
            assert not view.notice.value
        assert "Sim 28 (twice)" in shown and "cut short" in shown
    assert "(1 pupil)" in page(view, "Sample class")
