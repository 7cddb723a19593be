"""The lessons, and what pupils and teachers keep from them."""

from .lesson import Because, Mistake, Prediction, Question, show
from .tournament_page import tournament

__all__ = ["Because", "Mistake", "Prediction", "Question", "show", "tournament"]
