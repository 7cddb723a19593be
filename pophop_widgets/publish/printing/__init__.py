"""The teacher's pages, made from the same lessons as the notebooks."""

from collections.abc import Collection, Sequence
from html import escape
from itertools import groupby
from urllib.parse import quote

from ...curriculum import all_lessons
from ...curriculum.l00_start.course_map import group_of
from ...pictures.markup import inline
from ...teaching.lesson import Lesson
from .cutouts import checkers_pages, pop_hop_pages
from .page import document, tag
from .plan import plan_page
from .worksheet import full_title, key, worksheet

INDEX = "index.html"


def course_pages() -> dict[str, str]:
    """Every page's HTML, by the name of its file."""
    pages = pages_to_print()
    return pages | {INDEX: index_page(pages)}


def pages_to_print(own: Sequence[Lesson] = (), answers: bool = True) -> dict[str, str]:
    pages = {"pop-hop.html": pop_hop_pages(), "hoppin-checkers.html": checkers_pages()}
    for lesson in *own, *all_lessons():
        pages |= lesson_pages(lesson, answers)
    return pages


def lesson_pages(lesson: Lesson, answers: bool = True) -> dict[str, str]:
    plan = {"plan": plan_page(lesson, lesson.plan)} if lesson.plan and answers else {}
    pages = plan | {"worksheet": worksheet(lesson)} | ({"key": key(lesson)} if answers else {})
    return {f"{lesson.name}-{kind}.html": page for kind, page in pages.items()}


def index_page(files: Collection[str], own: Sequence[Lesson] = ()) -> str:
    """It links to those of the pages, and of their PDFs, that are among the files."""

    def link(stem: str, words: str) -> str:
        pdf = f' (<a href="{quote(stem)}.pdf">PDF</a>)' * (f"{stem}.pdf" in files)
        return f'<a href="{quote(stem)}.html">{words}</a>{pdf}' * (f"{stem}.html" in files)

    def row(lesson: Lesson) -> str:
        links = (tag("td", "", link(f"{lesson.name}-{kind.lower()}", kind)) for kind in kinds)
        about = f"<b>{escape(full_title(lesson))}</b><br>{inline(lesson.question)}"
        return tag("tr", "", tag("th", "", about), *links)

    has_keys = any(name.endswith("-key.html") for name in files)
    kinds = ("Plan", "Worksheet", "Key") if has_keys else ("Worksheet",)
    return document(
        "Pop Hop: pages to print",
        "index",
        "<header><h1>Pop Hop: pages to print</h1></header>",
        "<p>Open a page and print it from your browser, on A4 or Letter, upright. Keep the scale "
        "at 100%, so that the pieces fit the boards."
        + " Plans and keys show the answers." * has_keys
        + "</p>",
        "<h2>The games</h2><ul>",
        f"<li>{link('pop-hop', 'Pop Hop')}: boards, pieces, dice and rules</li>",
        f"<li>{link('hoppin-checkers', 'Hoppin’ Checkers')}: board, pieces and rules</li>",
        "</ul>",
        *(
            tag("h2", "", group) + tag("table", "", *map(row, lessons))
            for group, lessons in groupby([*own, *all_lessons()], group_of)
        ),
    )
