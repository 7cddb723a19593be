"""`simulate` in JupyterLab: by keyboard, and with a trial so slow that it has to be stopped."""

from playwright.sync_api import expect

from tests.browser.access import serious_faults

CELL = """import random, time
from pophop_widgets import simulate
pause = 0
def two_dice():
    time.sleep(pause) if pause else None
    return random.randint(1, 6) + random.randint(1, 6)
widget = simulate(two_dice)
widget"""


def test_a_quick_run_is_charted_and_a_slow_one_can_be_stopped(lab):
    lab.open(lab.write(CELL))
    lab.run_all()
    panel = lab.page.locator(".ph-simulation")
    many, stop = (panel.get_by_role("button", name=name) for name in ("10,000 times", "Stop"))
    many.press("Enter")
    expect(panel).to_contain_text("10,000 trials so far")
    expect(panel.get_by_role("img", name="Histogram")).to_be_visible()

    lab.kernel("pause = 0.3")
    many.press("Enter")
    expect(stop).to_be_visible()
    assert not serious_faults(lab.page)
    stop.press("Enter")
    expect(stop).to_be_hidden()
    total = int(lab.kernel("print(widget.tally.total())"))
    assert 10_000 < total < 20_000
    expect(panel).to_contain_text(f"{total:,} trials so far")
