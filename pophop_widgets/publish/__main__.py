"""Write the notebooks: `python -m pophop_widgets.course.notebooks FOLDER [NUMBER...]`."""

import sys
from pathlib import Path

from .notebooks import write_notebooks
from .teacher_notebooks import write_teacher_notebooks

if __name__ == "__main__":
    folder, numbers = Path(sys.argv[1]), [int(number) for number in sys.argv[2:]]
    write_notebooks(folder, numbers)
    if not numbers:
        write_teacher_notebooks(folder)
