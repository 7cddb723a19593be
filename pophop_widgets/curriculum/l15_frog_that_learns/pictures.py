"""Lesson 15's pond, with its strengths or with a frog's table."""

from ...pictures.frogs import frog
from ...pictures.marks import Marks
from ...pictures.ready_boards import grid
from ...pictures.scenery import WATER
from ...pictures.shapes import WHITE, Label, Picture, Sprite, circle, resized
from .model import ROWS, Learner

SPLASH = (
    circle(0, 0, 48, WATER, WHITE, 3),
    circle(0, 0, 38, "", WHITE, 3),
    Sprite(frog(0, "dizzy"), scale=0.7, degrees=20),
)


def strengths_picture() -> Picture:
    pond = grid(len(ROWS[0]), len(ROWS))
    for row in ROWS:
        for pad, strength in row.items():
            sign = circle(0, 0, 30, WHITE), Label(0, 0, str(strength), 48)
            pond.put(sign, pad, f"strength {strength}")
    return resized(pond.frame(Marks()), 200)


def table_picture(learner: Learner) -> Picture:
    """The estimate on each pad that it has tried, with a ring round each row's best."""
    notes = {pad: f"{estimate:.2f}" for pad, estimate in learner.table.items()}
    best = tuple(pads[0] for pads in learner.favourites() if len(pads) == 1)
    picture = grid(len(ROWS[0]), len(ROWS)).frame(Marks(notes=notes, highlights=best))
    told = ", ".join(f"{pad} {notes[pad]}" for pad in sorted(notes))
    return picture._replace(words=f"The frog's estimates: {told or 'none yet'}")
