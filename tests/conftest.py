import logging

import ipywidgets
import pytest

from pophop_widgets.teaching.journals.workspace import the_workspace


@pytest.fixture(autouse=True)
def _no_handler_fails(request, caplog):
    """A panel turns an error into words on the page. A test must still hear of it."""
    yield
    ipywidgets.Widget.close_all()
    if not request.node.get_closest_marker("handler_fails"):
        for record in caplog.get_records("call"):
            if record.name == "pophop_widgets" and record.levelno >= logging.ERROR:
                raise record.exc_info[1]


@pytest.fixture(autouse=True)
def workspace(tmp_path_factory, monkeypatch):
    """A new pupil's workspace. `the_workspace.cache_clear()` stands for a restart of the kernel."""
    monkeypatch.setenv("POPHOP_WORK", str(tmp_path_factory.mktemp("workspace") / "my-work"))
    the_workspace.cache_clear()
    return the_workspace()


@pytest.fixture
def move_on(tmp_path_factory, monkeypatch):
    def to_a_clean_computer():
        monkeypatch.setenv("POPHOP_WORK", str(tmp_path_factory.mktemp("clean")))
        the_workspace.cache_clear()
        return the_workspace()

    return to_a_clean_computer


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    """Keep copies and signatures out of the real home folder."""
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))


def pytest_configure(config):
    config.addinivalue_line("markers", "handler_fails: the test provokes an error in a handler")
