"""The teacher's pages, made from the same lessons as the notebooks."""

from html import escape
from itertools import groupby

from ...curriculum import all_lessons
from ...curriculum.l00_start.course_map import LEVELS
from ...pictures.markup import inline
from ...teaching.lesson import Lesson
from .cutouts import checkers_pages, pop_hop_pages
from .page import document, tag
from .plan import plan_page
from .worksheet import full_title, key, worksheet

INDEX = "index.html"


def course_pages() -> dict[str, str]:
    """Every page's HTML, by the name of its file."""
    pages = {"pop-hop.html": pop_hop_pages(), "hoppin-checkers.html": checkers_pages()}
    for lesson in all_lessons():
        pages |= lesson_pages(lesson)
    return pages | {INDEX: _index()}


def lesson_pages(lesson: Lesson) -> dict[str, str]:
    plan = {"plan": plan_page(lesson, lesson.plan)} if lesson.plan else {}
    pages = plan | {"worksheet": worksheet(lesson), "key": key(lesson)}
    return {f"{lesson.name}-{kind}.html": page for kind, page in pages.items()}


def _index() -> str:
    def row(lesson: Lesson) -> str:
        links = (
            tag("td", "", f'<a href="{lesson.name}-{kind.lower()}.html">{kind}</a>')
            for kind in ("Plan", "Worksheet", "Key")
        )
        about = f"<b>{escape(full_title(lesson))}</b><br>{inline(lesson.question)}"
        return tag("tr", "", tag("th", "", about), *links)

    return document(
        "Pop Hop: pages to print",
        "index",
        "<header><h1>Pop Hop: pages to print</h1></header>",
        "<p>Open a page and print it from your browser, on A4 or Letter, upright. Keep the scale "
        "at 100%, so that the pieces fit the boards. Plans and keys show the answers.</p>",
        "<h2>The games</h2><ul>",
        '<li><a href="pop-hop.html">Pop Hop</a>: boards, pieces, dice and rules</li>',
        '<li><a href="hoppin-checkers.html">Hoppin’ Checkers</a>: board, pieces and rules</li>',
        "</ul>",
        *(
            tag("h2", "", LEVELS[level]) + tag("table", "", *map(row, lessons))
            for level, lessons in groupby(all_lessons(), lambda lesson: lesson.level)
        ),
    )
