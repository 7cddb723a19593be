"""What the kernel of each of the app's pages shows. `packed` holds the teacher's own lessons."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from ...curriculum import lessons_without_code
from ...curriculum.packing import unpack
from ...curriculum.stepping.course_view import CourseView
from ...teaching.journals.folders import CLASS_FOLDER
from ...teaching.journals.store import FolderStore
from ...teaching.journals.workspace import BROWSER_KEY
from ...teaching.lesson import Lesson
from ...teaching.room import ROOM_FOLDER, Room
from ...widgets.basics import Widget
from . import ADDRESSES


def pupils_page(page: str, packed: Sequence[str]) -> CourseView:
    return CourseView(_lessons(packed), page, _room() if ROOM_FOLDER in os.environ else None)


def class_page(packed: Sequence[str]) -> Widget:
    from ...classroom.view import ClassView  # late, so that a pupil's kernel starts sooner

    del os.environ[BROWSER_KEY]  # what the teacher pastes belongs to no browser
    addresses = json.loads(os.environ[ADDRESSES])
    return ClassView(*map(unpack, packed), room=_room(), addresses=addresses)


def projector_page(packed: Sequence[str]) -> Widget:
    from ...classroom.projector import Projector  # late, as above

    del os.environ[BROWSER_KEY]
    os.environ["POPHOP_WORK"] = str(Path(os.environ[ROOM_FOLDER], CLASS_FOLDER, "projector"))
    return Projector(_lessons(packed), _room())


def _lessons(packed: Sequence[str]) -> list[Lesson]:
    return [*map(unpack, packed), *lessons_without_code()]


def _room() -> Room:
    return Room(FolderStore(Path(os.environ[ROOM_FOLDER])))
