"""Encodings, workbooks and limits."""

import dataclasses
import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from pophop_widgets import NUMBER_DIE, read_rolls
from pophop_widgets.reading.sheets import AmbiguousSheet, read_sheet, reader, results
from pophop_widgets.reading.sheets.results import MOST_BYTES, MOST_UNPACKED_BYTES

ROLLS = [["Ida", "Tom"], [3, 1], [2, 2], [3, 3], [3]]
COUNTS = [["Face", "Count"], [1, 1], [2, 2], [3, 4]]
EXPECTED = {1: 1, 2: 2, 3: 4}


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def zipped(parts):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return saved.getvalue()


def edited(book, pattern, replacement, sheet="xl/worksheets/sheet1.xml"):
    with zipfile.ZipFile(io.BytesIO(book)) as file:
        parts = {name: file.read(name) for name in file.namelist()}
    parts[sheet], changes = re.subn(pattern, replacement, parts[sheet])
    assert changes
    return zipped(parts)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding, tmp_path):
    path = tmp_path / "rolls.txt"
    path.write_bytes("Ida\tZoé\r\n3\u00a0\toublié\r\n2\t2\r\n".encode(encoding))
    rolls = read_rolls(path, NUMBER_DIE)
    assert rolls.counts == {1: 0, 2: 2, 3: 1}
    assert [skip[:2] for skip in rolls.skipped] == [("B2", "oublié")]


def test_a_workbook_is_known_by_its_content(tmp_path):
    book = workbook(Rolls=ROLLS)
    (tmp_path / "misnamed.csv").write_bytes(book)
    rolls = read_rolls(tmp_path / "misnamed.csv", NUMBER_DIE)
    assert rolls.counts == EXPECTED
    assert read_sheet(memoryview(book), NUMBER_DIE) == rolls
    with pytest.raises(dataclasses.FrozenInstanceError):
        rolls.counts = {}


def test_odd_cells_in_a_workbook():
    rows = [["Ida", "Tom"], [3.0, "1"], [datetime.date(2026, 2, 1), True], ["=1+1", 2], [3, 3]]
    rolls = read_sheet(workbook(Rolls=rows), NUMBER_DIE)
    assert rolls.counts == {1: 1, 2: 1, 3: 3}
    assert {skip.cell: skip.reason for skip in rolls.skipped} == {
        "A3": "it is a date or a time",
        "B3": "it is not a face of this die",
        "A4": "it is a formula with no saved result",
    }


def test_a_formula_gives_its_saved_value_and_is_never_worked_out():
    book = workbook(Rolls=[["Face", "Count"], *([face, "=2+3"] for face in (1, 2, 3))])
    with pytest.raises(ValueError, match="save it again"):
        read_sheet(book, NUMBER_DIE)
    saved = edited(book, rb"<v ?/>|<v></v>", b"<v>5</v>")
    assert read_sheet(saved, NUMBER_DIE).counts == {1: 5, 2: 5, 3: 5}


def test_a_style_that_openpyxl_cannot_read_hides_no_roll_and_no_date():
    book = workbook(Rolls=[*ROLLS, [datetime.date(2026, 2, 1)]])
    rolls = read_sheet(edited(book, b"<fill>", b"<fill/><fill>", "xl/styles.xml"), NUMBER_DIE)
    assert rolls.counts == EXPECTED
    assert [skip.reason for skip in rolls.skipped] == ["it is a date or a time"]


def test_a_wrongly_stated_size_loses_nothing():
    book = edited(workbook(Rolls=ROLLS), rb'ref="A1:B5"', b'ref="A1:A2"')
    assert read_sheet(book, NUMBER_DIE).counts == EXPECTED


def test_other_worksheets_do_not_count_twice():
    book = workbook(
        Notes=[["Roll the die."]], Summary=COUNTS, Rolls=ROLLS, Old=ROLLS, Spare=[], hidden=["Old"]
    )
    rolls = read_sheet(book, NUMBER_DIE)
    assert rolls.counts == EXPECTED
    assert "In 'Rolls'" in rolls.understood
    assert "did not use A1 of 'Notes' and A1 to B4 of 'Summary'" in rolls.understood


def test_numbered_instructions_are_no_rolls():
    steps = [["Step", "What to do"], [1, "Roll the die"], [2, "Type it in"], [3, "Repeat"]]
    assert read_sheet(workbook(Instructions=steps, Data=ROLLS), NUMBER_DIE).counts == EXPECTED


def test_rolls_on_two_worksheets_are_added_only_when_asked():
    book = workbook(Monday=ROLLS, Friday=[*ROLLS, ["lost", 1]])
    with pytest.raises(AmbiguousSheet, match=r"Monday.*Friday") as asked:
        read_sheet(book, NUMBER_DIE)
    assert list(asked.value.choices) == ["rolls"]
    rolls = read_sheet(book, NUMBER_DIE, "rolls")
    assert rolls.counts == {1: 3, 2: 4, 3: 8}
    assert [skip.cell for skip in rolls.skipped] == ["Friday!A6"]


@pytest.mark.parametrize(
    "data",
    [
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1 1 2 3",
        zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}),
        zipped({"Index/Document.iwa": "1 2 3"}),
        workbook(Rolls=ROLLS)[:-200],
        b"%PDF-1.4\n1 2 obj",
        b"\x89PNG\r\n\x1a\n\0\0 1 2",
        b"<html>\n1 2 2",
        b"{\\rtf1 2 2",
    ],
    ids=["xls", "ods", "numbers", "cut short", "pdf", "png", "html", "rtf"],
)
def test_other_files_are_told_what_to_do(data):
    with pytest.raises(ValueError, match="Save it as CSV or xlsx"):
        read_sheet(data, NUMBER_DIE)


def test_what_is_no_file(tmp_path):
    with pytest.raises(ValueError, match="cannot be opened"):
        read_rolls(tmp_path / "missing.csv", NUMBER_DIE)
    with pytest.raises(ValueError, match="not a sheet"):
        read_sheet([1, 2], NUMBER_DIE)


def test_the_limit_on_rolls(monkeypatch):
    monkeypatch.setattr(results, "MOST_ROLLS", 4_000)
    row = "3,1,2,2," * 25 + "\n"
    assert sum(read_sheet(row * 40, NUMBER_DIE).counts.values()) == 4_000
    with pytest.raises(ValueError, match="too big"):
        read_sheet(row * 40 + "3", NUMBER_DIE)


@pytest.mark.parametrize("as_file", [lambda rows: workbook(Rolls=rows), lambda rows: "3\n" * 900])
def test_too_many_rolls_are_refused_before_they_are_read(as_file, monkeypatch):
    file = as_file([[3, 1, 2]] * 300)
    monkeypatch.setattr(results, "MOST_ROLLS", 100)
    monkeypatch.setattr(openpyxl, "load_workbook", lambda *_, **__: pytest.fail("It was opened."))
    monkeypatch.setattr(reader, "tables_in", lambda *_: pytest.fail("It was read."))
    with pytest.raises(ValueError, match="too big"):
        read_sheet(file, NUMBER_DIE)


@pytest.mark.parametrize(
    "make",
    [
        lambda: "3" * (MOST_BYTES + 1),
        lambda: "3\n" * 5_000_000,
        lambda: "3," * 1_200_000,
        lambda: "3 " * 5_000_000,
        lambda: "3," * 3_000 + "\n3" * 3_000,
        lambda: zipped({"xl/sharedStrings.xml": bytes(MOST_UNPACKED_BYTES + 1)}),
        lambda: edited(workbook(Rolls=ROLLS), rb'r="(A?)5"', rb'r="\g<1>999999999"'),
    ],
    ids=["bytes", "rows", "rolls", "spaces", "ragged", "unpacks large", "far row"],
)
def test_other_limits(make):
    with pytest.raises(ValueError, match="too big"):
        read_sheet(make(), NUMBER_DIE)
