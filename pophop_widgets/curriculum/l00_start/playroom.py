"""A table with a form to set up any game: either game, every house rule, 2 to 8 players."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ...engine.dice import ACTION_DIE
from ...engine.game import Bot, Game
from ...games.checkers.game import HoppinCheckers
from ...games.checkers.pond import RIVER_MAP
from ...games.pophop.game import PopHop
from ...support.refusal import Refusal
from ...teaching.cards.card import Card
from ...teaching.cards.first_game import FirstGame
from ...teaching.cards.kept_game import keep_game
from ...teaching.lesson import Part
from ...widgets.basics import Column, Row, Widget, set_shown
from ...widgets.controls import Button, Choice, Line, Lines, Menu, Stepper, Toggle
from ...widgets.panel import Panel
from ...widgets.seats import LONGEST_NAME, READY_BOTS, Seat, seat_players
from ...widgets.table import Table
from ..shared.ponds import POND

PERSON = "A person"
MOST_SEATS = 8
SHORT, PRINTED = 4, 25  # balloons of each kind


def _nothing(*_: object) -> None:
    """The form is only read when a game starts."""


class Playroom(Panel):
    """While the form is closed, it and the tabs match the game that is on the table.

    Each game starts short, and one button swaps that for the whole board.
    """

    def __init__(self) -> None:
        super().__init__("playroom")
        games = {"Pop Hop": True, "Hoppin' Checkers": False}
        self._is_pophop = Choice(self, "", games, self._switch_game, True)
        self._set_up = Toggle(self, "Players and house rules", self._toggle_form)
        self._size = Button(self, "", self._swap_size)
        self._form = Column(style="form hidden")
        self._build_form()
        self.table = Table(PopHop(per_kind=SHORT), "You", READY_BOTS["Easy bot"])
        tabs = Row(self._is_pophop, self._size, self._set_up, style="row tabs")
        self.hold(tabs, self._form, self.notice, self.table, notice=False)
        self._fill_form()
        self.table.observe(self.guard(self._table_changed), "game")

    def _build_form(self) -> None:
        self._count = Stepper(self, "Players", range(2, MOST_SEATS + 1), 2, self._show_what_applies)
        self._per_kind = Stepper(self, "Balloons of each kind", range(1, 26), SHORT, _nothing)
        self._lives = Stepper(self, "Lives", range(1, 10), 3, _nothing)
        self._safe_blanks = Toggle(self, "Blanks are safe", _nothing, on=True)
        self._permanent = Toggle(self, "Stars stay for good", _nothing)
        self._faces = {
            face: Stepper(self, f"{face.upper()} faces", range(7), 1, _nothing)
            for face in ACTION_DIE
        }
        self._pophop_rules = Column(
            Row(self._count, self._per_kind, self._lives, style="row spaced"),
            Row(self._safe_blanks, self._permanent),
            Row(*self._faces.values(), style="row spaced"),
        )
        self._frogs = Toggle(self, "Frogs in the way", _nothing)
        self._no_camping = Toggle(self, "No camping", _nothing)
        legend = "Map: R and B are rocks, o is a pad, F a frog's pad, ~ river and . beach"
        self._map = Lines(self, legend, value=POND, rows=7)
        self._map.add_class("ph-code")  # type: ignore[no-untyped-call]
        self._checkers_rules = Column(Row(self._frogs, self._no_camping), self._map)
        self._who: list[tuple[Menu, Line]] = []
        self._seats = Column()
        start = Row(
            Button(self, "Start this game", self._start, "main"),
            Button(self, "Cancel", self._close_form),
        )
        self._form.fill(self._pophop_rules, self._checkers_rules, self._seats, start)

    def _add_seat(self) -> None:
        number = len(self._who) + 1
        name = Line(self, f"Name of player {number}", self._start)
        kind = Menu(self, f"Player {number}", [PERSON, *READY_BOTS], partial(self._ask_name, name))
        kind.value = "Easy bot"
        self._who.append((kind, name))
        self._seats.fill(*self._seats.children, Row(kind, name))

    def _ask_name(self, name: Line, kind: str) -> None:
        set_shown(name, kind == PERSON)

    def _seat_count(self) -> int:
        return self._count.value if self._is_pophop.value else 2

    def _show_what_applies(self, *_: object) -> None:
        set_shown(self._pophop_rules, bool(self._is_pophop.value))
        set_shown(self._checkers_rules, not self._is_pophop.value)
        while len(self._who) < self._seat_count():
            self._add_seat()
        for index, row in enumerate(self._seats.children):
            set_shown(row, index < self._seat_count())

    def _table_changed(self, _: object) -> None:
        if not self._set_up.on and self._on_table() != self._filled_from:
            self._fill_form()

    def _on_table(self) -> tuple[Game, list[Seat]]:
        return self.table.match.positions[0], self.table.match.seats

    def _fill_form(self) -> None:
        game, seats = self._filled_from = self._on_table()
        self._is_pophop.value = isinstance(game, PopHop)
        if isinstance(game, PopHop):
            rules = game.rules
            self._count.value, self._per_kind.value = rules.players, rules.per_kind
            self._lives.value = rules.lives
            self._safe_blanks.on, self._permanent.on = rules.safe_blanks, rules.permanent_stars
            for face, count in self._faces.items():
                count.value = rules.action_faces.count(face)
        elif isinstance(game, HoppinCheckers):
            self._frogs.on, self._no_camping.on = bool(game.frogs), game.no_camping
            self._map.value = game.board
        whole = "Printed board" if self._is_pophop.value else "Full board"
        self._size.description = "Short game" if self._is_whole() else whole
        self._show_what_applies()
        for seat, (kind, name) in zip(seats, self._who, strict=False):
            kind.value = next((k for k, bot in READY_BOTS.items() if bot is seat.bot), PERSON)
            if not seat.bot:
                name.value = seat.name[:LONGEST_NAME]
        self._as_filled = self._game(), self._chosen_players()

    def _is_whole(self) -> bool:
        if self._is_pophop.value:
            return self._per_kind.value == PRINTED
        return bool(self._map.value == RIVER_MAP)

    def _swap_size(self) -> None:
        """The players and the other house rules stay as they are."""
        if self._is_pophop.value:
            self._per_kind.value = SHORT if self._is_whole() else PRINTED
        else:
            self._map.value = POND if self._is_whole() else RIVER_MAP
        self._start()

    def _show_form(self, on: bool) -> None:
        self._set_up.on = on
        set_shown(self._form, on)
        set_shown(self.table, not on)
        set_shown(self._size, not on)

    def _toggle_form(self, on: bool) -> None:
        """Closing the form puts its changes to use, so that they are neither lost nor ignored."""
        self._show_form(True)  # it stays open if it holds something that is refused
        if on:
            return
        if (self._game(), self._chosen_players()) == self._as_filled:
            self._close_form()
        else:
            self._start()

    def _close_form(self) -> None:
        self._show_form(False)
        self._fill_form()

    def _switch_game(self, is_pophop: bool) -> None:
        self._show_what_applies()
        if not self._set_up.on and is_pophop != isinstance(self.table.game, PopHop):
            self._toggle_form(False)

    def _game(self) -> Game:
        if not self._is_pophop.value:
            frogs, no_camping = self._frogs.on, self._no_camping.on
            return HoppinCheckers(self._map.value, frogs=frogs, no_camping=no_camping)
        faces = [face for face, count in self._faces.items() for _ in range(count.value)]
        if not faces:
            raise Refusal("The action die needs at least one face. Press + under an action.")
        if 4 * self._per_kind.value < self._count.value:
            raise Refusal("Every frog needs a balloon. Add balloons, or take players away.")
        return PopHop(
            self._count.value,
            per_kind=self._per_kind.value,
            lives=self._lives.value,
            safe_blanks=self._safe_blanks.on,
            permanent_stars=self._permanent.on,
            action_faces=faces,
        )

    def _chosen_players(self) -> list[str | Bot]:
        return [
            READY_BOTS.get(kind.value) or name.value.strip() or f"Player {number}"
            for number, (kind, name) in enumerate(self._who[: self._seat_count()], 1)
        ]

    def _start(self) -> None:
        game = self._game()
        self.table.begin(game, seat_players(game, self._chosen_players()))
        self._close_form()


class PlayroomCard(Card[Part]):
    def build(self) -> Sequence[Widget]:
        def offer_the_other_game(change: Any) -> None:
            if type(change.new) is not type(change.old):
                first_game.remember(*met)  # the entry that showed it now holds the other game
                first_game.offer()
            elif playroom.table.match.steps:
                met.add(type(change.new).__name__)

        playroom = Playroom()
        first_game = FirstGame(self, playroom.table)
        met = first_game.games_met()
        keep_game(self, playroom.table)
        playroom.table.observe(self.guard(offer_the_other_game), "game")
        if not self.saved:
            first_game.offer()
        return [playroom]
