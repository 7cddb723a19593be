"""A changed lesson 2, from the teacher's file through the app to the class view."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from pophop_widgets.cli import main
from pophop_widgets.curriculum.own_lessons import own_lesson
from tests.browser.lab import Lab
from tests.browser.server import APP, Server
from tests.browser.stepper import Stepper, press
from tests.browser.test_classroom import TEACHER
from tests.documented_lesson import manual_blocks

CHANGES = {
    "{lesson} my-out-to-get-me": "{lesson} lección-2",
    ":title: Is the die out to get me?": ":title: ¿Me odia el dado? [5<b>]",
    "| Most of them": "| Casi todos",
    "action die 300 times": "action die 500 times",
    ":answer: {poisons_in_300}": ":answer: 100",
}


def test_a_changed_lesson_goes_from_the_app_to_the_class_view(browser, tmp_path):
    main(["edit", "2", str(tmp_path)])
    (file,) = tmp_path.glob("*.md")
    text = file.read_text("utf-8")
    for old, new in CHANGES.items():
        text = text.replace(old, new)
    file.write_text(text + manual_blocks(), "utf-16", newline="\r\n")

    with Server([*APP, "--lesson", file]) as server, Lab(browser, server, "") as pupil:
        pupil.visit("/", reduced_motion=True)
        pupil.page.get_by_role("button", name="¿Me odia el dado? [5<b>]").click()
        steps = Stepper(pupil.page, own_lesson(file).lesson)
        steps.lock_guess(option="Casi todos")
        expect(pupil.page).to_have_title("¿Me odia el dado? [5<b>] · Pop Hop")
        expect(pupil.page).to_have_url(re.compile(quote("/lección-2.ipynb")))
        question = steps.go_to("expect")
        expect(question).to_contain_text("500 times")
        question.get_by_role("textbox").fill("100")
        press(question, "Check")
        expect(question).to_contain_text("Yes!")
        coins = steps.go_to("tosses").locator(".ph-card", has_text="count the heads")
        press(coins, "100 times")
        expect(coins).to_contain_text("Exact mean: 1.")
        finish = steps.go_to("end")
        press(finish, "Get my code")
        finish.get_by_role("textbox").fill("Ann")
        press(finish, "OK")
        expect(finish.locator("samp")).to_contain_text("HOP-")
        code = finish.locator("samp").text_content()

    with Server([*TEACHER, "--lesson", file]) as server, Lab(browser, server, "") as teacher:
        teacher.open("class-view.ipynb")
        teacher.run_all()
        view = teacher.page.locator(".ph-class")
        view.get_by_label("Paste the codes here").fill(code)
        expect(view).to_contain_text("¿Me odia el dado? [5<b>] (1 pupil)")
        expect(view.get_by_role("row", name="Casi todos")).to_contain_text("1")
        press(view, "Rolls")
        expect(view).to_contain_text("Toss two coins: 100 trials from 1 pupil")
