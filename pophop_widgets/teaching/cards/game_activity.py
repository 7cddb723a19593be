"""A real game inside a lesson. The journal keeps it, so it survives a restart."""

from collections.abc import Sequence

from ...widgets.basics import Widget
from ...widgets.seats import READY_BOTS
from ...widgets.table import Table
from ..lesson import Task
from .card import Activity
from .first_game import FirstGame
from .kept_game import keep_game


class GameActivity(Activity):
    """A subclass makes the table. The task is done when a game has been played to its end.

    A friend may take the bot's seat. A ready bot is only someone to play, so that game counts too.
    A lesson's own bot is there to be studied, so only a game that it played throughout counts.
    """

    to_finish = "play a game to its end"
    _studied = ""  # the name of the lesson's own bot

    def lay_table(self) -> Table:
        raise NotImplementedError

    def game_changed(self) -> None:
        """Called after every step, for a subclass that keeps a score or comments."""

    def tests_the_guess(self) -> bool:
        return False

    def widgets(self) -> Sequence[Widget]:
        self.table = self.lay_table()
        self.table.toolbar.bring_out_friend()
        own = (s for s in self.table.match.seats if s.bot and s.bot not in READY_BOTS.values())
        self._studied = next((seat.name for seat in own), "")
        keep_game(self, self.table, self.game_counts)
        self.table.observe(self.guard(self._table_changed), "game")
        self._show_status()
        first_game = FirstGame(self, self.table)
        if self.lesson.level <= 2 and not self.saved and self._is_first_board():
            first_game.offer()
        return [self.table]

    def _is_first_board(self) -> bool:
        """A notebook shows all of a lesson's boards at once, and one practice is enough."""
        boards = (t for t in self.lesson.each(Task) if issubclass(t.activity, GameActivity))
        return next(boards, self.part).key == self.part.key

    def game_counts(self) -> bool:
        """False while a friend plays, or has played, for the bot that this task is about."""
        if not self._studied:
            return True
        match = self.table.match
        return not (match.friend_played or any(seat.is_friend for seat in match.seats))

    def _table_changed(self, _: object) -> None:
        self._show_status()
        self.game_changed()

    def _show_status(self) -> None:
        if self.game_counts() or self.saved.get("done"):
            super()._show_status()
        else:
            self._status.say(f"**Just for fun.** To finish, play a new game with {self._studied}.")
