"""The code-free pages. Each shows words and a still at once, and then one live widget."""

import json
from collections.abc import Mapping
from html import escape
from pathlib import Path
from string import Template

from ...curriculum import lesson_numbered
from ...curriculum.l00_start.playroom import SHORT
from ...games.pophop.game import PopHop
from ...in_browser.page import CLASS_VIEW, COURSE, TOURNAMENT
from ...pictures.boards import board_picture
from ...pictures.markup import inline
from ...pictures.svg import svg
from .tools import WEB

APP_STYLE = Path(__file__).parents[1] / "app/data/nbconvert/templates/pophop/static/app.css"
FIRST_FILES = "pyodide.asm.wasm", "page-library.zip", "page-packages.tgz"  # the bar follows these
OTHER_FILES = "page.js", "page_worker.js", "storage.js", "widgets.js", "widgets.css", "numpy.tgz"
TEACHERS = {
    CLASS_VIEW: ("The class view", "What did the class guess, roll and get wrong?"),
    TOURNAMENT: ("The class tournament", "Whose bot is the best, and could that be luck?"),
}


def write_pages(site: Path, edition: Path, teacher: bool) -> None:
    """The edition has a copy of each, which is the one that opens offline."""
    start = lesson_numbered(0)
    titles = {COURSE: (start.title, start.question), **(TEACHERS if teacher else {})}
    for page, (title, words) in titles.items():
        html = Template(_text("page.html")).substitute(
            title=escape(title),
            words=inline(words),
            page=page,
            start=start.name,
            edition=edition.name,
            bytes=sum((edition / name).stat().st_size for name in FIRST_FILES),
            style=APP_STYLE.read_text("utf-8") + _text("site.css"),
            notices=notices("", edition.name),
            still=svg(board_picture(PopHop(per_kind=SHORT)), 560),
            links=_links(page, titles),
        )
        for folder in site, edition:
            (folder / f"{page}.html").write_text(html, "utf-8")
    given = {
        "EDITION": edition.name,
        "FILES": [*FIRST_FILES, *OTHER_FILES],
        "PAGES": [f"{page}.html" for page in titles],
    }
    constants = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in given.items())
    (site / "offline.js").write_text(constants + _text("offline.js"), "utf-8")
    (site / "edition.txt").write_text(edition.name, "utf-8")


def notices(root: str, edition: str) -> str:
    """For the head of a page, from which `root` leads to the top of the site."""
    return (
        f"<style>{_text('notices.css')}</style>\n"
        f'<script data-root="{root}" data-edition="{edition}">{_text("notices.js")}</script>'
    )


def _links(page: str, titles: Mapping[str, tuple[str, str]]) -> str:
    links = {
        "notebooks/lab/index.html?path=00-start.ipynb": "Level 3, and every lesson as a notebook",
        "print/index.html": "Pages to print",
        **{f"{other}.html": title for other, (title, _) in titles.items() if other != page},
        "licences.txt": "Licences",
    }
    return "".join(f'<a href="{address}">{words}</a>' for address, words in links.items())


def _text(name: str) -> str:
    return (WEB / name).read_text("utf-8")
