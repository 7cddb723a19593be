"""One frog's life, roll by roll."""

from collections.abc import Sequence

from ...games.pophop.signs import SIGNS
from ...pictures.charts import words
from ...pictures.frogs import frog
from ...pictures.shapes import THEME_INK, Box, Path, Picture, Shape, Sprite
from ...support.words import counted

COLUMNS, CELL, LEFT = 10, 32, 100
_HEART = "M 0 10 C -20 -3 -6 -15 0 -5 C 6 -15 20 -3 0 10 Z"


def life_picture(hits: Sequence[bool], lives: int, index: int = 0) -> Picture:
    """Frog number `index` with its hearts, and a box for each roll. A bottle marks a hit."""
    left = lives - sum(hits)
    shapes: list[Shape] = [Sprite(frog(index, "happy" if left else "dizzy"), 44, 36, 0.75)]
    for life in range(lives):
        heart = Path(_HEART, "#e8434f" * (life < left), THEME_INK, 1.5)
        shapes.append(Sprite((heart,), 44 + 27 * (life - (lives - 1) / 2), 86))
    for roll, hit in enumerate(hits):
        x, y = LEFT + CELL * (roll % COLUMNS), CELL * (roll // COLUMNS)
        shapes.append(
            Box(x + 1, y + 1, CELL - 2, CELL - 2, "#ffd23f" if hit else "#8882", radius=7)
        )
        middle = x + CELL / 2, y + CELL / 2
        shapes.append(
            Sprite(SIGNS["poison"], *middle, 0.3) if hit else words(*middle, str(roll + 1))
        )
    height = max(100, CELL * -(-len(hits) // COLUMNS))
    told = f"After {counted(len(hits), 'roll')}, the frog has {counted(left, 'life', 'lives')}"
    return Picture(LEFT + CELL * COLUMNS, height, tuple(shapes), told)
