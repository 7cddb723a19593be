"""The README's example pasted as one cell: as it stands, and with a pupil's slips in it."""

from playwright.sync_api import expect

from tests.test_examples import BLOCK, ROOT

EXAMPLE = BLOCK.search((ROOT / "README.md").read_text(encoding="utf-8"))[1]
LAST_LINE = "return random_bot(game)"


def start(lab, source):
    lab.open(lab.write(source), viewport=(1366, 1600))
    lab.evaluate("() => void jupyterapp.commands.execute('notebook:run-cell').catch(() => {})")
    return lab.page.locator(".jp-OutputArea")


def test_it_shows_the_ranked_table_and_a_board_and_leaves_no_bar(lab):
    slow_machine = "import pophop_widgets.support.progress as p; p.QUIET_SECONDS = 0\n"
    output = start(lab, slow_machine + EXAMPLE)
    lab.wait_painted()
    expect(output.locator("table")).to_contain_text("hunter")
    expect(output.locator(".progress:visible")).to_have_count(0)
    expect(output).not_to_contain_text("Solving")


def test_a_missing_return_stops_the_cell_with_a_few_lines(lab):
    output = start(lab, EXAMPLE.replace(LAST_LINE, "random_bot(game)"))
    expect(output).to_contain_text("def hunter(game):")
    (error,) = lab.outputs()
    assert error["traceback"][0] == error["evalue"]
    assert len(error["traceback"]) == 3


def test_an_endless_loop_is_named_and_stop_gives_the_table(lab):
    output = start(lab, EXAMPLE.replace(LAST_LINE, "while True: game.moves()"))
    expect(output).to_contain_text("hunter has not answered")
    lab.command("notebook:interrupt-kernel")
    expect(output).to_contain_text("Stopped while hunter")
    expect(output).to_contain_text("Stopped after 0 games")
