import logging

import ipywidgets
import pytest

from pophop_widgets.course.desk import the_desk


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
def desk(tmp_path_factory, monkeypatch):
    """A new pupil's desk. `the_desk.cache_clear()` stands for a restart of the kernel."""
    monkeypatch.setenv("POPHOP_WORK", str(tmp_path_factory.mktemp("desk") / "my-work"))
    the_desk.cache_clear()
    return the_desk()


def pytest_configure(config):
    config.addinivalue_line("markers", "handler_fails: the test provokes an error in a handler")
