"""An exercise's cell, in a notebook that pupils share or that a report refills."""

import linecache
from itertools import count

import pytest

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.display import card_for, card_for_failed_cell
from pophop_widgets.teaching.cards import exercise
from pophop_widgets.teaching.hand_in.finding import Source
from pophop_widgets.teaching.hand_in.transfer import all_hand_ins, set_hand_in_name
from pophop_widgets.teaching.journals.folders import new_folder
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.teaching.lesson import SHOW_IMPORT, exercise_cell
from pophop_widgets.widgets.cell_editor import CellEditor
from tests.classroom.school import bring_back, report_for
from tests.curriculum.pupil import opened, put
from tests.hands import labels, press, visible, words

LESSON, KEY = lesson_numbered(11), "p-value"
STARTER = exercise_cell(LESSON, LESSON.keyed[KEY])
ANNS = STARTER.replace("def p_value", "from statistics import fmean\n\n\ndef p_value").replace(
    "...", "return fmean(score >= ours for score in fair_scores)"
)
BOS = STARTER.replace("...", "return 0")
RUNS = count()


class Cell:
    """Stands for the notebook: it runs its text, and changes it when the card asks."""

    def __init__(self, monkeypatch):
        self.text, self.card = STARTER, None
        monkeypatch.setattr(exercise, "running_cell", lambda: self.text)
        monkeypatch.setattr("pophop_widgets.course.show", self._show)

    def _show(self, number, key, work):
        self.card = opened(number, key, work)

    def run(self, text=None):
        self.text, name = text or self.text, f"<cell {next(RUNS)}>"
        if self.card:
            self.card.close()
        linecache.cache[name] = (0, None, self.text.splitlines(True), name)
        try:
            exec(compile(self.text, name, "exec"), {"show": self._show})
        except (SyntaxError, NameError):
            self.card = card_for_failed_cell(self.text)
        self.settle()

    def settle(self):
        for editor in visible(self.card, CellEditor):
            if editor.wanted:
                old, self.text = self.text, editor.wanted
                editor._handle_custom_msg({"replaced": old}, [])

    def press(self, label):
        press(self.card, label)
        self.settle()


@pytest.fixture
def cell(monkeypatch):
    cell = Cell(monkeypatch)
    cell.run(ANNS)
    assert "Yes!" in words(cell.card)
    return cell


def entry(folder=None):
    return the_workspace().journal(LESSON.name, folder).get(KEY)


def turn(folder, restart=True):
    """A restart closes the page, so the card on it hears of no change."""
    if restart:
        the_workspace.cache_clear()
    the_workspace().give_turn(folder)
    card_for(LESSON, "begin")


def test_the_next_pupil_gets_the_starter_and_the_first_gets_her_cell_back(cell):
    anns, bo = entry(), new_folder()
    turn(bo)
    cell.run()
    assert (cell.text, entry(), entry("")) == (STARTER, {}, anns)
    cell.run(BOS)
    assert entry()["first"] is False
    turn("")
    cell.run()
    assert (cell.text, entry(), entry(bo)["cell"]) == (ANNS, anns, BOS)


def test_a_released_cell_with_its_import_is_checked_and_its_starter_is_nobodys_work(cell):
    released = f"{SHOW_IMPORT}\n\n\n"
    cell.run(released + ANNS)
    assert "Yes!" in words(cell.card)
    anns = entry()
    cell.run(released + STARTER)
    cell.press("Put my code back")
    assert (cell.text, entry()) == (released + ANNS, anns)


def test_an_open_page_swaps_the_cell_and_keeps_what_was_typed_but_not_run(cell):
    cell.text = ANNS.replace(">=", ">")
    turn(new_folder(), restart=False)
    opened(11, KEY).close()  # locks the guesses that the card waits for
    cell.settle()
    assert (cell.text, entry()) == (STARTER, {})
    assert (entry("")["cell"], entry("")["clashed"]) == (ANNS, [ANNS.replace(">=", ">")])


@pytest.mark.parametrize("is_mine", [True, False])
def test_code_that_nobody_has_run_is_asked_about(cell, is_mine):
    turn(new_folder())
    cell.run(BOS)
    assert entry() == {}
    cell.press("Yes, check it" if is_mine else "No, give me mine")
    assert cell.text == (BOS if is_mine else STARTER)
    assert entry().get("cell") == (BOS if is_mine else None)
    assert entry("").get("clashed") == (None if is_mine else [BOS])


def test_code_that_an_earlier_pupil_typed_and_never_ran_is_kept_for_her(monkeypatch, workspace):
    cell = Cell(monkeypatch)
    workspace.sign_in("Ann")
    the_workspace.cache_clear()
    the_workspace().sign_in("Bo")
    cell.run(ANNS)
    assert entry() == {}
    cell.press("No, give me mine")
    assert cell.text == STARTER
    the_workspace().sign_in("Ann")
    assert entry()["cell"] == ANNS and "done" not in entry()


@pytest.mark.parametrize("slip", [("):", ")"), ("\nshow(", "\nprint(oops)\nshow(")])
def test_a_cell_that_stops_with_an_error_follows_its_pupil_too(cell, slip):
    broken = ANNS.replace(*slip)
    cell.run(broken)
    assert "Yes!" not in words(cell.card)
    turn(new_folder())
    cell.run()
    assert (cell.text, entry(), entry("")["cell"], entry("")["done"]) == (STARTER, {}, broken, True)


def test_code_that_one_pupil_was_asked_about_is_not_credited_to_the_next(cell, monkeypatch):
    anns, bo = entry(), new_folder()
    cell.card.close()
    turn(bo, restart=False)
    cell.run(BOS)
    turn("", restart=False)
    assert entry() == anns
    cell.press("No, give me mine")
    assert (cell.text, entry(), entry(bo)["cell"]) == (ANNS, anns, BOS)


def test_unrun_code_is_kept_for_the_last_pupil_who_had_the_cell(cell):
    bo = new_folder()
    turn(bo)
    cell.run()
    turn(new_folder())
    cell.run(BOS)
    cell.press("No, give me mine")
    assert entry(bo)["cell"] == BOS and "clashed" not in entry("")


def test_the_old_code_after_a_reload_is_not_credited_without_asking(cell):
    turn(new_folder())
    cell.run()
    cell.run(ANNS)
    assert entry() == {}
    assert "Yes, check it" in labels(cell.card)


def test_the_rest_of_a_cell_is_kept_for_a_pupil_whose_journal_has_only_the_function(
    cell, workspace
):
    put(workspace.journal(LESSON.name), KEY, {"source": entry()["source"], "done": True})
    turn(new_folder())
    cell.run()
    assert (cell.text, entry(), entry("")["cell"]) == (STARTER, {}, ANNS)


def test_a_report_brings_the_whole_cell_back_by_a_press(cell, workspace, monkeypatch, tmp_path):
    set_hand_in_name(workspace, "Ann")
    report = report_for(all_hand_ins(workspace, LESSON.name), {})
    assert "import fmean" in report
    monkeypatch.setenv("POPHOP_WORK", str(tmp_path))
    the_workspace.cache_clear()
    cell.run(STARTER)
    bring_back(the_workspace(), [Source("report.html", report)])
    cell.press("Put my code back")
    assert cell.text == ANNS
    cell.run()
    assert "Yes!" in words(cell.card) and "clashed" not in entry()
