import random
from fractions import Fraction
from statistics import fmean
from typing import NamedTuple

import pytest

from pophop_widgets import ACTION_DIE, card_bot, random_bot, solve
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.l13_solve_it import activities as solve_it
from pophop_widgets.curriculum.l13_solve_it.activities import SOLVED_LIVE, blunders
from pophop_widgets.curriculum.l13_solve_it.model import (
    LIVES,
    POSITIONS,
    best_choice,
    small_table,
    update,
    update_cases,
    worth,
)
from pophop_widgets.games.pophop.solver import counted_positions
from pophop_widgets.teaching.journals.workspace import the_workspace
from tests.curriculum.pupil import after_restart, answers, opened
from tests.curriculum.student import Student, solved
from tests.hands import pick, play_to_the_end, press, words


class Duel(NamedTuple):
    """The lesson's duel as a game, for the general solver."""

    lives: tuple
    player: int = 0
    style: str = ""
    players = 2

    @property
    def winner(self):
        return 1 - self.lives.index(0) if 0 in self.lives else None

    def moves(self):
        return [] if self.style or 0 in self.lives else ["careful", "bold"]

    def rolls(self):
        return ACTION_DIE.faces if self.style else ()

    def play(self, step):
        if not self.style:
            return self._replace(style=step)
        lives, bold = list(self.lives), self.style == "bold"
        lives[1 - self.player] -= step == "poison" or (bold and step == "pop")
        lives[self.player] -= bold and step == "move"
        return Duel(tuple(lives), 1 - self.player)


def by_geometric_series(hit):
    return hit / (1 - (1 - hit) ** 2)


def test_the_answers_agree_with_other_ways_of_working():
    assert answers(13) == {
        "equation": by_geometric_series(Fraction(2, 5)),
        "twice": Fraction("0.52"),
        "choice": Fraction("0.42"),
        "games": 125 * 125,
        "beaten": "Very little: the dice can beat the best moves",
        "cost": Fraction("0.44"),
        "exit": by_geometric_series(Fraction(1, 15)),
    }
    assert 200_000 < counted_positions(SOLVED_LIVE.rules) < 500_000


def test_the_race_matches_its_equation():
    card = opened(13, "race")
    card.luck.seed(1)
    press(card, "10,000 times")
    assert card.tally["First player"] / 10_000 == pytest.approx(5 / 9, abs=0.015)
    assert "V = 5/9" in words(card)


def sweeping(update=None):
    """The card of a student who wrote the solution, or this `update` on top of it as `right`."""
    student = Student(lesson_numbered(13))
    right = solved(student.lesson.keyed["update"])
    if update:
        student.run(right.replace("def update", "def right"))
    student.write("update", f"def update(values, mine, theirs):\n    {update}" if update else right)
    return card_for(13, "sweep")


def test_the_students_cells_settle_on_what_the_general_solver_finds():
    student, best = Student(lesson_numbered(13)), solve(Duel((LIVES, LIVES)))
    printed = "".join(student.run_all().values())
    table = student.names["solved"]
    for lives in POSITIONS:
        assert table[lives] == pytest.approx(best.value(Duel(lives)), abs=1e-5)
        if lives[0] != lives[1]:
            assert best_choice(table, lives) == ("BOLD" if lives[0] < lives[1] else "careful")
    assert f"wins {best.value(Duel((LIVES, LIVES))):.2%} of duels" in printed
    assert printed.count(student.run("print_table(solved)")) == 2  # from a silly guess too
    position = student.names["position"]
    assert (position.frogs[position.player], position.action) == ("a1", "poison")
    worths = student.names["worths"]
    assert sorted(worths, key=worths.get)[-2:] == [position.frogs[1], "b1"] == ["b2", "b1"]


def test_the_card_shows_the_sums_of_the_exercise_which_needs_both_choices():
    for table, *at in update_cases:
        lives = tuple(at)
        assert update(table, *at) == pytest.approx(worth(table, lives, best_choice(table, lives)))
    assert {best_choice(small_table(), at) for at in [(1, 1), (2, 1)]} == {"BOLD", "careful"}


def test_a_square_shows_its_sums_and_the_sweeps_are_kept():
    card = sweeping()
    pick(card, "2 1")
    assert "careful: 0.2 × (1 − 0) + 0.8 × (1 − 0.5) = 0.6000" in words(card)
    press(card, "Sweep until it settles")
    assert "first player wins 51.7% of duels" in words(card)
    the_workspace.cache_clear()  # a new kernel
    assert "waiting for your update" in words(card_for(13, "sweep"))
    assert "✓ Done" in words(card_for(13, "sweep"))
    assert "Settled after 36 sweeps" in words(sweeping())


@pytest.mark.parametrize(
    ("at_3_3", "told"),
    [
        ("0.25", "Settled"),
        ("1 / 0", "ZeroDivisionError"),
        ("7", "no chance between 0 and 1"),
        ("float(values[3, 3] < 1)", "should have settled"),
    ],
)
def test_the_sweeps_follow_the_students_update_where_its_check_did_not_look(at_3_3, told):
    card = sweeping(f"return {at_3_3} if mine == theirs == 3 else right(values, mine, theirs)")
    card.animate = False
    press(card, "Sweep until it settles")
    assert told in words(card)
    assert "51.7%" not in words(card)


def test_the_stored_figure_waits_for_the_live_solve():
    card = opened(13, "solve")
    press(card, "Solve: 4 balloons")
    assert "50.30%" in words(card)
    assert "stored" not in words(card)
    press(card, "Solve: 28 balloons")
    assert "49.54%" in words(card)
    assert "100 balloons (stored) 49.20%" in words(after_restart(card))


def test_the_edge_of_the_second_player_comes_from_hiding():
    best = solve(SOLVED_LIVE)
    first = best.bot(SOLVED_LIVE)
    second = best.bot(SOLVED_LIVE.play(first))
    assert SOLVED_LIVE.balloons[first] == SOLVED_LIVE.balloons[second] == 0
    card = opened(13, "stretch")
    press(card, "Solve: Usual rules")
    press(card, "Solve: No safe blanks")
    assert card.saved["solved"]["Usual rules"] < 0.5 < card.saved["solved"]["No safe blanks"]


def test_the_perfect_bot_is_played_with_an_exact_coach_and_comes_back():
    card = opened(13, "perfect")
    press(card, "Sit down to play")
    assert "exact, with best play" in words(card)
    play_to_the_end(card.table, random_bot)
    back = after_restart(card)
    press(back, "Carry on with my game")
    assert back.saved["done"]
    assert back.table.record == card.table.record
    assert back.table.match.seats[1].bot.__name__ == "Perfect bot"


def test_perfect_play_gives_nothing_away_and_the_keys_rule_little():
    best, luck = solve(SOLVED_LIVE), random.Random(1)

    def given_away(bot):
        return fmean(
            sum(blunder.cost for blunder in blunders(best, bot, n % 2, luck)) for n in range(12)
        )

    assert given_away(best.bot) == pytest.approx(0, abs=1e-6)
    assert 0 < given_away(card_bot("poison a rival", "hide on a blank")) < 0.15
    assert given_away(card_bot()) > 0.2


def test_a_rule_has_three_cards_at_most_and_its_measure_is_kept(monkeypatch):
    monkeypatch.setattr(solve_it, "GAMES", 4)
    card = opened(13, "rule")
    card.luck.seed(1)
    for name in ("set a trap", "poison a rival", "pop a blank", "hide on a blank"):
        press(card, name)
    assert "3 cards at most" in words(card)
    press(card, "Measure my rule")
    assert "Its worst slip" in words(card)
    assert "set a trap, poison a rival, pop a blank" in words(after_restart(card))
