"""What reading a sheet gives back, and how much of a sheet we take on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ...support.refusal import Refusal

Layout = Literal["rolls", "counts"]

MOST_ROLLS = 1_000_000
MOST_ROWS = 1_048_576  # as in a spreadsheet
MOST_CELLS = 4_000_000
MOST_BYTES = 20_000_000
MOST_UNPACKED_BYTES = 120_000_000
MOST_TABLES = 200

TOO_BIG = (
    f"That sheet is too big. The limit is {MOST_ROLLS:,} rolls, in at most {MOST_ROWS:,} rows, "
    f"{MOST_CELLS:,} cells and {MOST_TABLES} tables. Split it up, or give a count for each face."
)
NOT_A_SHEET = "That is not a sheet that I can read. Save it as CSV or xlsx, or paste its cells."

Rows = list[list[str]]
Worksheets = dict[str, Rows]


class Skipped(NamedTuple):
    """A filled cell among the rolls that was left out."""

    cell: str
    text: str
    reason: str


@dataclass(frozen=True)
class Rolls:
    """How often each face came up, the cells left out, and how the sheet was read."""

    counts: Mapping[Any, int]
    skipped: tuple[Skipped, ...]
    understood: str
    layout: Layout


class AmbiguousSheet(Refusal):
    """A sheet that could mean two things. `choices` says what each layout would do with it.

    Where the doubt is about columns or rows, no layout settles it, and `advice` says what does.
    """

    def __init__(self, cause: str, choices: Mapping[Layout, str], advice: str = "") -> None:
        super().__init__(cause, choices, advice)
        self.cause, self.choices, self.advice = cause, dict(choices), advice

    def __str__(self) -> str:
        ways = [f'Give layout="{layout}" to {does}.' for layout, does in self.choices.items()]
        return " ".join([self.cause, *ways, self.advice]).strip()


class NoRolls(Refusal):
    """A table with nothing in it for this die. Another table in the file may have."""


def check_limits(rolls: int = 0, rows: int = 0, cells: int = 0, tables: int = 0) -> None:
    """Before a sheet is read, `rolls` is all that looks like one. A cell a row may be a label."""
    rolls -= max(0, min(rows, cells - rows)) + MOST_TABLES if rows else 0
    if rolls > MOST_ROLLS or rows > MOST_ROWS or cells > MOST_CELLS or tables > MOST_TABLES:
        raise Refusal(TOO_BIG)
