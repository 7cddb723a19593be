"""The frame that both games' text forms share: a title with options, a grid and named lines."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..engine.squares import LETTERS
from ..support.refusal import Refusal
from ..support.words import listed, quote

LONGEST_TEXT = 20_000


@dataclass(frozen=True)
class Form:
    options: dict[str, Any]
    rows: list[list[str]]  # from the bottom
    lines: dict[str, str]


def write_form(
    title: str,
    options: Mapping[str, object],
    rows: Sequence[Sequence[str]],
    lines: Mapping[str, str],
    width: int,
) -> str:
    def ruled(label: object, cells: Sequence[str]) -> str:
        return f"{label:<3}{''.join(cell.ljust(width) for cell in cells)}".rstrip()

    settings = (
        f"{name}={','.join(value) if isinstance(value, tuple) else value}"
        for name, value in options.items()
    )
    return "\n".join(
        [
            " ".join([title, *settings]),
            *(ruled(number, rows[number - 1]) for number in range(len(rows), 0, -1)),
            ruled("", LETTERS[: len(rows[0])]),
            *(f"{name}: {value}" for name, value in lines.items()),
        ]
    )


def read_form(
    text: object, title: str, defaults: Mapping[str, object], names: Collection[str]
) -> Form:
    """Split a text into its parts. Options that it leaves out take their defaults."""
    if not isinstance(text, str):
        raise Refusal(f"A position is text, as str(game) writes it, not {quote(text)}.")
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"That is too long: a position has at most {LONGEST_TEXT:,} characters.")
    first, *rest = text.lstrip("\ufeff").strip().splitlines() or [""]
    if not first.startswith(title):
        raise Refusal(
            f'A position starts with "{title}", not {quote(first)}. print(game) shows one.'
        )
    options = _read_options(first.removeprefix(title), defaults)
    numbered: list[tuple[str, list[str]]] = []
    lines: dict[str, str] = {}
    for line in filter(None, map(str.strip, rest)):
        name, colon, value = line.partition(":")
        label, *cells = line.split()
        if colon and name in names and name not in lines:
            lines[name] = value.strip()
        elif label.isdecimal():
            numbered.append((label, cells))
        elif not LETTERS.startswith(label + "".join(cells)):
            raise Refusal(
                f"The line {quote(line)} does not belong. A line is a numbered row of the board, "
                f"or starts with {listed(f'{name}:' for name in names)} (once each)."
            )
    numbered.reverse()
    if [label for label, _ in numbered] != [str(n + 1) for n in range(len(numbered))]:
        raise Refusal("Number the rows of the board from the top down to 1, with none missing.")
    return Form(options, [cells for _, cells in numbered], lines)


def _read_options(text: str, defaults: Mapping[str, object]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for word in text.split():
        name, _, value = word.partition("=")
        if name not in defaults:
            raise Refusal(f"{quote(name)} is not an option. Use {listed(defaults)}.")
        if name in options:
            raise Refusal(f"The option {name} is given twice. Keep one.")
        if isinstance(defaults[name], tuple):
            options[name] = tuple(value.split(","))
        elif re.fullmatch("[0-9]{1,9}", value):
            options[name] = int(value)
        else:
            options[name] = {"True": True, "False": False}.get(value, value)
    return {**defaults, **options}


def check_shape(rows: Sequence[Sequence[str]], lengths: Sequence[int]) -> None:
    if len(rows) != len(lengths):
        raise Refusal(f"This board needs {len(lengths)} rows, but the text has {len(rows)}.")
    for number, (row, length) in enumerate(zip(rows, lengths, strict=True), 1):
        if len(row) != length:
            raise Refusal(
                f"Row {number} needs {length} squares with spaces between, but has {len(row)}."
            )
