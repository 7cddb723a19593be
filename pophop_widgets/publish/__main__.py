"""Write the notebooks: `python -m pophop_widgets.course.notebooks FOLDER [NUMBER...]`."""

from argparse import ArgumentParser
from pathlib import Path

from ..support.refusal import Refusal
from .notebooks import write_notebooks
from .teacher_notebooks import write_teacher_notebooks

if __name__ == "__main__":
    parser = ArgumentParser("python -m pophop_widgets.course.notebooks")
    parser.add_argument("folder", type=Path)
    parser.add_argument("numbers", type=int, nargs="*", default=[], help="only these lessons")
    given = parser.parse_args()
    try:
        given.folder.mkdir(parents=True, exist_ok=True)
        write_notebooks(given.folder, given.numbers)
        if not given.numbers:
            write_teacher_notebooks(given.folder)
    except (OSError, Refusal) as error:
        parser.error(str(error))
