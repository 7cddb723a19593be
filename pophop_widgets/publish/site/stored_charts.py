"""What each cell that uses matplotlib draws, for a site to show in its place.

It is run as a program, which prints them as JSON, so that Ctrl+C can end its kernels quietly.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...curriculum import all_lessons
from ...teaching.exercise_checks import as_a_pupil_writes
from ...teaching.lesson import Code, Exercise, Lesson
from ..copies import shipped_lessons
from ..running import outputs_of

Chart = dict[str, str]  # by MIME type

SHOWS = "plt.show()"
ALWAYS_READY = "ready = lambda *names: True"


def stored_charts() -> dict[str, Chart]:
    """By the cell's code. One that waits for an exercise has none stored, so it is run, solved."""
    charts: dict[str, Chart] = {}
    for lesson in all_lessons():
        book = json.loads((shipped_lessons() / f"{lesson.name}.ipynb").read_bytes())
        outputs = {"".join(c["source"]): c.get("outputs", []) for c in book["cells"]}
        charts |= _charts_in(outputs)
        if missing := [code for code in outputs if SHOWS in code and code not in charts]:
            cells = list(_solved_cells(lesson, until=missing[-1]))
            charts = dict(_charts_in(dict(zip(cells, outputs_of(cells), strict=True)))) | charts
    return charts


def _charts_in(outputs: Mapping[str, Iterable[Any]]) -> Iterator[tuple[str, Chart]]:
    for code, shown in outputs.items():
        for data in (output.get("data", {}) for output in shown):
            if SHOWS in code and "image/png" in data:
                yield code, {kind: "".join(lines) for kind, lines in data.items()}


def _solved_cells(lesson: Lesson, until: str) -> Iterator[str]:
    for part in lesson.parts:
        if isinstance(part, Exercise):
            yield f"{as_a_pupil_writes(part.solution)}\n{ALWAYS_READY}"
        elif isinstance(part, Code):
            yield part.source.strip()
            if part.source.strip() == until:
                return


if __name__ == "__main__":
    print(json.dumps(stored_charts()))
