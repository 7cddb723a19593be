"""The ways to reach each score, as bars that carry their counts."""

from collections.abc import Sequence

from ...pictures.charts import LEFT, RIGHT, Axis, bar_chart, height_of, plain, words
from ...pictures.shapes import Picture


def ways_picture(ways: Sequence[int], x_title: str) -> Picture:
    """`ways` has a count for each score from 0 up."""
    y = Axis("Ways", 1.2 * max(ways), text=plain)
    bars = {str(score): count for score, count in enumerate(ways)}
    picture = bar_chart(bars, x_title, y, names=("Ways to get that score", "")).picture
    step = (RIGHT - LEFT) / len(ways)
    counts = (
        words(LEFT + step * (score + 0.5), height_of(y, count) - 9, str(count), 13, True)
        for score, count in enumerate(ways)
    )
    told = "; ".join(f"{score}: {count}" for score, count in bars.items())
    return picture._replace(shapes=(*picture.shapes, *counts), words=f"{x_title}, and ways. {told}")
