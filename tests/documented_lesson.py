"""The examples of docs/lessons.md, as a teacher would paste them."""

import re
from pathlib import Path


def manual_blocks():
    manual = (Path(__file__).parents[1] / "docs/lessons.md").read_text("utf-8")
    return "\n".join(re.findall(r"(?ms)^````markdown\n(.*?)^````$", manual))
