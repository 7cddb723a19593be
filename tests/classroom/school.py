"""Pupils and a teacher, each at a computer of their own."""

from functools import partial

from pophop_widgets.curriculum import CATALOGUE, lesson_numbered
from pophop_widgets.support.codes import find_codes
from pophop_widgets.teaching.hand_in import codes, finding, report, transfer
from pophop_widgets.teaching.hand_in.codes import PREFIX, HandIn, Pupil, read_code
from pophop_widgets.widgets.clipboard import CopyBox
from pophop_widgets.widgets.controls import Upload
from tests.hands import visible

ONE = lesson_numbered(1)
NOON = 1_790_000_000
NASTY = '<img src=x onerror="a">'

code_for = partial(codes.code_for, codebook=CATALOGUE.codebook)
find_hand_ins = partial(finding.find_hand_ins, codebook=CATALOGUE.codebook)
report_for = partial(report.report_for, codebook=CATALOGUE.codebook)


def bring_back(workspace, sources):
    brought = transfer.read_own_work(sources, CATALOGUE.codebook)
    return transfer.bring_back(workspace, brought, CATALOGUE.lessons_by_name())


def work(name, tag=1, made=NOON, lesson=ONE, **entries):
    return HandIn(Pupil(name, tag), made, lesson.name, entries, is_whole=True)


def tried(*tries, done=True, **more):
    return {"tries": list(tries), "done": done, **more}


def opened_code(code, codebook=CATALOGUE.codebook):
    (found,) = find_codes(code, PREFIX)
    return read_code(found, codebook)


def code_on(card):
    return visible(card, CopyBox)[0].text


def upload(panel, *files):
    visible(panel, Upload)[0].receive(
        [(n, d if isinstance(d, bytes) else d.encode()) for n, d in files]
    )


def downloads(panel):
    """A dictionary that fills with what the panel gives to the browser."""
    given = {}
    panel.download = given.__setitem__
    return given
