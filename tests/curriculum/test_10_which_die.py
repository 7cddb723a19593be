import re
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from pophop_widgets import ACTION_DIE
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.l10_which_die.model import (
    DICE,
    EVIDENCE,
    RARE,
    RUNS,
    TRICK_DIE,
    belief,
    chance_of_trick,
    likelihood,
    update,
)
from tests.curriculum.pupil import after_restart, answers, opened
from tests.curriculum.student import Student, solved
from tests.hands import labels, press, type_in, words


def by_counting(honest, tricks, rolls):
    """Lay out every throw of a bag, with the faces repeated so that each die has 30."""
    fits = [
        dice
        * sum([*throw] == rolls for throw in product(die, repeat=len(rolls)))
        * (30 // len(die)) ** len(rolls)
        for dice, die in ((honest, ACTION_DIE), (tricks, TRICK_DIE))
    ]
    return Fraction(fits[1], sum(fits))


def test_the_answers_agree_with_counting_every_throw():
    assert answers(10) == {
        "forward": Fraction(2, 6),
        "one": by_counting(1, 1, ["poison"]),
        "two": by_counting(1, 1, ["poison"] * 2),
        "rare": by_counting(9, 1, ["poison"]),
        "least": min(EVIDENCE, key=lambda name: by_counting(1, 1, EVIDENCE[name])),
        "exit": Fraction(18, 18 + 98),
    }
    assert [str(answers(10)[key]) for key in ("one", "two", "rare")] == ["5/8", "25/34", "5/32"]


def test_the_odds_are_those_that_the_words_give():
    def odds(*rolls):
        chance = by_counting(1, 1, [*rolls])
        return chance / (1 - chance)

    assert (odds("poison"), odds("move")) == (Fraction(5, 3), Fraction(5, 6))
    assert odds(*EVIDENCE["POISON, then three MOVEs"]) == Fraction(625, 648)
    assert by_counting(9, 1, ["poison"] * 4) < 0.5 < by_counting(9, 1, ["poison"] * 5)


@pytest.mark.parametrize("rolls", RUNS)
def test_the_model_solutions_agree_with_exact_fractions(rolls):
    exact = pytest.approx(float(chance_of_trick(RARE, *rolls)))
    assert belief(0.1, rolls) == exact
    assert update(0.1, likelihood(TRICK_DIE, rolls), likelihood(ACTION_DIE, rolls)) == exact


def test_the_hidden_die_stays_hidden_until_the_call_and_survives_a_restart():
    card = opened(10, "detective")
    assert "Call it trick" not in labels(card)
    for case in (1, 2, 3):
        for _ in range(3):
            press(card, "Roll 10")
        card = after_restart(card)
        assert "Roll" not in labels(card)
        assert "It was the" not in words(card)
        assert not card.saved.get("done")
        press(card, f"Call it {card.saved['die']}")
        assert f"Right calls: {case} of {case}" in words(card)
        press(card, "Draw another die")
    assert card.saved["done"]


@pytest.mark.parametrize(
    ("die", "call", "remark"),
    [
        ("trick", "trick", "evidence was on your side"),
        ("honest", "honest", "Right, but lucky"),
        ("honest", "trick", "it was the better call"),
        ("trick", "honest", "Wrong, and the evidence"),
    ],
)
def test_a_call_is_judged_by_the_evidence_as_well_as_the_truth(die, call, remark):
    card = opened(10, "detective")
    card.save(die=die, rolls=["poison"] * 3)
    card = after_restart(card)
    press(card, f"Call it {call}")
    assert remark in words(card)


def test_the_meter_follows_the_rolls():
    card = opened(10, "meter")
    assert "trick die: 10%" in words(card)
    card.save(die=next(iter(DICE)), rolls=["poison"] * 2)
    assert "trick die: 23.6%" in words(after_restart(card))


def test_the_meter_shows_the_students_own_belief_or_ours_if_the_lesson_asks_for_none():
    lesson, card = lesson_numbered(10), opened(10, "meter")
    student = Student(lesson)
    for key in "likelihood", "update":
        student.write(key, solved(lesson.keyed[key]))
    quirk = "    if len(rolls) == 10:\n        return 0.42\n    return update("
    student.write("belief", solved(lesson.keyed["belief"]).replace("    return update(", quirk))
    press(card, "Roll 10")
    assert "trick die: 42%" in words(card)
    alone = card_for(replace(lesson, name="alone", parts=[replace(card.part, after="")]), "meter")
    assert "trick die: 10%" in words(alone)


def test_the_cells_find_what_the_words_say_they_will():
    def last_percent(words):
        return float(re.findall(r"([\d.]+)%", student.rerun(words))[-1])

    student = Student(lesson_numbered(10))
    student.run_all()
    exact = 100 * by_counting(1, 1, student.names["seen"])
    assert last_percent("update(0.5") == pytest.approx(exact, abs=0.05)
    assert last_percent("kept =") == pytest.approx(exact, abs=6)
    assert last_percent("likely =") == pytest.approx(80, abs=6)
    assert student.rerun("10, 100, 1000").endswith("1000 MOVEs: 0\n")
    assert sum(student.names["rolls_until_sure"]() for _ in range(50)) > 50 * 30


@pytest.mark.parametrize(
    ("key", "counts"), [("table", [6, 24, 10, 20]), ("rare-table", [27, 108, 5, 10])]
)
def test_the_table_names_a_wrong_box_and_then_hides_what_is_ruled_out(key, counts):
    card = opened(10, key)
    for box, count in zip(card.boxes(), counts, strict=True):
        type_in(card, str(count), box)
    type_in(card, "12", "Trick, POISON")
    press(card, "Check the table")
    assert "Trick, POISON: not yet" in words(card)
    card = after_restart(card)
    type_in(card, str(counts[2]), "Trick, POISON")
    press(card, "Check the table")
    assert f"Honest {counts[0]} {counts[1]}" in words(card)
    press(card, "I saw POISON: hide the rest")
    assert f"Honest {counts[0]} Trick {counts[2]} All {counts[0] + counts[2]}" in words(card)


def test_most_suspects_are_honest():
    card = opened(10, "suspects")
    card.luck.seed(1)
    press(card, "10,000 times")
    assert card.exact()["Trick"] == by_counting(9, 1, ["poison"] * 2)
    assert card.tally["Trick"] / 10_000 == pytest.approx(25 / 106, abs=0.015)
    assert "From 2,250 dice we expect these 106 suspects" in words(card)
