"""The code-free pages, on a school's plain HTTP."""

import re

from playwright.sync_api import expect

from pophop_widgets.curriculum import lessons_without_code
from pophop_widgets.teaching.lesson import Question
from pophop_widgets.teaching.marking import written
from tests.browser.access import serious_faults
from tests.browser.pupil import unfold
from tests.browser.site.course import LESSON, PAGE, PLAY_ON, expect_try, report_from
from tests.browser.site.host import wait_for_board
from tests.browser.site.own_lesson import OWN
from tests.browser.stepper import Stepper, press

REASON = "Ten rolls are too few."


def test_words_and_a_still_come_first_and_then_a_whole_game_that_outlasts_a_reload(pupil, host):
    host.held = ".wasm"
    pupil.visit("", reduced_motion=True, viewport=(400, 800))
    page = pupil.page
    expect(page.get_by_role("heading", name="Pop Hop")).to_be_visible()
    expect(page.locator("#site-front svg")).to_be_visible()
    pupil.wait_in_page("() => document.querySelector('progress').value > 0.1")
    assert page.evaluate("navigator.serviceWorker") is None
    host.let_go.set()
    wait_for_board(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 400
    assert not serious_faults(page)
    pupil.wait_until(lambda: page.evaluate(PLAY_ON), "the game to end", seconds=180)
    page.reload()
    expect(page.get_by_text(" won!").locator("visible=true").first).to_be_visible()


def test_every_step_of_every_lesson_opens_in_one_python(pupil, host):
    pupil.visit("", reduced_motion=True)
    page = pupil.page
    wait_for_board(page)
    pythons = page.workers
    page.get_by_role("button", name=OWN.title).press("Enter")
    expect(page).to_have_title(f"{OWN.title} · Pop Hop")
    expect(page.locator(".ph-body math")).to_be_visible()
    press(page, "Map")
    page.get_by_role("button", name="1. Could it happen?").press("Enter")
    for lesson in lessons_without_code():
        steps = Stepper(page, lesson)
        expect(page).to_have_url(re.compile(f"lesson={lesson.name}$"))
        steps.lock_guess()
        for place in range(steps.place() + 1, len(steps.steps)):
            page.locator(".ph-dot").nth(place).press("Enter")
            steps.wait_for(place)
            assert not page.locator(".ph-notice.ph-warn").all_inner_texts()
        page.get_by_role("button", name=re.compile("Next lesson|To the map")).press("Enter")
    expect(page.get_by_role("link", name="Pages to print")).to_be_visible()
    page.go_back()
    expect(page.locator("h1")).to_contain_text(lesson.title)
    assert page.workers == pythons


def finish(page):
    steps = Stepper(page, LESSON)
    steps.lock_guess()
    ten = steps.go_to("ten")
    for roll in range(1, 11):
        press(ten, "Roll")
        expect(ten).to_contain_text(f"Roll {roll}:" if roll < 10 else "You got")
    for key, label in ("pool", "I am on my own"), ("classes", "Once"), ("long", "100 times"):
        press(steps.go_to(key), label)
        expect(steps.body).to_contain_text("✓ Done")
    steps.go_to("why")
    for question in LESSON.each(Question):
        card, right = steps.go_to(question.key), written(question.right)
        if question.options:
            press(card, right)
        else:
            card.get_by_label("Your answer").fill(right)
        press(card, "Check")
        expect(card).to_contain_text("Yes!")
    steps.go_to("because").get_by_role("textbox").fill(REASON)
    expect(steps.go_to("end")).to_contain_text("You have done it all")


def test_a_finished_lesson_goes_to_the_class_view_and_to_jupyterlab(pupil, host, lab):
    pupil.visit(PAGE, reduced_motion=True)
    page = pupil.page
    finish(page)
    report = report_from(page, "Mia")
    press(page, "Get my code")
    expect(page.locator("samp")).to_contain_text("HOP-")
    code = page.locator("samp").text_content()

    page.goto(host.link("class-view.html"))
    page.get_by_label("Paste the codes here").fill(code)
    expect(page.locator(".ph-class")).to_contain_text(f"{LESSON.title} (1 pupil)")

    lab.open(lab.copy_lesson(LESSON.name))
    lab.run_all()
    press(lab.page, "Bring my work back")
    lab.page.locator("input[type=file]").set_input_files(report)
    expect(lab.page.get_by_text("Mia’s work is saved")).to_be_visible()
    kept = "".join(path.read_text() for path in lab.folder.rglob(f"{LESSON.name}.json"))
    assert REASON in kept
    assert lab.kernel(
        "from pophop_widgets.teaching.journals.workspace import the_workspace\n"
        "from pophop_widgets.teaching.marking import progress\n"
        "from pophop_widgets.curriculum import lesson_numbered\n"
        f"work = the_workspace().journal('{LESSON.name}').entries()\n"
        "print(len(set(progress(lesson_numbered(2), work))))"
    ) == "1"  # fmt: skip


def test_a_code_and_a_report_from_jupyterlab_come_to_the_site(pupil, lab):
    lab.open(lab.copy_lesson(LESSON.name))
    lab.run_all()
    unfold(lab)
    share = lab.page.locator(".ph-card", has_text=LESSON.title_of(LESSON.keyed["share"])).first
    guess = lab.page.locator(".ph-card", has_text="Guess first")
    press(guess, "Most of them")
    press(guess, "Lock in my guess")
    share.get_by_label("Your answer").fill("1/7")
    press(share, "Check")
    expect(share).to_contain_text("not yet")
    lab.page.get_by_label("Your reason").fill(REASON)
    report = report_from(lab.page, "Ben")
    press(lab.page, "Get my code")
    expect(lab.page.locator("samp")).to_contain_text("HOP-")

    pupil.visit(PAGE)
    page = pupil.page
    press(page, "My work")
    press(page, "Bring my work back")
    page.get_by_label("Paste your code here").fill(lab.page.locator("samp").text_content())
    press(page, "Use this code")
    expect(Stepper(page, LESSON).go_to("guess")).to_contain_text("Locked in")
    expect_try(page, "share", "1/7")
    page.locator("input[type=file]").set_input_files(report)
    expect(Stepper(page, LESSON).go_to("because").get_by_role("textbox")).to_have_value(REASON)


def test_card_bots_play_a_tournament_once_numpy_has_arrived(pupil, host):
    host.dropped = "numpy"
    pupil.visit("tournament.html")
    page = pupil.page
    for label in "Rehearse with sample bots", "Quick", "Start the tournament":
        press(page, label)
    expect(page.get_by_text("Check that you are online")).to_be_visible()
    host.dropped = None
    press(page, "Start the tournament")
    expect(page.get_by_text("Finished.")).to_be_visible()
    expect(page.locator(".ph-league")).to_contain_text("Sample Owl")
