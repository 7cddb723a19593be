"""An xlsx file, as rows of cells for each worksheet."""

import io
import re
import warnings
import zipfile
from collections.abc import Collection

from ...support.refusal import Refusal
from .results import MOST_UNPACKED_BYTES, NOT_A_SHEET, TOO_BIG, Worksheets, check_limits

_UNSAVED_FORMULA = re.compile(
    rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*?(?:/>|>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>'
)
_LOOKS = re.compile(rb"<(fonts|fills|borders|cellStyles|dxfs|colors)\b[^<>]*(?<!/)>.*?</\1>", re.S)


def worksheets(data: bytes, faces: Collection[object] = ()) -> Worksheets:
    """The worksheets on show. A formula gives its saved value, or else its own text."""
    try:
        return _load(_repacked(data, faces))
    except Refusal:
        raise
    except Exception as error:  # zipfile and openpyxl raise all sorts on other or damaged files
        raise Refusal(NOT_A_SHEET) from error


def _repacked(data: bytes, faces: Collection[object]) -> io.BytesIO:
    """Checks the sizes, and leaves out colours and fonts, some of which openpyxl cannot read."""
    plain, rolls, rows, cells = io.BytesIO(), 0, 0, 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise Refusal(TOO_BIG)
        for part in archive.infolist():
            with archive.open(part) as file:
                xml = file.read(part.file_size)  # no more, even if the stated size is false
            cells, rows = cells + xml.count(b"<c ") + xml.count(b"<c>"), rows + xml.count(b"<row")
            rolls += sum(xml.count(f"<v>{face}</v>".encode()) for face in faces)
            check_limits(rolls, rows, cells)
            check_limits(rows=max(map(int, re.findall(rb'<row r="(\d{7,12})', xml)), default=0))
            if part.filename == "xl/styles.xml":
                xml = _LOOKS.sub(b"", xml)
            elif b"<f" in xml:
                xml = _UNSAVED_FORMULA.sub(rb'<c \1 t="str"><v>=\2</v></c>', xml)
            copy.writestr(part.filename, xml)
    return plain


def _load(file: io.BytesIO) -> Worksheets:
    import openpyxl  # type: ignore[import-untyped]  # slow to import, and it loads NumPy

    sheets: Worksheets = {}
    cells = 0
    with warnings.catch_warnings(action="ignore"):  # about styles and charts, which we do not use
        book = openpyxl.load_workbook(file, read_only=True, data_only=True)
        check_limits(tables=len(book.worksheets))
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # some programs state a wrong size, which would lose rolls
            rows = sheets[sheet.title] = []
            for row in sheet.iter_rows(values_only=True):
                cells += len(row) or 1  # the gaps between far cells count too
                check_limits(0, len(rows), cells)
                rows.append(["" if value is None else str(value) for value in row])
    return sheets
