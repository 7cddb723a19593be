"""From pasting 300 codes to the class view's page being ready, in CPU time, the best of three.

The codes are a simulated class's for lesson 2, each on a line of chat. The time covers saving the
text, reading every code, and building the slowest of the pages. The browser's part is left out.
"""

import os
import random
import time
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from pophop_widgets.classroom.sample import sample_class
from pophop_widgets.classroom.slides import SLIDES
from pophop_widgets.classroom.view import ClassView
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.teaching.journals.workspace import the_workspace
from tests.benchmark.figures import Figure
from tests.classroom.school import code_for
from tests.hands import press, type_in, words


def seconds_to_show(view: ClassView, chat: str, page: str) -> float:
    type_in(view, chat)
    press(view, page)
    type_in(view, "")
    start = time.process_time()
    type_in(view, chat)
    return time.process_time() - start


def measure() -> Iterator[Figure]:
    codes = [code_for(work) for work in sample_class(lesson_numbered(2), random.Random(1), 300)]
    chat = "\n".join(f"10:42 Seat {seat}: here is mine {code}" for seat, code in enumerate(codes))
    with TemporaryDirectory() as folder, patch.dict(os.environ, POPHOP_WORK=folder):
        the_workspace.cache_clear()
        view = ClassView()
        seconds = max(min(seconds_to_show(view, chat, page) for _ in range(3)) for page in SLIDES)
        complete = "(300 pupils)" in words(view)
        view.close()
    the_workspace.cache_clear()
    yield Figure(
        "Class view of 300 codes", f"{seconds:.2f} s", "", "1 s", complete and seconds <= 1
    )
    length = f"{median(map(len, codes)):.0f} characters"
    yield Figure("Median code for a finished lesson 2", length, "", "none", True)
