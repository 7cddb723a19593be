import ast
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import numpy as np
import pytest

from pophop_widgets import ACTION_DIE, markov, play, random_bot, solve
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.l14_invent_a_game import model
from pophop_widgets.curriculum.l14_invent_a_game.activities import ExtraJump
from pophop_widgets.curriculum.l14_invent_a_game.pictures import LoneFrog, rolls_left_picture
from pophop_widgets.pictures.bins import MOST_BINS, bins_for
from pophop_widgets.teaching.lesson import Code
from pophop_widgets.widgets.board import Board
from tests.curriculum.pupil import after_restart, answers, opened
from tests.curriculum.student import Student
from tests.hands import pick, press, visible, words

LESSON = lesson_numbered(14)


@pytest.fixture
def student():
    """One who has the visible cells' definitions, without the time that their widgets take."""
    student = Student(LESSON)
    student.names["spread"] = model.spread
    for cell in LESSON.each(Code):
        for node in ast.parse(cell.source).body:
            if isinstance(node, ast.ImportFrom | ast.ClassDef | ast.FunctionDef):
                student.run(ast.unparse(node))
    return student


@pytest.fixture
def notebook(student):
    return student.names


def changed(notebook, **rules):
    return type("Changed", (notebook["Pond"],), rules)


def first_to_hit(*dice):
    """A race in which each seat has a die, and wins on its POISON."""

    class Hit(tuple):
        players = 2
        player = property(lambda self: self[0])
        winner = property(lambda self: self[1])

        def rolls(self):
            return dice[self.player] if self.winner is None else []

        def moves(self):
            return []

        def play(self, roll):
            return Hit((1 - self.player, self.player if roll == "poison" else None))

    return markov(Hit((0, None)))


def after(game, rolls):
    """Where a lone frog stands after each throw of so many dice."""
    ends = Counter()
    for throw in product("123", repeat=rolls):
        position = game
        for roll in throw:
            position = position.play(roll)
        ends[position.places[0]] += 1
    return ends


def test_the_answers_agree_with_the_notebooks_own_game_and_markov(notebook):
    pond, right = notebook["Pond"], answers(14)
    poison = first_to_hit(ACTION_DIE, ACTION_DIE)
    assert {key: float(value) for key, value in right.items()} == pytest.approx(
        {
            "last-roll": markov(pond((17, 0), players=1)).ends_within(1),
            "tiny": markov(changed(notebook, finish=2)(players=1)).mean_turns,
            "climb": after(pond(players=1), 2)[17] / 9,
            "length": poison.mean_turns,
            "starter": poison.seat_wins[0],
            "exit": 1 / 4,
        }
    )
    spinner = ["poison", "miss", "miss", "miss"]
    assert first_to_hit(ACTION_DIE, spinner).seat_wins == pytest.approx((0.5, 0.5))
    generous = ["poison", *spinner]
    assert first_to_hit(ACTION_DIE, generous).seat_wins == pytest.approx((5 / 13, 8 / 13))
    assert [right[key] for key in ("tiny", "length", "starter")] == [
        Fraction(4, 3),
        5,
        Fraction(5, 9),
    ]
    assert len(after(pond(players=1), 2)) == 5


def test_the_cards_have_the_board_of_the_visible_cells(notebook):
    pond = notebook["Pond"]()
    assert (pond.finish, pond.jumps) == (model.finish, model.JUMPS)
    assert notebook["chain_of"](pond) == model.chain_of(model.JUMPS)
    on_paper = "".join(getattr(part, "on_paper", "") for part in LESSON.parts)
    assert f"`chain[3]` is `{notebook['chain_of'](pond)[3]}`" in on_paper


def test_the_students_figures_are_printed_as_markovs_are(student):
    printed = "".join(student.run_all().values())
    exact = markov(student.names["Pond"]())
    alone = markov(LoneFrog()).mean_turns
    assert printed.count(f" {alone:.4f}\n") == 2
    assert f"so the starter wins {exact.seat_wins[0]:.1%}" in printed


def test_the_lengths_have_two_humps_and_are_charted_in_pairs(notebook):
    lengths = notebook["lengths_of"](notebook["Pond"]())
    humps = [n for n in range(2, 30) if lengths[n - 1] < lengths[n] > lengths[n + 1]]
    assert len(humps) == 2
    assert bins_for([n for n in lengths if lengths[n]], MOST_BINS).width == 2


def by_equations(jumps):
    """Each square's mean is one roll more than the average of the three that it leads to."""
    left = np.eye(19)
    for square, roll in product(range(19), (1, 2, 3)):
        if (end := jumps.get(square + roll, square + roll)) < 19:
            left[square, end] -= 1 / 3
    return np.linalg.solve(left, np.ones(19))


def test_the_ladder_lengthens_games_and_the_snake_shortens_them(notebook):
    boards = [model.JUMPS | extra for extra in ({6: 2}, {}, {2: 6})]
    said = [model.rolls_with_snake(), model.rolls_before(), model.rolls_with_ladder()]
    assert said == [f"{by_equations(jumps)[0]:.1f}" for jumps in boards]
    for players in (1, 2):
        games = [changed(notebook, jumps=jumps)(players=players) for jumps in boards]
        snake, plain, ladder = (markov(game).mean_turns for game in games)
        assert snake + 1 < plain < ladder - 1


def test_each_label_is_the_mean_from_its_square():
    left = by_equations(model.JUMPS)
    labels = (f"{left[at]:.1f} from square {at}" for at in range(19) if at not in model.JUMPS)
    assert rolls_left_picture().words.endswith(", ".join(labels))
    assert [model.rolls_from_foot(), model.rolls_from_top()] == [f"{left[n]:.1f}" for n in (2, 6)]


def test_every_jump_on_offer_changes_the_mean_towards_the_label_that_it_leads_to():
    left = by_equations(model.JUMPS)
    for start, end in permutations(map(int, ExtraJump.free), 2):
        mean = by_equations(model.JUMPS | {start: end})[0]
        assert abs(mean - left[0]) > 1e-6
        assert (mean < left[0]) == (left[end] < left[start])


def test_the_key_to_the_table_counts_every_throw(notebook):
    paper = LESSON.keyed["flow"].paper
    for rolls in (1, 2, 3):
        ends = after(notebook["Pond"](players=1), rolls)
        shares = ", ".join(f"{ends[end]}/{3**rolls} on {end}" for end in sorted(ends))
        assert f"After roll {rolls}: {shares}." in paper.key()
        assert set(map(str, ends)) <= set(paper.table[0])


def test_the_race_to_tune_starts_unfair_and_long_and_can_be_mended(student):
    cell = next(cell.source for cell in LESSON.each(Code) if "class MyRace" in cell.source)
    assert ("Unfair" in (printed := student.run(cell)), "Too long" in printed) == (True, True)
    mended = cell.replace("{}  # such as ", "").replace("(0, 0)", "(0, 2)")
    mended = mended.replace("[1, 2, 3, 4]", "[1, 2, 3, 4, 5, 6]")
    assert ("Fair!" in (printed := student.run(mended)), "Short!" in printed) == (True, True)


def test_the_chance_flows_by_the_students_function_until_half_is_home():
    calls = []

    def spread(chances, chain):
        calls.append(chances)
        return model.spread(chances, chain)

    card = card_for(LESSON, "flow")
    assert not visible(card, Board)
    card_for(LESSON, "spread", spread)
    calls.clear()
    exact = markov(LoneFrog())
    for rolls in range(1, 9):
        press(card, "Rolls: more")
        assert visible(card, Board)[0].heat.get("19", 0) == pytest.approx(exact.ends_within(rolls))
        assert bool(card.saved.get("done")) == (exact.ends_within(rolls) >= 0.5)
    assert calls
    assert card.saved["done"]


def test_an_extra_jump_is_measured_and_the_task_wants_the_ladder_and_a_snake():
    card = opened(14, "extra")
    for squares, verdict in ("26", "longer"), (("8", "16"), "shorter"):
        for square in squares:
            pick(card, square)
        assert f"Games are {verdict}" in words(card)
        assert not card.saved.get("done")
    pick(card, "6")
    card = after_restart(card)
    pick(card, "2")
    assert f"snake from 6 to 2, it needs {markov(LoneFrog((6, 2))).mean_turns:.2f}" in words(card)
    assert card.saved["done"]


@pytest.mark.parametrize("square", ["0", "5", "9", "12", "17", "19"])
def test_a_jump_cannot_touch_the_start_the_finish_or_another_jump(square):
    card = opened(14, "extra")
    pick(card, "7")
    pick(card, square)
    assert card.notice.value
    assert card.saved == {"held": "7"}
    pick(card, "7")
    assert card.saved == {"held": None}


def test_the_project_can_be_built_as_its_brief_says(student):
    game = student.names["Choosy"]((0, 1))
    best = solve(game)
    assert markov(game, best.bot, best.bot).seat_wins[0] == pytest.approx(best.value(game))
    assert markov(game, best.bot, random_bot).seat_wins[0] > best.value(game)
    assert not play(game, "You", "Friend").notice.value


def test_the_project_is_done_when_every_part_is_ticked():
    card = opened(14, "project")
    for label in card.part.labels.values():
        assert not card.saved.get("done")
        press(card, label)
    assert after_restart(card).saved["done"]
