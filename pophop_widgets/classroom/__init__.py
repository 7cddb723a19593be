"""The teacher's two pages: the class view and the tournament. Each loads its widgets when used."""

import json
import os
from typing import TYPE_CHECKING

from ..support.files import FilePath
from ..teaching.lesson import Lesson

if TYPE_CHECKING:
    from .tournament_page.page import TournamentPage

__all__ = ["show_class", "tournament"]

LESSON_FILES = "POPHOP_LESSON_FILES"  # how `pophop teacher --lesson` tells the kernel: a JSON list


def show_class(*own_lessons: Lesson | FilePath) -> None:
    """Show the class view under the cell. Give any lessons of your own, or name their files."""
    from IPython.display import display

    from .view import ClassView

    files = json.loads(os.environ.get(LESSON_FILES, "[]"))
    display(ClassView(*files, *own_lessons))  # type: ignore[no-untyped-call]


def tournament() -> "TournamentPage":
    """A page on which to enter the class's bots, play them all against all, and see the league."""
    from .tournament_page.page import TournamentPage

    return TournamentPage()
