"""The start page. notebooks.py lays it out, since it lists all the others."""

from ..lesson import Lesson

LESSON = Lesson(
    "00-start",
    "Pop Hop",
    "Frogs, balloons and two dice. Play a game, then find out how luck really works.",
    parts=[],
    level=1,
)
