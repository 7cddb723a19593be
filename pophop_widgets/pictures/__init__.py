"""Boards, dice and charts as shapes, and shapes as SVG. It needs no Jupyter."""

from .frogs import frog
from .pieces import heap
from .ready_boards import grid, track
from .shapes import Box, Label, Oval, Path, Sprite, circle

__all__ = ["Box", "Label", "Oval", "Path", "Sprite", "circle", "frog", "grid", "heap", "track"]
