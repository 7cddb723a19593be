"""The lessons, and what pupils and teachers keep from them."""

from ..classroom.tournament_page import tournament
from ..publish.own_lesson import write_lesson
from ..teaching.lesson import (
    Because,
    Code,
    Explanation,
    Lesson,
    Mistake,
    Plan,
    Prediction,
    Question,
    Stage,
    show,
)

__all__ = [
    "Because",
    "Code",
    "Explanation",
    "Lesson",
    "Mistake",
    "Plan",
    "Prediction",
    "Question",
    "Stage",
    "show",
    "tournament",
    "write_lesson",
]
