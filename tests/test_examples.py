"""The Python examples of the README and the docs run: each page's in order, in an empty folder."""

import os
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^ *```python\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def script_of(page):
    """The page's examples, on the lines where they stand, so that a traceback points at them."""
    text, script = page.read_text(encoding="utf-8"), ""
    for block in BLOCK.finditer(text):
        script += "\n" * (text.count("\n", 0, block.start(1)) - script.count("\n"))
        script += dedent(block[1])
    return script


PAGES = [ROOT / "README.md", *filter(script_of, sorted(ROOT.glob("docs/**/*.md")))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    script = script_of(page)
    assert script
    env = os.environ | {"MPLBACKEND": "agg", "POPHOP_WORK": str(tmp_path / "my-work")}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=env, check=True, timeout=120)
