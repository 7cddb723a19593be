"""What the build wrote."""

import gzip
import json
import re

from pophop_widgets.publish.site.tools import WEB
from tests.browser.site.own_lesson import OWN


def test_every_page_to_print_has_its_pdf_and_its_link(site):
    pages = [page for page in site.glob("print/*.html") if page.stem != "index"]
    assert {"pop-hop", f"{OWN.name}-worksheet", "15-a-frog-that-learns-key"} < {
        p.stem for p in pages
    }
    assert all(page.with_suffix(".pdf").read_bytes().startswith(b"%PDF") for page in pages)
    assert (site / "print/index.html").read_text("utf-8").count(">PDF<") == len(pages)


def test_the_licence_of_each_package_is_kept(site):
    text = (site / "licences.txt").read_text("utf-8")
    pins = re.findall(r"(?m)^[\w-]+==(\S+)", "".join(f.read_text() for f in WEB.glob("*.txt")))
    assert all(f" {version}\n" in text for version in pins)
    for name in "pophop-widgets", "pyodide 3", "@jupyter-widgets/base 6", "NumPy Developers":
        assert name in text


def test_the_code_free_pages_are_under_11_megabytes(site):
    names = json.loads(re.search(r"const FILES = (.*);", (site / "offline.js").read_text())[1])
    files = (next(site.glob(f"kit-*/{name}")) for name in [*names, "index.html"])
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 11_000_000
