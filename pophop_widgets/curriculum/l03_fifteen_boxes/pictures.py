"""Every throw of two dice as a grid of boxes, and the race that is run on their totals."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...engine.dice import ACTION_DIE, NUMBER_DIE
from ...pictures.charts import words
from ...pictures.coins import coin
from ...pictures.dice import die, face_words
from ...pictures.frogs import frog
from ...pictures.shapes import (
    INK,
    THEME_INK,
    Box,
    Label,
    Path,
    Picture,
    Shape,
    Spot,
    Sprite,
    through,
)
from ...support.words import listed
from .model import COIN, ORANGE, OWNERS, PADS, TEAMS, TOTALS, Throw, throws, totals_of

CELL = 62
FILLS = {"ticked": "#ffd23f", "Green": "#a6e6a8", "Orange": "#ffc896", "Again": "#dfe2ea"}


class GridBox(NamedTuple):
    text: str = ""
    mark: str = ""  # one of FILLS, or empty


def spot_name(throw: Throw) -> str:
    return " ".join(map(str, throw))


def roll_grid(cells: Mapping[Throw, GridBox], landed: Throw | None = None) -> Picture:
    """A box for each throw, under and beside its dice. The throw that `landed` has a frog on it."""
    columns, rows = (list(dict.fromkeys(faces)) for faces in zip(*cells, strict=True))
    shapes: list[Shape] = [
        *(Sprite(_face(face), CELL * (i + 1.5), CELL / 2, 0.6) for i, face in enumerate(columns)),
        *(Sprite(_face(face), CELL / 2, CELL * (i + 1.5), 0.6) for i, face in enumerate(rows)),
    ]
    spots = []
    for throw, cell in cells.items():
        x, y = CELL * (columns.index(throw[0]) + 1), CELL * (rows.index(throw[1]) + 1)
        shapes.append(Sprite(_box(cell), x + CELL / 2, y + CELL / 2))
        if throw == landed:
            shapes.append(Sprite(frog(int(cell.mark == ORANGE)), x + 19, y + 19, 0.4))
        told = [" and ".join(map(face_words, throw)), cell.text, cell.mark or "empty"]
        spots.append(Spot(spot_name(throw), x, y, CELL, CELL, ", ".join(filter(None, told))))
    spots.sort(key=lambda spot: (spot.y, spot.x))
    marks = [cell.mark for cell in cells.values()]
    counts = [f"{marks.count(mark)} {mark}" for mark in FILLS if mark in marks]
    summary = ", ".join([f"A grid of {len(cells)} throws", *counts])
    width, height = CELL * (len(columns) + 1), CELL * (len(rows) + 1)
    return Picture(width, height, tuple(shapes), summary, tuple(spots))


def _face(face: object) -> tuple[Shape, ...]:
    if face not in COIN:
        return die(face)
    side = COIN.index(face)
    return coin(COIN[side], COIN[1 - side], side)


def _box(cell: GridBox) -> tuple[Shape, ...]:
    shapes: list[Shape] = [Box(-29, -29, 58, 58, FILLS.get(cell.mark, "#8882"), THEME_INK, 1.2, 8)]
    if cell.text:
        shapes.append(
            Label(0, -7 if cell.mark else 0, cell.text, 24, INK if cell.mark else THEME_INK)
        )
    if cell.mark == "ticked":
        tick = (Path("M -12 0 L -4 10 L 12 -12", "", INK, 4),)
        shapes.append(Sprite(tick, 0, 17, 0.6) if cell.text else Sprite(tick))
    elif cell.mark:
        shapes.append(Label(0, 16, cell.mark, 13))
    return tuple(shapes)


def race_track(hops: Sequence[int], length: int, lanes: Sequence[str]) -> Picture:
    """A lane of lily pads for each team, under its name in `lanes`."""
    shapes: list[Shape] = []
    for team, (done, lane) in enumerate(zip(hops, lanes, strict=True)):
        y = 54 + 88 * team
        shapes.append(words(4, y - 41, lane, 16, True)._replace(anchor="start"))
        for pad in range(length + 1):
            x, last = 32 + 62 * pad, pad == length
            fill = FILLS["ticked" if last else TEAMS[team]]
            shapes.append(Box(x - 28, y - 26, 56, 52, fill, THEME_INK, 1.2, 24))
            if pad == done:
                shapes.append(Sprite(frog(team), x, y, 0.58))
            elif pad:
                shapes.append(Label(x, y, "WIN" if last else str(pad), 16))
    told = ", ".join(f"{team} is on pad {n}" for team, n in zip(TEAMS, hops, strict=True))
    return Picture(62 * length + 64, 174, tuple(shapes), f"A race to pad {length}. {told}")


def seesaw(boxes: Sequence[int], points: Sequence[int]) -> Picture:
    """Each team's boxes on its own end, each box as heavy as its points."""
    green, orange = (count * each for count, each in zip(boxes, points, strict=True))
    lead = orange - green
    tilt = math.copysign(min(13, 5 + abs(lead)), lead) if lead else 0
    plank: list[Shape] = [Box(-150, 0, 300, 8, "#b5835a", THEME_INK, 1, 4)]
    for team, side in enumerate((-1, 1)):
        plank.append(Sprite(frog(team), side * 128, -19, 0.45))
        for i in range(boxes[team]):
            x, y = side * (90 - 25 * (i % 3)), -13 - 25 * (i // 3)
            plank.append(Box(x - 12, y - 12, 24, 24, FILLS[TEAMS[team]], INK, 1.2, 4))
            plank += [Label(x, y, str(points[team]), 15)] * (max(points) > 1)
    pivot = Path(through((160, 104), (138, 146), (182, 146), closed=True), "#8888", THEME_INK, 1)
    shapes = (pivot, Sprite(tuple(plank), 160, 96, degrees=tilt, reach=170))
    told = f"A seesaw that tips towards {TEAMS[lead > 0]}" if lead else "A level seesaw"
    return Picture(320, 150, shapes, told)


def turn_grid() -> Picture:
    return roll_grid(dict.fromkeys(throws(ACTION_DIE, NUMBER_DIE), GridBox()))


def owned_grid(owners: Mapping[int, str] = OWNERS, landed: Throw | None = None) -> Picture:
    cells = {throw: GridBox(str(total), owners[total]) for throw, total in TOTALS.items()}
    return roll_grid(cells, landed)


def blank_grid() -> Picture:
    return roll_grid(dict.fromkeys(TOTALS, GridBox()))


def track(hops: Sequence[int] = (0, 0)) -> Picture:
    return race_track(hops, PADS, [f"{team} hops on {listed(totals_of(team))}" for team in TEAMS])
