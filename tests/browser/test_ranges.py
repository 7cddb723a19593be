"""What differs between the releases of anywidget, ipykernel and JupyterLab that the kit allows."""

from playwright.sync_api import expect

from tests.browser.lab import KERNEL
from tests.browser.player import Player

IMPORT = "from pophop_widgets import HoppinCheckers, PopHop, play, run\n"
# anywidget imports each script from a blob, and has started its two seconds by then.
SLOW_SCRIPTS = """() => {
    const address = URL.createObjectURL, type = 'text/javascript';
    const wait = 'await new Promise(resume => setTimeout(resume, 2500));';
    window.slowed = 0;
    URL.createObjectURL = blob =>
        address(blob.type === type && ++slowed ? new Blob([wait, blob], {type}) : blob);
}"""
# As JupyterLab does unasked before 4.7. It changes nothing for ipykernel 6, which has no subshells.
USE_SUBSHELLS = f"() => {{ ({KERNEL}).commsOverSubshells = 'perCommTarget'; }}"


def test_a_table_whose_scripts_load_slowly_catches_up_and_plays_on(lab):
    lab.open(lab.write(IMPORT + "table = play(PopHop(), 'Mia', 'Sam')\ntable"))
    lab.evaluate(SLOW_SCRIPTS)
    lab.run_all()
    player = Player(lab)  # the squares were sent while the script was loading
    assert lab.evaluate("() => slowed")
    square = player.square("a1")
    empty = square.get_attribute("aria-label")
    player.press(square)
    expect(square).not_to_have_attribute("aria-label", empty)
    lab.wait_until(lambda: lab.kernel("print(table._page.is_on_show)") == "True", "its script")
    player.press(player.button("More"))
    with lab.page.expect_download():
        player.press(player.button("Save"))


def test_every_press_is_answered_on_the_main_thread_where_a_sleeping_bot_can_be_stopped(lab):
    cell = """import threading, time
def sleeper(game):
    global thread
    thread = threading.current_thread().name
    time.sleep(1000)
table = play(HoppinCheckers(), 'Mia', sleeper)
table"""
    lab.open(lab.write(IMPORT + cell))
    lab.evaluate(USE_SUBSHELLS)
    lab.run_all()
    player = Player(lab)
    player.step(player.position())  # two presses: ipykernel 7.4 keeps the first on the main thread
    player.says("thought for more than 5 seconds")
    assert lab.kernel("print(thread)") == "MainThread"


def test_a_sign_of_life_is_printed_under_the_cell_that_is_at_work(lab):
    quick = "run(PopHop(per_kind=1, lives=1), first, first);"  # starts the thread that watches
    first = "first = lambda game: game.moves()[0]\n"
    stuck = "run(PopHop(), lambda game: any(False for _ in iter(int, 1)), first)"
    lab.open(lab.write(IMPORT + first + quick, stuck))
    lab.evaluate("() => void jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(lab.page.locator(".jp-CodeCell").nth(1)).to_contain_text("press Stop")
    lab.command("notebook:interrupt-kernel")
    expect(lab.page.locator(".jp-CodeCell").nth(1)).to_contain_text("Stopped.")


def test_a_widget_made_in_the_background_is_not_freed_with_whichever_cell_ran_last(lab):
    waiting = """import asyncio
from pophop_widgets.widgets.panel import Panel
def script():
    while "go" not in globals():
        yield 0.01
    panel.hold(Panel())
panel = Panel()
panel.start(script())"""
    lab.open(lab.write(waiting, "go = True\nwhile panel.busy:\n    await asyncio.sleep(0.01)"))
    lab.run_all()
    lab.command("notebook:run-cell")
    assert lab.kernel("print(all(child.comm for child in panel.children))") == "True"
