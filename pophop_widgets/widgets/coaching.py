"""The coach's corner of the table: a meter, a hint, and a word on the last move."""

from collections.abc import Callable
from html import escape
from typing import Any

from traitlets import Bool, observe

from ..strategy.coach import Coach
from ..strategy.coach_words import percent
from .basics import Row, Text, show
from .controls import Button
from .match import Match
from .panel import Panel, Script


def meter(label: str, share: float) -> str:
    """A bar that is `share` full, under its label."""
    return f'{escape(label)}<div class="ph-bar"><div style="width:{share:.1%}"></div></div>'


def basis(coach: Coach) -> str:
    return "exact, with best play" if coach.exact else "only an estimate"


class Coaching(Panel):
    on = Bool(False)

    def __init__(self, point_at: Callable[[str], None]) -> None:
        super().__init__("coach hidden")
        self._point_at = point_at
        self._match: Match | None = None
        self._coach: Coach | None = None
        self._coached: object = None  # the start that the coach was made for
        self._reviewed: object = None
        self._meter = Text(style="meter")
        self._words = Text(style="live")
        self._hint = Button(self, "Hint", self._give_hint)
        self.hold(Row(self._meter, self._hint), self._words)

    def follow(self, match: Match) -> None:
        self._match = match
        if not self.on:
            return
        start = match.positions[0]
        if start != self._coached:
            self._coached, self._coach = start, None
            self.start(self._study(Coach(start)))
        elif self._coach:
            self._comment(self._coach, match)

    @observe("on")
    def _switched(self, change: Any) -> None:
        show(self, self.on)
        if self._match:
            self.follow(self._match)

    def _study(self, coach: Coach) -> Script:
        self._hint.disabled = True
        self._words.say("")
        for done in coach.prepare():
            self._meter.show_html(meter("The coach is working it out…", round(done, 2)))
            yield 0
        self._coach = coach
        if self._match:
            self.follow(self._match)

    def _comment(self, coach: Coach, match: Match) -> None:
        game, index = match.game, match.last_choice()
        people = [i for i, seat in enumerate(match.seats) if not seat.bot]
        due = game.player in people
        chooser = [] if index is None else [match.positions[index].player]
        seat = game.player if due else [*chooser, *people, 0][0]
        share = coach.chance(game, seat)
        name = match.seats[seat].name
        self._meter.show_html(meter(f"{name}: {percent(share)} to win ({basis(coach)})", share))
        self._hint.disabled = not (due and game.moves() and not match.over)
        choice = None if index is None else (match.positions[index], match.steps[index])
        if match.over and index != len(match.steps) - 1:
            choice = None  # the game has moved on from the last word
        if choice != self._reviewed or not choice:
            self._reviewed = choice
            self._words.quote(coach.review(*choice).words if choice else "")

    def _give_hint(self) -> None:
        if self._coach and self._match:
            move, reason = self._coach.hint(self._match.game)
            self._point_at(move)
            self._words.quote(f"Try {move}. {reason}")
