import errno
import json
import os
from pathlib import Path

import pytest

from pophop_widgets import HoppinCheckers, PopHop, Record, random_bot, run
from pophop_widgets.engine.record import LARGEST_FILE, replay
from tests.engine.scenes import STARTS, balloons, pond, wander

SAMPLES = Path(__file__).parents[1] / "samples"
POP_HOP = SAMPLES / "saved-pop-hop-v1.json"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "Zoë's game.json"


@pytest.mark.parametrize("name", STARTS)
def test_a_game_from_any_position_comes_back_whole(name, file):
    *_, start = wander(STARTS[name], 9)
    record = run(start, *[random_bot] * start.players, seed=1, limit=200)
    record.save(file)
    assert Record.load(str(file)) == record
    assert list(file.parent.iterdir()) == [file]


def test_version_1_of_pop_hop_still_loads():
    record = Record.load(POP_HOP)
    assert record.start == PopHop(3, per_kind=2, lives=1)
    assert record.end == balloons("- - c2", stars="b1 c1", player=2, lives=1)


def test_version_1_of_checkers_still_loads():
    record = Record.load(SAMPLES / "saved-checkers-v1.json")
    assert record.start == HoppinCheckers(frogs=True)
    assert record.end.barred == "e5-d4"
    assert record.end.play("a7-b6") == pond("a3 b2 e1 g1 i1", "b6 c5 e7 g7 i7", "b4 e5 f4 h4")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_survives_a_windows_editor(encoding, file):
    file.write_text(POP_HOP.read_text(), encoding=encoding, newline="\r\n")
    assert Record.load(file) == Record.load(POP_HOP)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": "pophop journal"}, "not a saved game"),
        ({"version": 3}, "has version 3.*Update pophop-widgets"),
        ({"version": True}, "damaged: its version is True"),
        ({"version": "1"}, "damaged: its version is '1'"),
        ({"start": None}, "'start' must be a list of texts"),
        ({"start": ["Chess"]}, "A position starts with"),
        ({"steps": "a1"}, "'steps' must be a list of texts"),
        ({"steps": [["a1"]]}, "'steps' must be a list of texts"),
        ({"steps": ["a1", "a1"]}, "Step 2 of that game breaks the rules. A frog is on a1"),
        ({"padding": " " * LARGEST_FILE}, "The limit is 1,000,000 bytes"),
    ],
)
def test_a_save_that_was_tampered_with(change, words, file):
    file.write_text(json.dumps(json.loads(POP_HOP.read_text()) | change))
    with pytest.raises(ValueError, match=words):
        Record.load(file)


def test_a_save_that_is_cut_short(file):
    file.write_text("\n".join(POP_HOP.read_text().splitlines()[:6]))
    with pytest.raises(ValueError, match="That saved game is damaged at line 6"):
        Record.load(file)


def test_a_file_that_is_no_save_at_all(file):
    for data in b"", b"[]", b"\x89PNG\xff", b"[" * 100_000:
        file.write_bytes(data)
        with pytest.raises(ValueError, match="not a saved game, or it is damaged"):
            Record.load(file)


def test_paths_that_cannot_be_used(file):
    record = Record.load(POP_HOP)
    for path in file / "no such folder", file.parent:
        with pytest.raises(ValueError, match="cannot be opened"):
            Record.load(path)
        with pytest.raises(ValueError, match="cannot be saved"):
            record.save(path)
    with pytest.raises(ValueError, match="not the name of a file"):
        record.save(1)


def test_a_tilde_is_the_home_folder(file, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(file.parent))
    Record.load(POP_HOP).save(f"~/{file.name}")
    assert Record.load(file) == Record.load(POP_HOP)


def test_a_save_that_fails_keeps_the_older_file_and_leaves_no_litter(file, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left")

    file.write_text("older")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(ValueError, match="No space left"):
        Record.load(POP_HOP).save(file)
    assert {path: path.read_text() for path in file.parent.iterdir()} == {file: "older"}


def test_what_could_not_be_loaded_is_not_saved(file):
    endless = replay(HoppinCheckers(), ["a1-b2", "a7-b6", "b2-a1", "b6-a7"] * 25_000)
    with pytest.raises(ValueError, match="too long to save"):
        endless.save(file)
    assert not file.exists()
