"""The card under the student's own score. It is tried just as the class tournament will run it."""

from __future__ import annotations

import inspect
import re
from html import escape
from typing import TYPE_CHECKING

from ...games.checkers.simple_scores import as_entry
from ...games.pophop.bot_codes import LONGEST_NICKNAME
from ...strategy.tournament.entrants import PythonEntry
from ...support.refusal import Refusal
from ...teaching.cards.exercise import ExerciseCard
from ...teaching.cards.question import keep_typing
from ...teaching.journals.merging import CLASHED, clashed_texts, code_in
from ...widgets.basics import Row, Text, Widget
from ...widgets.controls import Button, Choice, Line, Toggle
from .entry_file import entry_file
from .model import GAMES, RIVER, SCORES

if TYPE_CHECKING:
    from ...strategy.tournament.league import League

RIVALS = ("Rows", "Slides")
NO_CELL = (  # the released notebook had a text box here
    "Has your notebook no cell for the score? Add one, write `def score(game, seat):` in it, "
    'and end it with `show(12, "own", score)`.'
)


class OwnScore(ExerciseCard):
    """Its entry also holds the `nickname`, the `rival`, and the `best` result against each."""

    def _check(self) -> None:
        """A `source` with no `cell` came from the released text box. A new score must spare it."""
        typed = "" if "cell" in self.saved else code_in(self.saved)
        if typed.strip() not in code_in(self._code):
            self.save(**{CLASHED: [*clashed_texts(self.saved), typed]})
        super()._check()

    def _findings(self) -> list[Widget]:
        findings = super()._findings()
        if not self._work and not self._is_in_cell:
            return [*findings, Text(NO_CELL, "small")]
        if not self._code or self._attempt.advice(self.workspace.folder):
            return findings
        return [*findings, *self._trial(), *self._handing_in()]

    def _trial(self) -> list[Widget]:
        from ...widgets.arena import Arena

        rivals, rival = {name: name for name in RIVALS}, self.saved.get("rival", RIVALS[0])
        self._rival = Choice(
            self, "Your rival's score", rivals, lambda r: self.save(rival=r), rival
        )
        self._best, self._arena = Text(style="small"), Arena(on_end=self._ended)
        self._tell_best()
        start = Button(self, f"Try it for {GAMES} games", self._try, "main")
        return [self._rival, Row(start, self._best), self._arena]

    def _handing_in(self) -> list[Widget]:
        nickname = self.saved.get("nickname", "")
        self._nickname = Line(self, "Your bot's nickname", self._give_file, nickname)
        keep_typing(self, self._nickname, "nickname")
        self._listing, self._look = Text(style="scroll"), Toggle(self, "Show my entry", self._list)
        download = Button(self, "Download my entry", self._give_file)
        return [self._listing, Row(self._nickname, download, self._look)]

    def _entry(self) -> str:
        """Made at each press, since a function that the score uses may have changed."""
        assert self._work
        notebook = getattr(inspect.unwrap(self._work), "__globals__", {})
        return entry_file(code_in(self._code), notebook)

    def _list(self, _: object = None) -> None:
        """With the numbers of its lines, which is how a forfeit points to a slip."""
        lines = enumerate(self._entry().splitlines() if self._look.on else [], 1)
        text = "\n".join(f"{number:3}  {line}" for number, line in lines)
        self._listing.show_html(f"<pre>{escape(text)}</pre>" if text else "")

    def _try(self) -> None:
        rival = str(self._rival.value)
        entries = [PythonEntry("Your bot", self._entry()), as_entry(rival, SCORES[rival])]
        self._arena.run(RIVER, entries, GAMES)

    def _ended(self, league: League) -> None:
        if league.complete and not league.forfeits:
            best, rival = self.saved.get("best", {}), league.names[1]
            self.save(best=best | {rival: max(league.matches[0].wins[0], best.get(rival, 0))})
            self._tell_best()
        self._look.on |= bool(league.forfeits)
        self._list()

    def _tell_best(self) -> None:
        best = [f"{wins} against {rival}" for rival, wins in self.saved.get("best", {}).items()]
        self._best.quote(f"Most wins so far: {', '.join(best)}." if best else "")

    def _give_file(self) -> None:
        nickname = " ".join(self._nickname.value.split())
        if not re.fullmatch(rf"[\w -]{{1,{LONGEST_NICKNAME}}}", nickname):
            raise Refusal(
                f"Give your bot a nickname of 1 to {LONGEST_NICKNAME} letters, digits or spaces."
            )
        self.download(f"{nickname}.py", self._entry())
        self._list()
        self.notice.quote(f"Give {nickname}.py to your teacher. It is in your downloads.", "good")
