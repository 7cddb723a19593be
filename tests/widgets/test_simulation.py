"""`simulate`, as a pupil uses it and fumbles it."""

import asyncio
import math
import random
import sys
from collections import Counter
from fractions import Fraction
from itertools import count, cycle

import numpy as np
import pytest

from pophop_widgets import simulate
from pophop_widgets.pictures.bins import bins_for, merged
from pophop_widgets.pictures.tally_chart import tally_chart
from pophop_widgets.support.refusal import Refusal
from pophop_widgets.widgets import runner, simulation
from tests.hands import html, labels, press, words


def giving(*results, exact=None, button="100 times"):
    turns = cycle(results)
    widget = simulate(lambda: next(turns), exact)
    widget.animate = False
    press(widget, button)
    return widget


def rows(tally, exact=None):
    """The chart's table, by the name of each bar."""
    table = tally_chart(Counter(tally), exact or {}, "").chart.table
    return {name: cells for name, *cells in table[1:]}


def test_presses_add_up_and_observers_hear_each_change():
    widget, heard = simulate(lambda: "heads"), []
    widget.observe(lambda change: heard.append(change.new.total()), "tally")
    for button in runner.SIZES:
        press(widget, button)
    assert widget.tally == {"heads": 10_111}
    assert heard == sorted(set(heard)) and len(heard) > len(runner.SIZES)
    press(widget, "Show the numbers")
    assert "heads 10111 100%" in words(widget)
    press(widget, "Start again")
    assert widget.tally == {} and heard[-1] == 0


def test_with_reduced_motion_a_run_is_drawn_once(monkeypatch):
    monkeypatch.setattr(runner, "BATCH_SECONDS", math.inf)
    widget, heard = giving("a"), []
    widget.observe(heard.append, "tally")
    press(widget, "100 times")
    assert len(heard) == 1


def test_setting_the_tally_redraws_and_a_run_carries_on_from_it():
    widget, heard = giving(2), []
    widget.tally = {1: 3, np.int64(5): 1}
    assert "4 trials" in words(widget) and "Mean: 2." in words(widget)
    widget.observe(lambda change: heard.append((change.old.total(), change.new.total())), "tally")
    widget.tally += Counter({5: 6})
    assert "10 trials" in words(widget) and heard == [(4, 10)]
    press(widget, "Once")
    assert widget.tally == {1: 3, 2: 1, 5: 7}


@pytest.mark.parametrize("bad", [None, [1, 2], {1: -1}, {1: 0.5}, {1: "2"}, {math.nan: 1}])
def test_a_bad_tally_is_refused_and_the_old_one_kept(bad):
    widget = giving("a")
    with pytest.raises(Refusal):
        widget.tally = bad
    assert widget.tally == {"a": 100}


@pytest.mark.parametrize(
    ("results", "tally", "kind"),
    [
        ([np.True_, False], {True: 50, False: 50}, "Bar chart"),
        ([np.int64(-2), -2.0, np.float32(0.5), Fraction(1, 2)], {-2: 50, 0.5: 50}, "Histogram"),
        ([[1, 2], (1, 2), np.array([1, 2]), {2, 1}], {(1, 2): 100}, "Bar chart"),
        (["bust", 3, True, (1, "a")], {"bust": 25, 3: 25, True: 25, (1, "a"): 25}, "Bar chart"),
        ([10**99, -1e99], {10**99: 50, -1e99: 50}, "Histogram"),
        ([0], {0: 100}, "Histogram"),
        ([5e-324, 0.0], {5e-324: 50, 0: 50}, "Histogram"),
        ([10**20, 10**20 + 1], {10**20: 50, 10**20 + 1: 50}, "Histogram"),
    ],
)
def test_each_kind_of_outcome_gets_its_chart(results, tally, kind):
    widget = giving(*results)
    assert widget.tally == tally
    assert kind in html(widget)


def test_words_stay_text_and_look_alikes_keep_their_own_bars():
    odd = ["<img src=x>", "1", 1, "", " ", "\ud800", "x" * 99 + "a" + "x" * 99, "x" * 199]
    widget = giving(*odd)
    press(widget, "Show the numbers")
    assert "<img" not in html(widget) and html(widget).encode()
    assert len(rows(odd)) == len(odd)


@pytest.mark.parametrize(
    ("slip", "hint"),
    [
        (None, '"return"'),
        (math.nan, "word"),
        (-np.inf, "word"),
        pytest.param(10**5000, "too big", id="huge"),
        pytest.param("x" * 1000, "too long", id="long"),
        ([0] * 1000, "too long"),
        ({"a": 1}, "can be counted"),
        (random.random, "call it"),
        (iter([1]), '"return"'),
        (1, "also True"),
        ((1, 2), "also (True, 2)"),
    ],
)
def test_an_outcome_that_cannot_be_counted_is_explained_and_the_others_kept(slip, hint):
    widget = giving(True, (True, 2), slip)
    assert hint in words(widget) and "lambda: next(turns)" in words(widget)
    assert widget.tally == {True: 1, (True, 2): 1}


@pytest.mark.parametrize("fail", [lambda: 1 / 0, sys.exit, lambda: next(iter([]))])
def test_an_error_names_its_go_and_its_line_and_ends_only_that_run(fail):
    goes = count(1)

    def trial():
        return fail() if next(goes) == 37 else "fine"

    widget = simulate(trial)
    press(widget, "100 times")
    assert "go 37" in words(widget) and "return fail() if" in words(widget)
    assert widget.tally == {"fine": 36}
    press(widget, "Once")
    assert widget.tally == {"fine": 37} and "go 37" not in words(widget)


def test_an_endless_trial_is_stopped_and_what_it_printed_is_shown(monkeypatch):
    monkeypatch.setattr(simulation, "TRIAL_SECONDS", 0.1)

    def trial():
        while True:
            print("<again>")

    widget = simulate(trial)
    press(widget, "10,000 times")
    assert "stuck in a loop" in words(widget) and "in trial:" in words(widget)
    assert "<again>" in words(widget) and len(words(widget)) < 3000


def test_a_slow_run_can_be_stopped_with_its_trials_kept(monkeypatch):
    monkeypatch.setattr(runner, "monotonic", count().__next__)  # each trial takes a second

    async def pupil():
        widget = giving("a", button="10,000 times")
        while widget.tally.total() < 3:
            await asyncio.sleep(0.01)
        press(widget, "Stop")
        kept = widget.tally.total()
        assert not widget.busy and "Stop" not in labels(widget)
        press(widget, "Once")
        assert 3 <= kept == widget.tally.total() - 1 < 10_000

    asyncio.run(pupil())


@pytest.mark.parametrize(
    ("trial", "exact", "hint"),
    [
        (4, None, "no brackets"),
        (random.randint, None, "needs a and b"),
        (random.random, [0.5, 0.5], "dictionary"),
        (random.random, 1 / 6, "dictionary"),
        (random.random, {1: "1/6"}, "from 0 to 1"),
        (random.random, {1: 50, 2: 50}, "from 0 to 1"),
        (random.random, {1: math.nan}, "from 0 to 1"),
        (random.random, {1: 0.7, 2: Fraction(1, 2)}, "add up to 1.2"),
        (random.random, {None: 1}, "cannot hold None"),
    ],
)
def test_a_bad_call_is_refused_at_once(trial, exact, hint):
    with pytest.raises(Refusal, match=hint):
        simulate(trial, exact)


def test_exact_chances_are_drawn_in_their_order_even_if_never_seen():
    table = rows("ab", {"c": 0.5, "b": 0.25, "a": 0.25})
    assert list(table) == ["c", "b", "a"] and table["c"] == ["0", "0%", "50%"]
    die = dict.fromkeys(range(1, 7), Fraction(1, 6))
    assert "Exact mean: 3.5." in words(giving(2, exact=die))
    assert rows(range(1, 101), dict.fromkeys(range(1, 101), 0.01))["1 to 5"] == ["5", "5%", "5%"]


def test_rounded_chances_may_add_up_to_a_little_over_one():
    assert "add up" not in words(giving(1, exact=dict.fromkeys(range(6), 0.167)))
    with pytest.raises(Refusal, match=r"1\.006"):
        simulate(random.random, {1: 0.503, 2: 0.503})


def test_the_axis_comes_down_once_the_shares_have_settled_and_stays_down():
    def top(tallest, others, old):
        return tally_chart({0: tallest} | dict.fromkeys(range(1, 7), others), {}, "", old).top

    assert top(40, 10, old=1) == 1
    assert top(400, 100, old=1) == top(580, 100, old=0.5) == 0.5


def test_exact_chances_that_do_not_match_the_trial_get_a_remark():
    assert "add up to 25%" in words(giving(True, exact={True: 0.25}))
    assert "Heads came up" in words(giving("Heads", exact={"heads": 0.5, "tails": 0.5}))
    assert "also True" in words(giving(1, exact={True: 0.5, False: 0.5}))


@pytest.mark.parametrize(
    ("numbers", "first", "each"),
    [
        (range(2, 13), "2", 1),
        (range(1, 101), "1 to 5", 5),
        (range(1000), "0 to 49", 50),
        (range(-100, 100, 2), "−100 to −92", 5),
        ([n / 2 for n in range(2, 13)], "1", 1),
        ([Fraction(n, 3) for n in range(1, 7)], "1/3", 1),
        ([sum([0.1] * n) for n in range(1, 11)], "0.1", 1),
        ([n / 2000 for n in range(2000)], "0 to under 0.05", 100),
    ],
)
def test_evenly_spread_numbers_make_even_bars(numbers, first, each):
    table = rows(numbers)
    assert next(iter(table)) == first
    assert {cells[0] for cells in table.values()} == {str(each)}


def test_the_axes_hold_still_once_the_bars_have_settled():
    luck, tally, top, axes = random.Random(1), Counter(), 1, set()
    for batch in range(30):
        tally.update(luck.randint(1, 100) for _ in range(200))
        chart, top, _ = tally_chart(tally, {}, "", top)
        axes |= {(top, *(row[0] for row in chart.table))} if batch else set()
    assert len(axes) == 1


def test_every_trial_is_in_the_table_whatever_the_mix():
    for tally in ([*range(500), "bust"], [f"word {n}" for n in range(3000)]):
        table = rows(tally)
        assert len(table) < 20
        assert sum(int(cells[0]) for cells in table.values()) == len(tally)


def test_merging_numbers_keeps_the_bars_and_the_mean():
    luck = random.Random(2)
    tally = Counter(luck.expovariate(1) for _ in range(3000)) + Counter({0.5: 900})
    fewer, bins = merged(tally, 100), bins_for(tally)
    assert len(fewer) < 150 and fewer[0.5] == 900
    assert bins.gather(fewer) == bins.gather(tally)
    assert sum(fewer.elements()) == pytest.approx(sum(tally.elements()))


def test_the_tally_stays_small_after_many_presses(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_OUTCOMES", 150)
    monkeypatch.setattr(simulation.Simulator, "room", 150)
    numbers, names = simulate(random.random), simulate(map(str, count()).__next__)
    for widget in [numbers, names] * 4:
        widget.animate = False
        press(widget, "100 times")
    assert numbers.tally.total() == 400 and len(numbers.tally) <= 150
    assert names.tally.total() == 150 and "it is full" in words(names)
