"""Seeded rolls, written down in many shapes: each is read rightly or asked about."""

import random
from collections import Counter
from itertools import zip_longest

import pytest

from pophop_widgets import ACTION_DIE, NUMBER_DIE
from pophop_widgets.reading.sheets import AmbiguousSheet, read_sheet

NAMES = ["Ida", "Zoé", "Mary Jo", "Max", "Tom", "Uma", "Eli", "Bo", "Al", "Li", "Poppy", "Ray"]
PLURALS = ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"]


def pupils(rng, many):
    return rng.choice(
        [
            ("Name", rng.sample(NAMES, many)),
            ("", rng.sample(NAMES, many)),
            ("Pupil", list(range(1, many + 1))),
            ("Group", [f"Group {n + 1}" for n in range(many)]),
        ]
    )


def with_totals(rng, rows, die):
    """Adds a summary line on either edge of a table of numbers."""
    for _ in range(2):
        if die != ACTION_DIE and rng.random() < 0.3:
            name, measure = rng.choice([("Total", sum), ("Mean", lambda n: sum(n) / len(n))])
            columns = list(zip(*rows[1:], strict=True))[1:]
            numbers = [[cell for cell in column if cell != ""] or [0] for column in columns]
            rows = [*rows, [name, *(round(measure(column), 1) for column in numbers)]]
        rows = turned(rows)
    return rows


def turned(rows):
    return [list(line) for line in zip_longest(*rows, fillvalue="")]


def grid_of_rolls(rng, die, rolls):
    corner, names = pupils(rng, len(rolls))
    style = rng.choice(["Roll {}", "Throw #{}", "R{}", "{}"])
    top = [corner, *(style.format(n + 1) for n in range(len(rolls[0])))]
    rows = [[name, *own] for name, own in zip(names, rolls, strict=True)]
    return with_totals(rng, turned(turned([top, *rows])), die)


def form_export(rng, die, rolls):
    top = ["Timestamp", "Your name", *(f"Roll {n + 1}" for n in range(len(rolls[0])))]
    return [top, *(["3/9/2026 9:05:11", rng.choice(NAMES), *own] for own in rolls)]


def roll_a_row(rng, die, rolls):
    top = [rng.choice(["Roll", "Trial", "#", "obs", ""]), rng.choice(["Result", "Die", "Outcome"])]
    return [top, *enumerate((roll for own in rolls for roll in own), 1)]


def pupil_and_roll_a_row(rng, die, rolls):
    corner, names = pupils(rng, len(rolls))
    rows = [
        (name, *nth) for name, own in zip(names, rolls, strict=True) for nth in enumerate(own, 1)
    ]
    return [[corner, "Roll", "Result"], *rows]


def face_headings(rng, die):
    faces = list(dict.fromkeys(die))
    if die == ACTION_DIE:
        return faces, [rng.choice([str.upper, str.title])(face) for face in faces]
    return faces, rng.choice([faces, PLURALS[: len(faces)], [f"{face}s" for face in faces]])


def counts_a_pupil(rng, die, rolls):
    corner, names = pupils(rng, len(rolls))
    faces, headings = face_headings(rng, die)
    rows = [[name, *map(own.count, faces)] for name, own in zip(names, rolls, strict=True)]
    return with_totals(rng, [[corner, *headings], *rows], None)


def frequency_table(rng, die, rolls):
    faces, headings = face_headings(rng, die)
    counts = [sum(own.count(face) for own in rolls) for face in faces]
    columns = [[rng.choice(["Face", "Score", "Number", ""]), *headings]]
    columns += [["Tally", *("I" * count for count in counts)]] * rng.randint(0, 1)
    rows = turned([*columns, [rng.choice(["Frequency", "Count", "How many"]), *counts]])
    return rows + [["Total", *[""] * (len(columns) - 1), sum(counts)]] * rng.randint(0, 1)


def written(rng, rows):
    if rng.random() < 0.3:
        rows = turned(rows)
    if rng.random() < 0.3:
        rows = [[rng.choice(["Year 3 dice", "Our rolls", "Tally of class 2"])], [], *rows]
    if rng.random() < 0.2:
        rows = [["", *row] for row in rows]
    if rng.random() < 0.2:
        rows.insert(rng.randrange(len(rows)), [])
    separator, end, cell = (
        rng.choice(",;\t"),
        rng.choice(["\n", "\r\n", "\r"]),
        rng.choice(["{}", '"{}"', " {} "]),
    )
    text = end.join(separator.join(map(cell.format, row)) for row in rows)
    text = rng.choice([str, str.upper, str.lower])(text)
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]))


SHAPES = {
    grid_of_rolls: "rolls",
    form_export: "rolls",
    roll_a_row: "rolls",
    pupil_and_roll_a_row: "rolls",
    counts_a_pupil: "counts",
    frequency_table: "counts",
}


def sample(shape, seed):
    rng = random.Random(seed)
    die = rng.choice([NUMBER_DIE, ACTION_DIE, range(1, 7)])
    each, ragged = rng.choice([2, 3, 4, 5, 6, 10, 20]), rng.random() < 0.3
    rolls = [
        rng.choices(die, k=rng.randint(1, each) if ragged and pupil else each)
        for pupil in range(rng.choice([1, 2, 3, 4, 5, 6, 12]))
    ]
    counts = Counter(roll for own in rolls for roll in own)
    return written(rng, shape(rng, die, rolls)), die, {face: counts[face] for face in die}


@pytest.mark.parametrize("shape", SHAPES)
def test_read_rightly_or_asked_about(shape):
    asked = 0
    for seed in range(400):
        sheet, die, counts = sample(shape, seed)
        try:
            try:
                rolls = read_sheet(sheet, die)
            except AmbiguousSheet:
                asked += 1
                rolls = read_sheet(sheet, die, SHAPES[shape])
        except ValueError as error:
            assert "along the top of that table or down its side" in str(error), seed
            asked += 1
        else:
            assert (rolls.counts, rolls.skipped) == (counts, ()), seed
    assert asked < 50


def test_any_jumble_is_read_or_refused_in_words():
    rng = random.Random(1)
    pieces = [*"112233047", "", "", "", "pop", "Total", "Name", "Roll", "Count", "Face", "Ones"]
    pieces += ["Twos", "Max", "Ida", "||", "absent", "2.5", "Tally", "Result", "1 2", '"', "Mean"]
    read = 0
    for _ in range(1_000):
        rows = [rng.choices(pieces, k=rng.randint(0, 5)) for _ in range(rng.randint(1, 6))]
        sheet = "\n".join(map(rng.choice(",, ").join, rows))
        try:
            rolls = read_sheet(
                sheet, rng.choice([NUMBER_DIE, ACTION_DIE]), rng.choice([None, "rolls", "counts"])
            )
        except ValueError as error:
            assert str(error).endswith("."), sheet
        else:
            read += 1
            assert sum(rolls.counts.values()) > 0, sheet
    assert read > 150
