"""The start page. publish/notebooks.py lays it out, since it lists all the others."""

from ...teaching.lesson import START_PAGE, Lesson

LESSON = Lesson(
    START_PAGE,
    "Pop Hop",
    "Frogs, balloons and two dice. Play a game, then find out how luck really works.",
    parts=[],
    level=1,
)
