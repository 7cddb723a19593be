from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pophop_widgets import ACTION_DIE
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.l05_am_i_due.model import (
    ENDS,
    FORKS,
    frogs_on,
    repeat_chance,
    repeats,
    usual_repeats,
)
from pophop_widgets.curriculum.l05_am_i_due.scenes import streaks_appear
from pophop_widgets.curriculum.l05_am_i_due.streak_detective import verdict
from pophop_widgets.widgets.keypad import Keypad
from tests.curriculum.pupil import after_restart, answers, opened
from tests.hands import labels, pick, press, spots, visible, words


def with_repeats(count):
    return ["pop"] * count + (["pop", "move"] * 15)[: 30 - count]


def test_the_answers_agree_with_listing_every_run():
    fives = list(product(ACTION_DIE, repeat=5))
    after_dry = [run[-1] for run in fives if "poison" not in run[:-1]]
    threes = Counter(run[:3] for run in fives)
    assert threes["pop", "pop", "pop"] == threes["move", "blank", "pop"]
    assert answers(5) == {
        "after-dry": Fraction(after_dry.count("poison"), len(after_dry)),
        "lists": "They are equally likely",
        "two-safe": Fraction(4, 5) ** 2,
        "three": 1 - Fraction(4, 5) ** 3,
        "five": Fraction(sum("poison" in run for run in fives), len(fives)),
        "exit": 1 - Fraction(2, 3) ** 2,
    }


def test_each_go_follows_eight_dry_rolls_and_is_tallied():
    card, ninths = opened(5, "due"), []
    for _ in range(10):
        press(card, "Find a dry spell")
        assert len(card.saved["rolls"]) == 8
        assert "poison" not in card.saved["rolls"]
        press(card, "Roll number nine")
        ninths.append(card.saved["rolls"][8])
    pick(card, "roll")
    assert "last go" in words(card)
    hits = ninths.count("poison")
    assert card.saved["tally"] == {"POISON": hits, "Safe": 10 - hits}


def test_rolls_are_filed_under_the_spell_before_them_across_presses():
    card = opened(5, "spells")
    script = iter(["pop", "move", "poison", "poison", *["pop"] * 9, "poison"])
    card.luck.choice = lambda die: next(script)
    for label in ["Once"] * 4 + ["10 times"]:
        press(card, label)
    assert card.saved["rolls"] == [3, 2, 2, 1, 1, 1, 1, 1, 2]
    assert card.saved["hits"] == [1, 0, 1, 0, 0, 0, 0, 0, 1]
    assert "1/5" not in words(card)


def test_the_bars_are_flat():
    card = opened(5, "spells")
    card.luck.seed(1)
    press(card, "10,000 times")
    shares = [h / n for h, n in zip(card.saved["hits"], card.saved["rolls"], strict=True)]
    assert shares == pytest.approx([0.2] * 9, abs=0.05)
    assert "1/5, or 20%" in words(card)


def test_the_chance_of_each_count_of_repeats_agrees_with_building_lists_roll_by_roll():
    lists = Counter({(face, 0): 1 for face in ACTION_DIE})
    for _ in range(29):
        before, lists = lists, Counter()
        for ((last, count), ways), face in product(before.items(), ACTION_DIE):
            lists[face, count + (face == last)] += ways
    shares = [Fraction(sum(lists[face, n] for face in ACTION_DIE), 5**30) for n in range(30)]
    assert shares == [repeat_chance(count) for count in range(30)]
    text = lesson_numbered(5).keyed["streaks"].text()
    assert f"about **{round(sum(n * share for n, share in enumerate(shares)))}** repeats" in text
    assert f"Only {float(sum(shares[:3])):.1%}" in text


@pytest.mark.parametrize(
    ("yours", "real", "said"),
    [(1, 6, "Found out"), (29, 2, "Found out"), (6, 1, "You fooled it"), (4, 4, "cannot tell")],
)
def test_the_detective_accuses_the_rarer_count_whoever_made_it(yours, real, said):
    assert repeats(with_repeats(yours)) == yours
    assert said in verdict(with_repeats(yours), with_repeats(real))


def test_the_detective_keeps_its_clue_until_thirty_rolls_are_in():
    card = opened(5, "detective")
    card.luck.seed(1)
    for tap in range(30):
        assert "Call the detective" not in labels(card)
        pick(card, str(tap % 5))
    assert "repeat" not in words(card)
    press(card, "Call the detective")
    assert "Your list: 0 repeats" in words(card)
    assert "Found out" in words(after_restart(card))


def test_the_tree_is_grown_then_ticked():
    assert [frogs_on(end) for end in ENDS] == [1, 4, 4, 16, 4, 16, 16, 64]
    card = opened(5, "tree")
    for fork in FORKS:
        assert "Check my ticks" not in labels(card)
        assert not set(ENDS) & set(spots(*visible(card, Keypad)))
        pick(card, fork or "start")
    for end in ENDS:
        pick(card, end)
    press(card, "Check my ticks")
    assert "Follow the path safe, safe, safe" in words(card)
    pick(card, "SSS")
    press(card, "Check my ticks")
    assert after_restart(card).saved["done"]


def test_the_risk_passes_each_target_where_powers_of_four_fifths_say():
    card = opened(5, "certain")
    for rolls in range(2, 22):
        press(card, "Rolls: more")
        for target in (50, 90, 99):
            assert (f"It passes {target}%" in words(card)) == (1 - 0.8**rolls > target / 100)
        assert ("reaches 100%" in words(card)) == (rolls == 21)
    assert "50% at 4 rolls. ✓ It passes 90% at 11 rolls. ✓ It passes 99% at 21" in words(card)
    assert card.saved["done"]


def test_the_real_list_in_the_moment_has_the_usual_number_of_repeats():
    told = streaks_appear()[-1].words
    assert told == f"Taking turns: 0 repeats. A real die: {usual_repeats} repeats"
