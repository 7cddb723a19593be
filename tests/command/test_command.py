import io
import os
import sqlite3
from contextlib import closing, redirect_stdout
from pathlib import Path

import pytest
from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary
from traitlets.config.loader import PyFileConfigLoader

from pophop_widgets.cli import LAB_CONFIG, main
from pophop_widgets.publish.copies import START_NOTEBOOK


@pytest.fixture
def launches(monkeypatch, tmp_path):
    """The arguments of each JupyterLab that would have started."""
    launches = []
    monkeypatch.setattr(LabApp, "launch_instance", launches.append)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.chdir(tmp_path)
    return launches


@pytest.mark.parametrize(
    ("line", "folder", "options"),
    [
        ("", "home/pophop-lessons", ""),
        ("--no-browser", "home/pophop-lessons", "--no-browser"),
        ("lab --port 8000", "home/pophop-lessons", "--port 8000"),
        ("lab 7b --port 8000 --no-browser", "7b", "--port 8000 --no-browser"),
        ("lab --no-browser 7b", "7b", "--no-browser"),
        ("lab --port=8000 ~/7b", "home/7b", "--port=8000"),
    ],
)
def test_the_folder_is_told_from_jupyterlabs_options(launches, tmp_path, line, folder, options):
    main(line.split())
    assert (tmp_path / folder / START_NOTEBOOK).is_file()
    assert launches[0][0] == f"--ServerApp.root_dir={tmp_path / folder}"
    assert launches[0][4:] == options.split()


def test_the_users_option_replaces_ours(launches):
    main(["--LabApp.default_url=/lab"])
    assert [word for word in launches[0] if "default_url" in word] == ["--LabApp.default_url=/lab"]


def test_copy_starts_nothing_and_says_what_it_kept(launches, capsys):
    main(["copy", "7b"])
    Path("7b", START_NOTEBOOK).write_text("mine")
    main(["copy", "7b"])
    assert f"Kept {START_NOTEBOOK}" in capsys.readouterr().out
    assert not launches


@pytest.mark.parametrize("command", ["copy", "teacher"])
def test_a_folder_may_have_a_letter_that_the_console_lacks(launches, command):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "cp1252")) as console:
        main([command, "Ł"])
    assert list(Path("Ł").glob("*.ipynb"))
    assert b"are in" in console.buffer.getvalue()


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_locked_signature_database_is_left_alone(launches, lock):
    main(["copy"])
    database = Path(NotebookNotary().db_file)
    with closing(sqlite3.connect(database)) as other_process:
        other_process.execute(f"BEGIN {lock}")
        main(["lab"])
        config = PyFileConfigLoader("jupyter_server_config.py", str(LAB_CONFIG)).load_config()
        contents = FileContentsManager(root_dir=str(Path.home()), config=config)
        assert contents.get(f"pophop-lessons/{START_NOTEBOOK}")["content"]["cells"]
    assert launches
    assert list(database.parent.glob(f"{database.name}*")) == [database]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("lba", "invalid choice: 'lba'"),
        ("lab my lessons", "unrecognized arguments: lessons"),
        ("copy --force", "takes a folder and nothing else"),
        ("lab taken", "Name another folder"),
        ("--help", "Only copy the lessons"),
        ("lab --no-browser --help", "~/pophop-lessons"),
    ],
)
def test_a_mistake_or_a_call_for_help_gets_words_and_changes_nothing(launches, capsys, line, words):
    Path("taken").touch()
    with pytest.raises(SystemExit) as stop:
        main(line.split())
    assert words in " ".join([*capsys.readouterr(), str(stop.value)])
    assert not launches
    assert list(Path().iterdir()) == [Path("taken")]
