"""The table's buttons, and the drawer that holds the rule card and the settings."""

import re
from collections.abc import Callable, Sequence

from ..engine.record import LARGEST_FILE
from ..pictures.rule_card import rule_card
from .basics import Column, Row, Text, Widget, set_class, set_shown
from .coaching import Coaching
from .controls import Button, Toggle, Upload
from .match import Match
from .panel import Panel


class Toolbar(Row):
    def __init__(
        self,
        table: Panel,
        coaching: Coaching,
        friend: Widget,
        covers: Sequence[Widget],
        *,
        match: Callable[[], Match],
        undo: Callable[[], None],
        new_game: Callable[[], None],
        load: Callable[[bytes], None],
    ) -> None:
        """While the drawer is open it takes the place of `covers`, so that the table still fits."""
        self._table, self._coaching, self._covers = table, coaching, covers
        self._friend, self._match, self._load_game = friend, match, load
        self._undo = Button(table, "Undo", undo)
        self._rules = Toggle(table, "Rules", lambda on: self._open(self._rules))
        self._more = Toggle(table, "More", lambda on: self._open(self._more))
        self._animate = Toggle(table, "Animation", lambda on: setattr(table, "animate", on))
        self._coach = Toggle(table, "Coach", self._switch_coach)
        self._card = Text()
        self._help = Column(self._card)
        self._settings = Row(
            Button(table, "Save", self._save),
            Upload(table, "Load", self._load, LARGEST_FILE),
            self._coach,
            self._animate,
            friend,
        )
        self.drawer = Column(self._help, self._settings, style="drawer scroll hidden")
        again = Button(table, "New game", new_game)
        super().__init__(self._undo, again, self._rules, self._more, style="row tools")

    def bring_out_friend(self) -> None:
        """Move the friend's switch from the drawer to where a pair will see it."""
        self._settings.children = [c for c in self._settings.children if c is not self._friend]
        self.children = self._friend, *self.children

    def offer_practice(self, begin: Callable[[], None]) -> None:
        def press() -> None:
            self._shut()
            begin()

        self._help.fill(Button(self._table, "Show me how to play", press), self._card)

    def refresh(self, can_undo: bool | None = None) -> None:
        if can_undo is not None:
            self._undo.disabled = not can_undo
        self._animate.on = self._table.animate
        self._coach.on = self._coaching.on
        if self._rules.on:
            self._card.show_html(rule_card(self._match().game))

    def _open(self, pressed: Toggle) -> None:
        for toggle, content in ((self._rules, self._help), (self._more, self._settings)):
            toggle.on = toggle.on and toggle is pressed
            set_shown(content, toggle.on)
        set_shown(self.drawer, pressed.on)
        for covered in self._covers:
            set_class(covered, "covered", pressed.on)
        self.refresh()

    def _shut(self) -> None:
        self._more.on = False
        self._open(self._more)

    def _switch_coach(self, on: bool) -> None:
        self._coaching.on = on
        self._shut()

    def _save(self) -> None:
        match = self._match()
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", type(match.game).__name__).lower() + ".json"
        self._table.download(name, match.save())
        self._shut()
        self._table.notice.say(f"Look for `{name}` in your downloads. Load opens it again.", "info")

    def _load(self, files: list[tuple[str, bytes]]) -> None:
        self._load_game(files[0][1])
        self._shut()
