"""The switch that seats a friend in place of a bot, and gives the seat back."""

from collections.abc import Callable, Sequence

from .basics import set_class, set_shown
from .controls import Toggle
from .match import Match
from .panel import Panel
from .scoreboard import is_solitaire
from .seats import FRIEND, Seat, with_player


class FriendSwitch(Toggle):
    """It shows at a table that was laid for a person and one bot."""

    def __init__(
        self, panel: Panel, seats: Sequence[Seat], reseat: Callable[[list[Seat]], None]
    ) -> None:
        super().__init__(panel, "Play a friend", self._switch)
        set_class(self, "friend", True)
        bots = [index for index, seat in enumerate(seats) if seat.bot]
        self._place = bots[0] if len(bots) == 1 and len(seats) == 2 else None
        self._seats, self._reseat = seats, reseat
        self._bots_seat = seats[self._place or 0]

    def follow(self, match: Match) -> None:
        self._seats = seats = match.seats
        place = self._place
        if place is None or len(seats) != 2 or seats[1 - place].bot or is_solitaire(match):
            set_shown(self, False)
            return
        if seats[place].bot:
            self._bots_seat = seats[place]
        self.on = seats[place].is_friend
        set_shown(self, self.on or bool(seats[place].bot))

    def _switch(self, on: bool) -> None:
        bot = self._bots_seat.newest_bot()
        assert bot and self._place is not None
        self._reseat(with_player(self._seats, self._place, FRIEND if on else bot))
