"""A bag of dice laid out to count: honest ones on the left, trick ones on the right."""

from collections.abc import Sequence
from typing import NamedTuple

from ...pictures.charts import words
from ...pictures.dice import faces_picture
from ...pictures.shapes import THEME_INK, WHITE, Box, Picture, Shape, Sprite, circle
from .model import TRICK_DIE, honest_suspects, trick_suspects

WIDTH = 420
POISON = "#9046cf"


class Group(NamedTuple):
    name: str
    size: int
    poisoned: int  # how many of them are shown as having rolled POISON


SUSPECTS = [
    Group("honest", honest_suspects, honest_suspects),
    Group("trick", trick_suspects, trick_suspects),
]


def trick_faces() -> Picture:
    return faces_picture(TRICK_DIE)


def crowd_picture(groups: Sequence[Group], rows: int, fade_the_rest: bool = False) -> Picture:
    """A die that rolled POISON is dark, with a spot. They fill each column from the left."""
    columns = [-(-group.size // rows) for group in groups]
    step = min(32, (WIDTH - 70) / sum(columns))
    side = 0.82 * step
    plain: tuple[Shape, ...] = (Box(0, 0, side, side, "#8882", THEME_INK, 1, side / 5),)
    poisoned = (
        Box(0, 0, side, side, POISON, THEME_INK, 1, side / 5),
        circle(side / 2, side / 2, side / 5, WHITE),
    )
    shapes: list[Shape] = []
    left = 2.0
    for group, width in zip(groups, columns, strict=True):
        title = words(left, 11, f"{group.size} {group.name}", 15, True)
        shapes.append(title._replace(anchor="start"))
        for index in range(group.size):
            column, row = divmod(index, rows)
            look, opacity = plain, 0.15 if fade_the_rest else 1
            if index < group.poisoned:
                look, opacity = poisoned, 1
            shapes.append(Sprite(look, left + column * step, 26 + row * step, opacity=opacity))
        left += width * step + 24
    told = ". ".join(
        f"{group.size} {group.name} dice"
        + f", of which {group.poisoned} show POISON" * bool(group.poisoned)
        for group in groups
    )
    return Picture(WIDTH, 28 + rows * step, tuple(shapes), told)
