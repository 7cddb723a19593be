import pytest

from pophop_widgets.course.desk import the_desk


@pytest.fixture
def move_on(tmp_path_factory, monkeypatch):
    def to_a_clean_computer():
        monkeypatch.setenv("POPHOP_WORK", str(tmp_path_factory.mktemp("clean")))
        the_desk.cache_clear()
        return the_desk()

    return to_a_clean_computer
