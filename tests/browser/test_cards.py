"""Only a browser shows that faces take the keyboard, and that a moment moves or holds still."""

from playwright.sync_api import expect

from tests.browser.access import serious_faults

CARD = "from pophop_widgets.curriculum.display import card_for\ncard_for(1, '{}')"


def test_faces_are_tapped_by_finger_and_by_keyboard(lab):
    lab.open(lab.write(CARD.format("two")), touch=True)
    lab.run_all()
    page = lab.page
    page.get_by_role("button", name="Face 3: 2").tap()
    expect(page.get_by_label("Your answer")).to_have_value("1/6")
    page.get_by_role("button", name="Face 3: 2, ticked").focus()
    for key in "ArrowDown", "ArrowLeft", "ArrowLeft", "Enter":
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Face 4: 2, ticked")).to_be_focused()
    expect(page.get_by_role("status").locator(".ph-fraction")).to_have_text(
        "2 ticked 6 faces in all"
    )
    assert not serious_faults(page)
    page.locator(".ph-card").get_by_role("button", name="Check").click()
    expect(page.locator(".ph-good")).to_contain_text("Yes!")


def test_a_moment_plays_unless_motion_is_unwanted(lab):
    lab.open(lab.write(CARD.format("why")))
    lab.run_all()
    for label in "Certain", "Lock in my guess", "Show me":
        lab.page.get_by_role("button", name=label).click()
    film, end = (lab.page.locator(".ph-screen > *").nth(n) for n in (0, 1))
    expect(film).to_be_visible()
    lab.page.emulate_media(reduced_motion="reduce")
    assert end.is_visible() and not film.is_visible()
    lab.page.emulate_media(reduced_motion="no-preference")
    expect(end.get_by_text("4 of the 5 stay")).to_be_visible()
    expect(film).to_be_hidden()
