from playwright.sync_api import expect


def test_ten_dice_fit_a_phone_and_their_outline_has_round_corners(lab):
    dice = "Dice(*[['rock', 'mammoth', 'scissors'], ['red', 'white']] * 5)"
    lab.open(lab.write(f"from pophop_widgets import Dice\n{dice}"), viewport=(400, 800))
    lab.run_all()
    lab.wait_painted()
    button = lab.page.locator(".ph-dice button")
    expect(button).to_have_css("border-radius", "16px")  # a percentage would stretch to an oval
    box = button.bounding_box()
    assert box["x"] + box["width"] <= 400
    assert box["height"] > box["width"] / 3
