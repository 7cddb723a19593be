"""The Python behind each code-free page of the site."""

from pathlib import Path
from typing import TYPE_CHECKING

from .stand_ins import do_without_ipython, import_ipycanvas
from .start import Browser, open_store, prepare
from .wire import Post, Wire

if TYPE_CHECKING:
    from ..widgets.basics import Widget

COURSE, CLASS_VIEW, TOURNAMENT = "index", "class-view", "tournament"
OWN_LESSONS = Path(__file__).with_name("own-lessons")  # only a site has this folder


async def open_page(browser: Browser, post: Post, page: str, lesson: str) -> Wire:
    wire = Wire(post)
    prepare(browser)
    do_without_ipython()
    import_ipycanvas()
    wire.store = await open_store(browser, is_app=True)
    wire.send("show", model=widget_for(page, lesson).model_id)
    return wire


def widget_for(page: str, lesson: str) -> "Widget":
    """Each imports only its own, once the stand-ins are in place."""
    from ..curriculum import lessons_without_code, read_own_lesson
    from ..teaching.lesson import START_PAGE

    if page == TOURNAMENT:
        from ..classroom import tournament

        return tournament()
    files = sorted(OWN_LESSONS.glob("*.md"))
    own = [read_own_lesson(file.read_text("utf-8"), "your teacher's lesson") for file in files]
    if page == CLASS_VIEW:
        from ..classroom.view import ClassView

        return ClassView(*own)
    from ..curriculum.stepping.course_view import CourseView

    by_number = {str(each.number): each.name for each in lessons_without_code()}
    return CourseView([*own, *lessons_without_code()], by_number.get(lesson, lesson or START_PAGE))
