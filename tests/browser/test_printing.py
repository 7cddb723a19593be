"""The teacher's pages as Chromium prints them, and a teacher's own lesson in JupyterLab."""

import re

import pytest

from pophop_widgets.course import write_lesson
from pophop_widgets.publish.printing import course_pages
from tests.browser.pupil import unfold
from tests.publish.test_own_lessons import COINS

MOST_PAGES = {"plan": 1, "key": 3, "worksheet": 4, "index": 1, "checkers": 1, "hop": 4}
WIDTH, HEIGHT = 186 * 96 / 25.4, 255 * 96 / 25.4  # within the margins of both A4 and Letter

CUT_OFF = """([width, height]) => {
    const faults = [];
    for (const each of document.querySelectorAll('body *:not(svg *)')) {
        const box = each.getBoundingClientRect();
        if (box.left < 0 || box.right > width) faults.push(`too wide: ${each.textContent}`);
        if (each.matches('section, .sheet') && box.height > height)
            faults.push(`too tall: ${each.textContent}`);
    }
    for (const label of document.querySelectorAll('svg text')) {
        const box = label.getBoundingClientRect();
        const frame = label.ownerSVGElement.getBoundingClientRect();
        if (label.textContent && (box.left < frame.left - 3 || box.right > frame.right + 3))
            faults.push(`off its picture: ${label.textContent}`);
    }
    return faults;
}"""


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context(viewport={"width": round(WIDTH), "height": round(HEIGHT)}) as context:
        page = context.new_page()
        page.emulate_media(media="print")
        yield page


def test_every_page_fits_a4_and_letter_with_nothing_cut_off(page):
    faults = []
    for name, html in course_pages().items():
        page.set_content(html)
        faults += [(name, fault[:80]) for fault in page.evaluate(CUT_OFF, [WIDTH, HEIGHT])]
        kind = name.removesuffix(".html").rpartition("-")[2]
        # Lines break alike on both, and Letter is the shorter, so long pages need only that.
        for paper in ["Letter"] if kind in ("key", "worksheet") else ["A4", "Letter"]:
            count = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
            if not 1 <= count <= MOST_PAGES[kind]:
                faults.append((name, f"{count} pages of {paper}"))
    assert not faults


def test_a_teachers_own_lesson_works_from_its_notebook_alone(lab, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    write_lesson(COINS, tmp_path)
    (lab.folder / "coins.ipynb").write_bytes((tmp_path / "two-coins.ipynb").read_bytes())
    lab.open("coins.ipynb", viewport=(1366, 2000))
    lab.run_all()
    unfold(lab)
    lab.page.get_by_label("Your answer").first.fill("1/3")
    lab.page.get_by_role("button", name="Check").first.click()
    lab.page.get_by_text("HT and TH differ.").wait_for()
