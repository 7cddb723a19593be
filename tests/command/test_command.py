import os
from pathlib import Path

import pytest
from jupyterlab.labapp import LabApp

from pophop_widgets.cli import main
from pophop_widgets.course.copies import START_PAGE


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
    assert (tmp_path / folder / START_PAGE).is_file()
    assert launches[0][0] == f"--ServerApp.root_dir={tmp_path / folder}"
    assert launches[0][5:] == options.split()


def test_the_users_option_replaces_ours(launches):
    main(["--LabApp.default_url=/lab"])
    assert [word for word in launches[0] if "default_url" in word] == ["--LabApp.default_url=/lab"]


def test_copy_starts_nothing_and_says_what_it_kept(launches, capsys):
    main(["copy", "7b"])
    Path("7b", START_PAGE).write_text("mine")
    main(["copy", "7b"])
    assert f"Kept {START_PAGE}" in capsys.readouterr().out
    assert not launches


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
