"""Every control of every task can be pressed, and a restart loses nothing that is on show.

Two pupils make the same presses with the same luck, and one of them restarts before each press.
They must see the same. A remark on the latest press passes, and anything older must be saved.
"""

import json
import random
import re
from dataclasses import replace
from functools import partial

import ipywidgets
import pytest

from pophop_widgets.curriculum import all_lessons
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.l08_better_bot import twins
from pophop_widgets.curriculum.l12_think_ahead import activities as think_ahead
from pophop_widgets.curriculum.l13_solve_it import activities as solve_it
from pophop_widgets.teaching.cards.game_activity import GameActivity
from pophop_widgets.teaching.lesson import Prediction, Task
from pophop_widgets.widgets.keypad import Keypad
from pophop_widgets.widgets.umpire import Umpire
from tests.curriculum.pupil import after_restart, guess, opened
from tests.hands import buttons, spots, visible

MOST_PRESSES = 16
# Long runs share a handler with short ones, and each lesson's own file makes some.
LEFT_OUT = r"(10,000|1,600|400) |^4 moves|28 balloons|Try it for|Show the numbers"


def tasks(are_games):
    found = [
        pytest.param(lesson, task, id=f"{lesson.number}-{task.key}")
        for lesson in all_lessons()
        for task in lesson.each(Task)
        if issubclass(task.activity, GameActivity) == are_games
    ]
    return pytest.mark.parametrize(("lesson", "task"), found)


def controls(card):
    """By a name that is the same on another card in the same state."""
    found = {}
    for place, box in enumerate(visible(card, ipywidgets.Text | ipywidgets.Textarea)):
        found["type", place] = partial(setattr, box, "value", "3")
    for pad in visible(card, Keypad):
        for spot in spots(pad)[:1] + spots(pad)[-1:]:
            found["spot", spot] = partial(pad.press, spot)
    for button in buttons(card):
        if not re.search(LEFT_OUT, button.description):
            found[button.description, button.tooltip] = button.click
    return found


def on_show(card):
    meters = {text for umpire in visible(card, Umpire) for text in visible(umpire)}
    return [
        (getattr(w, "value", None), getattr(w, "description", ""), "ph-on" in w._dom_classes)
        for w in visible(
            card, ipywidgets.HTML | ipywidgets.Text | ipywidgets.Textarea | ipywidgets.Button
        )
        if w not in meters
    ]


@tasks(are_games=False)
def test_a_restart_before_every_press_changes_nothing(lesson, task, monkeypatch):
    for module, many in (solve_it, "GAMES"), (think_ahead, "GAMES"), (twins, "MATCHES"):
        monkeypatch.setattr(module, many, 2)
    twin = replace(lesson, name="twin")
    for prediction in twin.each(Prediction):
        guess(card_for(twin, prediction.key), prediction)
    steady, pressed = opened(lesson.number, task.key), []
    assert not steady.notice.value
    while fresh := [name for name in controls(steady) if name not in pressed][
        : MOST_PRESSES - len(pressed)
    ]:
        pressed.append(fresh[0])
        restarted = card_for(twin, task.key)
        for card in steady, restarted:
            card.luck.seed(len(pressed))
            random.seed(len(pressed))
            assert pressed[-1] in controls(card), pressed
            controls(card)[pressed[-1]]()
        assert on_show(restarted) == on_show(steady), pressed
        restarted.close()
    assert pressed


@tasks(are_games=True)
def test_a_game_comes_back_after_its_controls_are_pressed(lesson, task):
    card, pressed = opened(lesson.number, task.key), []
    while fresh := [name for name in controls(card) if name not in pressed][: 40 - len(pressed)]:
        pressed.append(fresh[0])
        controls(card)[fresh[0]]()
    back = after_restart(card)
    assert not back.notice.value
    assert back.saved == json.loads(json.dumps(card.saved))
