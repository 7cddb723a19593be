from fractions import Fraction
from itertools import product

import pytest

from tests.curriculum.pupil import after_restart, answers, opened
from tests.hands import labels, pick, press, words

ACTIONS = ("move", "pop", "unpop", "poison", "blank")


def colour(card, *boxes):
    for box in boxes:
        pick(card, box)
    press(card, "Check my boxes")


def test_the_answers_agree_with_multiplying_and_listing():
    totals = [2, 3, 4, 3, 4, 5, 4, 5, 6]
    poison, three = Fraction(1, 5), Fraction(1, 3)
    assert answers(3) == {
        "and": poison * three,
        "or": 1 - (1 - poison) * (1 - three),
        "four": Fraction(totals.count(4), 9),
        "six": three * three,
        "least": f"A total of {min((4, 5, 2), key=totals.count)}",
        "exit": 1 - 2 * Fraction(1, 2) ** 2,
    }


def test_the_frog_that_owns_the_total_hops_until_one_wins():
    card, hops = opened(3, "race"), [0, 0]
    while "Roll" in labels(card):
        press(card, "Roll")
        hops[sum(card._dice.value) in (2, 5, 6)] += 1
        assert card.saved["hops"] == hops
    pick(card, "roll")
    assert card.saved["hops"] == hops
    card = after_restart(card)
    assert f"{['Green', 'Orange'][hops.index(5)]} wins!" in words(card)
    press(card, "Race again")
    assert (card.saved["hops"], sum(card.saved["wins"])) == ([0, 0], 1)


def test_the_grid_names_a_wrong_box_counts_missing_ones_and_gives_each_chance():
    card = opened(3, "grid")
    colour(card, "pop 1", "blank 2")
    assert "Look at BLANK and 2" in words(card)
    colour(card, "blank 2")
    assert "Tap 2 more boxes" in words(card)
    for boxes, share in [
        (["pop 2", "pop 3"], "3/15"),
        (["move 1", "move 3"], "2/15"),
        (["move 2", *(f"{action} {n}" for action in ACTIONS for n in (1, 3))], "11/15"),
    ]:
        colour(card, *boxes)
        assert f"the chance is {share}" in words(card)
        assert not card.saved["done"]
        press(card, "Next puzzle")
    colour(card, "pop 2", "pop 3", "poison 2", "poison 3")
    assert card.saved["done"]
    assert "the chance is 4/15" in words(after_restart(card))


def test_the_map_and_the_throws_both_give_green_five_in_nine():
    card = opened(3, "nine")
    colour(card, "1 2", "2 1")
    press(card, "Next puzzle")
    colour(card, "1 2", "2 1", "1 3", "2 2", "3 1")
    assert "5/9" in words(card)
    card = opened(3, "throws")
    card.luck.seed(1)
    press(card, "10,000 times")
    assert card.saved["tally"]["Green"] / 10_000 == pytest.approx(5 / 9, abs=0.015)


def test_no_sharing_of_all_five_totals_is_fair():
    card = opened(3, "points")
    for box in ("1 1", "1 2", "2 2", "2 3", "3 3"):
        pick(card, box)
        assert "has the edge" in words(card)
    assert all(2 * sum(kept) != 9 for kept in product(*((0, n) for n in (1, 2, 3, 2, 1))))


def test_the_keys_way_of_throwing_again_is_fair_and_no_hops_at_all_is_not():
    card = opened(3, "fair")
    for box in ("1 1", "2 3", "2 3", "2 2"):
        assert not card.saved.get("done")
        pick(card, box)
    assert card.saved["owners"] == ["Again", "Green", "Orange", "Green", "Orange"]
    assert "That is fair!" in words(card)
    press(card, "100 times")
    assert words(card).count("% of the hops)") == 2
    for box in ("1 2", "1 2", "2 2", "2 3", "2 3", "3 3"):
        pick(card, box)
    assert "Nobody can ever hop" in words(card)


def test_four_points_against_five_is_fair():
    card = opened(3, "points")
    for team in ["Green"] * 3 + ["Orange"] * 4:
        assert not card.saved.get("done")
        press(card, f"Points for {team}: more")
    assert "That is fair! Green has 5 boxes × 4 = 20. Orange has 4 boxes × 5 = 20." in words(card)


def test_a_stored_puzzle_number_past_the_end_opens_at_the_last_puzzle():
    card = opened(3, "nine")
    card.save(puzzle=2, ticked=["1 2"], solved=False)
    card = after_restart(card)
    assert "Puzzle 2 of 2" in words(card)
    assert "coloured 1 of" in words(card)
    opened(7, "meter").save(level=4, picks=[])
    assert "Puzzle 4 of 4" in words(after_restart(opened(7, "meter")))
