"""Refuses a teacher's lesson whose Python needs a package that a page will not have."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator

from ...curriculum.own_lessons import OwnLesson
from ...support.own_lines import KIT
from ...support.refusal import Refusal
from ...teaching.source.own_python import as_typed
from ...teaching.source.reader import blocks_of
from .tools import WEB


def check_imports(lessons: Iterable[OwnLesson]) -> None:
    pinned = re.findall(r"(?m)^(\S+)==", (WEB / "page-requirements.txt").read_text("utf-8"))
    known = {KIT, *sys.stdlib_module_names, *(name.replace("-", "_") for name in pinned)}
    for lesson, text in lessons:
        for code in (block.body for block in blocks_of(text) if block.kind == "python"):
            for line, name in _imports_in(code.text):
                if name not in known:
                    raise Refusal(
                        f"Line {code.line + line - 1} of the lesson {lesson.name} imports {name}, "
                        "which a site does not have. Use only the kit, NumPy and Python's own "
                        "modules there, or give this lesson to pophop app."
                    )


def _imports_in(code: str) -> Iterator[tuple[int, str]]:
    for node in ast.walk(ast.parse(as_typed(code))):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name.partition(".")[0]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.lineno, (node.module or KIT).partition(".")[0]
