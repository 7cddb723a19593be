"""Joining a live class by a seat number or a nickname."""

import time
from functools import partial

from ...pictures.frogs import frog, portrait
from ...support.words import listed
from ...teaching.hand_in.report import title_of
from ...teaching.hand_in.transfer import set_hand_in_name
from ...teaching.journals.folders import new_folder
from ...teaching.journals.names import name_key, typed_name
from ...teaching.journals.places import Places
from ...teaching.journals.workspace import Workspace
from ...teaching.lesson import START_PAGE
from ...widgets.basics import Column, Row, Text
from ...widgets.controls import Button, Line
from ...widgets.figure import Figure
from ...widgets.panel import Panel
from .. import CATALOGUE

SEEN = "Your teacher sees your answers."


class JoinBox(Column):
    """Seat 7 of this class is not seat 7 of the last, so work that is here is asked about."""

    def __init__(self, panel: Panel, workspace: Workspace, places: Places, group: str) -> None:
        self._panel, self._workspace, self._places, self._group = panel, workspace, places, group
        self._name = Line(panel, "Your seat number or a nickname", self._look_for_work)
        self._asking = Column()
        super().__init__(
            Figure(panel, portrait(frog(0), "A frog"), scale=1.2),
            Text("Hop into the class!", "big"),
            Text(f"{SEEN} They see which step you are on, too."),
            Row(self._name, Button(panel, "Join", self._look_for_work, "main")),
            self._asking,
            style="cover",
        )

    def _look_for_work(self) -> None:
        """Under this name, the latest first, or else begun just now with no name."""
        workspace, name = self._workspace, typed_name(self._name.value)
        here = [] if workspace.folder is None else [workspace.folder]
        folders = [*here, *(other.folder for other in workspace.others())]
        named = [f for f in folders if name_key(workspace.signed_name(f)) == name_key(name)]
        theirs = [*named, *(folder for folder in here if not workspace.signed_name(folder))]
        if len(named) == 1 and self._is_in_class(named[0]):
            self._join(name, named[0])
        elif with_work := [folder for folder in theirs if self._lessons_in(folder)]:
            self._ask(name, with_work)
        else:
            self._join(name, theirs[0] if theirs else new_folder())

    def _is_in_class(self, folder: str) -> bool:
        return self._places.of(folder).joined == self._group

    def _lessons_in(self, folder: str) -> list[str]:
        return [j.lesson for j in self._workspace.journals(folder) if j.lesson != START_PAGE]

    def _ask(self, name: str, folders: list[str]) -> None:
        self._asking.fill(
            *(self._offer(name, folder) for folder in folders),
            Row(Button(self._panel, "No, not me", partial(self._join, name, new_folder()))),
        )

    def _offer(self, name: str, folder: str) -> Column:
        lessons = CATALOGUE.lessons_by_name()
        titles = [f"“{title_of(each, lessons)}”" for each in self._lessons_in(folder)]
        whose = self._workspace.signed_name(folder) or "someone"
        since = self._places.of(folder).since
        when = time.strftime(", last on %A %d %B at %H:%M", time.localtime(since)) if since else ""
        asked = Text(style="live")
        asked.quote(f"Here, {whose} worked on {listed(titles, 'and')}{when}. Was that you?", "info")
        yes = Button(self._panel, "Yes, that was me", partial(self._join, name, folder))
        return Column(asked, Row(yes))

    def _join(self, name: str, folder: str) -> None:
        if folder != self._workspace.folder:
            self._workspace.give_turn(folder)
        set_hand_in_name(self._workspace, name)
        if not self._is_in_class(folder):
            self._places.join(folder, self._group)
        self._workspace.refresh()
