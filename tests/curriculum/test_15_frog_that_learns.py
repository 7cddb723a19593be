import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from statistics import fmean, mean

import pytest

from pophop_widgets import chance, markov, random_bot, run
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.l15_frog_that_learns import activities, model
from pophop_widgets.curriculum.l15_frog_that_learns.model import ROWS, TRIES, Learner
from pophop_widgets.pictures.charts import percent
from pophop_widgets.teaching.lesson import Code, Exercise
from tests.curriculum.pupil import after_restart, answers, opened
from tests.curriculum.student import Student, solved
from tests.hands import labels, pick, play_to_the_end, press, type_in, words

LESSON = lesson_numbered(15)
DIE = range(1, 7)
PATHS = {
    path: prod(Fraction(row[pad], 6) for row, pad in zip(ROWS, path, strict=True))
    for path in product(*ROWS)
}


@pytest.fixture
def student():
    """One who has written both functions, and run every cell but those that train."""
    student = Student(LESSON)
    for part in LESSON.parts:
        if isinstance(part, Exercise):
            student.write(part.key, solved(part))
        elif isinstance(part, Code) and "ready(" not in part.source:
            student.run(part.source)
    return student


def cell_with(text):
    (cell,) = (p.source for p in LESSON.parts if isinstance(p, Code) and text in p.source)
    return cell


def trained(learner, tries, luck):
    for _ in range(tries):
        learner.practise(luck)
    return learner


def test_the_answers():
    def holds(spin, coin, roll):
        return roll <= (5 if spin == 0 and coin else 8)

    assert answers(15) == {
        "fifth": mean(map(Fraction, [1, 1, 1, 0, 0])),
        "step": Fraction(3, 4) * Fraction(2, 5) + Fraction(1, 4),
        "path": chance(lambda a, b, c: a <= 4 and b <= 3 and c <= 2, DIE, DIE, DIE),
        "favourite": chance(lambda spin, pad: spin > 0 or pad == 0, range(10), range(5)),
        "low": "Its averages include its later exploring hops",
        "stuck": "No number would do it",
        "exit": chance(holds, range(5), range(2), range(1, 11)),
    }


def test_a_step_of_one_over_n_keeps_the_average():
    results, estimate = [1, 0, 0, 1, 1, 0, 1], Fraction(0)
    for n, result in enumerate(results, 1):
        estimate = model.update(estimate, result, Fraction(1, n))
        assert estimate == Fraction(sum(results[:n]), n)


def test_the_pond_on_show_is_the_cards_pond_and_the_solver_agrees_with_the_figures(student):
    pond, exact = student.names["pond"], student.names["exact"]
    assert pond.strengths == model.STRENGTHS
    assert model.best_chance == percent(max(exact[pad] for pad in ROWS[0]))
    assert model.best_path == ", ".join(max(row, key=exact.get) for row in ROWS)
    assert model.random_chance == percent(markov(pond).seat_wins[0])


def test_the_figures_for_greedy_and_curious_come_from_listing_every_path():
    total, best = sum(PATHS.values()), max(PATHS, key=PATHS.get)
    assert model.greedy_lucky == percent(PATHS[best] / total)
    assert model.greedy_chance == percent(sum(p * p for p in PATHS.values()) / total)
    curious = sum(
        crossing * prod(0.92 if pad in best else 0.02 for pad in path)
        for path, crossing in PATHS.items()
    )
    assert model.curious_chance == percent(curious)
    assert Learner(0.1, dict.fromkeys(best, 0.5)).chance() == pytest.approx(curious)


def test_greedy_keeps_the_first_path_that_gets_across():
    luck = random.Random(1)
    frogs = [trained(Learner(0), 100, luck) for _ in range(100)]
    paths = [tuple(pad for (pad,) in frog.favourites()) for frog in frogs]
    assert fmean(PATHS[path] for path in paths) == pytest.approx(0.235, abs=0.04)
    for frog, path in zip(frogs[:5], paths, strict=False):
        assert trained(frog, 500, luck).chance() == pytest.approx(PATHS[path])


def test_curious_overtakes_greedy_for_nearly_every_pupil():
    worst = min(trained(Learner(0.1), TRIES, random.Random(seed)).chance() for seed in range(6))
    left_behind = sum(crossing for crossing in PATHS.values() if crossing < worst - 0.1)
    assert left_behind / sum(PATHS.values()) > 0.96  # the share of Greedy frogs on those paths


def test_the_students_own_frog_settles_just_under_the_solver_and_beats_both_extremes(student):
    train, pond, exact = (student.names[name] for name in ("train", "pond", "exact"))
    table, results = train(pond, 4000, 0.1)
    assert table["e3"] == pytest.approx(exact["e3"], abs=0.03)
    assert 0.02 < exact["d1"] - table["d1"] < 0.15
    for explore in 0, 1:
        assert fmean(train(pond, 500, explore)[1]) < fmean(results[-500:]) - 0.1


def test_the_buttons_train_the_frog_on_the_first_board(student):
    student.run(cell_with("practice.observe"))
    names = student.names
    press(names["practice"], "100 times")
    assert sum(names["visits"][pad] for pad in ROWS[0]) == 100
    assert names["learned"].heat == pytest.approx(names["table"], abs=0.006)
    assert len(names["solved"].notes) == 15
    press(names["practice"], "Start again")
    assert not (names["table"] or names["visits"] or names["learned"].notes)


def test_the_trained_frog_can_be_raced_on_a_shuffled_pond(student):
    tables = []
    student.names["display"] = tables.append
    student.run(cell_with("def my_frog"))
    (table,) = tables
    race = table.game
    assert list(map(sorted, race.strengths)) == list(map(sorted, model.STRENGTHS))
    play_to_the_end(table, random_bot)
    assert table.game.winner is not None
    assert "Splash!" in race.describe(["a1", "1", "a2", "6"], ["You"])
    assert "Splash!" not in race.describe(["a1", "1"], ["You"])
    games = (run(race, random_bot, student.names["my_frog"]) for _ in range(200))
    assert sum(game.end.winner for game in games) > 130


def share_across(ponds, luck, explore=lambda n: 0.1, step=lambda visits: 1 / visits, start=0):
    """Of a frog's tries on the last pond, after those on any others: the project's experiments."""
    table, visits = dict.fromkeys((pad for row in ROWS for pad in row), start), Counter()
    for rows in ponds:
        results = []
        for n in range(1000):
            path = []
            for row in rows:
                estimates = {pad: table[pad] for pad in row}
                path.append(luck.choice(model.shortlist(estimates, explore(n), luck.random())))
                if not (held := luck.choice(DIE) <= row[path[-1]]):
                    break
            visits.update(path)
            table |= {pad: model.update(table[pad], held, step(visits[pad])) for pad in path}
            results.append(held)
    return fmean(results)


def test_the_projects_come_out_as_the_key_says(student):
    def score(*ponds, **frog):
        return fmean(share_across(ponds, random.Random(seed), **frog) for seed in range(10))

    moved = [dict(zip(row, [*row.values()][::-1], strict=True)) for row in ROWS]
    assert score(ROWS, explore=lambda n: 0, step=lambda _: 0.05, start=1) > 0.45
    assert score(ROWS, explore=lambda n: 30 / (30 + n)) > score(ROWS)
    assert score(ROWS, moved, step=lambda _: 0.05) > score(ROWS, moved) + 0.05
    assert len(student.names["scores"](0.1, frogs=2, tries=10)) == 2


def test_averages_are_checked_against_the_pupils_own_hops():
    card = opened(15, "averages")
    card.luck.seed(2)
    for pad in ["a1"] * 5 + ["c1"] * 7:
        assert "Check" not in labels(card)
        pick(card, pad)
    pick(card, "b1")
    assert "last hop" in words(card)
    card = after_restart(card)
    wins = Counter(pad for pad, result in card.saved["hops"] if result)
    type_in(card, f"{wins['a1']}/12", "a1")
    type_in(card, f"{wins['c1']}/7", "c1")
    press(card, "Check")
    assert "Look again at a1" in words(card)
    type_in(card, str(wins["a1"] / 5), "a1")
    press(card, "Check")
    assert "b1. A pad that you never tried" in words(card)
    assert "True chance" not in words(card)
    type_in(card, "0", "b1")
    press(card, "Check")
    assert card.saved["done"]
    assert "True chance" in words(after_restart(card))


def test_the_surprise_needs_no_code_and_ends_at_the_edge_of_the_chart():
    card = opened(15, "frogs")
    card.luck.seed(1)
    press(card, "100 times")
    press(card, "10,000 times")
    greedy, curious, restless = (dict(curve) for curve in card.saved["curves"].values())
    assert greedy[100] == greedy[TRIES] < curious[TRIES] - 0.1
    assert len(set(restless.values())) == 1
    assert f"Curious {model.curious_chance}" in words(card)
    assert "lucky" not in words(card)
    press(card, "Once")
    assert card.saved["tries"] == TRIES
    press(card, "Start again")
    assert "Tries: 0." in words(card)
    assert card.saved["done"]


def test_a_greedy_frog_that_finds_the_best_path_is_called_lucky():
    frogs = {name: {"explore": explore} for name, explore in activities.EXPLORES.items()}
    frogs["Greedy"]["table"] = dict.fromkeys(model.BEST_PATH, 0.7)
    card = opened(15, "frogs")
    card.save(frogs=frogs)
    assert "this lucky" in words(after_restart(card))
