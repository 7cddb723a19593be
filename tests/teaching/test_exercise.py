from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.publish.notebooks import notebook
from pophop_widgets.teaching import exercise_checks as checking
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.teaching.lesson import Exercise, Lesson
from tests.hands import html, press, words


def third(number: float) -> float:
    # a comment for the pupil
    return number / 3


def thirds(
    numbers: list[int],
) -> list[float]:
    return [number / 3 for number in numbers]


LESSON = Lesson(
    "thirds",
    "Thirds",
    "",
    [
        Exercise(
            "one", "", third, lambda: [(3,), (1,)], ["A", "B"], starter="def third(number): ..."
        ),
        Exercise("all", "", thirds, lambda: [([1, 2],)], starter="def thirds(numbers): ..."),
    ],
)


def tried(work, key="one"):
    return card_for(LESSON, key, work)


def starter(number):
    """The pupil has changed these words."""
    # and made a note
    ...


def prints(number):
    print("<b>", number / 3)


def crashes(number):
    return 1 / (number - 1) * 2


def loops(number):
    while True:
        print("again")


@pytest.mark.parametrize(
    "work",
    [
        lambda number: Fraction(number, 3),
        lambda number: Decimal(number) / 3,
        lambda number: np.float64(number) / 3,
        lambda number: np.array(number / 3),
        lambda number: print(number) or number / 3,
    ],
)
def test_any_kind_of_number_will_do(work):
    assert "Yes! It is right for all 2 cases" in words(tried(work))


def test_an_array_will_do_for_a_list_and_arguments_may_be_changed():
    assert "Yes!" in words(tried(lambda numbers: np.array(numbers) / 3, "all"))
    assert "thirds([1, 2]) gave [2]" in words(tried(lambda n: [n.pop()], "all"))


@pytest.mark.parametrize(
    ("work", "told"),
    [
        (lambda number: Fraction(number, 2), "third(3) gave 3/2, but it should give 1."),
        (lambda number: np.int64(number), "third(3) gave 3, but"),
        (lambda number: round(number / 3, 7), "If you rounded"),
        (lambda number: str(number / 3), "a number, not text"),
        (lambda number: number > 1, "gave True"),
        (lambda number: 10**5000, "gave a huge number"),
        (lambda number: None, 'Did you forget "return"?'),
        (lambda: 1, "stopped with TypeError"),
        (lambda number: exit(), "stopped with SystemExit"),
        (lambda number: input(), "leave out input()"),
        (prints, "Use return, not print. It printed:"),
        (crashes, "third(1) stopped with ZeroDivisionError"),
        (crashes, "The line was: return 1 / (number - 1) * 2"),
    ],
)
def test_a_fault_is_named_with_its_input(work, told):
    card = tried(work)
    assert told in words(card)
    assert (card.saved["done"], card.saved["first"]) == (False, False)
    assert "<b> 1" not in html(card)


def run_cell(source, names, tmp_path):
    cell = tmp_path / f"cell{len(list(tmp_path.iterdir()))}.py"
    cell.write_text(source)
    exec(compile(source, cell, "exec"), names)


@pytest.mark.parametrize(
    ("update", "told"),
    [
        ("def update(prior, if_trick, if_honest):\n    ...", "update, which is not written"),
        ("", "update, which is not written"),
        ("def update(prior, if_trick, if_honest):\n    return prior", "update, which is not right"),
    ],
)
def test_a_fault_in_an_earlier_function_is_named_and_is_no_try(update, told, tmp_path):
    names = {}
    right = {
        e.key: checking.as_a_pupil_writes(e.solution) for e in lesson_numbered(10).each(Exercise)
    }
    for source in right["likelihood"], update, right["belief"]:
        run_cell(source, names, tmp_path)
    card = card_for(10, "belief", names["belief"])
    assert told in words(card)
    assert "first" not in card.saved
    assert "likelihood(trick" in card.saved["source"]
    run_cell(right["update"], names, tmp_path)
    assert card_for(10, "belief", names["belief"]).saved["first"]


@pytest.mark.parametrize("choice", ["careful", "bold"])
def test_a_close_result_is_put_down_to_rounding_only_if_there_was_some(choice, tmp_path):
    source, names = checking.as_a_pupil_writes(lesson_numbered(13).keyed["update"].solution), {}
    run_cell(source.replace("max(careful, bold)", choice), names, tmp_path)
    told = words(card_for(13, "update", names["update"]))
    assert "but it should give" in told
    assert "round" not in told


def test_an_endless_loop_is_stopped_and_its_printing_is_cut(monkeypatch):
    monkeypatch.setattr(checking, "CHECKING_SECONDS", 0.05)
    told = words(tried(loops))
    assert "Is it stuck in a loop? It printed: again again" in told
    assert len(told) < 1000


def test_a_function_with_no_code_in_it_is_not_a_try():
    card = tried(starter)
    assert "Replace the ..." in words(card)
    assert card.saved == {}


def test_earlier_work_comes_back_beside_a_fresh_starter():
    tried(third)
    the_workspace.cache_clear()
    card = tried(starter)
    assert "Last time you wrote this: def third(" in words(card)
    assert card.saved["done"]


def test_a_later_slip_keeps_the_credit_and_an_older_card_does_not_undo_it():
    older, newer = tried(third), tried(crashes)
    entry = newer.journal.get("one")
    assert (entry["done"], entry["first"]) == (True, True)
    assert "def crashes" in entry["source"]
    assert "Yes!" not in words(older)


def test_the_next_pupil_is_not_credited_with_the_function_on_show(workspace):
    card = tried(third)
    workspace.sign_in("Ida")
    assert card.journal.get("one") == {}
    assert "Yes!" not in words(card)


def test_the_worked_answer_waits_for_a_try_and_has_no_types():
    card = tried(starter)
    for label in ("Hint", "Another hint", "Show me how"):
        press(card, label)
    assert "Have a try first" in words(card)
    card = tried(crashes)
    press(card, "Show me how")
    assert "def third(number): # a comment for the pupil return number / 3" in words(card)
    assert checking.as_a_pupil_writes(thirds).startswith("def thirds(numbers):\n    return [")


def test_every_starter_runs_although_its_cell_is_allowed_to_fail():
    """nbval forgives errors in these cells, so they are run here."""
    books = [notebook(lesson) for lesson in all_lessons()]
    cells = [cell for book in books for cell in book["cells"]]
    starters = [cell for cell in cells if "raises-exception" in cell["metadata"].get("tags", [])]
    assert len(starters) == sum(len([*lesson.each(Exercise)]) for lesson in all_lessons())
    for cell in starters:
        exec("".join(cell["source"]), {"show": card_for})
