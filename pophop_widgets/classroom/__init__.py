"""The teacher's two pages: the class view and the tournament. Each loads its widgets when used."""

from typing import TYPE_CHECKING

from ..teaching.lesson import Lesson

if TYPE_CHECKING:
    from .tournament_page.page import TournamentPage

__all__ = ["show_class", "tournament"]


def show_class(*own_lessons: Lesson) -> None:
    """Show the class view under the cell. Name any lessons of your own that pupils hand in."""
    from IPython.display import display

    from .view import ClassView

    display(ClassView(*own_lessons))  # type: ignore[no-untyped-call]


def tournament() -> "TournamentPage":
    """A page on which to enter the class's bots, play them all against all, and see the league."""
    from .tournament_page.page import TournamentPage

    return TournamentPage()
