"""Add new words to the codebook: `python -m pophop_widgets.course.classroom.codebook`."""

from ..support.files import write_atomically
from ..teaching.hand_in.codebook import extended
from . import CATALOGUE

if __name__ == "__main__":
    file = CATALOGUE.codebook_file
    write_atomically(file, extended(file.read_text("utf-8"), CATALOGUE.lessons()))
