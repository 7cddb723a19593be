"""Lesson 12: the student's own score. It is tried just as the class tournament will run it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...games.checkers.simple_scores import as_entry
from ...games.pophop.bot_codes import LONGEST_NICKNAME
from ...strategy.tournament.entrants import PythonEntry
from ...support.refusal import Refusal
from ...teaching.cards.card import Activity
from ...teaching.cards.question import keep_typing
from ...widgets.basics import Row, Text, Widget, set_class
from ...widgets.controls import Button, Choice, Line, Lines
from .model import GAMES, RIVER, SCORES

if TYPE_CHECKING:
    from ...strategy.tournament.league import League

LONGEST_SOURCE = 10_000
STARTER = '''\
def score(game, seat):
    """Higher is better for seat: 0 is red, 1 is blue. You play both."""
    mine = game.pieces(seat)  # such as ["a1", "d2"]
    goals = game.goals(seat)  # my far rocks
    far_row = int(goals[0][1])  # 7 for red, 1 for blue
    points = 0
    for piece in mine:
        column, row = ord(piece[0]), int(piece[1])
        if piece in goals:
            points += 1
    return points
'''
RIVALS = ("Rows", "Slides")


class OwnScore(Activity):
    """Its entry holds the `source`, the `nickname`, and the most wins against each rival."""

    to_finish = f"have your score play all {GAMES} games with no forfeit"

    def widgets(self) -> Sequence[Widget]:
        from ...widgets.arena import Arena

        source = self.saved.get("source", STARTER)
        label = "Your score. Indent with spaces. It is saved as you type."
        self._source = Lines(self, label, self._keep, source, rows=14)
        for style in ("code", "program"):
            set_class(self._source, style, True)
        rivals = {name: name for name in RIVALS}
        rival = self.saved.get("rival", RIVALS[0])
        self._rival = Choice(
            self, "Your rival's score", rivals, lambda r: self.save(rival=r), rival
        )
        self._best = Text(style="small")
        self._arena = Arena(on_end=self._ended)
        nickname = self.saved.get("nickname", "")
        self._nickname = Line(self, "Your bot's nickname", self._give_file, nickname)
        keep_typing(self, self._nickname, "nickname")
        self._tell_best()
        return [
            self._source,
            self._rival,
            Row(Button(self, f"Try it for {GAMES} games", self._try, "main"), self._best),
            self._arena,
            Row(self._nickname, Button(self, "Download my entry", self._give_file)),
        ]

    def _keep(self, source: str) -> None:
        if len(source) > LONGEST_SOURCE:
            raise Refusal(f"That is too long to save. Keep it to {LONGEST_SOURCE:,} letters.")
        self.save(source=source)

    def _try(self) -> None:
        self._keep(self._source.value)
        rival = str(self._rival.value)
        entries = [PythonEntry("Your bot", self._source.value), as_entry(rival, SCORES[rival])]
        self._arena.run(RIVER, entries, GAMES)

    def _ended(self, league: League) -> None:
        if league.complete and not league.forfeits:
            best, rival = self.saved.get("best", {}), league.names[1]
            wins = max(league.matches[0].wins[0], best.get(rival, 0))
            self.save(best=best | {rival: wins}, done=True)
            self._tell_best()

    def _tell_best(self) -> None:
        best = [f"{wins} against {rival}" for rival, wins in self.saved.get("best", {}).items()]
        self._best.quote(f"Most wins so far: {', '.join(best)}." if best else "")

    def _give_file(self) -> None:
        nickname = " ".join(self._nickname.value.split())
        if not re.fullmatch(rf"[\w -]{{1,{LONGEST_NICKNAME}}}", nickname):
            raise Refusal(
                f"Give your bot a nickname of 1 to {LONGEST_NICKNAME} letters, digits or spaces."
            )
        self._keep(self._source.value)
        self.download(f"{nickname}.py", self._source.value)
        self.notice.quote(f"Give {nickname}.py to your teacher. It is in your downloads.", "good")
