from fractions import Fraction
from itertools import product

import pytest

from pophop_widgets.curriculum.l06_how_long.model import lasting, likeliest, mean_life_hiding
from pophop_widgets.curriculum.l06_how_long.scenes import tail_drags
from tests.curriculum.pupil import after_restart, answers, opened
from tests.hands import labels, pick, press, words


def by_stepping(lives, risk, rolls=200):
    """The chance of going out on each roll, found one roll at a time."""
    alive, out = [0] * lives + [1], {}
    for roll in range(1, rolls + 1):
        alive = [a * (1 - risk) + b * risk for a, b in zip(alive, [*alive[1:], 0], strict=True)]
        out[roll], alive[0] = alive[0], 0
    return out


def mean(chances):
    return sum(rolls * share for rolls, share in chances.items())


def test_the_answers_agree_with_listing_and_stepping():
    fourth = [t for t in product(range(5), repeat=4) if t.count(0) == 3 and t[-1] == 0]
    stepped = by_stepping(3, Fraction(1, 5), 60)
    assert answers(6) == {
        "quickest": stepped[3],
        "mean": round(mean(by_stepping(3, 0.2)), 6),
        "least": f"Exactly {min((9, 12, 15), key=stepped.get)} rolls",
        "fourth": Fraction(len(fourth), 5**4),
        "stars": Fraction(2, 5) * 2,
        "exit": round(mean(by_stepping(5, 0.25)), 6),
    }
    assert stepped == lasting()
    assert likeliest() == [10, 11]
    assert sum(stepped[rolls] for rolls in range(1, 15)) > 0.5  # most last less than the mean


def test_three_frogs_are_rolled_out_and_tallied():
    card = opened(6, "play")
    card.luck.seed(1)
    rolls = 0
    while not card.saved.get("done"):
        label = "Roll" if "Roll" in labels(card) else "Next frog"
        rolls += label == "Roll"
        press(card, label)
    assert (sum(card.saved["spans"]), sum(card.saved["tally"].values())) == (rolls, 3)
    assert set(card.saved["tally"]) <= set(card.exact())
    assert f"This frog lasted {card.saved['spans'][-1]} rolls" in words(after_restart(card))
    assert after_restart(card)._dice.value == ("poison",)


def test_the_sketch_is_locked_before_the_histogram_shows():
    card = opened(6, "sketch")
    for _ in range(9):
        pick(card, "+3")
    assert "column is full" in words(card)
    for spot in ["-0", "-3", *["+2"] * 8, *["+1"] * 5]:
        assert "Lock in my sketch" not in labels(card)
        pick(card, spot)
    pick(card, "+0")
    assert "All your frogs are placed" in words(card)
    assert "Once" not in labels(card)
    card = after_restart(card)
    press(card, "Lock in my sketch")
    card.luck.seed(1)
    press(card, "10,000 times")
    exact = card.exact()
    assert {band: card.tally[band] / 10_000 for band in exact} == pytest.approx(exact, abs=0.015)
    covered = sum(lasting()[rolls] for rolls in range(5, 17))
    assert f"covers {float(covered):.0%}" in words(card)
    assert "tallest column is 9–12 rolls" in words(card)
    press(card, "Show the numbers")
    assert words(card).count("40%") == 2  # the top of the axis, and the sketch's fullest column


def test_the_see_saw_is_level_only_at_the_mean():
    card = opened(6, "balance")
    for pivot in (12, 15):
        while "dips to the right" in words(card):
            assert not card.saved.get("done")
            press(card, "Pivot: more")
        assert card.saved["pivot"] == pivot
        press(card, "Now balance all frogs" if pivot == 12 else "Pivot: more")
    assert "dips to the left" in words(card)
    assert card.saved["done"]


def test_a_design_is_told_what_is_wrong_with_it():
    card = opened(6, "design")
    more = "3. Stop after how many POISONs?: more"
    for presses, told in [
        ([], "live for ever"),
        (["Heads"], "chance of 1/2, and the real one 1/5. Can a coin"),
        (["Ten number cards", "7"], "chance of 1/10, and the real one 1/5. Change step 2"),
        (["0"], "when is a real frog out?"),
        ([more, more], "Your model fits!"),
    ]:
        assert not card.saved.get("done")
        for label in [*presses, "100 times"]:
            press(card, label)
        assert told in words(card)
    assert after_restart(card).saved["done"]


def test_the_hiding_frog_lasts_as_long_as_worked_out():
    card = opened(6, "hiding")
    card.luck.seed(1)
    press(card, "10,000 times")
    exact = card.exact()
    assert {band: card.tally[band] / 10_000 for band in exact} == pytest.approx(exact, abs=0.015)
    assert card.saved["rolls"] / 10_000 == pytest.approx(29, abs=0.6)
    assert mean_life_hiding() == 29
    press(card, "Start again")
    assert (card.saved["rolls"], card.saved["longest"]) == (0, 0)


def test_the_frog_makers_three_goals_can_be_met():
    card = opened(6, "maker")
    lives, faces = "Lives: ", "POISON faces, out of 5: "
    for label in [lives + "more"] * 2 + [lives + "less"] * 3 + [faces + "less"]:
        press(card, label)
    assert card.saved["met"] == 2
    for _ in range(4):
        assert not card.saved["done"]
        press(card, faces + "more")
    assert "All three!" in words(card)


def test_in_the_moment_the_tail_drags_the_pivot_past_the_peak_to_the_mean():
    pivots = [int(frame.words.split()[-1]) for frame in tail_drags()]
    assert pivots == sorted(pivots)
    assert pivots[0] < min(likeliest()) < pivots[-1] == answers(6)["mean"]
