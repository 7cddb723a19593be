from collections import Counter
from fractions import Fraction

import pytest

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.shared.poisons import poisons
from tests.curriculum.pupil import after_restart, answers, opened
from tests.hands import labels, pick, press, words


def spread(rolls):
    """The chance of each count of POISON, built up one roll at a time."""
    ways = [1]
    for _ in range(rolls):
        ways = [4 * miss + hit for miss, hit in zip([*ways, 0], [0, *ways], strict=True)]
    return [Fraction(count, 5**rolls) for count in ways]


def test_the_answers_agree_with_working_roll_by_roll():
    assert [poisons([count], 10) for count in range(11)] == spread(10)
    hundred = spread(100)
    assert hundred[20] < min(sum(hundred[:20]), sum(hundred[21:]))
    assert sum(spread(10)[4:]) > sum(spread(50)[20:])
    assert answers(2) == {
        "share": Fraction(3, 10),
        "pooled": Fraction(7, 30),
        "expect": sum(count * share for count, share in enumerate(spread(300))),
        "least": "Exactly 20 POISONs",
        "short": "Ava: 4 or more in 10 rolls",
        "exit": Fraction(2, 5),
    }


def test_the_surprise_is_told_with_the_right_figures():
    text = lesson_numbered(2).keyed["why"].text()
    assert f"Only **{round(100 * spread(10)[2])}%**" in text
    assert f"In **{round(100 - 100 * sum(spread(10)[:5]) ** 30)}%**" in text


def test_ten_presses_make_the_tally_and_there_is_no_eleventh():
    card = opened(2, "ten")
    for _ in range(9):
        pick(card, "roll")
    card = after_restart(card)
    assert not card.saved["done"]
    press(card, "Roll")
    pick(card, "roll")
    assert "yours to keep" in words(card)
    assert card.saved["done"]
    assert list(card.saved["tally"]) == list(card.exact())
    assert Counter(card.saved["tally"]) == Counter(map(str.upper, card.saved["rolls"]))
    assert sum(card.saved["tally"].values()) == 10


def test_the_pool_joins_classmates_to_your_own_rolls_and_hands_none_in_twice():
    pool, ten = opened(2, "pool"), opened(2, "ten")
    for count in "059":
        press(pool, count)
    press(pool, "Take one back")
    assert "2 children: 5 POISONs in 20 rolls, which is 25%" in words(pool)
    for _ in range(10):
        press(ten, "Roll")
    assert f"3 children: {5 + ten.saved['tally']['POISON']} POISONs in 30 rolls" in words(pool)
    assert "tally" not in pool.saved


def test_a_lone_pupil_can_finish_the_pool():
    card = opened(2, "pool")
    press(card, "I am on my own")
    assert card.saved["done"]


def test_most_simulated_classes_hold_an_unlucky_child():
    card = opened(2, "classes")
    card.luck.seed(1)
    press(card, "Once")
    assert "simulated class" in words(card)
    assert "exact chance" not in words(card)
    press(card, "10,000 times")
    assert card.saved["unlucky"] / 10_001 == pytest.approx(0.632, abs=0.015)
    assert "about 63.2%" in words(card)


def test_the_line_follows_the_same_rolls_as_the_bars_through_a_restart():
    card = opened(2, "long")
    for _ in range(9):
        press(card, "10 times")
    card = after_restart(card)
    press(card, "10 times")
    assert card.saved["trail"][-1] == [100, card.saved["tally"]["POISON"]]
    press(card, "Start again")
    assert card.saved["trail"] == []


@pytest.mark.parametrize(("choose", "verdict"), [(max, "Caught it!"), (min, "was fair")])
def test_a_long_run_unmasks_the_cheat(choose, verdict):
    card = opened(2, "cheat")
    assert "It is Die A" not in labels(card)
    press(card, "10,000 times")
    hits = card.saved["case"]["hits"]
    assert sorted(hits.values()) == pytest.approx([2000, 2000, 4000], abs=300)
    press(card, f"It is {choose(hits, key=hits.get)}")
    assert verdict in words(card)
    press(card, "Once")
    assert card.saved["case"]["rolls"] == 1
