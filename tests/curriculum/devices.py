"""Browsers at one app, in one process. Each window has a workspace, as its own kernel would."""

from contextlib import contextmanager
from unittest.mock import patch

from pophop_widgets.curriculum import lessons_without_code
from pophop_widgets.curriculum.stepping.course_view import CourseView
from pophop_widgets.curriculum.stepping.lesson_view import LessonView
from pophop_widgets.teaching.cards.card import Card
from pophop_widgets.teaching.journals import workspace
from pophop_widgets.teaching.journals.store import FolderStore
from pophop_widgets.teaching.lesson import START_PAGE
from pophop_widgets.teaching.room import Room
from tests import hands
from tests.curriculum.pupil import answer


class Window:
    """`make` gives its widget. Whatever is done to it first catches up, as a kernel does."""

    def __init__(self, folder, make):
        self.workspace = workspace.Workspace(FolderStore(folder), is_app=True)
        with self.in_front():
            self.widget = make()

    @contextmanager
    def in_front(self):
        workspace.the_workspace.cache_clear()
        with patch.object(workspace, "Workspace", lambda *_, **__: self.workspace):
            self.workspace.refresh()
            yield
        workspace.the_workspace.cache_clear()

    def do(self, action, *arguments):
        with self.in_front():
            return action(self.widget, *arguments)

    def press(self, *labels):
        for label in labels:
            self.do(hands.press, label)

    def type(self, text, label=""):
        self.do(hands.type_in, text, label)

    @property
    def words(self):
        return self.do(hands.words)

    @property
    def labels(self):
        return self.do(hands.labels)

    @property
    def at(self):
        """The number of the lesson and the key of the step on show, if one is."""
        for view in self.do(hands.visible, LessonView):
            return view.lesson.number, view.steps[view.place].key
        return None

    @property
    def card(self):
        return self.do(hands.visible, Card)[-1]

    def go(self, key):
        (view,) = self.do(hands.visible, LessonView)
        number = [step.key for step in view.steps].index(key) + 1
        self.press(next(x for x in self.labels if x.startswith(f"Step {number}:")))

    def answer(self, text):
        card = self.card
        self.do(lambda _: answer(card, text))

    def join(self, name):
        self.type(name, "seat number")
        self.press("Join")
        return self


def pupil_at(root, browser, page=START_PAGE, own=()):
    lessons, room = [*own, *lessons_without_code()], Room(FolderStore(root))
    return Window(root / "browsers" / browser, lambda: CourseView(lessons, page, room))
