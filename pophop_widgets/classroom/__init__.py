"""Handing work in, bringing it back, and the teacher's view of a whole class."""

from ..teaching.lesson import Lesson

__all__ = ["show_class"]


def show_class(*own_lessons: Lesson) -> None:
    """Show the class view under the cell. Name any lessons of your own that pupils hand in."""
    from IPython.display import display

    from .view import ClassView

    display(ClassView(*own_lessons))  # type: ignore[no-untyped-call]
