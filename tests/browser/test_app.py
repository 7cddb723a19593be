"""The app as its pupils meet it: from `pophop app`, and inside JupyterLab's server as on Binder."""

import json
import os
import re
import subprocess
import sys
from ipaddress import ip_address
from pathlib import Path
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.support.chromium import find_chromium
from pophop_widgets.teaching.lesson import START_PAGE, Question
from pophop_widgets.widgets.stills import stills_are_wanted
from tests.browser.lab import Lab
from tests.browser.server import APP, LAB, PATIENCE, Server, private_env
from tests.browser.stepper import Stepper, path_of, place_holding, press

REPOSITORY = Path(__file__).parents[2]
LESSON = lesson_numbered(1)
LESSON_PATH = path_of(LESSON)
QUESTION = next(question for question in LESSON.each(Question) if not question.options)
COLOURS = """canvas => {
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
}"""


@pytest.fixture(scope="module")
def app():
    with Server(APP) as server:
        yield server


def wait_for_board(page):
    page.wait_for_function(
        f"[...document.querySelectorAll('.ph-board canvas')].map({COLOURS})[0] > 9"
    )
    expect(page.get_by_text("The frogs are waking up")).to_be_hidden()


def check_kernel_wants_no_stills(server, page):
    children = server.process.children(recursive=True)
    (kernel,) = (child for child in children if kernel_of(page) in " ".join(child.cmdline()))
    with patch.dict(os.environ, kernel.environ(), clear=True):
        assert not stills_are_wanted()


def question(page):
    return Stepper(page, LESSON).go_to(QUESTION.key)


def answer(page, text):
    card = question(page)
    card.get_by_label("Your answer").fill(text)
    card.get_by_role("button", name="Check").click()
    expect(card).to_contain_text(f"{text}: not yet")


def tries_in(folder):
    journals = [json.loads(path.read_bytes()) for path in folder.glob("my-work/browsers/*/01-*")]
    return [journal["entries"].get(QUESTION.key, {}).get("tries") for journal in journals]


def kernel_of(page):
    return json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


def test_it_listens_on_loopback_and_serves_nothing_but_its_pages(app):
    listening = [link.laddr.ip for link in app.process.net_connections() if link.status == "LISTEN"]
    assert listening
    assert all(ip_address(address).is_loopback for address in listening)
    (app.root / "my-work").mkdir(exist_ok=True)
    (app.root / "my-work" / "kept.json").write_text("{}")
    for path in [
        *(f"/voila/render/{lesson.name}.ipynb" for lesson in all_lessons() if lesson.level == 3),
        *("/voila/tree", "/voila/api/contents", "/api/kernels", "/voila/files/00-start.ipynb"),
        *(f"/voila/{way}/my-work/kept.json" for way in ("files", "render", "render/..")),
    ]:
        status, page = app.request("GET", path)
        assert (status, b"That page is not here" in page, b"https:" in page) == (404, True, False)


def test_each_browser_keeps_its_own_work_from_its_first_page(browser, app):
    with Lab(browser, app, "") as mia, Lab(browser, app, "") as ben:
        mia.visit(LESSON_PATH, viewport=(400, 800), dark=True)
        Stepper(mia.page, LESSON).go_to("game")
        wait_for_board(mia.page)
        assert mia.page.title() == f"1. {LESSON.title} · Pop Hop"
        assert mia.page.evaluate("document.documentElement.scrollWidth") == 400
        assert "import" not in mia.page.content().partition("<main")[2].partition("</main")[0]
        answer(mia.page, "1/7")

        ben.visit("/")
        wait_for_board(ben.page)
        press(ben.page, "Skip the practice")
        expect(ben.page.locator(".ph-practice")).to_have_count(0)
        ben.page.locator(".ph-board [data-wanted]").first.click()
        expect(ben.page.get_by_role("button", name="Roll", exact=True)).to_be_enabled()
        check_kernel_wants_no_stills(app, ben.page)
        left_behind = f"/api/kernels/{kernel_of(ben.page)}"
        assert app.request("GET", left_behind)[0] == 200
        ben.page.get_by_role("button", name=LESSON.title).click()
        expect(question(ben.page).get_by_label("Your answer")).to_have_value("")
        answer(ben.page, "1/9")
        ben.page.reload()
        ben.wait_until(lambda: app.request("GET", left_behind)[0] == 404, "its kernel to end")

        mia.page.evaluate("dispatchEvent(new Event('beforeunload'))")  # ends the kernel
        expect(mia.page.locator("#app-trouble")).to_contain_text("gone to sleep")
        mia.page.get_by_role("button", name="Load it again").click()
        expect(mia.page.locator(".ph-body")).to_contain_text("1/7: not yet")
        expect(mia.page.get_by_text("refuses cookies")).to_be_hidden()
    assert ["1/7"] in tries_in(app.root)
    assert ["1/9"] in tries_in(app.root)


def test_the_address_and_title_follow_the_lesson_through_back_and_a_reload(browser, app):
    following = lesson_numbered(2)

    def is_on(lesson):
        expect(page.locator("h1")).to_contain_text(lesson.title)
        expect(page).to_have_url(re.compile(re.escape(path_of(lesson))))
        is_start = lesson.name == START_PAGE
        expect(page).to_have_title(
            lesson.title if is_start else f"{lesson.number}. {lesson.title} · Pop Hop"
        )

    with Lab(browser, app, "") as mia:
        mia.visit("/", reduced_motion=True)
        page, start = mia.page, lesson_numbered(0)
        is_on(start)
        kernel = kernel_of(page)
        page.get_by_role("button", name=LESSON.title).click()
        is_on(LESSON)
        steps = Stepper(page, LESSON)
        steps.next()
        steps.go_to("end")
        press(page, "Next lesson")
        is_on(following)

        page.go_back()  # by lessons, and not by steps
        is_on(LESSON)
        assert steps.place() == place_holding(LESSON, "end")
        page.go_back()
        is_on(start)
        page.go_forward()
        is_on(LESSON)
        question(page)
        assert kernel_of(page) == kernel

        page.reload()
        is_on(LESSON)
        assert steps.place() == place_holding(LESSON, QUESTION.key)
        page.go_forward()
        is_on(following)
        press(page, "Map")
        is_on(start)


def test_a_browser_that_refuses_cookies_is_told_so_and_still_works(browser, app, tmp_path):
    refuse = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(refuse))
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=find_chromium(), args=["--disable-gpu"]) as profile:
        profile.set_default_timeout(PATIENCE * 1000)
        page = profile.new_page()
        page.goto(app.url + LESSON_PATH)
        expect(page.get_by_text("refuses cookies")).to_be_visible()
        answer(page, "1/11")
    assert ["1/11"] in tries_in(app.root)


def test_binders_link_opens_the_app_which_says_when_the_server_has_gone(browser, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    home = {"HOME": str(tmp_path), "JUPYTER_CONFIG_DIR": str(tmp_path / ".jupyter"), "PATH": path}
    # Only the app's steps: the others are slow, and make no difference here.
    steps = (REPOSITORY / "binder" / "postBuild").read_text().rpartition("\n\n")[2]
    subprocess.run(steps, shell=True, cwd=REPOSITORY, env=private_env(tmp_path) | home, check=True)
    command = [*LAB, "--ServerApp.base_url=/user/mia/"]
    with Server(command, root=tmp_path, env=home) as server, Lab(browser, server, "") as mia:
        mia.visit("/user/mia/voila/render/pophop-app/00-start.ipynb")
        wait_for_board(mia.page)
        check_kernel_wants_no_stills(server, mia.page)
        mia.page.get_by_role("button", name=LESSON.title).click()
        answer(mia.page, "1/7")
        assert tries_in(tmp_path / "pophop-app") == [["1/7"]]
        expect(mia.page.locator("#app-trouble")).to_be_hidden()
        server.stop()
        expect(mia.page.locator("#app-trouble")).to_contain_text("Tell your teacher")
