"""What a reader sees with no kernel and no network."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.pupil import wait_for_cards
from tests.browser.server import private_env

CELLS = (
    "from ipywidgets import HBox\nfrom pophop_widgets import *",
    "dice = Dice(range(1, 21), seed=1, animate=False)\ndice",
    "HBox([Board(PopHop(per_kind=1)), Dice(['heads', 'tails'])])",
    "from pophop_widgets.course import show\nshow(1, 'because')",
)
STILLS = ".ph-stand-in > :visible"
PREVIEWS = ".ph-preview:visible"
WATCH_FOR_BOTH = """() => {
    const shows = (cell, what) => [...cell.querySelectorAll(what)].some(e => e.checkVisibility());
    const look = () => {
        window.sawBoth ||= [...document.querySelectorAll('.jp-CodeCell')].some(
            cell => shows(cell, '.ph-preview') && shows(cell, '.ph'));
        requestAnimationFrame(look);
    };
    look();
}"""


def exported(lab, name, *options):
    """The page that nbconvert makes, in a browser that can fetch nothing."""
    command = [sys.executable, "-m", "nbconvert", "--to", "html", *options, name]
    subprocess.run(command, cwd=lab.folder, env=private_env(lab.server.home), check=True)
    page = lab.browser.new_page()
    page.route("**/*", lambda route: route.abort())
    page.set_content((lab.folder / name).with_suffix(".html").read_text(encoding="utf-8"))
    return page


def pictures(page):
    """What each picture on show says."""
    shown = page.locator(".jp-OutputArea img:visible")
    return [image.get_attribute("alt").splitlines()[0] for image in shown.all()]


def test_a_still_follows_the_play_and_shows_only_when_the_kernel_has_gone(lab):
    name = lab.write(*CELLS)
    lab.open(name)
    lab.run_all()
    lab.wait_painted()
    die, canvas = lab.page.locator("[data-spot=roll]").first, lab.canvas().element_handle()
    die.press("Enter")
    lab.wait_until(lambda: lab.kernel("print(dice.value)") != "(1,)", "a roll")
    rolled = lab.kernel("print(dice.value[0])")
    expect(lab.page.locator(f'.ph-stand-in [alt^="{rolled}\\a "]')).to_be_attached()
    expect(lab.page.locator(STILLS)).to_have_count(0)
    expect(die).to_be_focused()
    assert canvas.evaluate("canvas => canvas.isConnected")
    lab.save()
    lab.close()
    lab.server.stop_kernels()

    lab.open(name, viewport=(1366, 1500))
    expect(lab.page.locator(STILLS)).to_have_count(3)
    expect(lab.page.get_by_text("model not found").filter(visible=True)).to_have_count(0)
    assert pictures(lab.page)[0] == rolled
    with exported(lab, name) as page:
        first, second, _ = pictures(page)
        assert (first, "board" in second) == (rolled, True)
        expect(page.locator(PREVIEWS)).to_have_count(1)

    saved = lab.folder / name  # changed since it was signed, it is no longer trusted
    saved.write_text(saved.read_text(encoding="utf-8").replace("seed=1", "seed=2"), "utf-8")
    lab.open(name, viewport=(1366, 1500))
    expect(lab.page.get_by_text("Say why")).to_be_visible()
    expect(lab.page.locator(".jp-OutputArea img:visible")).to_have_count(3)


def test_a_notebook_that_nbconvert_runs_shows_its_stills(lab):
    with exported(lab, lab.write(*CELLS, "dice.value = (17,)"), "--execute") as page:
        first, second, _ = pictures(page)
        assert (first, "board" in second) == ("17", True)
        expect(page.locator(STILLS)).to_have_count(3)


def test_a_lesson_reads_before_start_and_after_its_kernel_and_never_shows_a_card_twice(lab):
    name, tall = lab.copy_lesson("01"), (1000, 8000)  # JupyterLab 4.4 draws only the cells in view
    lab.open(name, viewport=tall)
    cards = sum(cell["cell_type"] == "code" for cell in lab.cells())
    expect(lab.page.locator(PREVIEWS)).to_have_count(cards)
    expect(lab.page.get_by_role("listitem").filter(has_text="Even chance")).to_be_visible()
    board = lab.page.locator(f"{PREVIEWS} img[alt*=board]").first
    assert board.evaluate("image => image.decode().then(() => image.naturalWidth)")
    with exported(lab, name) as page:
        expect(page.locator(PREVIEWS)).to_have_count(cards)
        expect(page.locator(".jp-CodeCell .jp-InputArea")).to_have_count(0)

    lab.evaluate(WATCH_FOR_BOTH)
    lab.run_all()
    wait_for_cards(lab)
    expect(lab.page.locator(PREVIEWS)).to_have_count(0)
    assert not lab.evaluate("() => window.sawBoth")
    lab.save()
    lab.close()
    lab.server.stop_kernels()

    lab.open(name, viewport=tall)
    expect(lab.page.locator(PREVIEWS)).to_have_count(cards)
