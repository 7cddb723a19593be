"""An Exercise and a Simulation as a teacher writes them."""

import itertools
import random
from collections import Counter
from fractions import Fraction

import pytest

from pophop_widgets.classroom.view import ClassView
from pophop_widgets.course import Exercise, Lesson, Simulation
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.publish.printing import lesson_pages
from pophop_widgets.teaching.simulation import MOST_RESULTS, read_tally, stored_tally
from pophop_widgets.teaching.trying import try_out
from tests.curriculum.pupil import after_restart, handed_in
from tests.hands import press, type_in, words


def double(number: int = 1) -> int:
    """Twice the number."""
    return 2 * number


def add(first, second):
    return first + second


def lesson_with(trial, exact=None):
    return Lesson("mine", "Mine", "", [Simulation("toss", "Toss it", "Toss.", trial, exact)])


def test_the_starter_follows_from_the_solution():
    starter = Exercise("e", "", double, [1]).starter
    assert starter == 'def double(number=1):\n    """Twice the number."""\n    ...'


def test_a_case_is_the_one_argument_or_a_tuple_of_them():
    assert Exercise("e", "", double, [1, (2,), (3, 4)]).fresh_cases() == [(1,), (2,), ((3, 4),)]
    assert Exercise("e", "", add, zip("a", "b", strict=True)).fresh_cases() == [("a", "b")]


def test_a_function_that_changes_its_argument_spoils_no_case():
    exercise = Exercise("e", "", double, [[1]])
    exercise.fresh_cases()[0][0].clear()
    assert exercise.fresh_cases() == [([1],)]


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (lambda: Exercise("e", "", double(2), [1]), "no brackets"),
        (lambda: Exercise("e", "", lambda x: x, [1]), "with def"),
        (lambda: Exercise("e", "", double, []), "list of 1 to"),
        (lambda: Exercise("e", "", double, itertools.count()), "list of 1 to"),
        (lambda: Exercise("e", "", add, [1, 2]), r"does not fit add\(first, second\)"),
        (lambda: try_out(Exercise("e", "", add, [(1, "a")])), r"(?s)TypeError.*first \+ second"),
        (lambda: Simulation("s", "", "", double(2)), "no brackets"),
        (lambda: Simulation("s", "", double, double), "words in quotes"),
        (lambda: Simulation("s", "", "", add), "needs first and second"),
        (lambda: Simulation("s", "", "", double, {1: 0.7, 2: 0.7}), "add up to 1.4"),
        (lambda: Simulation("s", "", "", double, {str(n): 0 for n in range(61)}), "too many"),
        (lambda: try_out(Simulation("s", "", "", lambda: None)), 'forget "return"'),
    ],
)
def test_a_slip_is_named(slip, told):
    with pytest.raises(ValueError, match=told):
        slip()


@pytest.mark.parametrize(
    "outcome",
    ["heads", "", "6", "True", "'a'", "1/3", "(1, 2)", True, 6, -0.25, Fraction(1, 3), ("a", 1)],
)
def test_an_outcome_comes_back_as_it_was(outcome):
    (back,) = read_tally(stored_tally({outcome: 3}))
    assert (back, type(back)) == (outcome, type(outcome))


@pytest.mark.parametrize("text", ["1/0", "1e999", "9" * 500, "(" * 500, "(print(1),)", "({},)"])
def test_what_is_not_understood_stays_a_word(text):
    (back,) = read_tally({text: 1})
    assert isinstance(back, str)


def test_many_numbers_are_stored_as_few_with_the_same_mean():
    luck = random.Random(1)
    numbers = [luck.expovariate(1) for _ in range(5000)]
    back = read_tally(stored_tally(Counter(numbers)))
    assert len(back) <= MOST_RESULTS
    assert back.total() == len(numbers)
    assert sum(back.elements()) == pytest.approx(sum(numbers))


def test_the_tally_outlasts_a_restart_and_the_exact_answer_waits_for_it():
    card = card_for(lesson_with(lambda: random.randint(1, 2), {1: 1 / 2, 2: 1 / 2}), "toss")
    press(card, "10 times")
    card = after_restart(card)
    assert "10 trials so far" in words(card)
    assert "Exact mean" not in words(card)
    press(card, "100 times")
    assert "Exact mean: 1.5" in words(card)
    assert "✓ Done" in words(card)


def test_a_slip_in_the_trial_is_explained_and_earlier_trials_are_kept():
    card = card_for(lesson_with(iter("ab").__next__), "toss")
    press(card, "10 times")
    assert "On go 3" in words(card)
    assert card.saved["tally"] == {"a": 1, "b": 1}


def test_results_too_many_for_a_code_are_refused():
    numbers = itertools.count()
    card = card_for(lesson_with(lambda: f"word {next(numbers)}"), "toss")
    press(card, "100 times")
    assert f"room for {MOST_RESULTS}" in words(card)


@pytest.mark.parametrize("trial", [lambda: "<b>", lambda: random.random() < 0.5, random.random])
def test_the_class_view_pools_the_tallies_in_codes(trial, move_on):
    lesson, codes = lesson_with(trial), []
    for name in "Ann", "Bo":
        press(card_for(lesson, "toss"), "100 times")
        codes.append(handed_in(lesson, name))
        move_on()
    view = ClassView(lesson)
    type_in(view, "\n".join(codes))
    press(view, "Rolls")
    assert "Toss it: 200 trials from 2 pupils" in words(view)


def test_the_sample_class_runs_the_trial():
    view = ClassView(lesson_with(lambda: "heads"))
    press(view, "Sample class")
    view._pick_lesson("mine")
    press(view, "Rolls")
    assert "from 28 pupils" in words(view)


def test_it_has_a_tally_to_keep_on_paper():
    pages = lesson_pages(lesson_with(lambda: "mix", {"mix": 2 / 3, "match": 1 / 3}))
    assert "match" in pages["mine-worksheet.html"]
    assert "2/3" not in pages["mine-worksheet.html"]
    assert "2/3" in pages["mine-key.html"]
