"""A teacher leads three pupils through lesson 2, and nobody else can."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from pophop_widgets.classroom.steering import step_titles
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.teaching.hand_in.report import heading
from pophop_widgets.teaching.lesson import Because, Question
from pophop_widgets.teaching.marking import written
from tests.browser.access import serious_faults
from tests.browser.lab import Lab
from tests.browser.server import APP, Server
from tests.browser.stepper import Stepper, place_holding, press

LESSON = lesson_numbered(2)
TABLET = (1024, 690)
ACTIVITIES = {"pool": "I am on my own", "classes": "Once", "long": "10,000 times"}
# Asks the page's own kernel to run code, and then for its details. Gives what it was answered.
TRY_CODE = """() => new Promise(resolve => {
    const config = document.getElementById('jupyter-config-data');
    const {baseUrl, kernelId} = JSON.parse(config.textContent);
    const link = new WebSocket(`ws://${location.host}${baseUrl}api/kernels/${kernelId}/channels`);
    const send = (msg_type, content) => link.send(JSON.stringify({
        header: {msg_id: msg_type, msg_type, session: 's', username: '', version: '5.3'},
        parent_header: {}, metadata: {}, content, channel: 'shell'}));
    const replies = [];
    link.onopen = () => {
        send('execute_request', {code: '1', silent: false});
        send('kernel_info_request', {});
    };
    link.onmessage = ({data}) => {
        const message = typeof data === 'string' ? JSON.parse(data) : {};
        if (message.channel === 'shell') replies.push(message.header.msg_type);
        if (replies.includes('kernel_info_reply')) resolve(replies);
    };
})"""


@pytest.fixture
def school(browser):
    """The app, and a way to open one more browser on it."""
    with Server([*APP, "--base_url", "/x/"]) as app, ExitStack() as browsers:

        def visitor(path, **options):
            lab = browsers.enter_context(Lab(browser, app, ""))
            lab.visit(lab.wait_until(path) if callable(path) else path, **options)
            return lab.page

        yield app, visitor


def teachers_link(app):
    return lambda: "".join(re.findall(r"/x/teacher/class\?key=\S+", app.log))


def join(page, name):
    expect(page.get_by_text("Your teacher sees your answers").first).to_be_visible()
    page.get_by_label("Your seat number or a nickname").fill(name)
    press(page, "Join")
    return Stepper(page, LESSON)


def order(teacher, button, key):
    teacher.get_by_label("Step").select_option(step_titles(LESSON)[place_holding(LESSON, key)])
    press(teacher, button)


def on_step(teacher, key):
    return teacher.locator(".ph-where tr", has_text=step_titles(LESSON)[place_holding(LESSON, key)])


def answer(body, question, text):
    if question.options:
        press(body, text)
    else:
        body.get_by_label("Your answer").fill(text)
    press(body, "Check")


def do_step(pupil, part):
    body = pupil.body
    if isinstance(part, Question):
        answer(body, part, written(part.right))
    elif isinstance(part, Because):
        body.get_by_role("textbox").fill("No, because ten rolls are few.")
    elif part.key == "ten":
        for roll in range(1, 11):
            press(body, "Roll")
            expect(body).to_contain_text(f"Roll {roll}:" if roll < 10 else "You got")
    elif part.key in ACTIVITIES:
        press(body, ACTIVITIES[part.key])
    if part.key != "cheat":  # a stretch, which is skipped
        expect(pupil.page.locator(".ph-here.ph-done")).to_be_visible()


def test_a_teacher_leads_three_pupils_through_lesson_2(school):
    app, visitor = school
    teacher = visitor(teachers_link(app))
    expect(teacher.get_by_role("img", name="QR code")).to_be_visible()
    expect(teacher.locator(".ph-address")).to_contain_text(f"{app.url}/x")
    teacher.get_by_label("Lesson").select_option(heading(LESSON))
    expect(teacher.locator(".ph-title")).to_contain_text(LESSON.title)
    order(teacher, "Hold them here", "share")
    mia, bo = (join(visitor("/x/", viewport=TABLET, reduced_motion=True), n) for n in ("Mia", "Bo"))

    share = LESSON.keyed["share"]
    for pupil in mia, bo:
        pupil.lock_guess(option="About half")
        pupil.next()
        do_step(pupil, LESSON.keyed["ten"])
        answer(pupil.next(), share, "3/7")
        expect(pupil.body).to_contain_text("3/7: not yet")
        expect(pupil.page.get_by_role("button", name="Next", exact=True)).to_be_disabled()
    answer(bo.body, share, "1/5")
    expect(on_step(teacher, "share")).to_contain_text("Mia")
    for seen in "May be stuck: Bo (2", "20 rolls from 2 pupils", "2 said 3/7", "What to say":
        expect(teacher.locator(".ph-slide")).to_contain_text(seen)
    expect(teacher.locator(".ph-votes tr", has_text="About half")).to_contain_text("2")
    assert serious_faults(teacher) == []

    mia.body.get_by_label("Your answer").fill("3/1")
    press(teacher, "Pause screens")
    expect(mia.body).to_be_hidden()
    bo.page.reload()
    expect(bo.page.get_by_text("Your screen is paused")).to_be_visible()
    press(teacher, "Pause screens")
    expect(mia.body.get_by_label("Your answer")).to_have_value("3/1")
    expect(bo.body).to_contain_text("1/5: not yet")

    order(teacher, "Bring everyone here", "share")
    cy = join(visitor("/x/", viewport=TABLET[::-1], reduced_motion=True), "Cy")
    cy.wait_for(place_holding(LESSON, "share"))
    cy.lock_guess()
    cy.next()
    do_step(cy, LESSON.keyed["ten"])
    cy.next()
    press(teacher, "Let go")
    for step in mia.steps[place_holding(LESSON, "share") : -1]:
        for pupil in mia, bo, cy:
            do_step(pupil, *step.cards)
            pupil.next()
    for pupil in mia, bo, cy:
        expect(pupil.body).to_contain_text("You have done it all")
    expect(on_step(teacher, "end").get_by_role("img", name="done")).to_have_count(3)
    press(teacher, "Reasons")
    expect(teacher.get_by_text("ten rolls are few")).to_have_count(3)

    order(teacher, "Bring everyone here", "why")
    for pupil in mia, bo, cy:
        pupil.wait_for(place_holding(LESSON, "why"))
    press(teacher, "Next class")
    press(teacher, "Start the next class")
    expect(teacher.locator(".ph-title")).to_contain_text("0 pupils")
    expect(mia.page.get_by_role("button", name="Join")).to_be_visible()


def test_only_the_link_opens_the_teachers_pages_and_the_projector_fills_its_screen(school):
    app, visitor = school
    teacher = visitor(teachers_link(app), viewport=(1920, 1080))
    key = teachers_link(app)().partition("=")[2]
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="projector view").click()
    projector, one = opened.value, lesson_numbered(1)
    board = Stepper(projector, one).go_to("game").locator(".ph-board:visible")
    expect(board).to_be_in_viewport(ratio=1)
    assert board.bounding_box()["height"] > 0.75 * 1080
    press(projector, "Plan")
    expect(projector.locator(".ph-plan")).to_contain_text("Pairs")

    pupil = visitor("/x/")
    expect(pupil.get_by_role("button", name="Join")).to_be_visible()
    assert not [page for page in (teacher, projector, pupil) if key in page.url + page.content()]
    for path, status in {
        "teacher": 403,
        "teacher/class": 403,
        "teacher/projector": 403,
        f"teacher/class?key={key[:-1]}": 403,
        "teacher/class?key=é": 403,
        "voila/render/-class.ipynb": 404,
        "api/kernels": 404,
    }.items():
        assert pupil.request.get(f"{app.url}/x/{path}").status == status, path
    assert pupil.evaluate(TRY_CODE) == ["kernel_info_reply"]
