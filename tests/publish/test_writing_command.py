import runpy

import pytest


def write(monkeypatch, *arguments):
    monkeypatch.setattr("sys.argv", ["", *map(str, arguments)])
    runpy.run_module("pophop_widgets.publish", run_name="__main__")


def test_a_new_folder_is_made(monkeypatch, tmp_path):
    write(monkeypatch, tmp_path / "new" / "lessons", 1)
    assert len(list(tmp_path.glob("new/lessons/01-*.ipynb"))) == 1


@pytest.mark.parametrize("arguments", [[], ["file"], ["new", "one"], ["new", 99]])
def test_a_slip_ends_in_a_message(monkeypatch, tmp_path, arguments):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="2"):
        write(monkeypatch, *arguments)
