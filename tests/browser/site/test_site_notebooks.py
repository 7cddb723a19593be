"""The notebooks in JupyterLite, on plain HTTP, where it has no service worker."""

from contextlib import redirect_stdout
from io import StringIO

import pytest
from playwright.sync_api import expect

from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.teaching.exercise_checks import as_a_pupil_writes
from pophop_widgets.teaching.lesson import exercise_cell
from tests.browser.access import show_every_cell
from tests.browser.lab import PANEL
from tests.browser.site.host import Host, Visitor
from tests.browser.site.own_lesson import OWN
from tests.browser.stepper import press

RESULTS = """from pophop_widgets import *
game, hunter = PopHop(per_kind=2), card_bot("poison a rival")
print(run(PopHop(), hunter, random_bot, seed=1).steps)
print(contest(PopHop(), hunter, random_bot, games=500, seed=1).rows())
print(round(solve(game).value(game), 6), round(markov(PopHop(per_kind=1)).mean_turns, 6))

import dataclasses, gc
@dataclasses.dataclass(frozen=True)
class Slip:
    left: int = 100
    players, player, winner = 2, 0, None
    def rolls(self): return []
    def moves(self): return ["on"]
    def play(self, step): return Slip(self.left - self.left // self.left)
try:
    solve(Slip())
except ValueError as error:
    error.itself = error  # so that the collector meets all that its traceback holds
    print(type(error).__name__)
gc.collect()"""
SET_CELL = f"""([words, source]) => [...{PANEL}.content.model.cells]
    .find(cell => cell.sharedModel.source.includes(words)).sharedModel.setSource(source)"""


def solve(pupil, lesson, *keys):
    for part in map(lesson.keyed.get, keys):
        cell = exercise_cell(lesson, part, as_a_pupil_writes(part.solution))
        pupil.evaluate(SET_CELL, [f'show({lesson.number}, "{part.key}"', cell])


def check_charts(pupil):
    """Each that is not waiting for an exercise shows a picture, and says where it can be run."""
    cells = [cell for cell in pupil.cells() if "plt.show()" in cell["source"]]
    for cell in (cell for cell in cells if "is waiting for" not in str(cell["outputs"])):
        picture, note = (output["data"] for output in cell["outputs"][-2:])
        assert picture["image/png"].startswith("iVBOR")
        assert "JupyterLab or on Binder" in note["text/markdown"]
    assert not [output for output in pupil.outputs() if output.get("name") == "stderr"]


def test_an_exercise_is_checked_and_put_to_work_and_its_code_outlasts_a_reload(pupil, host):
    lesson = lesson_numbered(10)
    pupil.open_notebook(lesson.name)
    page = pupil.page
    show_every_cell(page)
    solve(pupil, lesson, "likelihood", "update", "belief")
    pupil.run_all()
    guess = page.locator(".ph-card", has_text="Guess first").first
    press(guess, "About 25%")
    press(guess, "Lock in my guess")
    expect(page.locator(".jp-Cell", has_text="def likelihood")).to_contain_text("Yes!")
    pupil.run_all()
    assert "is waiting for" not in str(pupil.outputs())
    check_charts(pupil)

    pupil.open_notebook(lesson.name)  # it was never saved
    show_every_cell(page)
    pupil.run_all()
    cell = page.locator(".jp-Cell", has_text="def likelihood")
    press(cell, "Put my code back")
    expect(cell.locator(".cm-content")).to_contain_text("return")


@pytest.mark.parametrize(
    "lesson", [e for e in all_lessons() if e.number > 10], ids=lambda e: e.name
)
def test_run_all_reaches_the_end_of_a_level_3_lesson(pupil, lesson):
    pupil.open_notebook(lesson.name)
    pupil.run_all()
    assert "Finish" in str(pupil.outputs()[-1])
    check_charts(pupil)


def test_seeded_results_exact_ones_and_a_slip_are_as_in_any_python(browser, site):
    """This host counts as HTTPS, so JupyterLite has its service worker."""
    with redirect_stdout(StringIO()) as printed:
        exec(RESULTS, {"__name__": "__main__"})
    with Host(site, "127.0.0.1") as host, Visitor(browser, host) as pupil:
        pupil.open_notebook("00-start")
        assert pupil.kernel(RESULTS) == printed.getvalue().strip()


def test_every_other_notebook_runs_and_an_endless_bot_is_stopped(pupil):
    pupil.open_notebook(OWN.name)
    pupil.page.locator("[data-jp-item-name=pophop-start]").click()
    expect(pupil.page.get_by_text("Your work is saved as you go")).to_be_visible()
    names = [lesson_numbered(number).name for number in range(10)]
    for name in *names, "teacher/class-view", "teacher/tournament":
        book = pupil.evaluate(f"() => fetch('../files/{name}.ipynb').then(reply => reply.json())")
        pupil.kernel("\n".join("".join(c["source"]) for c in book["cells"] if "outputs" in c))

    game = "from pophop_widgets import *\nplay(PopHop(), endless, 'Mia')"
    pupil.evaluate(SET_CELL, ['"begin"', f"def endless(game):\n    while True: pass\n{game}"])
    pupil.run_all()
    expect(pupil.page.get_by_text("thought for more than 5 seconds")).to_be_visible()
    pupil.page.locator("[data-jp-item-name=interrupt]").click()
    expect(pupil.page.locator("#site-notice")).to_contain_text("Restart Kernel")
