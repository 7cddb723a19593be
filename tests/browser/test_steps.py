"""Every step of the app on a laptop and a tablet, for everyone, and what is asked of the voice."""

import pytest
from playwright.sync_api import expect

from pophop_widgets.curriculum import lesson_numbered, lessons_without_code
from pophop_widgets.teaching.lesson import Prediction
from tests.browser.access import missed_by_tab, serious_faults
from tests.browser.lab import Lab
from tests.browser.server import APP, Server
from tests.browser.stepper import Stepper, path_of, press

SCREENS = (1366, 650), (1024, 690), (768, 950)  # a tablet's are less its browser's bars
ZOOMED, PHONE = (683, 325), (400, 800)
TWO = lesson_numbered(2)
OVERFLOW = """() => {
    const {scrollWidth, scrollHeight} = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""
VOICES = """
    window.spoken = [];
    window.voices = [
        {name: 'far', lang: 'en-GB', localService: false},
        {name: 'French', lang: 'fr-FR', localService: true},
    ];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, 'speechSynthesis', {value: Object.assign(new EventTarget(), {
        getVoices: () => voices, speak: part => spoken.push(part), cancel: () => spoken = [],
    })});
"""
ADD_OWN_VOICE = """() => {
    voices.push({name: 'own', lang: 'en-US', localService: true});
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
}"""


@pytest.fixture(scope="module")
def app():
    with Server(APP) as server:
        yield server


@pytest.fixture
def pupil(browser, app):
    with Lab(browser, app, "") as lab:
        yield lab


def overflow(lab, window):
    lab.page.set_viewport_size({"width": window[0], "height": window[1]})
    lab.next_frame()
    return lab.evaluate(OVERFLOW)


@pytest.mark.parametrize("lesson", lessons_without_code(), ids=lambda lesson: lesson.name)
def test_every_step_fits_a_laptop_and_a_tablet_either_way_up(pupil, lesson):
    pupil.visit(path_of(lesson), reduced_motion=True)
    stepper, too_big = Stepper(pupil.page, lesson), []
    for place, step in enumerate(stepper.steps):
        stepper.next() if place else stepper.wait_for(0)
        # A card's script is the last of it to load.
        expect(stepper.body.locator("> .ph-card > .ph-page")).to_have_count(len(step.cards))
        for window in *SCREENS, ZOOMED, PHONE:
            across, down = overflow(pupil, window)
            if across > 0 or (down > 0 and window in SCREENS):
                too_big.append((step.title, window, across, down))
        for part in step.cards:
            if isinstance(part, Prediction):
                stepper.lock_guess(part.key)
    assert too_big == []


def test_a_step_works_by_keyboard_and_screen_reader(pupil):
    pupil.visit(path_of(TWO))
    stepper = Stepper(pupil.page, TWO)
    stepper.lock_guess()
    stepper.go_to("share").get_by_label("Your answer").wait_for()
    expect(pupil.page.get_by_role("button", name="Step 1: Your guess, done")).to_be_visible()
    assert missed_by_tab(pupil.page) == []
    assert serious_faults(pupil.page) == []


def test_a_step_is_read_only_by_a_voice_on_the_device_and_stops_when_it_is_left(pupil):
    pupil.visit("/nowhere")
    page = pupil.page
    page.add_init_script(VOICES)
    page.goto(pupil.server.url + path_of(TWO))
    stepper = Stepper(page, TWO)
    body = stepper.go_to("share")
    body.get_by_label("Your answer").fill("3/7")
    press(body, "Check")
    expect(body).to_contain_text("not yet")
    expect(page.locator(".ph-voice button")).to_have_count(1)
    expect(page.locator(".ph-voice button")).to_be_hidden()

    page.evaluate(ADD_OWN_VOICE)
    press(page, "Read to me")
    assert page.evaluate("[...new Set(spoken.map(part => part.voice.name))]") == ["own"]
    said = page.evaluate("spoken.map(part => part.text)")
    guide = page.locator(".ph-speech").inner_text().partition(". ")[0]
    wanted = [
        "Sam's rolls",
        f"{guide}.",
        "What fraction of them were poison?",
        "3 over 7: not yet.",
    ]
    assert [words for words in said if words in wanted] == wanted
    assert not [words for words in said if "3 over 10" in words or words in ("Next", "My work")]
    press(page, "Stop reading")
    assert page.evaluate("spoken") == []

    press(page, "Read to me")
    stepper.go_to("least")
    assert page.evaluate("spoken") == []
    expect(body.locator(".ph-toggle")).to_have_count(3)
    press(page, "Read to me")
    assert "Exactly 20 poisons" in page.evaluate("spoken.map(part => part.text)")
    page.evaluate("spoken.at(-1).onend()")
    expect(page.get_by_role("button", name="Read to me")).to_be_visible()
