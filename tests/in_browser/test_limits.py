"""What would end Python in a browser, or needs what a browser lacks."""

import json
import signal

import pytest

from pophop_widgets import PopHop
from pophop_widgets.pictures.boards import board_picture
from pophop_widgets.pictures.preview import Preview
from pophop_widgets.support import files
from pophop_widgets.support.refusal import Refusal
from pophop_widgets.support.time_limit import OutOfTime, within


def journal(entries):
    return f'{{"format": "pophop journal", "version": 1, "entries": {entries}}}'.encode()


def test_only_a_file_that_is_nested_too_deeply_is_refused_unread(monkeypatch):
    monkeypatch.setattr(files, "IN_BROWSER", True)
    wide = [[{"text": '\\"' + "[" * 999}]] * 999
    assert files.read_versioned(journal(json.dumps(wide)), "journal", [1])["entries"] == wide
    with pytest.raises(Refusal):
        files.read_versioned(journal("[" * files.DEEPEST + "]" * files.DEEPEST), "journal", [1])


def test_a_loop_is_stopped_where_there_is_an_alarm_and_no_timer(monkeypatch):
    monkeypatch.delattr(signal, "setitimer", raising=False)
    with pytest.raises(OutOfTime):
        within(0.01, lambda: any(False for _ in iter(int, 1)))


def test_a_preview_keeps_its_picture_with_no_pillow(monkeypatch):
    monkeypatch.setattr("pophop_widgets.pictures.preview.IN_BROWSER", True)
    monkeypatch.setattr("pophop_widgets.pictures.png.png", None)
    html = Preview("A board", pictures=(board_picture(PopHop(per_kind=1)),)).html()
    assert 'src="data:image/svg+xml;base64,' in html
