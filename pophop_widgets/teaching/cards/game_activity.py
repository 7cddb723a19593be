"""A real game inside a lesson. The journal keeps it, so it survives a restart."""

from collections.abc import Sequence

from ...widgets.basics import Widget
from ...widgets.table import Table
from .card import Activity
from .kept_game import keep_game


class GameActivity(Activity):
    """A subclass makes the table. The task is done when a game has been played to its end."""

    to_finish = "play a game to its end"

    def lay_table(self) -> Table:
        raise NotImplementedError

    def game_changed(self) -> None:
        """Called after every step, for a subclass that keeps a score or comments."""

    def tests_the_guess(self) -> bool:
        return False

    def widgets(self) -> Sequence[Widget]:
        self.table = self.lay_table()
        keep_game(self, self.table)
        self.table.observe(self.guard(lambda _: self.game_changed()), "game")
        return [self.table]
