"""Work is kept, or the page says that it is not."""

import json

from playwright.sync_api import expect

from pophop_widgets.support.chromium import find_chromium
from tests.browser.lab import KERNEL
from tests.browser.server import PATIENCE
from tests.browser.site.course import LESSON, PAGE, answer, expect_try, report_from
from tests.browser.site.host import NOTHING_ELSE, ROOT
from tests.browser.site.own_lesson import OWN
from tests.browser.stepper import Stepper, press

SEED = """async ({name, version, files}) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore('files', {keyPath: 'name'});
        store.createIndex('revision', 'revision');
        files.forEach(file => store.put(file));
    };
    await new Promise(done => request.onsuccess = done);
    request.result.close();
}"""


def open_profile(browser, folder):
    profile = browser.browser_type.launch_persistent_context(
        folder, executable_path=find_chromium(), args=["--disable-gpu", NOTHING_ELSE]
    )
    profile.set_default_timeout(PATIENCE * 1000)
    return profile


def test_answers_from_two_tabs_outlast_a_closed_browser(browser, host, tmp_path):
    with open_profile(browser, tmp_path) as profile:
        one, other = profile.new_page(), profile.new_page()
        for tab in one, other:
            tab.goto(host.link(PAGE))
        Stepper(one, LESSON).lock_guess()
        answer(one, "share", "1/7")
        answer(other, "expect", "11")
        expect_try(one, "expect", "11")
        answer(one, "exit", "1/9")
    with open_profile(browser, tmp_path) as profile:
        page = profile.new_page()
        page.goto(host.link(PAGE))
        for key, text in ("share", "1/7"), ("expect", "11"), ("exit", "1/9"):
            expect_try(page, key, text)


def test_the_first_version_of_the_database_opens(pupil, host):
    pupil.visit("print/index.html")
    sample = ROOT / "tests/samples/browser-work-v1.json"
    pupil.page.evaluate(SEED, json.loads(sample.read_bytes()))
    pupil.page.goto(host.link(PAGE))
    expect_try(pupil.page, "share", "1/7")


def test_a_browser_that_refuses_to_keep_work_is_told_first_and_gives_the_report(
    browser, host, tmp_path
):
    refuse = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(refuse))
    with open_profile(browser, tmp_path) as profile:
        page = profile.new_page()
        page.goto(host.link(PAGE))
        expect(page.get_by_text("will not keep it").first).to_be_in_viewport()
        Stepper(page, LESSON).lock_guess()
        answer(page, "share", "1/7")
        assert "1/7" in report_from(page, "Mia").read_text("utf-8")
        expect(page.get_by_text("saved as you go")).to_have_count(0)

        notebook = profile.new_page()
        notebook.goto(host.link("notebooks/"))
        expect(notebook.locator("#site-notice")).to_contain_text("cannot keep your work")
        press(notebook, "OK")
        notebook.wait_for_function(f"() => {KERNEL}?.status === 'idle'")
        notebook.locator("[data-jp-item-name=pophop-start]").click()
        expect(notebook.get_by_text("will not keep it").first).to_be_visible()


def test_full_storage_is_told_and_the_work_is_kept_once_there_is_room(pupil, host):
    pupil.visit("print/index.html")
    page = pupil.page
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.url, "quotaSize": 10_000})
    page.goto(host.link("notebooks/lab/index.html"))
    expect(page.locator("#site-notice")).to_contain_text("cannot keep your work")
    page.goto(host.link(PAGE))
    expect(page.get_by_text("no room left").first).to_be_in_viewport()
    Stepper(page, LESSON).lock_guess()
    answer(page, "share", "1/7")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.url})
    expect(page.get_by_text("Your work is saved as you go")).to_be_visible()
    expect(page.get_by_text("no room left")).to_have_count(0)
    page.reload()
    expect_try(page, "share", "1/7")


def test_a_loop_is_stopped_and_a_stuck_page_starts_again_with_its_work(pupil, host):
    pupil.visit(f"?lesson={OWN.name}")
    page = pupil.page
    steps = Stepper(page, OWN)
    steps.go_to("because").get_by_role("textbox").fill("It has two sides.")
    press(steps.go_to("loop"), "Once")
    expect(steps.body).to_contain_text("5 seconds")
    press(steps.go_to("hang"), "Once")
    other = page.context.new_page()
    other.goto(host.link(PAGE))
    Stepper(other, LESSON).lock_guess()
    expect(other.get_by_text("not being saved")).to_have_count(0)
    other.close()
    expect(page.get_by_text("seems to be stuck")).to_contain_text("Your work is kept")
    with page.expect_event("load"):
        press(page, "Start it again")
    expect(steps.go_to("because").get_by_role("textbox")).to_have_value("It has two sides.")
