"""The whole kit as static files, with its Python run by the browser.

index.html and the teacher's pages    name the edition that they need
kit-<digest>/                         one edition of Python and the scripts; it never changes
notebooks/, print/                    JupyterLite, and the pages to print
"""

import json
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from ...curriculum.own_lessons import OwnLesson
from ...in_browser.charts import STORED_CHARTS
from ...in_browser.page import OWN_LESSONS
from ...support.refusal import Refusal
from .bundles import write_bundles
from .folder import check_room, digest_of, draft_in, put_in_place
from .imports import check_imports
from .licences import licences
from .lite import digests, site_notebooks, write_lite
from .pages import TEACHERS, write_pages
from .paper import write_paper
from .scripts import write_scripts
from .tools import WEB, check_node, fetch_packages, fetch_scripts, run

NAMES = "index.html", "offline.js", "edition.txt", "licences.txt", "notebooks", "print"
PUBLIC = "Anyone with the link can open the plans, the keys and the teacher's pages."
NOT_SECRET = (
    "The plans and keys are left out; --teacher adds them. A determined pupil can still read the "
    "answers in the package that the site runs."
)


def write_site(folder: Path, own: Sequence[OwnLesson] = (), teacher: bool = False) -> None:
    try:
        check_room(folder, [*NAMES, *(f"{page}.html" for page in TEACHERS if teacher)])
        check_imports(own)
        check_node()
        with draft_in(folder) as draft, TemporaryDirectory(prefix="pophop-") as work:
            has_pdfs = _build(draft / "site", Path(work), own, teacher)
            put_in_place(draft / "site", folder)
    except KeyboardInterrupt:
        raise Refusal(f"Stopped. Nothing in {folder} has changed.") from None
    except OSError as error:
        raise Refusal(
            f"The site cannot be written to {folder}: {error.strerror}. Nothing there has changed. "
            "Make room on the disk, or name another folder."
        ) from error
    if not has_pdfs:
        print("There are no PDFs, since no Chromium or Chrome would run. The pages still print.")
    print(PUBLIC if teacher else NOT_SECRET)
    print(f"Your site is in {folder}\nPut all of it on a web host. To try it here first, run:")
    print(f'python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def _build(site: Path, work: Path, own: Sequence[OwnLesson], teacher: bool) -> bool:
    """Gives whether there are PDFs."""
    (edition := site / "edition").mkdir(parents=True)
    print("1 of 4: fetching Python for the browser, from PyPI and npm", flush=True)
    with ThreadPoolExecutor() as pool:
        fetches = pool.submit(fetch_scripts, work / "web"), pool.submit(fetch_packages, work)
        drawing = sys.executable, "-m", f"{__name__}.stored_charts"
        charts = run(*drawing, failure="The charts of level 3 could not be drawn.")
        for fetch in fetches:
            fetch.result()

    print("2 of 4: packing the lessons", flush=True)
    extras = {f"{OWN_LESSONS.name}/{place:03}.md": each.text for place, each in enumerate(own)}
    write_bundles(work, edition, extras | {STORED_CHARTS.name: charts})
    npm_packages = write_scripts(work, edition)
    (site / "licences.txt").write_text(licences(work, npm_packages), "utf-8")
    books = site_notebooks(own, teacher)
    (edition / "notebooks.json").write_text(json.dumps(digests(books)), "utf-8")
    sources = *sorted(edition.iterdir()), *sorted(filter(Path.is_file, WEB.iterdir()))
    edition = edition.rename(site / f"kit-{digest_of(*sources)}")
    write_pages(site, edition, teacher)

    print("3 of 4: the notebooks", flush=True)
    write_lite(work, site / "notebooks", edition.name, books)
    print("4 of 4: the pages to print", flush=True)
    return write_paper(site / "print", [each.lesson for each in own], answers=teacher)
