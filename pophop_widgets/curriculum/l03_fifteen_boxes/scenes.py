"""Lesson 3's boxes to tap, and the moment when the race's boxes tip the seesaw."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die
from ...pictures.cases import Cases, cases
from ...pictures.charts import words
from ...pictures.shapes import INK, Box, Picture, Shape, Sprite
from ...support.words import counted
from ..shared.scenes import leap
from .model import COIN, ORANGE, OWNERS, TEAMS, TOTALS, Event, Throw, throws
from .pictures import CELL, FILLS, GridBox, roll_grid, seesaw, spot_name


def _boxes(first: Die, second: Die, event: Event) -> Cases:
    every = {spot_name(throw): throw for throw in throws(first, second)}
    grid = roll_grid(dict.fromkeys(every.values(), GridBox()))
    spots = tuple(spot._replace(words=spot.words.removesuffix(", empty")) for spot in grid.spots)
    return cases(grid._replace(spots=spots), (event(*every[s.name]) for s in spots), "boxes")


_turn, _totals = partial(_boxes, ACTION_DIE, NUMBER_DIE), partial(_boxes, NUMBER_DIE, NUMBER_DIE)
and_boxes = partial(_turn, lambda action, n: action == "poison" and n == 3)
or_boxes = partial(_turn, lambda action, n: action == "poison" or n == 3)
four_boxes = partial(_totals, lambda first, second: first + second == 4)
six_boxes = partial(_totals, lambda first, second: first + second == 6)
coin_boxes = partial(_boxes, COIN, COIN, lambda first, second: first != second)


def totals_grid(owners: Mapping[Throw, str] | None = None) -> Picture:
    marks = owners or {}
    return roll_grid({throw: GridBox(str(n), marks.get(throw, "")) for throw, n in TOTALS.items()})


def weighing() -> list[Picture]:
    """Orange's boxes go first, so that it seems to lead until Green's very last."""
    order = sorted(TOTALS, key=lambda throw: (OWNERS[TOTALS[throw]] != ORANGE, TOTALS[throw]))
    flying = [_weighed(order[: n + 1], done) for n in range(len(order)) for done in (0.3, 0.7, 1)]
    return [_weighed([], 1), *flying[:-3], *flying[-4:-3] * 3, *flying[-3:]]


def _weighed(taken: Sequence[Throw], done: float) -> Picture:
    """The last of the boxes is this share of its way to the seesaw."""
    owners = {throw: OWNERS[TOTALS[throw]] for throw in taken}
    landed = list(owners.values())[: len(taken) - (done < 1)]
    boxes = [landed.count(team) for team in TEAMS]
    counts = [counted(count, "box", "boxes") for count in boxes]
    shapes: list[Shape] = [
        *totals_grid(owners).shapes,
        Sprite(seesaw(boxes, (1, 1)).shapes, 254, 50),
        *(words(x, 228, count, 24, True) for x, count in zip((324, 504), counts, strict=True)),
    ]
    if done < 1:
        throw, team = taken[-1], owners[taken[-1]]
        start = CELL * (int(throw[0]) + 0.5), CELL * (int(throw[1]) + 0.5)
        box = Box(-16, -16, 32, 32, FILLS[team], INK, 1.5, 5)
        shapes.append(Sprite((box,), *leap(start, (480 if team == ORANGE else 350, 115), done)))
    told = ", ".join(f"{team} has {count}" for team, count in zip(TEAMS, counts, strict=True))
    return Picture(576, 4 * CELL, tuple(shapes), f"The boxes are weighed on a seesaw. {told}")
