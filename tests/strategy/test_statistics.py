from math import comb

import pytest

from pophop_widgets import NUMBER_DIE, chi_square, interval
from pophop_widgets.engine.statistics import split_by_luck

CUBE = range(1, 7)


def test_newcombes_wilson_intervals():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert interval(0, 20) == (0, pytest.approx(0.1611, abs=5e-5))
    assert interval(20, 20) == (pytest.approx(1 - 0.1611, abs=5e-5), 1)


@pytest.mark.parametrize(
    ("counts", "published"),
    [
        ([53222, 52118, 52465, 52338, 52244, 53285], 24.73),
        ([3407, 3631, 3176, 2916, 3448, 3422], 94.19),
    ],
    ids=["Labby", "Wolf"],
)
def test_published_chi_squares(counts, published):
    assert round(chi_square(dict(zip(CUBE, counts, strict=True)), CUBE), 2) == published


def test_chi_square_weighs_repeated_faces_and_counts_missing_ones():
    assert chi_square({1: 14, 2: 10, 3: 6}, NUMBER_DIE) == 3.2
    assert chi_square({"a": 20, "b": 10}, ["a", "a", "b"]) == 0
    assert chi_square({1: 3}, NUMBER_DIE) == 6


@pytest.mark.parametrize(
    ("function", "arguments", "words"),
    [
        (interval, (5, 4), "from 0 to 4"),
        (interval, (0, 0), "trials"),
        (interval, (0.5, 10), "whole number"),
        (chi_square, ([14, 10, 6], NUMBER_DIE), "each face its count"),
        (chi_square, ({4: 1}, NUMBER_DIE), "Try 1, 2 or 3"),
        (chi_square, ({1: -1}, NUMBER_DIE), "count of 1"),
        (chi_square, ({}, NUMBER_DIE), "no rolls"),
        (chi_square, ({1: 1}, 6), "not a die"),
    ],
)
def test_bad_input_is_explained(function, arguments, words):
    with pytest.raises(ValueError, match=words):
        function(*arguments)


@pytest.mark.parametrize("wins", [0, 1, 2, 9, 10, 301])
def test_luck_is_the_exact_binomial_tail(wins):
    for ours in range(wins + 1):
        gap = abs(2 * ours - wins)
        ways = sum(comb(wins, k) for k in range(wins + 1) if abs(2 * k - wins) >= gap)
        assert split_by_luck(ours, wins - ours) == pytest.approx(ways / 2**wins)


def test_luck_in_millions_of_games():
    assert split_by_luck(2_001_960, 1_998_040) == pytest.approx(0.05, abs=1e-3)
    assert split_by_luck(4_000_000, 0) == 0
