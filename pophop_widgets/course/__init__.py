"""The lessons, and what pupils and teachers keep from them."""

from .lesson import (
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
from .own import write_lesson
from .tournament_page import tournament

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
