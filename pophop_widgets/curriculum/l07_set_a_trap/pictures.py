"""The questions' boards, and the danger meter: a dial over the rolls that strand a frog."""

import math
from collections.abc import Sequence

from ...engine.dice import ACTION_DIE, NUMBER_DIE
from ...games.pophop.game import PopHop
from ...pictures.boards import board_picture
from ...pictures.charts import words
from ...pictures.shapes import (
    INK,
    THEME_INK,
    Label,
    Path,
    Picture,
    Shape,
    Sprite,
    circle,
    resized,
    through,
)
from ..shared.boxes import counted_boxes
from .model import CROSSROADS, LAST_STAND, PUZZLES, TRAP, strands_rival

_ZONES = ("#7fd68a", "#ffd23f", "#ff9326", "#ff6b66")
_RADIUS = 74


def danger_meter(actions: Sequence[str], numbers: Sequence[str], deadly: Sequence[bool]) -> Picture:
    """`deadly` has a truth value for each box: every action with the first number, and so on."""
    boxes = counted_boxes(numbers, actions, deadly, 32)
    x, y = boxes.width / 2, _RADIUS + 4

    def at(zone: float, radius: float) -> tuple[float, float]:
        angle = math.pi * zone / len(_ZONES)
        return x - radius * math.cos(angle), y - radius * math.sin(angle)

    shapes: list[Shape] = []
    for zone, colour in enumerate(_ZONES):
        rim = [at(zone + step / 8, _RADIUS) for step in range(9)]
        shapes.append(Path(through((x, y), *rim, closed=True), colour, THEME_INK, 1.2))
        shapes.append(Label(*at(zone + 0.5, _RADIUS - 14), str(zone), 17))
    told = f"Rolls that strand it: {sum(deadly)} of {len(deadly)}"
    shapes += [
        Path(through((x, y), at(sum(deadly) + 0.5, _RADIUS - 28)), "", INK, 5),
        circle(x, y, 7, INK, THEME_INK, 1.2),
        words(x, y + 20, told, 15, True),
        Sprite(boxes.shapes, 0, y + 34),
    ]
    return Picture(boxes.width, y + 34 + boxes.height, tuple(shapes), told)


def meter_for(game: PopHop) -> Picture:
    numbers = sorted(set(NUMBER_DIE))
    deadly = [strands_rival(game, f"{action} {n}") for n in numbers for action in ACTION_DIE]
    return danger_meter([action.upper() for action in ACTION_DIE], list(map(str, numbers)), deadly)


def trap_meter() -> Picture:
    return meter_for(TRAP)


def puzzle_board() -> Picture:
    return _small(PUZZLES[2].game)


def crossroads_board() -> Picture:
    return _small(CROSSROADS)


def last_stand_board() -> Picture:
    return _small(LAST_STAND)


def _small(game: PopHop) -> Picture:
    return resized(board_picture(game), 220)
