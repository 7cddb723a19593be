"""The questions' boards, and the danger meter: a dial over the rolls that strand a frog."""

import math

from ...engine.dice import ACTION_DIE, NUMBER_DIE
from ...games.pophop.game import PopHop
from ...pictures.boards import board_picture
from ...pictures.cases import Cases, cases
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
from .model import CROSSROADS, LAST_STAND, NO_THREES, PLENTY_LEFT, PUZZLES, TRAP, strands_rival

_ZONES = ("#7fd68a", "#ffd23f", "#ff9326", "#ff6b66")
_RADIUS = 74
_ACTIONS, _NUMBERS = [a.upper() for a in ACTION_DIE], [str(n) for n in sorted(set(NUMBER_DIE))]


def meter_for(game: PopHop) -> Picture:
    deadly = _deadly(game)
    boxes = counted_boxes(_NUMBERS, _ACTIONS, deadly, 32)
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


def _deadly(game: PopHop) -> list[bool]:
    return [strands_rival(game, f"{action} {n}") for n in _NUMBERS for action in ACTION_DIE]


def no_threes_rolls() -> Cases:
    deadly = _deadly(NO_THREES)
    return cases(counted_boxes(_NUMBERS, _ACTIONS, [False] * len(deadly), 52), deadly, "rolls")


def trap_meter() -> Picture:
    return meter_for(TRAP)


def puzzle_board() -> Picture:
    return _small(PUZZLES[2].game)


def crossroads_board() -> Picture:
    return _small(CROSSROADS)


def plenty_left_board() -> Picture:
    return _small(PLENTY_LEFT)


def last_stand_board() -> Picture:
    return _small(LAST_STAND)


def _small(game: PopHop) -> Picture:
    return resized(board_picture(game), 220)
