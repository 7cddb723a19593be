"""The pictures in lesson 2's words."""

from ...pictures.charts import Axis, bar_chart
from ...pictures.shapes import Picture
from ..shared.poisons import poisons
from ..shared.roll_pictures import class_chart, rolls_picture
from .model import ROLLS, SAMS


def sams_rolls() -> Picture:
    return rolls_picture(SAMS, ROLLS)


def empty_class_chart() -> Picture:
    return class_chart([], None, ROLLS).picture


def ten_rolls_chart() -> Picture:
    bars = {str(count): poisons([count], ROLLS) for count in range(ROLLS + 1)}
    axis = Axis("Share of children", 0.4)
    return bar_chart(bars, f"POISONs in {ROLLS} rolls", axis, names=("Exact", "")).picture
