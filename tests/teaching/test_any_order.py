"""Windows and pupils act in any order. No work is lost, or shown or credited to another.

Every reason and every answer holds a number that is used once, so it can be traced to its pupil.
"""

import json
import re
from itertools import count
from unittest.mock import patch

import ipywidgets
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from pophop_widgets.curriculum.display import card_for
from pophop_widgets.teaching.hand_in.report import PACKED, unpacked
from pophop_widgets.teaching.journals.store import MemoryStore
from pophop_widgets.teaching.journals.workspace import Workspace
from pophop_widgets.widgets.controls import Line, Lines
from tests.classroom.school import code_on, downloads, opened_code, upload
from tests.hands import labels, press, type_in, visible, words

PUPILS = ("Ann", "Bo", "Cy")
LESSON = "01-could-it-happen"
pupils, windows = st.sampled_from(PUPILS), st.integers(0, 2)


def marks_in(value):
    return set(re.findall(r"(?<![\d.])7777\d{3}\b", json.dumps(value)))


class Window:
    def __init__(self, store, is_app):
        self.workspace, self._cards = Workspace(store, is_app), {}

    def __getitem__(self, key):
        """A card is made when it is first needed, which is quicker."""
        if key not in self._cards:
            with patch(
                "pophop_widgets.teaching.cards.journal_panel.the_workspace", lambda: self.workspace
            ):
                self._cards[key] = card_for(1, key)
        return self._cards[key]

    def on_show(self):
        cards = self._cards.values()
        boxes = [box.value for card in cards for box in visible(card, Line | Lines)]
        return marks_in([*boxes, *map(words, cards)])

    def unfold(self, toggle, until):
        begin = self["begin"]
        begin.rebuild()
        if until not in labels(begin):
            press(begin, toggle)
        return begin


class Device(RuleBasedStateMachine):
    is_app = False

    def __init__(self):
        super().__init__()
        self.store, self.numbers = MemoryStore(), count(7777000)
        self.windows = {}
        self.working, self.folders = "Ann", {"Ann": ""}
        self.made = {pupil: set() for pupil in PUPILS}  # all that they have typed
        self.here = {pupil: set() for pupil in PUPILS}  # what this device must hold
        self.handed_in = []  # whose it is, the code or report, and what it holds

    def teardown(self):
        ipywidgets.Widget.close_all()

    def window(self, number):
        if number not in self.windows:
            self.open_or_restart(number)
        return self.windows[number]

    def caught_up(self, number):
        window = self.window(number)
        window.workspace.refresh()
        if window.workspace.folder is None:
            self.take_turn(window, self.working, False)
        return window

    def take_turn(self, window, pupil, gives_name):
        begin = window.unfold("Not you?", until="That's me")
        others = [other.folder for other in window.workspace.others()]
        if self.folders.get(pupil) in others:
            press(begin, labels(begin)[-len(others) - 2 + others.index(self.folders[pupil])])
        elif gives_name and not self.here[pupil]:
            type_in(begin, pupil, "name")
            press(begin, "That's me")
        else:
            assert not self.here[pupil], "No button leads to their work"
            if "Start afresh" in labels(begin):
                press(begin, "Start afresh")
            press(begin, "Start without a name")
        self.working, self.folders[pupil] = pupil, window.workspace.folder

    @rule(number=windows)
    def open_or_restart(self, number):
        window = self.windows[number] = Window(self.store, self.is_app)
        for key in "because", "poison":
            window[key]

    @rule(number=windows)
    def look(self, number):
        window = self.window(number)
        window.workspace.refresh()
        assert window.on_show() <= self.made[self.working]

    @rule(number=windows, pupil=pupils, gives_name=st.booleans())
    def change_pupil(self, number, pupil, gives_name):
        if pupil != self.working:
            window = self.window(number)
            window.workspace.refresh()
            self.take_turn(window, pupil, gives_name)

    @rule(number=windows, key=st.sampled_from(["because", "poison"]))
    def answer_without_waiting_for_the_window(self, number, key):
        window = self.window(number)
        if window.workspace.folder is None:
            self.caught_up(number)
        is_theirs = window.workspace.folder == self.folders[self.working]
        mark, card = str(next(self.numbers)), window[key]
        self.made[self.working].add(mark)
        (box,) = visible(card, Line | Lines)
        box.value = f"{box.value} {mark}" if key == "because" else mark
        if is_theirs:
            self.here[self.working].add(mark)
            if key == "poison":
                press(card, "Check")
        assert window.on_show() <= self.made[self.working]

    @rule(number=windows, as_report=st.booleans())
    def hand_in(self, number, as_report):
        end = self.caught_up(number)["end"]
        files = downloads(end)
        press(end, "Download my report" if as_report else "Get my code")
        if "OK" in labels(end):
            type_in(end, self.working)
            press(end, "OK")
        (text,) = files.values() if as_report else [code_on(end)]
        (work,) = unpacked(PACKED.search(text)[1]) if as_report else [opened_code(text)]
        marks = marks_in(work.entries)
        assert work.pupil.name == self.working
        assert marks == self.here[self.working] if as_report else marks <= self.here[self.working]
        self.handed_in.append((self.working, text, marks))

    @precondition(lambda self: self.handed_in)
    @rule(number=windows, which=st.integers(0, 9))
    def bring_back(self, number, which):
        """Whoever's it is comes to the device, and may forget to press "Not you?"."""
        pupil, text, marks = self.handed_in[which % len(self.handed_in)]
        window = self.caught_up(number)
        if (
            pupil != self.working
            and not window.workspace.signed_name()
            and not self.here[self.working]
        ):
            self.take_turn(window, pupil, True)  # or they would rightly take the empty workspace
        begin = window.unfold("Bring my work back", until="Use this code")
        upload(begin, ("mine.html", text))
        if "Yes, it is mine" in labels(begin):
            press(begin, "Yes, it is mine" if pupil == self.working else "No, put it away")
            self.working, self.folders[pupil] = pupil, window.workspace.folder
        assert ("Welcome back" in words(begin)) == (pupil == self.working)
        if pupil == self.working and not self.here[pupil]:
            self.here[pupil] |= marks
        elif pupil == self.working:  # their work from here wins where the two differ
            self.here[pupil] |= marks & marks_in(window.workspace.journal(LESSON).entries())

    @precondition(lambda self: self.handed_in)
    @rule(pupil=pupils)
    def move_to_a_clean_device(self, pupil):
        self.store, self.windows = MemoryStore(), {}
        self.working, self.folders = pupil, {pupil: ""}
        self.here = {pupil: set() for pupil in PUPILS}

    @invariant()
    def each_pupil_has_all_their_work_and_only_that(self):
        stored = {name: marks_in(data.decode()) for name, data in self.store.files.items()}
        expected = {f"{self.folders[p]}{LESSON}.json": m for p, m in self.here.items() if m}
        assert {name: marks for name, marks in stored.items() if marks} == expected


class App(Device):
    is_app = True


TestJupyterLab, TestApp = Device.TestCase, App.TestCase
TestJupyterLab.settings = TestApp.settings = settings(
    max_examples=20,
    stateful_step_count=30,
    derandomize=True,
    phases=[Phase.generate],  # shrinking a failure takes minutes
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
