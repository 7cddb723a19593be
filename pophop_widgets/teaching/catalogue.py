"""What handing in must know about a course. The curriculum supplies it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .hand_in.codebook import Codebook, read_codebook
from .lesson import Lesson


@dataclass(frozen=True)
class Catalogue:
    """Neither the lessons nor the codebook is loaded until it is needed."""

    lessons: Callable[[], Sequence[Lesson]]
    codebook_file: Path

    @cached_property
    def codebook(self) -> Codebook:
        return read_codebook(self.codebook_file.read_text("utf-8"))

    def lessons_by_name(self, *own: Lesson) -> dict[str, Lesson]:
        return {lesson.name: lesson for lesson in [*self.lessons(), *own]}
