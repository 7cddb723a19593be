"""The tournament, for a game in a student's own file."""

import sys
from importlib import import_module

import pytest

from pophop_widgets.strategy.tournament.entrants import PythonEntry
from pophop_widgets.strategy.tournament.round_robin import Tournament
from pophop_widgets.widgets.arena import Arena
from tests.hands import press, words

NIM = """
from dataclasses import dataclass

@dataclass(frozen=True)
class Nim:
    heap: int = 7
    player: int = 0
    players = 2

    @property
    def winner(self):
        return None if self.heap else 1 - self.player

    def rolls(self):
        return []

    def moves(self):
        return list({("take", n) for n in (1, 2) if n <= self.heap})

    def play(self, step):
        return Nim(self.heap - step[1], 1 - self.player)
"""
ENTRIES = [
    PythonEntry("Wise", "def bot(game):\n    return 'take', game.heap % 3 or 1"),
    PythonEntry("Meek", "def bot(game):\n    return 'take', 1"),
]


@pytest.fixture
def nim_from(tmp_path, monkeypatch):
    """Imports the text from a file in the current folder, as a notebook would."""

    def imported(text):
        (tmp_path / "my_nim.py").write_text(text)
        return import_module("my_nim").Nim()

    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend("")
    yield imported
    sys.modules.pop("my_nim", None)


def test_a_game_beside_the_notebook_is_played_and_replayed(nim_from):
    leagues = []
    arena = Arena(leagues.append)
    arena.run(nim_from(NIM), ENTRIES, 2)
    assert leagues[0].match("Wise", "Meek").wins == (2, 0) and not leagues[0].forfeits
    press(arena, "Watch game 2")
    press(arena, "Play it through")
    assert "Meek moves first, against Wise" in words(arena)


def test_a_game_in_a_cell_is_told_how_to_get_into_a_file(monkeypatch):
    cell = {"__name__": "__main__"}
    exec(NIM, cell)
    monkeypatch.setattr(sys.modules["__main__"], "Nim", cell["Nim"], raising=False)
    with pytest.raises(ValueError, match=r"%%writefile my_game\.py .* from my_game import Nim"):
        Tournament(cell["Nim"](), ENTRIES)


def test_a_position_that_cannot_be_sent_is_refused(nim_from):
    game = nim_from(NIM)
    vars(game)["rule"] = lambda: None
    with pytest.raises(ValueError, match="Nim cannot be sent"):
        Tournament(game, ENTRIES)


def test_no_bot_forfeits_for_a_fault_in_the_game_s_file(nim_from, tmp_path):
    game = nim_from(NIM)
    (tmp_path / "my_nim.py").write_text(NIM + "input()")
    with pytest.raises(ValueError, match=r"file that holds Nim .* Take out input"):
        Tournament(game, ENTRIES).wait()


def test_a_slip_in_the_game_is_explained(nim_from):
    game = nim_from(NIM.replace("self.heap - step[1]", "self.heep - step[1]"))
    with pytest.raises(ValueError, match=r"Nim\.play stopped with AttributeError"):
        Tournament(game, ENTRIES).wait()
