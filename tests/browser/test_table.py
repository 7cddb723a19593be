"""Both games in real JupyterLab."""

from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from pophop_widgets import Record
from tests.browser.player import Finger, Player, Typist, press_enter

IMPORT = "from pophop_widgets import Board, HoppinCheckers, PopHop, easy_bot, play\n"
SHORT = "PopHop(per_kind=4, lives=1)"
POND = r"HoppinCheckers('B.B.B\n~o~o~\no~o~o\n~o~o~\nR.R.R')"
CHROMEBOOK, PHONE = (1366, 650), (400, 800)


def sit(lab, *games, who=Player, players="'Mia', easy_bot", **options):
    names = ["table", "other"][: len(games)]
    cells = (
        f"{IMPORT}{name} = play({game}, {players}, seed=2)\n{name}"
        for name, game in zip(names, games, strict=True)
    )
    lab.open(lab.write(*cells), **options)
    lab.run_all()
    lab.wait_painted()
    return who(lab)


def settled_digest(lab, index=0, name="table"):
    lab.wait_until(lambda: lab.kernel(f"print({name}.busy or {name}.board.busy)") == "False")
    lab.next_frame()
    return lab.digest(index)


def pixels(lab):
    address = lab.canvas().evaluate("canvas => canvas.toDataURL()")
    return Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("L")


def test_a_whole_game_of_each_kind_by_mouse_on_one_page(lab):
    pophop = sit(lab, SHORT, "HoppinCheckers()", viewport=CHROMEBOOK)
    checkers = Player(lab, "other", 1)
    lab.wait_painted(2)
    start, pond = lab.digest(0), lab.digest(2)
    pophop.finish()
    end = settled_digest(lab)
    assert (end != start, lab.digest(2)) == (True, pond)

    checkers.press(checkers.button("More"))
    checkers.press(checkers.table.get_by_role("button", name="Animation"))
    checkers.finish()
    assert (lab.digest(0), lab.digest(2) != pond) == (end, True)


@pytest.mark.parametrize("game", [SHORT, POND], ids=["pop hop", "checkers"])
@pytest.mark.parametrize("who", [Finger, Typist])
def test_a_whole_game_by_touch_or_by_keyboard_on_a_narrow_page(lab, who, game):
    player = sit(lab, game, who=who, viewport=PHONE, touch=who is Finger, reduced_motion=True)
    lab.wait_until(lambda: lab.kernel("print(table.animate)") == "False", "reduced motion")
    box = player.table.bounding_box()
    assert box["x"] + box["width"] <= PHONE[0]
    assert player.table.evaluate("table => table.scrollWidth <= table.clientWidth")
    if who is Typist:
        lab.page.locator(".jp-Cell").first.focus()
        while not lab.page.evaluate("!!document.activeElement.closest('.ph-board')"):
            lab.page.keyboard.press("Tab")
    player.finish()


@pytest.mark.parametrize("game", ["PopHop()", "HoppinCheckers(frogs=True)"])
def test_a_reload_in_mid_game_brings_back_the_same_pixels_and_a_live_board(lab, game):
    player = sit(lab, game, scale=2)
    for _ in range(3):
        player.step(player.position())
    settled_digest(lab)
    patched = pixels(lab)
    assert lab.canvas().evaluate("canvas => canvas.width >= 2 * canvas.clientWidth")
    lab.reload()
    lab.wait_painted()
    before = settled_digest(lab)
    # The old page got there by patches and the new one paints it whole. Only soft edges differ.
    assert ImageChops.difference(patched, pixels(lab)).getextrema()[1] < 100
    player = Player(lab)
    for _ in range(2):
        player.step(player.position())
    assert settled_digest(lab) != before


def test_the_table_is_a_good_neighbour_to_the_notebook(lab):
    player = sit(lab, "PopHop(8)", "PopHop()", players="'Mia', 'Sam'", viewport=CHROMEBOOK)
    page = lab.page
    player.table.evaluate("table => table.scrollIntoView()")
    player.square("c3").hover()  # which waits for the page to stop moving

    def top():
        return player.table.bounding_box()["y"]

    at, square = top(), player.square("c3").bounding_box()
    page.mouse.dblclick(square["x"] + 9, square["y"] + 9)
    player.says("Sam’s turn")
    assert player.steps() == 1
    assert not player.table.locator(".ph-warn").count()
    assert top() == pytest.approx(at, abs=1), "a click must not move the page"

    player.press(player.square("d4"))
    player.says("Roll the dice")
    window = page.locator(".jp-NotebookPanel-notebook").bounding_box()
    assert player.table.bounding_box()["height"] <= window["height"]
    for button in player.table.locator(".ph-button:visible").all():
        assert button.bounding_box()["height"] >= 44

    cells = [(cell["cell_type"], cell["source"]) for cell in lab.cells()]
    for target in (player.square("e5"), player.button("Rules"), player.table.locator(".ph-prompt")):
        target.click()
        page.keyboard.type("ddxabm00")
    assert [(cell["cell_type"], cell["source"]) for cell in lab.cells()] == cells

    player.square("e5").click()
    page.keyboard.press("Tab")
    assert not page.evaluate("!!document.activeElement.closest('.ph-board')")
    at = top()
    page.mouse.wheel(0, 200)
    lab.wait_until(lambda: top() < at - 100, "the page to scroll")


def test_a_game_is_saved_and_loaded_through_the_browser(lab, tmp_path):
    player = sit(lab, "HoppinCheckers()", reduced_motion=True)
    player.step(player.position())
    game = player.position()
    player.press(player.button("More"))
    with lab.page.expect_download() as download:
        player.press(player.button("Save"))
    download.value.save_as(tmp_path / "game.json")
    assert Record.load(tmp_path / "game.json").end == game
    player.press(player.button("New game"))
    chooser = player.table.locator("input[type=file]")
    chooser.set_input_files(
        {"name": "big.json", "mimeType": "text/plain", "buffer": b" " * 1_000_001}
    )
    player.says("too big")
    chooser.set_input_files(tmp_path / "game.json")
    lab.wait_until(lambda: player.position() == game, "the saved game")


def test_an_endless_bot_is_stopped_and_a_dead_kernel_is_reported(lab):
    bot = "lambda game: any(False for _ in iter(int, 1))"
    player = sit(lab, "PopHop()", players=f"'Mia', {bot}")
    player.press(player.square("a1"))
    player.says("thought for more than 5 seconds")
    assert player.steps() == 1
    with lab.kernel_busy():
        player.press(player.button("Undo"))
        player.says("Python is not answering")
    lab.restart_kernel()
    player.says("Python has restarted")


def test_running_a_cell_again_frees_its_old_table_and_no_other(lab):
    sit(lab, "PopHop()", "HoppinCheckers()")
    count = "import ipywidgets; print(len(ipywidgets.widgets.widget._instances))"
    before = lab.kernel(f"old = other\n{count}")
    lab.command("notebook:run-cell")
    assert lab.kernel("print(old is other, old.comm, bool(table.comm))") == "False None True"
    assert lab.kernel(count) == before
    lab.wait_painted(2)

    lab.page.evaluate("old = new WeakRef(document.querySelectorAll('.ph-table')[1]), null")
    lab.command("notebook:run-cell")
    lab.wait_painted(2)
    lab.wait_until(lambda: lab.page.request_gc() or lab.page.evaluate("!old.deref()"), "its end")


def test_a_panel_is_guarded_before_its_own_script_has_loaded(lab):
    scriptless = """
from ipywidgets import Button, VBox
presses = []
button = Button(description="Early bird")
button.on_click(presses.append)
VBox([button]).add_class("ph")"""
    lab.open(lab.write(IMPORT + "Board(PopHop())", scriptless))
    lab.run_all()
    lab.page.locator(".ph-page[role=alert]").wait_for(state="attached")
    button = lab.page.get_by_role("button", name="Early bird")
    press_enter(button)
    lab.wait_until(lambda: lab.kernel("print(len(presses))") == "1", "Enter to press", seconds=10)
    lab.page.keyboard.type("dd")
    assert len(lab.cells()) == 2
    button.dblclick()
    assert lab.kernel("print(len(presses))") == "2"
