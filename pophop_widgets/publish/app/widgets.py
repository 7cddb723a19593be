"""What the kernel of each of the app's pages shows. `packed` holds the teacher's own lessons."""

import os
from collections.abc import Sequence
from pathlib import Path

from ...curriculum import lessons_without_code
from ...curriculum.packing import unpack
from ...curriculum.stepping.course_view import CourseView
from ...teaching.journals.store import FolderStore
from ...teaching.lesson import Lesson
from ...teaching.room import ROOM_FOLDER, Room


def pupils_page(page: str, packed: Sequence[str]) -> CourseView:
    return CourseView(_lessons(packed), page, _room() if ROOM_FOLDER in os.environ else None)


def _lessons(packed: Sequence[str]) -> list[Lesson]:
    return [*map(unpack, packed), *lessons_without_code()]


def _room() -> Room:
    return Room(FolderStore(Path(os.environ[ROOM_FOLDER])))
