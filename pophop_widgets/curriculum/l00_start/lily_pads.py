"""A lesson's lily pad on the map, with a bead round it for each step."""

import math

from ...pictures.frogs import CROWN, frog
from ...pictures.scenery import PAD, PALE_PAD
from ...pictures.shapes import INK, WHITE, Label, Oval, Picture, Shape, Sprite, circle

GOLD, GOLD_EDGE = "#ffd23f", "#9a6400"
RING, GAP = 55, 0.13  # the beads' radius, and the share of a turn that is left for the crown
PETAL = Oval(0, -9, 5, 9, "#ffc4e1", "#d6589b", 1.5)
LILY: tuple[Shape, ...] = (
    *(Sprite((PETAL,), degrees=degrees) for degrees in range(0, 360, 60)),
    circle(0, 0, 4.5, GOLD),
)


def lily_pad(sign: str, done: int, steps: int, has_frog: bool) -> Picture:
    """`sign` is the lesson's number. It moves aside for the frog."""
    is_done = 0 < steps == done
    shapes: list[Shape] = [*(PALE_PAD if has_frog else PAD), *_beads(done, steps)]
    if has_frog:
        badge = circle(0, 36, 15, WHITE, "#2f8a43", 2.5)
        shapes += [Sprite(frog(0), 0, -14, 0.95), badge, Label(0, 36, sign, 18, INK)]
    else:
        shapes.append(Label(0, 9, sign, 34, INK))
    if is_done:
        shapes += [Sprite((CROWN,), 0, -40, 1.35), Sprite(LILY, 30, 24, 0.85)]
    return Picture(128, 128, (Sprite(tuple(shapes), 64, 64),), "")


def _beads(done: int, steps: int) -> list[Shape]:
    beads: list[Shape] = []
    for step in range(steps):
        angle = math.tau * (GAP + (1 - 2 * GAP) * (step + 0.5) / steps)
        x, y = round(RING * math.sin(angle), 1), round(-RING * math.cos(angle), 1)
        radius, fill, edge = (6, GOLD, GOLD_EDGE) if step < done else (3.5, WHITE, "#3d8fbf")
        beads.append(circle(x, y, radius, fill, edge, 1.5))
    return beads
