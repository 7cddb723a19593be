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
DOCTEST = (  # a block of >>> lines must also give the output that it shows
    "import doctest; _test = doctest.DocTestParser().get_doctest({!r}, globals(), '', '', 0); "
    "assert not doctest.DocTestRunner().run(_test, clear_globs=False).failed; "
    "globals().update(_test.globs)\n"
)


def script_of(page):
    """The page's examples, on the lines where they stand, so that a traceback points at them."""
    text, script = page.read_text(encoding="utf-8"), ""
    for block in BLOCK.finditer(text):
        script += "\n" * (text.count("\n", 0, block.start(1)) - script.count("\n"))
        code = dedent(block[1])
        script += DOCTEST.format(code) if code.startswith(">>>") else code
    return script


PAGES = [ROOT / "README.md", *filter(script_of, sorted(ROOT.glob("docs/**/*.md")))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    script = script_of(page)
    assert script
    env = os.environ | {"MPLBACKEND": "agg", "POPHOP_WORK": str(tmp_path / "my-work")}
    file = tmp_path / "examples.py"  # as in a notebook, a function's source can then be found
    file.write_text(script, "utf-8")
    subprocess.run([sys.executable, file], cwd=tmp_path, env=env, check=True, timeout=120)
