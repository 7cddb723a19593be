"""The coach's corner of the table: a meter, a hint, and a word on the last move."""

from collections.abc import Callable
from html import escape
from typing import Any

from traitlets import Bool, observe

from ..engine.game import Game
from ..engine.game_checks import explaining
from ..strategy.coach import Coach, Review
from ..strategy.coach_words import percent
from .basics import Row, Text, set_shown
from .controls import Button
from .match import Match
from .panel import Panel, Script
from .scoreboard import is_solitaire


def meter(label: str, share: float) -> str:
    """A bar that is `share` full, under its label."""
    return f'{escape(label)}<div class="ph-bar"><div style="width:{share:.1%}"></div></div>'


def basis(coach: Coach) -> str:
    return "exact, with best play" if coach.exact else "only an estimate"


def explained(game: Game, script: Script) -> Script:
    """The script, with any slip that it meets in the game put in words."""
    with explaining(game):
        yield from script


class Coaching(Panel):
    on = Bool(False)

    def __init__(self, point_at: Callable[[str], None]) -> None:
        super().__init__("coach hidden")
        self._point_at = point_at
        self._match: Match | None = None
        self._coach: Coach | None = None
        self._coached: object = None  # the start that the coach was made for
        self._reviewed: object = None
        self._review: Review | None = None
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
            self.start(explained(start, self._study(Coach(start))))
        elif self._coach:
            with self.reporting(), explaining(start):
                self._comment(self._coach, match)

    @observe("on")
    def _switched(self, change: Any) -> None:
        set_shown(self, self.on)
        if self._match:
            self.follow(self._match)

    def _study(self, coach: Coach) -> Script:
        self._hint.disabled = True
        self._words.say("")
        set_shown(self._meter)
        for done in coach.prepare():
            self._meter.show_html(meter("The coach is working it out…", round(done, 2)))
            yield 0
        self._coach = coach
        if self._match:
            self.follow(self._match)

    def _comment(self, coach: Coach, match: Match) -> None:
        game, index = match.game, match.last_choice()
        just_chosen = index == len(match.steps) - 1
        if index is None or (match.over and not just_chosen):
            choice = None  # or the game has moved on from the last word
        else:
            choice = match.positions[index], match.steps[index]
        if (choice, match) != self._reviewed:
            self._reviewed = choice, match
            self._review = coach.review(*choice) if choice else None
            self._words.quote(self._review.words if self._review else "")

        people = [i for i, seat in enumerate(match.seats) if not seat.bot]
        due = not match.over and game.player in people
        chooser = [] if index is None else [match.positions[index].player]
        seat = game.player if due else [*chooser, *people, 0][0]
        # Until the bot replies, the meter stays at what the move was judged to leave.
        judged = self._review if just_chosen and not due else None
        share = judged.chance if judged else coach.chance(game, seat)
        outlook = "a draw" if coach.is_drawn(game) else f"{percent(share)} to win"
        name = match.seats[seat].name
        self._meter.show_html(meter(f"{name}: {outlook} ({basis(coach)})", share))
        set_shown(self._meter, not match.over and not is_solitaire(match))
        self._hint.disabled = not (due and game.moves() and not game.rolls())

    def _give_hint(self) -> None:
        if self._coach and self._match:
            with explaining(self._match.game):
                move, reason = self._coach.hint(self._match.game)
            self._point_at(move)
            self._words.quote(f"Try {move}. {reason}")
